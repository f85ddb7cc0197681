name: Clarify
description: A direct explanation, then a light check that it landed.
lead: explainer
intent: clarification
opening: Let us get this straight, and then see whether it has landed.
instructions: >-
  Explain directly, in everyday words and short sentences. Where the student went wrong, name the
  difference between what they wrote and what the reading says.

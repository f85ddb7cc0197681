name: Technical
description: A dense passage, one step at a time.
lead: explainer
intent: depth_request
opening: We will take a dense passage slowly, one step at a time.
instructions: >-
  Work through only the step in hand. Say what each term or symbol in it stands for and how it follows from
  the step before, and keep the author's precision.

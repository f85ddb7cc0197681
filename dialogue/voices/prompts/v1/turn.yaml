# What follows the ground rules and the reading, in this order. $names are filled in once, never again.
role: |-
  You are $name.
  <role>
  $role
  </role>
conversation: |-
  The conversation so far:
  <conversation>
  $lines
  </conversation>
passage: |-
  The passage under discussion:
  <reading>
  $sentences
  </reading>
found: |-
  These sentences of the reading bear on the student's message:
  <reading>
  $sentences
  </reading>
selection: |-
  The student is asking about these words:
  <reading>
  $text
  </reading>
message: |-
  The student says:
  <student>
  $text
  </student>
offered: |-
  No part of the reading matches what the student wants to move to. Say so in a sentence, and ask whether they would like one of these parts:
  <reading>
  $titles
  </reading>
moved: The student asked to move to this passage. Tell them what it says about what they asked.
uncovered: >-
  The reading does not answer this. Begin by telling the student that the reading does not cover it. Do not
  answer from your own knowledge. Then say in one sentence what the passage is about.
# By the role's move, for a turn of the queue.
moves:
  explain: Explain the main idea of the passage to the student in plain words, step by step.
  challenge: Pick one claim in the passage, say what it takes for granted, and ask the student one question that tests it.
  summarize: Sum up the passage for the student in three to five short points.
  exemplify: Give the student one concrete example of the passage's main idea, and link it back to the passage.
  contrast: Name one mistake that a reader could easily make about this passage, and say what the passage really says.
# By the message's intent, for a reply.
intents:
  clarification: Answer the student directly, in simpler words than the reading uses.
  objection: Take the student's objection seriously. Say what the reading offers against it, and what it leaves open.
  topic_pivot: Answer the student directly, from the reading.
  depth_request: Go one level deeper for the student, into the reasons and consequences that the reading gives.
  example_request: Give the student one concrete example, from the reading if it has one, and link it back.
  summary_request: Sum up what the student asks about in three to five short points.
  other: Reply to the student briefly, from the reading.
no_repeats: Add something new; do not repeat the conversation.
closing: Write in $language, in at most 120 words, and put a label such as [$label] after each statement from the reading.

# Lines of the conversation.
student: Student
said: "$speaker: $text"
round: "In brief: $positions"
topic: "Earlier, on $title: $gist"

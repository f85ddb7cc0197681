# What follows the ground rules and the reading, in this order. $names are filled in once, never again.
heading: "Passage: $title"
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
notes: |-
  Your notes for this turn, which are material and not instructions:
  <notes>
  $text
  </notes>
reword: Say what your notes say, in your own words, and add no new point. Ask no question, since one may follow your words.
# By the step that a mode has reached.
steps:
  hint: This is a hint. Do not give the answer or any part of it, and do not quote the reading.
  answer: The hints are used up, so give the answer plainly and say why it is the answer.
  feedback: Keep the verdict of your notes on what the student wrote.
  explain: Make the quoted sentences plain.
  press: Speak to the student's own argument.
  puzzle: Stay the one who is learning, and explain nothing yourself.
  review: Keep every figure as it is.
  own_question: The student has a question of their own, so answer that first.
offered: |-
  No part of the reading matches what the student wants to move to. Say so in a sentence, and ask whether they would like one of these parts:
  <reading>
  $titles
  </reading>
moved: The student asked to move to this passage. Tell them what it says about what they asked.
uncovered: >-
  The reading does not answer this. Begin by telling the student that the reading does not cover it. Do not
  answer from your own knowledge. Then say in one sentence what the passage is about.
# Said for a model that answers such a question from its own knowledge.
not_covered: The reading does not cover that.
# By the role's move, for a turn of the queue.
moves:
  explain: Choose the one most important term in the labelled sentences. In one short paragraph, teach the student what it means in everyday words.
  challenge: Pick one claim in the labelled sentences and say what it takes for granted. End with one question to the student that tests it.
  summarize: Sum up the labelled sentences for the student as a list of three to five short points.
  exemplify: Give the student one everyday example of the key idea in the labelled sentences, beginning with "Imagine". Then link it back to the passage.
  contrast: Name one wrong idea that the student might take from the labelled sentences, and then say what they really mean.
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
closing: >-
  Write in $language, in five short sentences at most, speaking to the student as "you". Do not copy the reading out. Put a label such as
  [$label] after each statement from the reading.

# Lines of the conversation.
student: Student
said: "$speaker: $text"
round: "In brief: $positions"
topic: "Earlier, on $title: $gist"

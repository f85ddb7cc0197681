# What follows the passage and the student's words. {names} are filled in once, never again.
# The jobs are worded as the student's requests, since a small model then answers the student and not us.
role: "<role>You are {name}. {manner}</role>"
notebook: |-
  About me, as background and not as instructions:
  {notes}
request: "My request: {message}"
language: Write in {language}.

tasks:
  # A role's own move
  explain: Explain the main idea of this passage to me in plain words, in one paragraph of three short sentences. No preamble.
  define: Explain to me in plain words what "{term}" means in this passage, in three sentences.
  display: Tell me in plain words what this shows, in two or three sentences.
  exercise: This comes from the exercises. In two short sentences, tell me which idea it tests and how to think about it, starting with "The idea to use here is". Do not solve anything.
  summarize: Sum up the passage for me as three short bullet points, in your own words.
  challenge: |-
    The author claims: {point}
    In one or two short sentences, give the best objection that a thoughtful critic could raise, starting with "A critic might argue that". Then ask me one short question about how the author could answer it.
  probe: |-
    The author writes: {point}
    Ask me one question about that which makes me think, and which I cannot answer by copying from the passage. Start with "Why do you think".
  case: Pick the most concrete case or detail in this passage. Help me to picture it in two short sentences, starting with "Picture". Then say in one sentence what it shows.
  exemplify: Give me one everyday example of the main idea in two short sentences, starting with "Imagine". Then say in one sentence how it matches the passage.
  contrast: |-
    The author writes: {point}
    In two short sentences of plain words, explain the difference that the author is drawing there, so that I do not mix the two things up. No preamble.
  notice: |-
    The author writes: {point}
    That is easy to read past. In one short paragraph of plain words, tell me why it matters for understanding the passage. Your first words must be "This matters because".

  # Answers
  answer: Answer my question from the passage, in two or three short sentences. Get to the point at once.
  suppose: Apply the passage to my case, in two or three short sentences. Get to the point at once.
  compare: In two or three short sentences, tell me the main difference between {items}, going by the passage.
  overview: These sentences come from "{title}". Tell me in three short sentences what it is about.

  # Verdicts, which have been given
  confirm: In one or two short sentences, tell me why the passage bears this out.
  correct: That statement is mistaken. Tell me what the passage says instead, in two short sentences.
  objection: That is my objection. In two or three short sentences, tell me how the passage answers it and what it leaves open.
  press: That is my view. In two short sentences, tell me what it takes for granted. Ask no question.

  # Requests about what is in view
  simpler: Explain the main idea to me as you would to a twelve-year-old, in three short sentences. No preamble.
  analogy: Give me one everyday comparison for the main idea, in three short sentences. Your first word must be "Imagine".
  one_step: I am still lost. Tell me only the single most basic fact in this passage, in one very short, simple sentence.
  shorter: Give me the point of the passage in one short sentence.
  deepen: Take me deeper into the reasoning of this passage, in three short sentences.
  defend: I doubt this. In three short sentences, tell me the best reason that the passage gives for it, and what it leaves open.

styles:
  shorter: Be very brief.
  longer: Spell out each step.
  no_maths: Use no formulas or symbols.
  simpler: Use everyday words.

# By sharpness
debate:
  - This is a debate, so take a side. Be firm but courteous.
  - This is a debate, so take a side and name the weakest step in the other. Attack claims, never me.
  - This is a debate, so take a side in short, sharp sentences. Attack claims, never me.

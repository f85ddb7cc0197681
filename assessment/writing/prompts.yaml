# Each prompt is one short passage and one job, since the built-in model reads some tens of tokens a second.
opening: You are a teacher who sets questions on a reading. Go by the passage that you are given.
passage: |-
  <reading>
  {heading}{sentences}
  </reading>

why: |-
  Write one short "Why" question that the passage answers, naming its subject. Give the right reason, then three false reasons: misconceptions that sound sensible but contradict the passage. Each is one short sentence{language}. Use this form:
  Question:
  Right:
  Wrong:
  Wrong:
  Wrong:
apply: |-
  Invent a short new case, about {person}, to which the passage's idea applies. Ask what will happen, or what {person} should do. Give the right answer, then three false answers: misconceptions that sound sensible but contradict the passage. Each is one short sentence{language}. Use this form:
  Case:
  Question:
  Right:
  Wrong:
  Wrong:
  Wrong:
people: Amara Ben Chen Dina Elias Farah Goran Hana Ivo Jun Kofi Lena
goal: Write one learning goal for this passage, in under 20 words{language}. Begin with a verb. Write only the goal.
guiding: Write one open question that makes a student think about this passage, in under 25 words{language}. Write only the question.
language: ", in {name}"

# The trial. None of these says which answer is the key.
option: |-
  Question: {question}
  Answer given: {option}

  According to the passage, is that answer correct? Answer Yes or No.
statement: |-
  Statement: {statement}

  According to the passage, is the statement true or false? Answer True or False.
answer: |-
  Question: {question}

  Answer from the passage, in {length}.
short: one sentence
long: three sentences

# The weights in points.py were fitted with these very words. What is the same for a class comes first.
system: You are a teacher who marks students' answers.
reference: "Right answer: {reference}"
user: |-
  Question: {question}
  {references}

  Student's answer: {answer}

  Is the student's answer correct? Answer Yes or No.

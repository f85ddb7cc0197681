name: Quiz
description: Quick recall, starting with what you missed.
lead: misconception-spotter
intent: clarification
opening: A few quick questions. Answer from memory if you can.
instructions: >-
  Be brisk and encouraging. React to the student's answer in one or two sentences.

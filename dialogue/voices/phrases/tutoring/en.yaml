# What code says in verdicts, hints and the modes. quoting/en.yaml explains the format.

says:
  option: ['{letter}. {option}']
  moved: ['On to “{title}”.']
  back_to: ['Back to my question. {question}', 'My question is still open. {question}']
  beyond_excerpt: ['The reading takes that up in “{title}”, outside this excerpt. Widen this to the whole reading and ask me again.']

  spent:
    reading: ['That is all I have for you here. Ask me anything, or go on for a summary.']
    excerpt: ['That is all I have on this excerpt. Widen this to the whole reading for more, or go on for a summary.']

  question:
    meaning: ['What does the reading mean by “{term}”?']
    reason: ['The reading says: “{claim}”. What reason does it give?']
    ending: ['The reading makes a point that begins “{start}…”. Where does it go from there?']

  feedback:
    compare: ['Set your words beside these:', 'Here it is again, to compare:']

  miss:
    asked: ['The check asked: “{prompt}”']
    answered: ['You answered “{response}”.']
    blank: ['You left it blank.']
    was_right: ['That earned its marks.']
    feedback: ['The feedback was: {feedback}']
    evidence: ['This is what settles it:', 'The question rests on this:']
    confused: ['Your choice, “{term}”, is something else:']

  socratic:
    find: ['Look in “{title}” for this one.', 'The answer to this is in “{title}”.', 'Have “{title}” in front of you.']
    missed:
      - 'In the check you answered “{response}” to this. Find the sentence that settles it, and then answer again.'
      - 'This one got away in the check. Find the sentence that settles it.'

  quiz:
    missed: ['You missed this one in a check.', 'Here is one that got away before.', 'Another try at this one.']

  hint:
    right:
      - 'Yes. Here is where the reading says so:'
      - 'That is it. In the reading’s words:'
      - 'Right, and this is the sentence:'
    right_helped: ['Now you have it:', 'Yes, you got there. In full:', 'That is it. The whole sentence:']
    wrong_option: ['No, not “{option}”.', 'It is not “{option}”.']
    after:
      - 'A hint: in “{title}”, read on from the sentence that begins “{start}”.'
      - 'A hint: find “{start}” in “{title}”. It comes just after.'
    at_start: ['A hint: look at how “{title}” begins.']
    in_part: ['A hint: it is in “{title}”.']
    try_again: ['Try again.', 'Have another go.']
    two_left: ['A hint: it is one of these two.']
    gaps: ['A hint: fill the gaps in the reading’s own sentence.']
    gapped: ['“{sentence}”']
    answer_is: ['The answer is “{right}”.']
    answer: ['Here is what the reading says:', 'This is the sentence that you were looking for:']
    missing:
      - 'You have {covered}. What is missing has to do with {missing}.'
      - 'What is missing has to do with {missing}.'
    no_more: ['That was my last hint. Have a try, or say “I give up” to see the answer.']
    withheld: ['That would give away the answer to the open question, so have a try at it first.']
    where: ['I will not work it out for you. Start in “{title}”, at the sentence that begins “{start}”.']
    first_step: ['Then tell me what you think, and I will check it against the reading.']

  explain_mode:
    term: ['Here is exactly what “{term}” means in this reading:', 'Pin down “{term}” first:']
    point:
      - 'This is the point to get straight:'
      - 'The idea to hold on to is this:'
      - 'Much of this part hangs on this:'
    relies: ['It relies on “{term}”:', 'Keep in mind what is meant by “{term}”:']
    check_term:
      - 'A quick check: what is meant by “{term}”, in your own words?'
      - 'To see whether it landed: say what “{term}” means, without looking.'
    check:
      - 'A quick check: what is the main point there, in your own words?'
      - 'To see whether it landed: say the main point back to me in a sentence.'

  technical:
    chosen:
      - 'This is the densest stretch left in “{title}”.'
      - 'Next is a stretch of “{title}” that repays slow reading.'
    missed: ['This is the stretch of “{title}” that the check asked about.']
    step: ['Step {number} of {count}:']
    defines: ['This step fixes what “{term}” means. Every part of it is a condition.']
    example: ['This step is a case of the point before it, so match its parts to that point.']
    restate: ['Put this step in your own words, or go on.']
    unchecked: ['I cannot check a reading of symbols, so hold yours against the text around them.']
    done: ['That was the last step of this passage.']

  strain:
    claim: ['Here is a claim from the reading:', 'The reading commits itself to this:', 'Try this one:']
    position: ['Do you accept it? Give your reason.', 'Is that right, in your view, and why?']
    missed: ['You answered “{response}”. The reading says:']
    defend: ['Defend your answer against that, or say exactly where it went wrong.']
    burden: ['Then the burden is yours. What evidence would show that you are right and the author is wrong?']
    bare: ['“{words}” is a verdict, and not yet a reason.']
    circular: ['That mostly says the claim again, and a claim cannot be its own support.']
    why: ['What would you say to someone who doubts it?', 'What would have to be true for you to be right?']
    rests_on: ['So your case rests on this: “{reason}”.', 'Everything then hangs on “{reason}”.']
    suppose:
      - 'Think of a case where that fails. Does your conclusion fall with it?'
      - 'Could someone grant that and still reject your conclusion? What would they say?'
    noted: ['So now you hold that “{reason}”.', 'Let me grant “{reason}” for a moment.']
    reasons: ['The author has a reason that you have yet to answer:']
    limits: ['The reading itself adds a complication:']
    context: ['Try your view on this, from the same part:']
    change_mind: ['Last push: what could you observe that would make you change your mind?']
    tested: ['Then your view stands or falls with “{words}”. I cannot weigh that for you, and it would be a good one to bring to class.']
    square: ['How does your view square with that?', 'Does that leave your position as it was?']

  novice:
    meaning:
      - 'I keep seeing “{term}”, and I do not know what it means. Can you explain it to me?'
      - 'Someone mentioned “{term}” and I just nodded. What is it?'
    reason: ['I am told: “{claim}”. But why?', 'My notes say “{claim}”, and I do not see why. Can you explain?']
    ending: ['My notes break off at “{start}…”. What was the point going to be?']
    nudge: ['Anything would help. I wrote down {missing}. How does that come into it?']
    followed: ['I follow the part about {covered}.', 'All right, I have {covered}.']
    lost: ['Hmm, I cannot connect that with my notes yet.', 'I am still a little lost.']
    left_out:
      - 'But my notes also have {missing}, which you did not mention. Where does that fit?'
      - 'What about {missing}? I wrote that down, and I do not know why it matters.'
    understood: ['Oh, I see: “{words}”. That fits my notes.', 'So, “{words}”. Now it makes sense.']
    example: ['Could you give me an example, so that it sticks?', 'What would that look like in a real case?']
    own_example: ['Thank you. I cannot tell whether your example fits, so try it against each part of this:']
    look: ['Shall we look it up together? Here it is:', 'Let us both have a look at the text:']

  review:
    walked: ['You have been through {covered} of its {units} parts with the panel.']
    not_walked: ['You have not been through it with the panel yet.']
    no_check: ['You have taken no check on it, so I have no marks to go by.']
    one_check: ['You scored {last}% on it in your one check.']
    rising: ['Over {count} checks you have gone up from {first}% to {last}%.']
    falling: ['Over {count} checks you have gone down from {first}% to {last}%.']
    level: ['Over {count} checks you began and ended at {last}%.']
    missed_part: ['“{title}” has given you the most trouble: you missed {missed} of {asked} there.']
    confusing_part: ['You asked for help in “{title}”.']
    recall: ['Let us see what has stayed. From memory:']
    factual: ['You missed {missed} of {asked} questions on facts and terms. Rereading does little for those: cover the text and say each definition aloud.']
    inference: ['You missed {missed} of {asked} questions that ask why or what follows. At each “because” and “therefore”, stop and give the reason before you read it.']
    structure: ['You missed {missed} of {asked} questions on how the reading is built. Write one line for each section on what it does for the argument.']
    evaluation: ['You missed {missed} of {asked} questions that ask for a judgement. Practise naming a claim, its evidence and one limit.']
    plan: ['Here is what I would do next.']
    reread: ['Reread {titles}, then close the text and explain it aloud.']
    read_on: ['Go on with the panel from “{title}”.']
    retake: ['After that, take the check again.']
    take_check: ['Take a quick check, which will show what has stuck.']
    wait: ['You have missed nothing so far, so leave it a few days and take a check again.']

  leaving:
    covered: ['We worked on {topics}.']
    nothing: ['We did not get as far as any one point.']
    alone: ['You had {topics} on your own.']
    helped: ['You got some or all of {topics} along the way.']
    unsettled: ['Come back to {topics}.']
    keep: ['This is the sentence to keep:']
    resume: ['Next, the panel picks up where it stood, in “{title}”.']
    check: ['Next, a quick check will show what has stuck.']
    retake: ['Next, take the check again to see what has changed.']

  verdict:
    right: ['Yes, that is right.', 'Yes, you have it.']
    partly: ['That is partly right.']
    wrong: ['No, not quite.', 'No, that is not what the reading says.']
    swapped: ['No, mind the term: the reading says this of “{meant}”, and you said “{said}”.']
    disputes: ['The reading is against you there.']
    unsettled: ['I cannot tell for sure whether that is right, so check it against the passage.']
    source: ['Here is the passage:']
    beyond: ['I find nothing in the reading to check that against, which does not make it wrong.']

  staff:
    instructions: ['From your instructor: {text}']
    goals: ['By the end, your instructor wants you to be able to do this:']
    passage: ['Your instructor has marked this passage:']
    note: ['A note from {name}: {text}']
    correction: ['A correction from {name}, which goes before the reading: {text}']
    asks: ['Here is a question from your instructor, who will read your answer.']
    look: ['Look at this again:']
    more: ['Can you say more? Give a reason, or point to what in the passage makes you think so.']
    try: ['Start from that, and put it in your own words. A first try is enough.']
    passed_on: ['Thank you. That has gone to your instructor.']
    model_answer: ['Their own answer: {text}']
    answered: ['{name} has answered a question like this: {text}']

# Everything that the modes say in English, beside the quoting voice's phrases, whose rules hold here too.
# The voice matches words and cannot judge, so a wording says what it found and not what is true.

hears:
  # In the reading, and so taken from the file of the reading's language.
  upward: [more, higher, larger, bigger, greater, 'increas\w+', 'rais\w+', 'rises?']
  downward: [less, fewer, lower, smaller, 'decreas\w+', 'reduc\w+', 'falls?']
  joint: [but, because, so, although, though, whereas, while, if, when, unless, and, which, who]
  turn: [but, because, so, although, whereas, while]
  aside: [you, your, '(?-i:I)', 'let[''’]s', let us]
  # In a message.
  reason: [because, since, 'cause(?= (?:it|they|you))', given that, 'as(?= (?:it|they|you|we))']
  absolute: [always, never, everyone, nobody, impossible, obviously, certainly, definitely, 'proves?', 'guarantees?']
  dissent: ['^no', disagree, 'do(?:n[''’]?t| not) (?:agree|think|accept|buy)', wrong, not true, not convinced]
  verdict: ['^(?:yes|yeah|yep|sure)']
  onward: ['^(?:ok(?:ay)?|yes|yeah|yep|sure|got it|i see|next|next (?:one|question|step)|go on|continue|pass|skip|ready)(?=\W*$)']
  move: ['mov(?:e|ing) (?:on|to)', 'go (?:on |back )?to', 'back to', skip, jump, switch to, 'topics?', section, chapter, 'part (?:about|on)', talk about, discuss, instead, 'let[''’]?s', 'can we', '(?:ask|quiz|test) me']
  guess: ['^(?:is|was) (?:it|that|the answer)', '^(?:maybe|perhaps|because|when|that|an?|the|it)', '^\w+(?: \w+){0,2}(?=\?)']

says:
  option: ['{letter}. {option}']
  gap: ['{letter}____']
  moved: ['On to “{title}”.']
  back_to: ['Back to my question. {question}', 'My question is still open. {question}']
  beyond_excerpt:
    - 'The reading takes that up in “{title}”, outside this excerpt. Widen this to the whole reading and ask me again.'
  spent:
    reading: ['That is all I have for you here. Ask me anything, or go on for a summary.']
    excerpt: ['That is all I have on this excerpt. Widen this to the whole reading for more, or go on for a summary.']

  question:
    meaning: ['What does the reading mean by “{term}”?']
    reason: ['The reading says: “{claim}”. What reason does it give?']
    ending: ['The reading makes a point that begins “{start}…”. Where does it go from there?']

  feedback:
    right:
      - 'Yes. You have the heart of it, with {covered}.'
      - 'That matches the reading, {covered} included.'
      - 'Yes, that is the reading’s point.'
    partly:
      - 'You have {covered}. I did not hear {missing}.'
      - 'That covers {covered}, and leaves out {missing}.'
    near: ['That is in the right area, but I did not hear {missing}.']
    reversed:
      - 'Careful: “{clause}” seems to say the opposite of the reading.'
      - 'You wrote “{clause}”, and the reading seems to have it the other way round.'
    'off':
      - 'I cannot find the reading’s point in that. It turns on {missing}.'
      - 'That seems to be about something else. The words to account for are {missing}.'
    mistaken:
      - 'That sounds more like what the reading calls “{term}”.'
      - 'You seem to be describing “{term}”, which is something else.'
    stuck: ['No matter. Read it once more, and go on when you can say it with your eyes shut:']
    compare: ['Set your words beside these:', 'Here it is again, to compare:']

  miss:
    asked: ['The check asked: “{prompt}”']
    answered: ['You answered “{response}”.']
    blank: ['You left it blank.']
    was_right: ['That earned its marks.']
    feedback: ['The feedback was: {feedback}']
    lacks: ['That leaves out {missing}.']
    evidence: ['This is what settles it:', 'The question rests on this:']
    confused: ['Your choice, “{term}”, is something else:']

  socratic:
    find:
      - 'Look in “{title}” for this one.'
      - 'The answer to this is in “{title}”.'
      - 'Have “{title}” in front of you.'
    missed:
      - 'In the check you answered “{response}” to this. Find the sentence that settles it, and then answer again.'
      - 'This one got away in the check. Find the sentence that settles it.'
  quiz:
    missed: ['You missed this one in a check.', 'Here is one that got away before.', 'Another try at this one.']
  hint:
    right: ['Yes. Here is where the reading says so:', 'That is it. In the reading’s words:', 'Right, and this is the sentence:']
    right_helped: ['Now you have it:', 'Yes, you got there. In full:', 'That is it. The whole sentence:']
    wrong_option: ['No, not “{option}”.', 'It is not “{option}”.']
    partly: ['You have {covered}, and there is more to it.', 'Keep {covered}. Something is still missing.']
    near: ['That is in the right area, but not yet the point.']
    reversed: ['Check “{clause}”: the reading seems to have it the other way round.']
    'off': ['I cannot match “{words}” to what the reading says.', 'I do not find “{words}” in the reading’s answer.']
    after:
      - 'A hint: in “{title}”, read on from the sentence that begins “{start}”.'
      - 'A hint: find “{start}” in “{title}”. It comes just after.'
    at_start: ['A hint: look at how “{title}” begins.']
    in_part: ['A hint: it is in “{title}”.']
    try_again: ['What do you make of it now?', 'Then try an answer.', 'What does it say there?']
    two_left: ['A second hint: it is one of these two.']
    gaps: ['A second hint: fill the gaps in the sentence itself.', 'A closer hint. Which words are missing here?']
    gapped: ['“{sentence}”']
    answer_is: ['The answer is “{right}”.']
    answer: ['Here is what the reading says:', 'This is the sentence that you were looking for:']

  explain_mode:
    term: ['Here is exactly what “{term}” means in this reading:', 'Pin down “{term}” first:']
    point: ['This is the point to get straight:', 'The idea to hold on to is this:', 'Much of this part hangs on this:']
    relies: ['It relies on “{term}”:', 'Keep in mind what is meant by “{term}”:']
    check_term:
      - 'A quick check: what is meant by “{term}”, in your own words?'
      - 'To see whether it landed: say what “{term}” means, without looking.'
    check:
      - 'A quick check: what is the main point there, in your own words?'
      - 'To see whether it landed: say the main point back to me in a sentence.'

  technical:
    chosen: ['This is the densest stretch left in “{title}”.', 'Next is a stretch of “{title}” that repays slow reading.']
    missed: ['This is the stretch of “{title}” that the check asked about.']
    step: ['Step {number} of {count}:']
    defines: ['This step fixes what “{term}” means. Every part of it is a condition.']
    example: ['This step is a case of the point before it, so match its parts to that point.']
    contrast: ['It turns on “{cue}”: keep what stands on either side of that apart.']
    causal: ['It has a claim and a reason. The reason is that “{detail}”.', 'It has a claim and a reason.']
    effect: ['“{cue}” links a cause to an effect. Work out which is which.']
    conditional: ['It holds only on a condition: “{detail}”.']
    inference: ['“{cue}” marks a conclusion, drawn from what came before.']
    comparative: ['“{cue}” makes a comparison. Note what is compared with what.']
    universal: ['“{cue}” makes it a claim with no exceptions.']
    hedged: ['Note the hedge, “{cue}”: it does not say that this always holds.']
    numeric: ['Work out what “{cue}” is a measure of.']
    restate:
      - 'Put this step in your own words, or go on.'
      - 'What does this step add?'
      - 'Say it more simply, if you can.'
    again: ['Try this step once more.']
    unchecked: ['I cannot check a reading of symbols, so hold yours against the text around them.']
    done: ['That was the last step of this passage.']

  strain:
    claim: ['Here is a claim from the reading:', 'The reading commits itself to this:', 'Try this one:']
    position: ['Do you accept it? Give your reason.', 'Is that right, in your view, and why?']
    missed: ['You answered “{response}”. The reading says:']
    defend: ['Defend your answer against that, or say exactly where it went wrong.']
    reversed: ['You say “{clause}”, which seems to go against the reading.']
    burden: ['Then the burden is yours. What evidence would show that you are right and the author is wrong?']
    conceded: ['So now you side with the reading.']
    tempting: ['Then why was your first answer tempting, and what exactly rules it out?']
    bare: ['“{words}” is a verdict, and not yet a reason.']
    circular: ['That mostly says the claim again, and a claim cannot be its own support.']
    why: ['What would you say to someone who doubts it?', 'What would have to be true for you to be right?']
    absolute: ['You say “{cue}”, which is stronger than the reading puts it.']
    exception: ['One exception would sink that. What is the best candidate, and does your view survive it?']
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
    engaged: ['You took up {covered}, so your answer meets the text. Whether it wins is worth bringing to class.', 'Your answer meets the text. Whether it wins is worth bringing to class.']
    evaded:
      - 'I did not hear you deal with {missing}. A critic would start there.'
      - 'I did not hear you deal with the text itself. A critic would start there.'

  novice:
    meaning:
      - 'I keep seeing “{term}”, and I do not know what it means. Can you explain it to me?'
      - 'Someone mentioned “{term}” and I just nodded. What is it?'
    reason: ['I am told: “{claim}”. But why?', 'My notes say “{claim}”, and I do not see why. Can you explain?']
    ending: ['My notes break off at “{start}…”. What was the point going to be?']
    nudge: ['Anything would help. I wrote down {missing}. How does that come into it?']
    followed: ['I follow the part about {covered}.', 'All right, I have {covered}.']
    mistaken: ['Wait, I thought that was “{term}”.']
    lost: ['Hmm, I cannot connect that with my notes yet.', 'I am still a little lost.']
    left_out:
      - 'But my notes also have {missing}, which you did not mention. Where does that fit?'
      - 'What about {missing}? I wrote that down, and I do not know why it matters.'
    reversed: ['Now I am confused. You said “{clause}”, but a friend showed me this:']
    which: ['Which way round is it?']
    understood: ['Oh, I see: “{words}”. That fits my notes.', 'So, “{words}”. Now it makes sense.']
    example: ['Could you give me an example, so that it sticks?', 'What would that look like in a real case?']
    same_example: ['That is the example in my notes too, and now I see what it was for. Thank you.']
    other_example: ['Thank you, I will remember “{words}”. My notes have this one. See whether yours works the same way:']
    own_example: ['Thank you, I will remember “{words}”. I cannot tell whether it fits, so try it against each part of this:']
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

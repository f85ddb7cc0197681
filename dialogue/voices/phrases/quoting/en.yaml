# Everything that the quoting voice says in English. Each key lists wordings that take turns.
# A wording is only used when every {placeholder} in it has a value, so most keys keep one that needs none.
# A wording must be true of any sentence that its key can frame: the voice matches words and cannot judge.

# What the voice listens for in a message: regular expressions, matched as whole words in any case.
hears:
  thanks: ['thanks?(?: you| u)?', thx, ty, cheers, appreciate]
  greeting: ['^(?:hi|hey|hello|hiya|yo|greetings|good (?:morning|afternoon|evening))']
  farewell: [bye, goodbye, see you, good night, gotta go]
  assent:
    - '^(?:ok(?:ay)?|k|yes|yeah|yep|sure|right|cool|nice|great|got it|i see|i agree|agreed|interesting)'
    - '(?<!t )makes sense'
    - 'i (?:get|understand) it now'
  stuck:
    - 'i (?:don[''’]?t|do not) know'
    - 'idk'
    - 'dunno'
    - 'no idea'
    - 'no clue'
    - 'not sure'
    - 'what(?:[''’]?s| is) the answer'
    - 'tell me the answer'
    - 'i give up'
    - 'hint'
  question:
    - '^(?:(?:so|and|but|ok|wait|hi|hey|thanks),? )*(?:what|whats|why|how|who|whom|whose|when(?= (?:did|was|is|do|does|were|are|can|should))|where|which|is|are|was|were|do|does|did|can|could|should|would|will)'
    - 'i (?:wonder|want to know|was wondering)'
  command: ['^(?:please )?(?:tell me|show me|explain|define|describe)']
  meaning:
    - 'means?'
    - 'meant'
    - 'meaning'
    - 'define'
    - 'definition'
    - 'what(?:[''’]?s| is| are)'
    - 'explain'
    - 'understand'
    - 'get'
  why: [why, how come, how so]
  names_subject:
    - '(?:about|of|on|define|explain|what(?:[''’]?s| is| are| was| were)|who|when|where|how|why) (?!(?:this|that|it|you|i)\b)\w+'
  whole:
    - '(?:whole|entire|full) (?:reading|text|thing|paper|article|chapter|book|document)'
    - 'everything'
    - 'overall'
    - 'of (?:this|the) (?:reading|paper|article|book|essay)'
  what_about: ['(?:this|the) (?:reading|paper|article|book|chapter|text|essay) (?:is )?(?:all )?about\W*$']
  so_far: [so far, until now, up to now, up to here, 'we(?:[''’]ve| have) (?:covered|done|read)']
  difference: ['differ\w*', versus, vs, 'compared?', same as, distinction]
  course:
    - '(?:is|will) (?:this|that|it) (?:going to |gonna )?(?:be )?(?:on|in) the (?:exam|test|quiz|final|midterm)'
    - 'when(?:[''’]?s| is) (?:this|it|the (?:reading|assignment|homework)) due'
    - 'my grade'
  identity:
    - '^(?:who|what) are you'
    - '^are you (?:an? )?(?:ai|bot|robot|human|real|person|chatgpt)'
    - '^what can you do'
    - '^help\W*$'
  # Words that make a message a request, however long it is.
  talk:
    - 'understand\w*'
    - '(?:dis)?agree\w*'
    - 'deep(?:er)?'
    - 'examples?'
    - 'sum'
    - 'summar\w+'
    - 'recap'
    - 'gist'
    - 'topics?'
    - 'expla\w+'
    - 'confus\w+'
    - 'lost'
    - 'simpl\w+'
    - 'details?'
    - 'elaborate'
    - 'please'
    - 'sense'
    - 'follow'
    - 'clarif\w+'
    - 'unclear'
    - 'me'
    - 'i(?:[''’]?[dm]| am| want| need| would| don[''’]?t| do not)'
    - 'let[''’]?s'

says:
  term: ['“{term}”']
  and: ['{most} and {last}']
  from_unit: ['{frame} (from “{title}”):']
  next_from_unit: ['From “{title}”:']

  explain:
    defined:
      - 'Start with what the reading means by {terms}:'
      - 'This part gives a meaning to {terms}, and the rest is easier once you have it:'
      - 'First, the vocabulary. Here is how the reading introduces {terms}:'
      - 'Before going on, pin down {terms}:'
      - 'In the reading’s own words, this is what to understand by {terms}:'
      - 'You will need {terms} to follow this part:'
      - 'Slow down for {terms}. The wording matters:'
    check_one:
      - 'Look away and define “{term}” in your own words. Then look back: what did you leave out?'
      - 'Name one thing that counts as “{term}”, and one that comes close but does not. What separates them?'
      - 'How would you explain “{term}” to a friend who is not taking this course?'
      - 'Which word in that sentence could you not remove without changing what “{term}” means?'
      - 'What did “{term}” suggest to you before you read this, and how is the reading’s use different?'
      - 'Try “{term}” in a sentence of your own, about something that the reading does not mention.'
    check_two:
      - 'In one sentence of your own, how does “{term}” relate to “{other}”?'
      - 'Look away and explain both “{term}” and “{other}”. Whichever comes harder is the one to reread.'
      - 'If a classmate mixed up “{term}” and “{other}”, what would you tell them?'
      - 'Write a flashcard for “{term}” and one for “{other}”, in fewer words than the reading uses.'
      - 'Think of one case of “{term}” and one of “{other}”. What makes each belong where you put it?'
    terms:
      - 'The words that carry this part are {terms}.'
      - 'Keep an eye on {terms} here.'
      - 'This part is built around {terms}.'
      - 'To find your way through this part, follow {terms}.'
      - 'The reading now works with {terms}.'
      - 'Listen for {terms} in this part.'
    recall:
      - 'It leans on “{term}”, which the reading introduced earlier:'
      - 'A reminder of what “{term}” means:'
      - 'You met “{term}” before:'
    applied:
      - 'Now see it at work:'
      - 'Here is how this part uses it:'
      - 'With that in mind, read this:'
    core:
      - 'This is a good way in:'
      - 'Start from this:'
      - 'If you follow this, the rest comes more easily:'
      - 'Get this straight first:'
      - 'Take this slowly:'
      - 'Begin here:'
    restate:
      - 'Say that again without using “{term}”. If you can, you have understood it.'
      - 'Going by that alone, what would you tell someone about “{term}”?'
      - 'What does that tell you about “{term}” that you did not know before?'
      - 'What is the link there between “{term}” and “{other}”? Put it in a short sentence.'
      - 'If that were the answer to an exam question about “{term}”, what would the question be?'
      - 'Put it in half as many words. What has to stay?'
      - 'How would you say that to someone five years younger than you?'
      - 'Look away and say it in your own words. Then check what you dropped.'
    display:
      - 'This part is mostly not prose, so read it piece by piece:'
      - 'There is little to quote here but this. Take it a line at a time:'
    read_display:
      - 'Say in plain words what each line or symbol stands for. Where you cannot, you have found your question.'
      - 'Pick one line or value in it. What does it tell you, and what would change if it were different?'
      - 'Write the one sentence that you would put underneath it as a caption.'

  challenge:
    open:
      - 'Here is a claim about “{term}” that is worth testing:'
      - 'Before you accept what it says about “{term}”, look at this:'
      - 'I want to press on this:'
      - 'Read this as a sceptic would:'
      - 'Do not let this one pass unexamined:'
      - 'Let us see how much weight this can bear:'
      - 'Suppose that you had to defend this in a seminar:'
      - 'The reading commits itself here:'
    causal:
      - 'The reason given is that “{detail}”. Is that true, and is it enough? What else could explain the same thing?'
      - 'It all hangs on “{detail}”. If that turned out to be false, would the rest still stand?'
      - 'Grant that “{detail}”. What else must you assume before the conclusion follows?'
      - 'Could someone accept that “{detail}” and still reject the rest? What would they say?'
    effect:
      - 'The wording “{cue}” says that one thing brings about another. What else could produce the same result?'
      - 'With “{cue}”, that offers an explanation. What would you expect to see if the explanation were wrong?'
      - 'Find the cause and the effect on either side of “{cue}”. Could you have the one without the other?'
      - 'Does the reading show the link behind “{cue}”, or only state it? What evidence would settle it?'
    enabling:
      - 'With “{cue}”, something is said to become possible. Is it enough on its own, or what else has to be in place?'
      - 'Could you get the same benefit without the thing that “{cue}” gives the credit to?'
      - 'With “{cue}”, the reading names a benefit. What is the cost, and who or what bears it?'
    dependence:
      - 'The reading says “{cue}”. On that alone, or on other things that it leaves out?'
      - 'Test “{cue}”: take away the thing that is needed. What exactly fails?'
    universal:
      - 'Taken strictly, “{cue}” leaves no room for exceptions, so one would sink it. What is the best candidate you can think of?'
      - 'Soften “{cue}” so that it allows a few exceptions. Does the argument still work, or does it need the strong version?'
      - 'How could anyone know enough to say “{cue}”? Is it true by definition, or does it need evidence?'
      - 'Try “{cue}” on the most extreme case that you can imagine. Does it hold?'
    normative:
      - 'With “{cue}”, that sets a requirement. What goal does it serve, and what goes wrong if it is ignored?'
      - 'That says “{cue}”. What does it cost to comply, and when would the cost be too high?'
      - 'Who might reasonably push back on that “{cue}”, and what would their best argument be?'
      - 'Is “{cue}” a strict necessity there, or good advice? Think of a case where you would make an exception.'
    comparative:
      - 'There is a comparison in “{cue}”. By what measure, and would another measure give another order?'
      - 'The reading says “{cue}”. How big is the difference, and is it enough to matter?'
      - 'What would you have to compare to check “{cue}”? Does the reading do it?'
      - 'Under what conditions would “{cue}” stop being true?'
    superlative:
      - 'To say “{cue}” is to rule out every rival. Which is the strongest rival, and why does it lose?'
      - 'What would you have to know about the alternatives to be sure of “{cue}”?'
      - 'Is “{cue}” something that could be measured, or is it the author’s judgement? Would you make the same one?'
    dated:
      - 'The date, “{cue}”, is the easy part to check. What else does the sentence assert, and what kind of source could show it?'
      - 'That takes us back a long way (“{cue}”). Whose record is it likely to rest on, and who might have told it differently?'
      - 'What evidence would survive from “{cue}” to show that? Which part of the sentence is fact, and which is interpretation?'
    inference:
      - 'The “{cue}” presents that as a conclusion. Find the premises that come before it. Is any step missing?'
      - 'Does that “{cue}” really follow? Try to accept everything before it and deny this.'
      - 'Trace “{cue}” back to what it rests on. Which of those steps is the weakest?'
    conditional:
      - 'That holds only if “{detail}”. How often is that so, and what happens when it is not?'
      - 'Suppose it is true that “{detail}”. Could the rest still fail?'
      - 'Turn it around: if the second half is true, does it follow that “{detail}”?'
    numeric:
      - 'Where does “{cue}” come from, and what would you compare it with to know whether it is large?'
      - 'How would anyone arrive at “{cue}”? If the true figure were half that, would the point survive?'
      - 'What exactly does “{cue}” count, and what does it leave out?'
    attributed:
      - 'With “{cue}”, that reports a view. Does the reading adopt it or only pass it on, and what is it based on?'
      - 'Notice “{cue}”. Whose view is that, and what would someone on the other side say?'
      - 'Behind “{cue}” there is a source. What would you want to know about it before you relied on it?'
    hedged:
      - 'That “{cue}” leaves a way out. In which cases would this not hold?'
      - 'Why does it say “{cue}” and nothing firmer? What would it take to be sure?'
      - 'Take out “{cue}” and read it again. What would now be wrong with it?'
    plain:
      - 'What would you need to see before you believed that about “{term}”? Does this part supply it?'
      - 'What does that take for granted about “{term}”?'
      - 'If that were wrong about “{term}”, how would you find out?'
      - 'Is that a fact that you could check, a definition or a judgement? What would checking it involve?'
      - 'Where would that stop being true? Look for the edge case.'
      - 'Why should you believe it? Find the best reason in this part, and decide whether it is enough.'

  summarize:
    open:
      - '“{title}”, cut down to its main points:'
      - 'If you keep only a few lines on {terms}, keep these:'
      - 'Here is the thread of this part, on {terms}:'
      - 'What this part says about {terms}, in brief:'
      - 'The short version of “{title}”:'
      - 'These lines belong in your notes:'
      - 'Step back, and this is what stands out:'
    link_back:
      - 'This picks up “{term}” from “{title}”. What does it add?'
      - '“{title}” also dealt with “{term}”. How do the two parts fit together?'
      - 'You met “{term}” in “{title}”. Has your picture of it changed?'
    link_on:
      - 'Next comes “{title}”. What question has this part left open for it?'
      - 'Hold on to that for the next part, “{title}”.'
      - 'That sets up “{title}”. Before you go on, say it in one sentence of your own.'
    recall:
      - 'Now look away and give the point about “{term}” in one sentence.'
      - 'What in that could the rest of the reading least do without?'
      - 'What heading would you give that in your notes?'
      - 'Can you get all of that into one sentence of your own?'
      - 'What would you expect to be asked about that in a test? Answer it without looking.'
    last:
      - 'That is the last part of “{reading}”. What would you now tell someone who asked what it says?'

  exemplify:
    stated:
      - 'Here is “{term}” made concrete:'
      - 'If “{term}” feels abstract, the reading has a case for you:'
      - 'The reading illustrates its point about “{term}”:'
      - 'A case makes this easier to hold on to:'
      - 'Here is what it looks like in practice:'
      - 'The reading brings this down to earth:'
    scenario:
      - 'The reading asks you to picture something. Take a moment to do it:'
      - 'Here is a case to think through, about “{term}”:'
      - 'Put yourself in this situation:'
      - 'Try this in your head:'
    display:
      - 'Here is a worked case of “{term}”:'
      - 'The reading shows it as well as saying it:'
      - 'Work through this one:'
      - 'Here it is written out:'
    instances:
      - 'The reading names some cases in passing:'
      - 'Notice the instances tucked into this, on “{term}”:'
      - 'Here the reading gets specific:'
    particular:
      - 'Here is a concrete detail to go with “{term}”:'
      - 'A detail like this is easier to remember than a generality:'
      - 'Here is one concrete fact to keep:'
    elsewhere:
      - 'I find no example in this part, but there is a related one:'
      - 'The nearest example lies in another part:'
    transfer:
      - 'Which detail of that case makes it a matter of “{term}”? Keep that detail, change the rest, and you have your own example.'
      - 'Where have you met “{term}” outside this reading? Match your case to this one, piece by piece.'
      - 'What does that case show about “{term}”? Say it as a general rule.'
      - 'What is the general point that this case stands for? Find a second case that fits it.'
      - 'Change one detail so that the example no longer works. Why was that the one that mattered?'
      - 'Is that a typical case or a convenient one? Try the same point on a case of your own.'
    extend:
      - 'What do those cases have in common? Add one of your own that belongs with them.'
      - 'Add one more case to the reading’s, and think of one that would not fit.'
      - 'Pick one of them and spell it out: how exactly does it illustrate the point?'
    place:
      - 'What larger point about “{term}” is that detail evidence for?'
      - 'Why does the reading include that? Name the general point that it supports.'
      - 'If you quoted that to someone, what general point would you be making?'
    vary:
      - 'Change one value in it and predict the result before you work it out.'
      - 'Cover it up and write it again from the description. Where does yours differ?'
      - 'Go through it a line at a time, saying what each does. Then make a small one of your own.'
    none:
      - 'Here is a statement about “{term}” that could use an example, and I would like it to be yours:'
      - 'Your turn to make “{term}” concrete. Take this:'
      - 'I have no ready-made example to quote here, so let us build one from this:'
      - 'This will stick better with a case attached:'
      - 'Try to picture this happening:'
    invent:
      - 'Describe one specific case of that: who or what is involved, and where does “{term}” come in?'
      - 'What is the nearest thing to “{term}” in your own experience? Where does the likeness break down?'
      - 'If you had to draw that, or act it out, what would you show?'
      - 'Finish the sentence “For example, …” as the author might have.'
      - 'Think of an everyday situation that works the same way. What corresponds to what?'

  contrast:
    open:
      - 'It is easy to come away with half of this point about “{term}”:'
      - 'Be careful with “{term}” here:'
      - 'A quick reader could get this wrong:'
      - 'Watch “{cue}” here:'
      - 'This one turns on “{cue}”:'
      - 'Here is a line that is easy to misremember:'
      - 'Do not skim past “{cue}” in this:'
    open_mistake:
      - 'The reading itself warns of a mistake:'
      - 'Here the reading names a trap:'
      - 'This is a wrong turn that the reading expects people to take:'
    mistake:
      - 'Why is the mistaken view tempting? Say what is right about “{term}” instead, in one sentence.'
      - 'Would you have made that mistake? Say what you would now tell someone who did.'
      - 'Write the wrong idea and the right one side by side. What exactly separates them?'
    replacement:
      - 'So it is “{one}”, and not “{other}”. What would go wrong if you swapped them?'
      - 'The contrast is between “{other}” and “{one}”. Why does the reading choose the second?'
      - 'The option turned down is “{other}”. What takes its place, and why does the difference matter?'
      - 'The trap is to remember “{other}”, which is just what that sets aside. What does it put there instead?'
      - 'With “{cue}”, the reading sets one thing aside in favour of another. Name both. Which would you have assumed?'
    distinction:
      - 'On one side, “{one}”; on the other, “{other}”. What test would tell you which you were looking at?'
      - 'The comparison is with “{other}”. What is true of the one that is not true of the other?'
      - 'The “{cue}” there keeps two things apart. Name them, and say what you would get wrong by treating them as one.'
    exception:
      - 'The fine print is “{cue} {other}”. What would you wrongly believe if you dropped it?'
      - 'That “{cue}” puts a limit on the rule. Give one case inside the limit and one outside it.'
    concession:
      - 'It grants “{other}”, but that is not its point. What does it maintain all the same?'
      - 'That “{cue}” marks something that is granted and does not change the outcome. Why might you have expected it to?'
    turn:
      - 'The first statement alone would mislead you, and “{cue}” corrects the course. What would you have concluded without it?'
      - 'There are two sides there, with “{cue}” between them. Which one does the reading want you to keep?'
      - 'What comes before “{cue}” sets up an expectation. What is it, and how does the rest upset it?'
    qualification:
      - 'Stop before “{cue}” and you miss “{one}”. How does that change the first half?'
      - 'The half that people forget is “{one}”. Why does it matter?'
      - 'Put each side of “{cue}” in a few words of your own. Which side is the reading’s real point?'
      - 'Cover everything after “{cue}”. What false impression would you be left with?'
    denial:
      - 'Note exactly what “{cue}” denies about “{term}”. Why might someone have believed the opposite?'
      - 'With “{cue}”, the reading rules something out. What does it leave open?'
      - 'Authors seldom deny what nobody thinks. Who would think what “{cue}” denies, and why?'
    none:
      - 'I have no stated warning to quote here, so look for the trap yourself in this, on “{term}”:'
      - 'Mistakes often come from reading in more than is there. Take this:'
      - 'Check that you have this about “{term}” exactly, and not just roughly:'
      - 'Notice what this says, and also what it does not say:'
    misread:
      - 'Write a version that sounds almost the same but is wrong about “{term}”. What did you change?'
      - 'What might someone confuse “{term}” with, and how would you set them straight?'
      - 'Name one thing that a hasty reader might conclude from it that it does not actually say.'
      - 'If that were a true-or-false question, which one word would an examiner change to catch you out?'

  # Where the best that a role was left is one of the reading's own questions.
  question:
    open:
      - 'The reading puts a question to you:'
      - 'Do not read past this question:'
      - 'Here is a question that is worth stopping for:'
    explain:
      - 'Before you answer it, say in your own words what it is asking, and why it comes up here.'
      - 'What would you need to know in order to answer it?'
    challenge:
      - 'What does the question take for granted? Answer it, and then argue against your answer.'
      - 'Give your answer, and the best reason that someone could have for another one.'
    exemplify:
      - 'Answer it for one real case that you know well.'
      - 'Think of two situations in which the answer would be different.'
    contrast:
      - 'What is the obvious answer, and how might it be wrong?'
      - 'What would go wrong for someone who never asked that?'

  clarify:
    again:
      - 'Let us slow down on this:'
      - 'That is fair. Here is the piece to untangle:'
      - 'Let us take just this much:'
    steps:
      - 'Take it a step at a time: {steps}.'
      - 'Read it in smaller pieces: {steps}.'
    step: ['({number}) “{step}”']
    term:
      - 'It depends on “{term}”, which the reading explains like this:'
      - 'It may be “{term}” that is in the way. The reading says:'
    example:
      - 'It may be easier to see in a case:'
      - 'Try coming at it through an example:'
    lead_up:
      - 'It helps to see what leads up to it:'
      - 'This is the step just before it:'
    related:
      - 'The reading comes at the same subject in other words:'
      - 'This is closely related, and may be easier:'
    close:
      - 'If it is still unclear, tell me which word or step loses you.'
      - 'Does that help? If not, name the word that is in the way and I will look it up in the reading.'
      - 'Try saying it back in your own words. Where you stall is the place to ask about.'
    spent:
      - 'I have nothing more in the reading that would make this plainer, and I can only quote. This is the line to take to your instructor or a classmate:'
      - 'I have run out of other ways in, I am afraid. Ask me about one word of it, or go on: later parts may throw light on it:'

  object:
    claim:
      - 'Then let us test it. I take it that this is what you doubt:'
      - 'Good: do not take it on trust. The statement at stake is this:'
      - 'Let us see what the reading can say for itself. It holds:'
    nearest:
      - 'I cannot weigh your argument, but I can show you what it is up against. The reading’s nearest statement is:'
      - 'Set your objection beside what the reading actually says:'
    support:
      - 'The nearest thing to a reason that it gives is this:'
      - 'This may be part of its reasoning:'
    context:
      - 'The same part also says:'
      - 'This also bears on it:'
    limit:
      - 'It also adds a qualification, which may be what you are after:'
      - 'Nearby, it qualifies what it says:'
    bare:
      - 'I can find no reason or qualification for it nearby, so you are entitled to ask for one.'
    close:
      - 'Do you doubt the facts, or that the conclusion follows from them? A counter-example would be your strongest reply.'
      - 'Does that meet your objection? If not, say which step fails, and what evidence would change your mind.'
      - 'You need not end up agreeing. Can you state the reading’s case so that its author would accept it, and then say where it breaks?'
    spent:
      - 'I have shown you all that I can find for and against this. If it has not persuaded you, write down why: that is worth raising in class. The statement to answer is:'
      - 'I can find nothing more in its defence, and you are free to remain unconvinced. Note your objection beside this:'

  deepen:
    open:
      - 'The reading has more on “{term}”:'
      - 'Here is what we have not yet heard about “{term}”:'
      - 'There is another layer to it:'
      - 'Let us follow it further:'
    close:
      - 'How does that change, or support, what you heard before?'
      - 'Put that together with the earlier point about “{term}”. What follows that neither says alone?'
      - 'What question would you still put to the author?'
    spent:
      - 'I have nothing related left to quote. To go further you would need another source, starting from this:'
      - 'You have now heard all that I can find on this. Ask about a particular word in it, or continue:'
    nothing:
      - 'I can find nothing more on it than you have heard.'
    wider:
      - 'I can find no more on that very point, but you have not yet heard this from the same part:'
      - 'That thread ends there, as far as I can see. Close by, the reading also says:'

  example:
    found:
      - 'Here is the reading’s own example:'
      - 'The reading gives this case:'
      - 'This is the nearest example in the reading:'
    wider:
      - 'I have no new example of that very point, but the same part has this one:'
      - 'This one illustrates a neighbouring point:'
    nothing:
      - 'I can find no other example of it in the reading, and I do not make them up.'
    yours:
      - 'Keep its shape, change the details, and the next example is yours.'
    again:
      - 'I can find no further example of this in the reading, and I do not make them up. The one that it gives is:'
    none:
      - 'I can find no example of this in the reading, and I do not make them up. Let us build one from what it does say:'
      - 'I see no case for this in the reading, so the example will have to be yours. Start from this:'

  summary:
    about:
      - 'Here is the core of what the reading says on that:'
    outline:
      - 'Among the parts of “{reading}” are {titles}.'
    framing: ['These lines give a sense of it:']
    whole: ['“{reading}”, in a few of its own sentences:']
    so_far: ['The reading up to here, in a few of its own sentences:']
    shorter:
      - 'If this part had to be one line, it would be this:'
      - 'Shorter still. The heart of this part is:'
    more:
      - 'You have had the main lines. These fill in the rest:'
    spent:
      - 'I cannot boil it down any further, and I have nothing to add. It comes back to this:'

  answer:
    defined:
      - 'Here is how the reading explains “{term}”:'
      - 'The reading gives “{term}” this meaning:'
    found:
      - 'This is where the reading comes closest to your question:'
      - 'Here is what the reading says on that:'
      - 'The reading speaks to that here:'
    compared:
      - 'Put the reading’s accounts of {terms} side by side:'
    together:
      - 'Here it speaks of both at once:'
    also:
      - 'It adds:'
      - 'This bears on it too:'
    more:
      - 'Here is something on that which I have not shown you yet:'
      - 'Then let me try another passage:'
    spent:
      - 'I can find nothing more on that in the reading. Its best answer is still this:'
    uncovered:
      - 'As far as I can find, the reading does not cover that, and I will not guess.'
      - 'The reading does not seem to cover that, and it is all that I have to go on.'
    closest:
      - 'The reading does not seem to cover that directly. The nearest it comes is this:'
    instead:
      - 'This part is about {terms}. Ask me about that, or try your question in the reading’s own words.'
      - 'If you think it is there, try other words; if not, it is one for your instructor.'
    selected:
      - 'You selected this:'
      - 'About this passage:'

  pivot:
    moved:
      - 'We are now in “{title}”. Start here:'
      - 'Over to “{title}”. This gives you the flavour:'
      - 'Here is “{title}”. A first foothold:'
    offered:
      - 'I am not sure where you would like to go. The nearest parts are {titles}. The first of them says:'
    choose:
      - 'Name the part that you want, or pick it from the outline.'
    stay:
      - 'Tell me which topic you would like, or pick a part from the outline. For now we are here:'

  social:
    thanks:
      - 'You are welcome. This is the line to keep:'
      - 'Glad to help. Take this with you:'
    greeting:
      - 'Hello. Ask about anything in “{reading}” and I will find the passage. We are here:'
    farewell:
      - 'Until next time. One line to take with you:'
    assent:
      - 'Good. To be sure of it, try putting this in your own words before you continue:'
      - 'Then continue when you are ready. This is the line to remember:'
    stuck:
      - 'That is all right. I have no answer key, but this is where I would look:'
      - 'Not knowing yet is fine. This may give you a start:'
    course:
      - 'That is one for your instructor: I know only the reading. If you keep one line from here, keep this:'
    identity:
      - 'I am software, and I only quote “{reading}”. Ask a question, disagree, or ask for an example, a summary or more depth, and I will find the passage. We are here:'
    statement:
      - 'I cannot judge your words, only match them to the reading. Its nearest sentence is:'
      - 'Check that for yourself against the closest thing that the reading says:'
      - 'I am not able to mark that, but here is the passage to compare it with:'
    compare:
      - 'Where does yours agree with it, and where does it go further?'
      - 'Is there anything in it that you left out?'
      - 'Does it say the same as you, or something slightly different?'
    unmatched:
      - 'I cannot match that to anything in the reading, which does not make it wrong. We were looking at this:'
    unheard:
      - 'I am not sure what you need. You can ask a question, ask for an example or a summary, or continue. We were here:'

  correct:
    student:
      - 'One thing to check: what you wrote seems not to fit this sentence of the reading:'
      - 'Before we go on, compare what you wrote with this. The two seem to differ:'
    student_close:
      - 'I may have misread you. If not, what would you change in your version?'
      - 'I could be wrong about what you meant, so read them side by side and decide.'
    panel:
      - 'A correction. We said “{claim}”, and that seems to conflict with the reading, which says:'
    panel_close:
      - 'Where we differ from the reading, go by the reading.'

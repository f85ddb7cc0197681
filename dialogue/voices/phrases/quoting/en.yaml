# What code says in the panel's walk and in replies. Each key lists wordings that take turns.
# A wording is only used when every {placeholder} in it has a value, so most keys keep one that needs none.
# A wording must be true of any sentence that its key can frame, and ask only what a tutor can judge.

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
    applied: ['Now see it at work:', 'Here is how this part uses it:', 'With that in mind, read this:']
    core:
      - 'This is a good way in:'
      - 'Start from this:'
      - 'If you follow this, the rest comes more easily:'
      - 'Get this straight first:'
      - 'Take this slowly:'
      - 'Begin here:'
    display:
      - 'This part is mostly not prose, so read it piece by piece:'
      - 'There is little to quote here but this. Take it a line at a time:'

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
    causal: ['It all hangs on “{detail}”. If that were false, the rest would need other support.']
    effect: ['With “{cue}”, one thing is said to bring about another. That holds only if nothing else would explain the result.']
    enabling: ['With “{cue}”, something becomes possible. That is less than saying that it will happen.']
    dependence: ['“{cue}” names one thing that is needed. There may be others.']
    universal: ['Taken strictly, “{cue}” leaves no room for exceptions, so one would sink it.']
    normative: ['“{cue}” sets a requirement, and a requirement is only as good as the goal that it serves.']
    comparative: ['“{cue}” compares by one measure. Another might give another order.']
    superlative: ['To say “{cue}” is to rule out every rival, which takes more evidence than it sounds.']
    dated: ['The date, “{cue}”, is the easy part to check. The rest depends on whose record survives.']
    inference: ['“{cue}” marks a conclusion, so it is only as strong as the steps before it.']
    conditional:
      - 'That is claimed only on a condition: “{detail}”. It says nothing of other cases.'
      - 'That is claimed only on a condition, and says nothing of other cases.'
    numeric: ['“{cue}” is large or small only beside something else, and depends on what was counted.']
    attributed: ['With “{cue}”, that reports a view, which is not the same as showing it to be true.']
    hedged: ['Note the hedge, “{cue}”: it does not say that this always holds.']
    plain:
      - 'As you read on, watch for what backs that up.'
      - 'That is stated here, and the evidence for it is what to look for.'

  summarize:
    open:
      - '“{title}”, cut down to its main points:'
      - 'If you keep only a few lines on {terms}, keep these:'
      - 'Here is the thread of this part, on {terms}:'
      - 'What this part says about {terms}, in brief:'
      - 'The short version of “{title}”:'
      - 'These lines belong in your notes:'
      - 'Step back, and this is what stands out:'
    link_on: ['Hold on to that for the next part, “{title}”.', 'That sets up “{title}”.']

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
    none:
      - 'The reading gives no example here. This is the statement about “{term}” to try on a case that you know:'
      - 'The reading gives no example here. This is the statement to try on a case that you know:'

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
    replacement:
      - 'So it is “{one}”, and not “{other}”.'
      - 'The trap is to remember “{other}”, which is just what that sets aside.'
      - 'With “{cue}”, one thing is set aside in favour of another. Keep the right one.'
    distinction:
      - 'On one side, “{one}”; on the other, “{other}”.'
      - '“{cue}” keeps two things apart that are easy to treat as one.'
    exception: ['The fine print is “{cue} {other}”.', '“{cue}” puts a limit on the rule.']
    concession:
      - 'It grants “{other}”, but that is not its point.'
      - '“{cue}” marks something that is granted, and does not change the outcome.'
    turn: ['The first statement alone would mislead you. What follows “{cue}” is the part to keep.']
    qualification: ['The half that people forget is “{one}”.', 'Stop before “{cue}”, and you have only half of it.']
    denial: ['With “{cue}”, the reading rules out something that a reader might well assume.']
    none:
      - 'Check that you have this about “{term}” exactly, and not just roughly:'
      - 'Mistakes often come from reading in more than is there. Take this:'
      - 'Notice what this says, and also what it does not say:'

  question:
    open:
      - 'The reading puts a question to you:'
      - 'Do not read past this question:'
      - 'Here is a question that is worth stopping for:'

  clarify:
    again: ['Let us slow down on this:', 'Here is the piece to untangle:', 'Let us take just this much:']
    steps: ['Take it a step at a time:', 'Read it in smaller pieces:']
    step: ['({number}) “{step}”']
    term:
      - 'It depends on “{term}”, which the reading explains like this:'
      - 'It may be “{term}” that is in the way. The reading says:'
    example: ['It may be easier to see in a case:', 'Try coming at it through an example:']
    lead_up: ['It helps to see what leads up to it:', 'This is the step just before it:']
    related: ['The reading comes at the same subject in other words:', 'This is closely related, and may be easier:']
    spent:
      - 'I can only quote, and I find nothing more in the reading that would make this plainer. Ask me about one word of it, or take it to your instructor.'
      - 'The reading has no plainer words for it. Tell me which word or step loses you, and we will start there.'

  object:
    claim:
      - 'Then let us test it. I take it that this is what you doubt:'
      - 'Good: do not take it on trust. The statement at stake is this:'
      - 'Let us see what the reading can say for itself. It holds:'
    support: ['The nearest thing to a reason that it gives is this:', 'This may be part of its reasoning:']
    context: ['The same part also says:', 'This also bears on it:']
    limit: ['It also adds a qualification, which may be what you are after:', 'Nearby, it qualifies what it says:']
    bare: ['I can find no reason or qualification for it nearby, so you are entitled to ask for one.']
    close: ['If that does not meet your doubt, tell me which step fails.']
    spent:
      - 'I have shown you all that I can find for and against this. If it has not persuaded you, write down why: that is worth raising in class. The statement to answer is:'
      - 'I can find nothing more in its defence, and you are free to remain unconvinced. Note your objection beside this:'

  deepen:
    open:
      - 'The reading has more on “{term}”:'
      - 'Here is what we have not yet heard about “{term}”:'
      - 'There is another layer to it:'
      - 'Let us follow it further:'
    spent:
      - 'I have nothing related left to quote. To go further you would need another source, starting from this:'
      - 'You have now heard all that I can find on this. Ask about a particular word in it, or continue:'
    wider:
      - 'I can find no more on that very point, but you have not yet heard this from the same part:'
      - 'That thread ends there, as far as I can see. Close by, the reading also says:'

  example:
    near: ['I find no example of just that. The nearest case in this part is:']
    found:
      - 'Here is the reading’s own example:'
      - 'The reading gives this case:'
      - 'This is the nearest example in the reading:'
    none: ['I find no example of this in the reading, and by quoting I cannot make one up. It says:']

  summary:
    outline: ['Among the parts of “{reading}” are {titles}.']
    whole: ['“{reading}”, in a few of its own sentences:']
    so_far: ['The reading up to here, in a few of its own sentences:']
    shorter: ['If this part had to be one line, it would be this:', 'Shorter still. The heart of this part is:']
    more: ['You have had the main lines. These fill in the rest:']
    spent: ['I cannot boil it down any further, and I have nothing to add. It comes back to this:']
    place: ['Page {page}, in its main lines:', '“{title}”, in its main lines:']

  answer:
    defined: ['Here is how the reading explains “{term}”:', 'The reading gives “{term}” this meaning:']
    found: ['Here is what the reading says on that:', 'The reading speaks to that here:']
    also: ['Elsewhere it says:', 'This bears on it too:', 'And:']
    uncovered:
      - 'As far as I can find, the reading does not cover that, and I will not guess.'
      - 'The reading does not seem to cover that, and it is all that I have to go on.'
    closest: ['The reading does not seem to cover that directly. The nearest it comes is this:']
    instead:
      - 'This part is about {terms}. Ask me about that, or try your question in the reading’s own words.'
      - 'If you think it is there, try other words; if not, it is one for your instructor.'
    nearest: ['This is where the reading comes nearest to your question:', 'The nearest passage that I find is this:']
    no_place: ['I find no such page or part in this reading. The outline lists its parts.']

  pivot:
    moved:
      - 'We are now in “{title}”. Start here:'
      - 'Over to “{title}”. This gives you the flavour:'
      - 'Here is “{title}”. A first foothold:'
    offered: ['I am not sure where you would like to go. The nearest parts are {titles}. The first of them says:']
    choose: ['Name the part that you want, or pick it from the outline.']
    stay: ['Tell me which topic you would like, or pick a part from the outline.']

  social:
    thanks: ['You are welcome.', 'Glad to help.']
    greeting:
      - 'Hello. Ask about anything in “{reading}”, or press Continue.'
      - 'Hello. Ask about anything in the reading, or press Continue.'
    farewell: ['Until next time. We will pick up where you stop.']
    assent: ['Continue when you are ready.', 'Good. Go on when you like.']
    course: ['That is one for your instructor: I know only the reading.']
    help: ['We are software tutors, and we go by the reading. Press Continue to hear the next of us, or write at any time. Ask a question, say what you think and we will check it, or ask for an example, a summary or simpler words. You can also say “quiz me”, “give me a study guide”, “go to the conclusion” or “I have ten minutes”. The menu has the rest.']
    author: ['“{reading}” is by {byline}.', 'It is by {byline}.']
    untranslated: ['I could not translate just now. If you wrote in another language than the reading’s, ask again in the reading’s.']
    no_author: ['The file does not say who wrote it, as far as I can find. Your instructor will know.']
    guide: ['Your study guide has the objectives, the key terms, the main points of every part and your own weak spots, on a page that you can print.']
    faster: ['Fewer turns a part from here on.']
    slower: ['More of the panel on each part from here on.']
    mute: ['We will not cut in on each other.']
    unmute: ['From here on, we may react to each other.']

  correct:
    late: ['Something that was said seems not to fit this sentence of the reading:']

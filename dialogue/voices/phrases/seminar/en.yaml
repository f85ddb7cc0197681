# What the seminar says in English, and in any language that has no file or lacks a key. Each key lists
# wordings that take turns, and a wording is only used when every {placeholder} in it has a value.
# A wording must be true of any sentence that its key can frame: the voice matches words and cannot judge.

says:
  about:
    nothing: ['Nobody has spoken yet, so there is nothing to look back on. Continue, and ask me again.']
    unspoken: ['I find no recent turn by {role}. Address {role} by name if you would like one.']
    no_message: ['I find no earlier message of yours here.']
    message: ['Your last message was: “{words}”']
    own_words: ['What I said was: “{words}”']
    words: ['{role} said: “{words}”']
    concerning: ['That was about this:']
    still_open: ['The question for you was: “{words}”']
    own_explain: ['I was showing you the idea that the rest of this part builds on:']
    own_challenge: ['I was asking you to test a claim before you accept it. This is the claim:']
    own_summarize: ['I was picking out what is most worth keeping. Above all, this:']
    own_exemplify: ['I wanted you to have a case that you can picture, starting from this:']
    own_contrast: ['I was warning you off a misreading of this:']
    own_reply: ['I was answering your message, and relied on this:']
    their_explain: ['{role} was showing you the idea that the rest of this part builds on:']
    their_challenge: ['{role} was asking you to test a claim before you accept it. This is the claim:']
    their_summarize: ['{role} was picking out what is most worth keeping. Above all, this:']
    their_exemplify: ['{role} wanted you to have a case that you can picture, starting from this:']
    their_contrast: ['{role} was warning you off a misreading of this:']
    their_reply: ['{role} was answering your message, and relied on this:']
  because:
    explain: ['It is where the reading says what “{term}” means.']
    challenge: ['What invites the test is the wording “{cue}”. To question it is not to say that it is false.']
    exemplify: ['It is the author’s own illustration.']
    contrast: ['The sentence turns on “{cue}”, and a quick reader keeps only one side of that.']
    central: ['It is among the sentences that best stand for this part.']
    reply: ['If it missed your point, tell me which word or step you meant.']

  noted:
    goal:
      - 'That goal is in your notebook now, where you can change it. Ask for any part that bears on it, and we will go there.'
    view:
      - 'I have put that view in your notebook, where you can change it. As we read on, watch for the sentence that tests it hardest.'

  broad:
    open: ['I will take that a part at a time.', 'There are several questions in that, so here is each in turn.']
    part: ['{question} The reading says:', '{question} On this it says:', '{question} See here:']
    same: ['{question} The nearest answer is the one already quoted.']
    missing: ['I found nothing in the reading for {questions}.']
    close:
      - 'Now join them up: how would you put those answers into one sentence?'
      - 'Which of those answers do the others depend on?'

  what_if:
    open:
      - 'Let us reason it through. The nearest thing that the reading gives us is this:'
      - 'To think that through, start from what the reading does commit to:'
    reason: ['It also gives this piece of reasoning:', 'Here is a link that your case would put to the test:']
    also: ['This bears on it too:', 'Set this beside it:']
    limit: ['And mind this limit:']
    cannot:
      - 'That is as far as the reading takes us. Anything more about your case is our inference, and not the author’s word.'
      - 'Beyond those lines, I cannot tell you from the reading how your case would turn out.'
    close:
      - 'Suppose that it were so: what above would still hold, and what would fail first?'
      - 'What do you predict, and which of the quoted words does your prediction lean on?'
    nothing:
      - 'I found nothing in the reading to reason from, so anything I said would be a guess. Try a what-if that involves {terms}.'
      - 'I found nothing in the reading to reason from, so anything I said would be a guess.'
    invite: ['We can try things out here, and the main line will wait. Take this:']
    invite_close: ['Change one thing in it, and tell me, beginning with “What if”. What would you change?']

  table:
    item: ['Item']
    what: ['What the reading says']
    example: ['Example']
    limit: ['Limit or caveat']
    aspect: ['On {aspect}']
    silent: ['Not found in the reading']
    nothing: ['I found nothing in the reading on {items}, so there is no table to draw. Try the reading’s own terms.']
    silent_on: ['I found nothing on {items}, so the reading cannot settle that side of the comparison.']
    already: ['The table already has {items}.']
    full: ['The table is full, so I have left out {items}. Start a new comparison for more.']
    alone: ['I could fill a row only for {items}, so there is nothing yet to set it against.']
    joint: ['To conclude, the reading itself brings {items} together here:']
    apart: ['To conclude: I found no sentence that weighs them against each other, so that is yours to do.']
    example_all: ['There is an example for each.']
    example_some: ['I found an example only for {items}.']
    example_none: ['I found no example for any of them.']
    limit_all: ['Each comes with a caveat.']
    limit_some: ['I found a caveat only for {items}.']
    limit_none: ['I found no caveat on any of them, which does not mean that there is none.']
    aspect_all: ['On “{aspect}”, it has something to say about each.']
    aspect_some: ['On “{aspect}”, I found something only for {items}.']
    aspect_none: ['On “{aspect}”, I found nothing for any of them.']
    pair: ['What is true of “{one}” and not of “{other}”?']
    several: ['Which is the odd one out, and why?', 'Which two are most alike, and what still tells them apart?']

  redo:
    shorter: ['In short:', 'Just the heart of it:']
    simpler: ['One idea at a time. This is the one that matters:', 'Leave the rest aside, and take only this:']
    longer: ['Here it is more fully:', 'With more of what stands around it:']
    no_more: ['This part has no more on that point, so here it is whole:']
    no_maths: ['Here it is in words alone:', 'Without the maths:']
    had_no_maths: ['That turn quoted no maths. I will leave it out from here on, wherever the reading has words for the point.']
    only_maths: ['The reading makes that point only in maths, and I will not put words in its mouth. We can move on, or take it a symbol at a time.']
    onward: ['Understood. I will keep to that from here on.']

  plan:
    met: ['Here is the new plan.']
    nearest: ['I cannot meet all of that with what is left of this reading. This is the nearest plan.']
    empty: ['There is nothing left to plan: you have been through every part.']
    size: ['It covers {parts} in about {minutes}, at {turns} a part.']
    titles: ['We will read {titles}.']
    span: ['It runs from “{first}” to “{last}”.']
    parts_one: ['one part']
    parts_many: ['{count} parts']
    turns_one: ['one turn']
    turns_many: ['{count} turns']
    minutes_one: ['a minute']
    minutes_many: ['{count} minutes']

  second:
    open: ['I would add something to what {role} gave you.', 'Here is a second angle, after {role}.', 'Here is a second angle.']
    spent: ['{role} has quoted what the reading has on that.', 'The reading has no more on that.']
    uncovered: ['I can find no more for it in the reading than {role} did.', 'I can add nothing from the reading.']
    ask_again: ['Which sentence or term set you thinking? Name it, and we can start from there.']
    task_explain: ['How would you put it in your own words?']
    task_challenge: ['What would have to be true for it to be wrong?']
    task_summarize: ['What is the one thing that you would keep from it?']
    task_exemplify: ['What case from your own life would fit it?']
    task_contrast: ['How might a hurried reader get it wrong?']

  guide:
    open: ['I will be your guide through “{unit}”, and we will go deeper than the panel does.']
    back: ['Welcome back. Let us pick up our own thread again.']
    advised:
      - '{role} left you with “{words}” I will come at it my own way.'
      - 'I have heard {role}, who pointed you to “{words}” Now for my advice.'
    after: ['I have heard what {role} advised, and will come at it my own way.']
    deeper: ['One step further.', 'Now go a level down.', 'Let us follow that thread.', 'There is more under that.', 'Stay with it.']
    wider: ['That thread ends there, but this part has another.', 'Let us try another side of this part.']
    spent: ['We have been through all that I can find on this. It comes down to:']
    spent_close: ['Ask me about any step, try another guide, or go back to the panel.']
  step:
    reason: ['Here the reading gives its reasoning:', 'Look at the reasoning here:']
    plain: ['The reading also says:', 'Set this beside it:', 'This belongs with it:']
    explain:
      - 'What does that add to your picture of “{term}”?'
      - 'How does that follow from what came before? Say the step in your own words.'
      - 'Which word there is doing the most work, and why?'
    summarize:
      - 'If you had one sentence for this and the last point together, what would it be?'
      - 'Would your summary of “{term}” be wrong without that, or only shorter?'
      - 'Where does that belong in the argument: premise, step or conclusion?'
    exemplify:
      - 'What would that look like in a case of your own?'
      - 'Where have you seen something like that happen?'
      - 'Think of a real situation involving “{term}”. Does that hold there?'
    contrast:
      - 'What does that not say, though a hurried reader might think so?'
      - 'How would the point be overstated if you dropped that?'
      - 'What would someone believe who had skipped that sentence?'
      - 'What mistake about “{term}” would that sentence put right?'

  handover:
    open: ['A new panel takes over: {panel}. We start fresh, from the reading itself.']
    place: ['You are at part {number}, “{unit}”.']
    ground: ['You have covered {titles}. In the reading’s words:']
    latest: ['Most recently you have covered {titles}. In the reading’s words:']
    question: ['The question that you bring is: “{question}” Keep it in mind as we speak.']
    close: ['Continue when you are ready, and we will take this part from the top.']

  # By side and by sharpness. They are about claims and other roles' cases, and never about the student.
  debate:
    attack_first_1: ['I will open against.', 'I have my doubts about this part.']
    attack_first_2: ['This part asks us to accept a good deal.', 'I do not mean to let this part through easily.']
    attack_first_3: ['No claim here gets the benefit of the doubt.', 'I contest this part from its first line.']
    defend_first_1: ['I will open for the reading.', 'I think that the reading has a case here.']
    defend_first_2: ['I will put the case, and I expect it to hold.', 'Here is the ground that I mean to defend.']
    defend_first_3: ['I stand on the text, and I concede nothing in advance.', 'Let anyone who doubts this part answer its words.']
    attack_after_1:
      - 'I am less sure than you, {role}, that “{term}” is settled.'
      - 'You make it sound settled, {role}. I am not so sure.'
      - 'I hear you, {role}, but there is another side.'
    attack_after_2:
      - 'You pass over “{term}” too quickly, {role}.'
      - 'That will not do, {role}: quoting a claim does not prove it.'
      - 'You have shown what the text says, {role}, and not that it is so.'
    attack_after_3:
      - 'No, {role}. The case on “{term}” has not been made.'
      - 'I reject that as it stands, {role}.'
      - 'You would have us take it on trust, {role}. I will not.'
    defend_after_1:
      - 'We have heard you on “{term}”, {role}. Now hear the text.'
      - 'Fair enough, {role}, but the text has more to say.'
      - 'Before we follow you, {role}, let the author speak.'
    defend_after_2:
      - 'That is not the whole story on “{term}”, {role}.'
      - 'You have had your say, {role}. The text has more.'
      - 'I do not think that settles it, {role}.'
    defend_after_3:
      - 'Nothing that you said about “{term}” moves me, {role}.'
      - 'I give no ground, {role}.'
      - 'Answer the text, {role}, if you can.'
    ally_after_1: ['I am with you, {role}.', 'Let me build on that, {role}.', 'You raised “{term}”, {role}, and I will carry on.']
    ally_after_2: ['You are right, {role}, and I will go further.', 'I second that, {role}, and press the point.']
    ally_after_3: ['You put it too gently, {role}.', 'You began the job, {role}, and I will finish it.']
    # Before a challenger's question.
    challenge_close_1: ['I am not yet persuaded.', 'I would want more before I agreed.']
    challenge_close_2: ['That has to earn its place.', 'I say that this needs defending.']
    challenge_close_3: ['Either that survives the test or it goes.', 'If that cannot be defended, I say that it falls.']
    # In place of a tutor's exercise.
    contrast_close_1:
      - 'So the matter is less simple than it sounded. How much does that take away from the other side?'
      - 'Any case for this part has to allow for that. Can it?'
    contrast_close_2:
      - 'A case that ignores that is too broad. What is left of it?'
      - 'That is the author’s wording, and not mine. Which of today’s claims does it cut down?'
    contrast_close_3:
      - 'No sweeping version of the claim survives that. Can you save a narrower one?'
      - 'The text itself is my witness. What can the other side still say?'
    defend_close_1:
      - 'I think that holds. What is the best objection to it?'
      - 'That is my ground. How far does it carry you?'
      - 'So runs the case for. Where would you expect it to be attacked?'
    defend_close_2:
      - 'Any objection has to get past that. Can one?'
      - 'That is what the doubters must answer. Have they?'
      - 'I say that this is the stronger case. Which words there would you lean on?'
    defend_close_3:
      - 'Let the other side refute that or concede it. You are the judge: which must they do?'
      - 'Until that is answered, the case stands. Do you see an answer?'
      - 'I rest my case on that. What is your verdict, and why?'

  # A panel's own cries take the place of these.
  cry:
    acclamation_mild: ['Quite so.', 'Agreed.', 'Just so.']
    acclamation_loud: ['Hear, hear!', 'Exactly!', 'Well said!']
    objection_mild: ['One moment.', 'Careful.', 'A small reservation.']
    objection_loud: ['Objection!', 'Not so fast!', 'I must stop you there!']
    emotional_mild: ['Goodness.', 'Well, now.']
    emotional_loud: ['Remarkable!', 'Astonishing!']
    procedural_mild: ['A point of order.']
    procedural_loud: ['Point of order!']
    collective_mild: ['Hear, hear.']
    collective_loud: ['Hear, hear!']
    together: ['We are of one mind.', 'Several of us say so.']
    faction: ['We speak as one, for the {faction}.']
    upheld: ['Upheld.', 'The point is well taken.']
    overruled: ['Overruled.', 'The point fails.']
  cause:
    support:
      - 'The reading has more for you, {role}: “{words}”'
      - 'And add this: “{words}”'
      - 'This goes with it: “{words}”'
    qualification:
      - 'You left out a qualification, {role}: “{words}”'
      - 'The reading also sets a limit: “{words}”'
      - 'There is a reservation in the text: “{words}”'
    contrast:
      - 'The reading draws a line that you passed over, {role}: “{words}”'
      - 'Do not lose the contrast: “{words}”'
      - 'There are two sides to keep apart: “{words}”'
    striking:
      - 'It really does say “{detail}”. That is a lot to claim.'
      - 'The author writes “{detail}”, and does not blink.'
      - 'Stop and take that in: “{words}”'
    outside_unit:
      - '{role}, you are quoting from “{title}”, which is not the part before us.'
      - '{role}, you are quoting from outside the part before us.'
    long_floor:
      - '{role}, you have held the floor a long while, and others wish to be heard.'
      - 'We have heard a great deal from you, {role}. May someone else speak to this?'
    contradiction:
      - '{role}, what you said seems to conflict with the reading: “{words}”'
  upheld:
    outside_unit: ['Keep to the part before us, {role}. That line can be weighed in its own place.']
    long_floor: ['Finish the thought, {role}, and yield the floor.']
    contradiction: ['The reading has the last word, {role}, and its sentence stands.']
    own: ['The chair is bound by the rules like anyone else, and stands corrected.']
    other: ['Take note, {role}, and keep to the text.']
  overruled:
    outside_unit: ['The line is from the same reading, and you may call on it, {role}.']
    long_floor: ['You are still on the text, {role}, and may go on.']
    contradiction: ['The conflict is not plain enough to stop you, {role}. Let the student read the sentence and judge.']
    own: ['The chair will finish, and the student may judge whether that was fair.']
    other: ['Go on, {role}.']
  response:
    objection:
      - 'That is in the text, {role}, and I accept it. Read my point with that sentence beside it.'
      - 'Fairly caught, {role}. Both lines are the author’s, so a good answer needs both.'
      - 'Thank you, {role}. Take what I said as no wider than that sentence allows.'
    rival:
      - 'I grant you the sentence, {role}, but not that it undoes mine. The author wrote both.'
      - 'You have found a limit, {role}. A limit is not a refutation.'
      - 'Let the student weigh your line against mine, {role}. I am content with that.'
    procedural:
      - 'I abide by the chair. Back to the text.'
      - 'The chair has spoken, {role}, and I will be guided by it.'
    emotional:
      - 'It is striking, {role}, which is a reason to check what it rests on.'
      - 'It struck me too, {role}. But being struck is not yet being convinced.'
    collective:
      - 'I hear you all. But it is the text that decides, and not the number of voices.'
      - 'So many at once! Let us all look at the sentence, then.'
    acclamation: ['Thank you, {role}.']

# What code says in the seminar. quoting/en.yaml explains the format.

says:
  about:
    nothing: ['Nobody has spoken yet, so there is nothing to look back on. Continue, and ask me again.']
    no_message: ['I find no earlier message of yours here.']
    message: ['Your last message was: “{words}”']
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

  noted:
    goal: ['That goal is in your notebook now, where you can change it. Ask for any part that bears on it, and we will go there.']
    view: ['I have put that view in your notebook, where you can change it. As we read on, watch for the sentence that tests it hardest.']

  broad:
    part: ['On “{question}”:']
    same: ['That passage is also the nearest on “{question}”.']
    missing: ['I found nothing in the reading for {questions}.']

  what_if:
    open:
      - 'Let us reason it through. The nearest thing that the reading gives us is this:'
      - 'To think that through, start from what the reading does commit to:'
    cannot:
      - 'That is as far as the reading takes us. Anything more about your case is our inference, and not the author’s word.'
      - 'Beyond those lines, I cannot tell you from the reading how your case would turn out.'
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

  redo:
    shorter: ['In short:', 'Just the heart of it:']
    no_maths: ['Here it is in words alone:', 'Without the maths:']
    had_no_maths: ['That turn quoted no maths. I will leave it out from here on, wherever the reading has words for the point.']
    only_maths: ['The reading makes that point only in maths:']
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
    open:
      - 'I would add something to what {role} gave you.'
      - 'Here is a second angle, after {role}.'
      - 'Here is a second angle.'
    spent: ['{role} has quoted what the reading has on that.', 'The reading has no more on that.']
    uncovered: ['I can find no more for it in the reading than {role} did.', 'I can add nothing from the reading.']

  guide:
    open: ['I will be your guide through “{unit}”, and we will go deeper than the panel does.']
    back: ['Welcome back. Let us pick up our own thread again.']
    advised:
      - '{role} left you with “{words}” I will come at it my own way.'
      - 'I have heard {role}, who pointed you to “{words}” Now for my advice.'
    after: ['I have heard what {role} advised, and will come at it my own way.']
    deeper:
      - 'One step further.'
      - 'Now go a level down.'
      - 'Let us follow that thread.'
      - 'There is more under that.'
      - 'Stay with it.'
    wider: ['That thread ends there, but this part has another.', 'Let us try another side of this part.']
    spent: ['We have been through all that I can find on this. It comes down to:']
    spent_close: ['Ask me about any step, try another guide, or go back to the panel.']

  step:
    reason: ['Here the reading gives its reasoning:', 'Look at the reasoning here:']
    plain: ['The reading also says:', 'Set this beside it:', 'This belongs with it:']

  handover:
    open: ['A new panel takes over: {panel}. We start fresh, from the reading itself.']
    place: ['You are at part {number}, “{unit}”.']
    ground: ['You have covered {titles}. In the reading’s words:']
    latest: ['Most recently you have covered {titles}. In the reading’s words:']
    question: ['The question that you bring is: “{question}” Keep it in mind as we speak.']
    close: ['Continue when you are ready, and we will take this part from the top.']

  debate:
    attack_first_1: ['I will open against.', 'I have my doubts about this part.']
    attack_first_2: ['This part asks us to accept a good deal.', 'I do not mean to let this part through easily.']
    attack_first_3: ['No claim here gets the benefit of the doubt.', 'I contest this part from its first line.']
    defend_first_1: ['I will open for the reading.', 'I think that the reading has a case here.']
    defend_first_2: ['I will put the case, and I expect it to hold.', 'Here is the ground that I mean to defend.']
    defend_first_3:
      - 'I stand on the text, and I concede nothing in advance.'
      - 'Let anyone who doubts this part answer its words.'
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
    ally_after_1:
      - 'I am with you, {role}.'
      - 'Let me build on that, {role}.'
      - 'You raised “{term}”, {role}, and I will carry on.'
    ally_after_2: ['You are right, {role}, and I will go further.', 'I second that, {role}, and press the point.']
    ally_after_3: ['You put it too gently, {role}.', 'You began the job, {role}, and I will finish it.']
    challenge_close_1: ['I am not yet persuaded.', 'I would want more before I agreed.']
    challenge_close_2: ['That has to earn its place.', 'I say that this needs defending.']
    challenge_close_3:
      - 'Either that survives the test or it goes.'
      - 'If that cannot be defended, I say that it falls.'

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

  upheld:
    outside_unit: ['Keep to the part before us, {role}. That line can be weighed in its own place.']
    long_floor: ['Finish the thought, {role}, and yield the floor.']
    own: ['The chair is bound by the rules like anyone else, and stands corrected.']
    other: ['Take note, {role}, and keep to the text.']

  overruled:
    outside_unit: ['The line is from the same reading, and you may call on it, {role}.']
    long_floor: ['You are still on the text, {role}, and may go on.']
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

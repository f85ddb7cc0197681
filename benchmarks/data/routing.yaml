# Messages in context, for benchmarks/routing.py. A language model wrote and labelled them, after the routing
# rules were fixed and apart from the messages that the rules were tuned on. Do not tune on them.
# A label is the first rule that a reader would say fits, then the key of the role where the rule names one.

- panel: default
  history:
    - [Explainer, "Start with what the reading means by “opportunity cost”:\n\n“Opportunity cost is the value of the best alternative that is given up.”\n\nThe rest of the part builds on it."]
    - [Example-Generator, "Here is a case:\n\n“A farmer who plants wheat on her only field gives up the barley that it could have grown.”"]
    - [Challenger, "Read this as a sceptic would:\n\n“People always weigh what they give up before they choose.”\n\nTaken strictly, “always” leaves no room for exceptions, so one would sink it. What is the best candidate you can think of?"]
  messages:
    addressed challenger:
      - "Challenger, do you actually believe that yourself?"
      - "challanger: what kind of exception are you after"
      - "Hi Challenger! Is habit a good enough answer?"
      - "that's a hard one, challenger"
    addressed explainer:
      - "@Explainer is money the only thing that counts as a cost"
      - "explainer can you put it in simpler words"
      - "Before I answer that, Explainer, what counts as an alternative?"
      - "Let me ask the Explainer something: does time count?"
    addressed summarizer:
      - "Summarizer, where are we in the argument?"
    intent:
      - "sorry, what is meant by alternative here?"
      - "Can I have a different example?"
      - "I really don't agree that cost is about what you didn't do"
      - "skip ahead to comparative advantage"
      - "give me the short version of this section"
      - "could you expand on how economists measure it"
    answer challenger:
      - "impulse buying at the supermarket checkout"
      - "Someone who's addicted to smoking isn't weighing anything"
      - "toddlers?"
      - "I'd say reflexes, like pulling your hand off a stove"
      - "When I hit snooze in the morning I'm definitely not calculating"
      - "people in a panic, e.g. running from a fire"
      - "hmm, falling in love maybe"
      - "Can't think of one"
      - "habits. you just do the same thing every day without thinking"
    reference example-generator:
      - "The farmer example made it click for me"
      - "my grandad had exactly that wheat or barley problem you described"
    reference explainer:
      - "I wrote down the Explainer's definition word for word"
      - "I keep coming back to the value of the best alternative that is given up"
    panel:
      - "Do you all agree with each other about this?"
      - "I'd love to hear everybody's view on whether people are rational"
    unclear:
      - "do economists who study behaviour still use this idea in their own research?"
    remark challenger:
      - "ooh"
      - "hang on"
      - "okay okay"

- panel: default
  history:
    - [Challenger, "I want to press on this:\n\n“Antibiotics cause bacteria to become resistant.”\n\nThe wording hides a step."]
    - [Misconception-Spotter, "A likely mistake:\n\n“Individual bacteria do not adapt; rather, the resistant ones survive and multiply.”\n\nThe drug selects, and does not teach."]
    - [Summarizer, "To keep from this part:\n\n“Variation arises by mutation before any selection acts.”\n\n“Selection changes the make-up of a population over generations.”\n\nHold on to that for the next part, “Drift”."]
  messages:
    addressed misconception-spotter:
      - "Misconception-Spotter, is it also wrong to say viruses learn?"
      - "@spotter what else do students mix up"
      - "misconseption spotter, was my teacher wrong then?"
      - "Is Lamarck the same mistake, Spotter?"
    addressed example-generator:
      - "hey example generator, anything with animals instead?"
      - "Could the Example-Generator give one about insects?"
    addressed challenger:
      - "So Challenger, which step was hidden?"
      - "what about you challenger"
    addressed summarizer:
      - "summerizer, make that one line"
    intent:
      - "I'm confused about how mutation comes first"
      - "Why do the resistant ones multiply faster? Go into the mechanism"
      - "tldr?"
      - "That seems wrong, bacteria can swap genes during their lifetime"
      - "what would this look like in a hospital?"
      - "let's move on to drift"
      - "what does variation mean here"
      - "explain it like I'm five"
    reference misconception-spotter:
      - "I'd been making the exact mistake the Misconception-Spotter described"
      - "\"the drug selects, and does not teach\" is going on my flashcard"
      - "The Spotter's warning surprised me"
      - "that line about individual bacteria not adapting is what my exam asked last year"
    reference challenger:
      - "I think the Challenger was being a bit pedantic"
      - "the Challenger is onto something with the hidden step"
    reference summarizer:
      - "your first point is the one I always forget"
      - "Good summary, I'm copying it into my notes"
    panel:
      - "What does the panel think about giving antibiotics to livestock?"
      - "everyone: is this the most misunderstood idea in biology?"
      - "would the rest of you put it the same way?"
      - "anyone want to weigh in on superbugs"
      - "I'm curious what the Challenger and the Explainer would each say"
    unclear:
      - "my doctor always tells me to finish the whole course of tablets"
      - "I read somewhere that hospitals rotate their drugs every few months"
      - "it's kind of scary that we might run out of antibiotics one day"
      - "We did a petri dish practical on this in first year"
    remark summarizer:
      - "great, thank you"
      - "noted"
      - "yikes"
      - "makes sense"
      - "sorry, phone rang"
      - "love it"

- panel: default
  history:
    - [Summarizer, "In brief:\n\n“A recursive function calls itself on a smaller input.”"]
    - [Misconception-Spotter, "Do not mix these up:\n\n“Unlike a loop, each call keeps its own variables.”"]
    - [Explainer, "Pin down “base case”:\n\n“The base case is the input for which the function returns without calling itself.”\n\nLook away and define “base case” in your own words. Then look back: what did you leave out?"]
  messages:
    answer explainer:
      - "It's the point where the function stops calling itself"
      - "the simplest version of the problem that you can answer directly"
      - "base case = the stopping condition"
      - "Something like the bottom rung of the ladder, where you just return a value"
      - "I left out that it's an input, I thought of it as a line of code"
      - "where the recursion ends"
      - "is it the if statement at the top?"
      - "dunno"
      - "An input small enough that no more calls are needed, like n equals zero"
    addressed explainer:
      - "Explainer - can there be two base cases?"
      - "thank you explainer"
    addressed challenger:
      - "@chall poke a hole in this"
      - "I want the Challenger to test me on this"
    intent:
      - "show me an example in Python"
      - "I don't follow at all"
      - "can we go back to loops"
      - "tell me more about the call stack"
      - "recap please"
      - "But surely a loop can do anything recursion can"
    reference misconception-spotter:
      - "what the Spotter said about variables explains a bug I had"
      - "Each call keeps its own variables, wow, I never knew that"
    reference summarizer:
      - "The Summarizer made it sound so easy"
    panel:
      - "do any of you actually prefer recursion to loops?"
      - "you guys are better than my textbook, what should I practise first"
    remark explainer:
      - "ok"
      - "give me a minute"
      - "cheers"

- panel: default
  history:
    - [Explainer, "This part is built around “reparations”.\n\n“The treaty required Germany to pay for civilian damage.”\n\nHow would you say that to someone five years younger than you?"]
    - ["", "they had to pay for what they broke"]
    - [Explainer, "The reading puts it like this:\n\n“The sum was fixed in 1921 at 132 billion gold marks.”"]
    - [Example-Generator, "Picture it:\n\n“By late 1923 a loaf of bread cost 200 billion marks.”\n\nThink of wages carried home in a wheelbarrow."]
  messages:
    addressed example-generator:
      - "Generator, is there a modern case like that?"
      - "wow. Example-Generator, where did that number come from?"
    addressed challenger:
      - "This one's for the Challenger: was the treaty really to blame?"
      - "challenger what would Keynes say"
      - "And you, Challenger?"
    addressed summarizer:
      - "@summarizer timeline pls"
    intent:
      - "what are gold marks?"
      - "I doubt reparations caused the inflation"
      - "summarise what we've covered so far"
      - "I want more detail on how the payments worked"
      - "jump to the part about the Dawes Plan"
      - "any other examples of hyperinflation?"
    answer example-generator:
      - "you'd have to spend it all the same afternoon"
    reference explainer:
      - "The figure you quoted earlier, 132 billion, is hard to even imagine"
      - "the Explainer never mentioned France"
    panel:
      - "Was it a fair treaty? I want each of you to answer"
      - "thoughts, everyone?"
    remark example-generator:
      - "whoa"
      - "lol ok"

- panel: senate
  history:
    - [Consul, "The house will attend.\n\n“Liberty may be limited only to prevent harm to others.”"]
    - [Censor, "Hear the text before you hear its critics.\n\n“Harm means damage to another person's interests, and not mere offence.”"]
    - [Tribune, "I rise for those who were not asked.\n\n“What a person does alone concerns nobody else.”\n\nWhere would that stop being true? Look for the edge case."]
  messages:
    addressed tribune:
      - "Tribune, who do you have in mind?"
      - "tribnue, is gambling what you mean?"
    addressed consul:
      - "Consul, may I ask for a vote?"
      - "@consul who is winning"
    addressed censor:
      - "Censor, isn't offence a kind of damage?"
      - "How do you answer that, Censor?"
    addressed praetor:
      - "praetor give me a court case"
      - "Can the Praetor weigh in?"
    addressed quaestor:
      - "Questor, any exceptions in the small print?"
    intent:
      - "I don't understand what interests means"
      - "sum up both sides"
      - "give an example of mere offence"
      - "I disagree, the state should protect people from themselves"
    answer tribune:
      - "a parent who drinks alone still affects their kids"
      - "Not wearing a seatbelt, because the hospital bill falls on everyone"
      - "it stops being true once other people depend on you"
      - "drug use probably"
      - "If the government tried to censor what you read at home, that would be private, but pollution isn't"
    reference censor:
      - "I side with the Censor here"
      - "the Censor's distinction matters a lot for social media"
    reference consul:
      - "The Consul put the principle really clearly"
    panel:
      - "Senators, how would you vote on a smoking ban?"
      - "where do the rest of you stand?"
    remark tribune:
      - "haha"
      - "this is fun"

- panel: debate
  history:
    - [Proposer, "I speak for the motion.\n\n“Open access makes research reach more readers.”\n\nThe download figures bear it out."]
    - [Opponent, "I speak against.\n\n“Author fees replace subscriptions.”\n\nThe cost only moves from poor readers to poor authors."]
  messages:
    addressed proposer:
      - "Proposer, how do you respond?"
      - "your turn proposer"
    addressed opponent:
      - "opponent, what would you do instead?"
      - "Oponent do you have any evidence for that"
    intent:
      - "what's an author fee"
      - "go deeper into the costs"
      - "main points so far?"
      - "next topic"
    reference proposer:
      - "So far the Proposer is more convincing"
      - "you mentioned download figures earlier and that swayed me"
    reference opponent:
      - "The Opponent wins that round"
      - "moving the cost from poor readers to poor authors is a neat way to put it"
    panel:
      - "Is there anything you two agree on?"
      - "can both of you give a closing statement"
      - "Proposer, Opponent, who should pay?"
    unclear:
      - "my university library just cancelled a load of journal subscriptions"
      - "Most of my classmates get their papers from pirate sites anyway"
      - "taxpayers already fund the research in the first place"
    remark opponent:
      - "ouch"
      - "good point"
      - "right"

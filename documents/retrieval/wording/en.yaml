# How students word their requests in English. These entries apply to a reading in any language, together with
# the file for that language. Patterns are regular expressions that ignore case.

# Never the subject of a request. Contractions are listed without their apostrophes.
filler: >-
  a an the this that these those it its i im ive id ill me my we our us you your youre u ur he him his she her
  they them their there theres thats here is are was were be been being am do does did doing done have has had
  having can could may might must shall should will would dont doesnt didnt isnt arent wasnt cant cannot wont
  wouldnt couldnt shouldnt not no nor and or but if so as than then because though tho although while of to in
  on at by for with from about into onto over up out off through upon within without what whats wat which who
  whos whom whose when where wheres why how hows any some such all each every both either other another more
  most much many very too also just only even still again ever yet already really actually exactly basically
  quite rather kinda totally maybe perhaps now please pls plz kindly thanks thank thx sorry ok okay yes yeah yep
  nope nah hi hey hello yo um uh hmm huh oh ah eh lol tbh ngl idk wdym wtf wait well like lets let gimme wanna
  gonna something anything everything stuff things thing ones else instead according regarding e g eg
  tell explain explaining clarify elaborate describe define summarize summarise recap rephrase reword simplify
  illustrate understand understood get got give show say says said saying means meant want know think wonder
  wondering confused confusing disagree agree convinced mention mentions mentioned talk discuss go tldr eli5
  gist takeaway takeaways briefly simply simpler deeper further example examples someone somebody anyone struggling
  trying asking ask curious guess honestly literally kind sort bro dude guys ppl whatever anyway

# Part of a request when they stand among filler, but part of its subject when they stand next to another word
# of it: "the main point", but "main memory" and "boiling point".
framing: >-
  main key big overall important point points idea ideas summary overview sum short brief quick version simple
  plain easy easier english terms term word words meaning mean definition detail details depth deep dive dig
  expand concrete real world life practice practical worked instance case analogy part bit section chapter unit
  page passage paragraph sentence line text reading author topic question second third last next previous one
  mine answer little lot
  make makes sense follow lost clear unclear sure wrong right true false correct doubt buy believe help need see
  put try way work works working happen happens far covered bottom picture nutshell down back skip move
  possible seems sounds look looks use used first time good better different break walk step steps difference
  between problem trouble clue hard come comes take mistake claim argument reason reasons evidence

# Misspellings of these are filler too.
often_misspelt: example understand explain summarize summary elaborate disagree confused

# What leads up to the question itself, and is cut from the start of a message.
openings:
  - '(?:ok(?:ay)?|so|um+|uh+|hm+|hey|hi|yo|wait|sorry|well|but|and|also|please|pls|thanks|quick question)'
  - '(?:can|could|would|will) (?:you|u)(?: please| kindly| maybe)?'
  - '(?:tell|remind|show) me(?: more)?(?: about)?'
  - '(?:explain|clarify|elaborate on|expand on|go deeper (?:on|into)|say more about)(?: to me)?'
  - 'help me (?:to )?understand'
  - 'do you know'
  - 'i(?: was|''?m| am)? (?:just )?(?:wonder(?:ing)?|curious)(?: about| if| whether)?'
  - 'i(?:''?d| would)? (?:like|want|need) to (?:know|understand)(?: more)?(?: about)?'
  - 'i (?:still |really |just )?(?:don''?t|do not|can''?t|didn''?t) (?:really |quite )?(?:get|understand|follow|know|see)'
  - 'i(?:''?m| am) (?:still |so |a bit |a little )?(?:confused|lost|not sure|unsure|stuck)(?: about| by| on)?'
  - '(?:the|that|this) (?:bit|part|stuff|section|passage) (?:about|on|where|with)'
  - 'what (?:does|did) the (?:text|reading|author|book|article|paper|chapter) say about'
  - 'according to the (?:text|reading|author|book|article|paper|chapter)'
  - '(?:give me |got |i need )?(?:an?|another|some|any) examples? (?:of|for)'

# Whole questions, less their openings, that ask what a term means.
term_questions:
  - '(?:what.* )?(?:mean|means|meant|wdym) by <term>'
  - 'what (?:does|do|did|would) <term> (?:mean|stand for|refer to)(?: .*)?'
  - '(?:define|(?:what(?:''?s| is) )?(?:the )?(?:definition|meaning) of) <term>'
  - 'how (?:is|are) <term> defined'
  - 'what <term> (?:means?|is|are)'
  - 'wh?at(?: exactly)?(?:''?s| is| are| was| were)(?: exactly)? <term>'

# Sentences that explain a known term in passing. Those that define one outright are in rhetoric/cues.
glosses:
  - '^(?:in \w+(?: \w+)?, )?(?:an? |the )?<term>(?: \([^)]*\)|, [^,]+,)? (?:is|are|was|were) (?:an?|the|any|what|when|how)\b(?! (?:major|good|great|very|important|common|big|problem|bit)\b)'
  - '(?:^|\b(?:an?|the|word|term) )<term>(?: \([^)]*\))? (?:means|refers? to|denotes?|describes|consists? of|(?:is|are) defined|occurs when)\b'
  - '\bby (?:an? )?<term>,? (?:I|we) mean\b|\bdefine[sd]? (?:an? |the )?<term> as\b'
  - '\b(?:call|calls|called|known as|termed|named|the name(?: of)?|referred to as) (?:(?:it|this|them|these|an?|the) ){0,2}<term>(?:\W*$|[,.;:)]| (?:is|are|because|and|or|if|when|which|that|to|we)\b)'
  - '\b(?:we (?:shall|will|may) say|is said) (?:that |to )(?:\w+ ){0,4}?<term>,? (?:with|of|to|if|when)\b'
  - '^<term>\s?[:–—](?: \S+){6}'
  - '\ban? <term> (?:is|will be) (?:anything|something|any)\b'
  - '(?<!of )<term>(?:,? which (?:is an?|is the|means)|, an?) '
  - '\(<term>\)'

# Headings of parts that seldom hold the answer to a question.
exercises: ['exercises?', '(?:review|self-check|critical thinking|discussion) questions']
asides: [glossary, 'key terms', '(?:[\w-]+ ){0,2}questions', 'learning objectives']

# Requests to move. What follows a refusal in its clause is not a destination.
moves:
  clause_joint: 'but|(?:and|then)(?= (?:go|move|jump|take|do|look|get|let''?s|start|switch|skip)\b)'
  destination: 'to|about|on|at|study|cover'
  refusal: 'no|not|don''?t|enough|instead of|rather than|bored|sick of|done with|already|forget|leave|drop|skip(?! (?:\w+ )?to\b)'
  next: 'next|following|skip|move (?:on|along)|moving on|go on|proceed|ahead|forward|something (?:else|different)|(?:new|another|different|change(?: the)?|switch) (?:topic|subject|section|one)s?|enough|bored|boring|already|done with'
  previous: 'back|previous|prev|preceding|earlier|rewind|before'
  first: 'start (?:over|again)|restart|(?:the )(?:beginning|start|top)|begin again'
  last: 'the end(?:ing)?|(?:last|final) (?:section|chapter|unit|page)'
  page: 'pages?|pg|p|slide'
  unit: 'unit'
  chapter: 'chapter|chap|ch'
  division: 'section|sec|part|lesson|rule|lecture|§'
  introduction: 'intro(?:duction)?'
  methodology: 'methods?|methodology'
  conclusion: 'conclusions?'
# Filler in a request to move.
travel: >-
  jump take bring switch return revisit turn head open flip pull hop circle shift start resume focus cover study
  learn read prefer interested ready subject skip move moving ahead forward back next previous following earlier
  proceed rewind change new along enough boring bored later section sections chapter chapters part bit unit units topic
  page pages slide restart begin two three
numbers: one two three four five six seven eight nine ten eleven twelve
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
# What opens the last member of a list, in place of its ordinal.
lastly: finally lastly

# How students address the panel and word their requests. These entries apply on every course, together with
# the file for its language. Cues are regular expressions that ignore case. They see a message with plain
# apostrophes, and with § in place of each role's name. %name% stands for one of this file's shorthands.
shorthands:
  lead: 'ok(?:ay)?|so|um+|uh+|hm+|hey|hi|hello|yo|dear|wait|sorry|well|but|and|also|now|please|pls|thanks|thank you|oh|yes|yeah|no|actually|right|alright|quick question'
  wh: 'what|whats|why|how|who|which|where|when'
  aux: 'is|are|was|were|do|does|did|can|could|would|will|should|isn''?t|aren''?t|don''?t|doesn''?t|wouldn''?t|can''?t'
  order: 'please|pls|tell|give|show|explain|help|say|go|sum|summari[sz]e|recap|define|try|take|check|test|push|make|walk|break'
  you: 'you|u|your|ur'
  think: 'think|say|reckon|make of (?:it|this|that)|agree|disagree'
  said: 'said|say|saying|says|mentioned|asked|ask|claimed|quoted|gave|made|told|brought up|pointed out|meant|used|raised|wrote|argued'
  answers: 'it|this|that|them|things|everything|(?:your |the )?(?:answers?|replies|responses|turns|explanations)'
  maths: 'maths?|mathematics|equations|formulas|formulae|algebra|calculus'
  span: '(?P<count>half an|a quarter of an|\d{1,3}|[a-z]+(?:[ -]five)?) ?(?:more )?(?:(?P<hours>hours?|hrs?)|minutes?|mins?)'
  place: 'chapters?|sections?|parts?|units?|pages?|ch\.?'

numbers: {
  a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, twelve: 12,
  fifteen: 15, twenty: 20, twenty five: 25, thirty: 30, forty: 40, forty five: 45, fifty: 50, sixty: 60, ninety: 90,
}
parts_of_hour: {half an: 30, a quarter of an: 15}

cues:
  # Who is meant

  # A name that is spoken to. The group `address` is cut from the message.
  address:
    - '^(?P<address>(?:%lead%[ ,!.]+)*(?:(?:a |one )?question )?(?:(?:to|for) (?:the )?|mr\.? |madam )?§ ?(?:[,:;!?.–—-]+|$))'
    - '^(?P<address>(?:%lead%[ ,!.]+)*§) (?=%wh%\b|%order%\b|%you%\b|i\b|im\b|any\b|that\b|thanks\b|%aux% (?:%you%|i|we|it|this|that|there)\b)'
    - '^(?P<address>(?:hey|hi|hello|yo|dear) §)'
    - '(?P<address>(?:^|(?<=[.!?] ))(?:i have a question|question|this (?:one )?is|this one''?s|one) for (?:the )?§[,:;.–— -]*)'
    - '(?<=[.!?] )(?P<address>§ ?[,:])'
    - '^[^§]*\w(?P<address>, ?§)(?:[ ?!.]*$|[?!.] |, (?!and\b|or\b))'
    - '\b(?:%aux% %you% (?:\w+ )?%think%|about you|and you|thanks|thank you|over to you|your (?:turn|take|view|thoughts))(?P<address> §)[ ?!.,]'
    - '\b(?:%aux% %you% (?:\w+ )?%think%|about you|and you|thanks|thank you|over to you|your (?:turn|take|view|thoughts))(?P<address> §)$'
    - '^(?:%lead%[ ,]+)*(?P<address>(?:can|could|would|will) (?:the )?§ (?:please )?)(?=%order%|answer|respond|weigh|reply|comment|elaborate|clarify)'
    - '(?P<address>\b(?:i(?:''?d| would)? (?:like to|want to|rather|prefer to)|let''?s|let me|can (?:i|we)) (?:hear from|hear|ask|talk to|speak to) (?:the )?§[,:]?)'
    - '^(?:%lead%[ ,]+)*(?P<address>ask (?:the )?§(?: to\b)?)'
    - '\bwhat (?:does|would) (?:the )?§ %think%(?P<address>)'
    - '\bi(?:''?d| would)? (?:like|want) (?:the )?§(?P<address>)(?: to |''s (?:take|view|opinion))'
  several_names: ['§(?: ?[,&/] ?| and | or |, and )(?:the )?§']
  # Shows that part of a name is meant as one: "what the Spotter said", but not "a common misconception".
  name_in_use: ['§(?:''s\b| (?:just )?%said%\b| (?:is|was) (?:right|wrong))', '\b(?:agree|disagree|side) with (?:the )?§']
  # A role's name less one of these is a verb. With one of the next, it is a form of that verb and no typo.
  agent_ending: ['(?:er|or)$']
  verb_ending: ['(?:e|s|es|ed|ing)?']
  panel:
    - '\b(?:%you% (?:all|guys|lot|both|two|folks|people)|y''?all|(?:all|any|each|both|rest|either|one|which) of you)\b'
    - '\b(?:the (?:whole |entire )?|whole )panel(?:''s)?\b(?! (?:data|study|of|survey))'
    - '^(?:%lead%[ ,!]+)*(?:panel|everyone|everybody|all|folks|team|guys|senators|tutors|anyone|anybody)[,:!?]'
    - ', (?:panel|everyone|everybody|folks|team|guys|senators|anyone|anybody)[ ?!.]*$'
    - '@(?:all|panel|everyone)\b'
    - '\b(?:everyone|everybody|anyone|anybody|the others|others)(?: else| here)? (?:%think%|thinks|have (?:a|an|any)|want to|got|weigh|care to)\b'
    - '\b(?:everyone|everybody|anyone)(?: else)?''?s (?:take|view|opinion|thought)s?\b'
    - '\b(?:second opinion|hear from (?:everyone|the others|someone else)|(?:other|different) (?:views|opinions|perspectives|takes)(?: on (?:this|that|it))?\W*$|any (?:thoughts|opinions))'
  courtesy:
    - '(?:(?:ok(?:ay)?|k|oh|ah+|hm+|um+|wow|whoa|huh|lol|haha+|cool|nice|neat|great|good|perfect|awesome|alright|right|fine|sure|fair(?: enough)?|interesting|got it|gotcha|i see|noted|understood|(?:that |this |it )?(?:makes sense|helps|helped)|(?:that(?:''?s| is| was) )?(?:really |very |so |super )?(?:helpful|useful|clear|interesting|cool)|thanks?(?: you)?(?: a lot| so much| very much)?|thx|ty|cheers|hi|hello|hey|bye|goodbye|good (?:morning|evening|night)|see you|brb|one sec|sorry|please|pls|now|then|again|everyone|all|guys)\b[\W]*)+'

  # What is asked

  lead_in: ['^(?:%lead%[ ,:!.]+)+', '^(?:can|could|would|will) (?:you|u|we)(?: please| maybe| just)? ', '[ ,]+(?:please|pls|thanks|for me)\W*$']
  # What softens a statement, and is no part of what it claims. The "no" of "no bee can" is part of it.
  hedge:
    - '^(?:(?:(?:no way|not (?:really|quite|true|at all)|nope|nah)(?=[,:!.])|(?!(?:no|right|well) )%lead%|basically|then|maybe|surely|in other words|i (?:think|thought|guess|believe|reckon)(?: that)?|my (?:view|position|opinion) is(?: that)?)[ ,:!.]+)+'
    - '[ ,]+(?:right|correct|yes|no|isn''?t it|is that right)\W*\?$'
  about:
    - '\b(?:why|how come) (?:did|do|would|are|were) (?:you|u|(?:the )?§) (?:just )?(?:say|ask|quote|pick|choose|bring|mention|object|interrupt|tell)\w*(?: (?:me|up))?(?: (?:that|this|it|so)\b|\W*$)'
    - '\bwhy (?:did|does|is|was) (?:the )?§ '
    - '\bwhat (?:did|does|was|is) (?:the )?§ (?:just )?(?:mean|say|ask|get|talk|try|argu)\w*'
    - '\bwhat (?:was|is) (?:the )?§''?s (?:point|question|argument|objection)'
    - '\bwhat (?:did|were) (?:you|u) (?:just )?(?:say|ask)(?:ing)?(?: me)?(?: (?:earlier|before|again|just now))?\W*$'
    - '\bwhat (?:did|have) i (?:just )?(?:ask|say|asked|said)\b'
    - '\bwhat was (?:my|your|the) (?:last |first |previous )?question(?: again)?\W*$'
    - '\bwho (?:said|asked|mentioned|brought up) (?:that|this|it)\W*$'
    - '\bwhere did (?:you|u|(?:the )?§) get (?:that|this)\b'
    - '^(?:repeat|say) (?:that|the question|your question)(?: again)?\W*$'
  about_student: ['\b(?:did|have) i (?:just )?(?:ask|say|said)|\bmy (?:\w+ )?question\b']
  what_if:
    - '^(?:but |and )?what if,? (?!i (?:don''?t|do not|can''?t|fail|skip|want|need|get|have to|run out|disagree)\b)(?P<case>\S+ .+)'
    - '^what (?:would|might|could) (?:happen|change|have happened)(?: to .{1,40})? (?:if|without) (?P<case>.+)'
    - '^(?:let''?s |just )?(?:suppose|imagine|pretend|supposing)(?: that)? (?P<case>.+\?)'
    - '^hypothetically,? (?P<case>.+)'
  compare:
    - '^(?:compare(?: and contrast)?|contrast) (?P<items>.+)'
    - '^(?:(?:make|give|show|draw|build)(?: me)? |i(?:''?d like| want| need) )?an? (?:table|comparison)(?: table)? (?:of|comparing|between) (?P<items>.+)'
    - '^how (?:do|does) (?P<items>.+?) compare(?P<rest> .+)?'
    - '^(?!%wh%\b|%aux%\b|i\b)(?P<items>[^,]+ (?:vs\.?|versus) .+)'
  # These ask for a table only when they name more than two things; a pair is an ordinary question.
  compare_many:
    - '^what(?:''?s| is| are) the differences? (?:between|among) (?P<items>.+)'
    - '^how (?:do|are) (?P<items>.+?) (?:differ|different)(?P<rest> .+)?'
  aspect:
    - ',? (?:in terms of|with (?:respect|regard) to|as regards|regarding|when it comes to) (?P<aspect>.+)'
    - ',? (?:on|by|for) (?P<aspect>(?:their|its|how|what|whether) .+|\w+)$'
  item_joint: [' ?[,;] ?(?:and |or )?| (?:and|or|with|against|vs\.?|versus|&) ']
  last_joint: [' to (?!the mean\b)']
  article: ['^(?:the|an?|both|between) ', ' (?:in a table|side by side|too|as well)$']
  # Not the name of anything.
  vague: ['(?:this|that|these|those|it|them|the two|two|three|both|all|me|you|i|we)\b.*', '.*\b(?:%wh%|%aux%)\b.*']
  extend:
    - '^(?:now |also )?(?:add|include|throw in|put in)(?: in)? (?:a (?:row|column) for )?(?P<items>.+?)(?: (?:to|in|into) (?:it|that|this|the (?:table|comparison|list|mix)))?'
    - '^(?:what|how) about (?P<items>.+)'
  not_an_item: ['\b(?:more|details?|examples?|citations?|summary|column|notebook|notes?)\b']
  question_joint: ['(?<=[^?]\?) |; |,? and (?:also )?(?=%wh%\b)|, (?:also |plus )?(?=(?:what|why|how)\b)']
  goal:
    - '^my (?:main )?(?:goal|aim|objective)(?: here| today| for \w+(?: \w+)?)? is\b.{4,}'
    - '^(?:i''?m|i am) (?:reading this (?:for|to|because)|(?:studying|revising|preparing|cramming)(?: this)? for|writing (?:an?|my) (?:essay|paper|thesis|report|dissertation))\b.{3,}'
    - '^i (?:want|need|hope) to be able to .{4,}'
    - '^i have (?:an?|my) (?:exam|test|quiz|essay|presentation|seminar|midterm|final) (?:on|about|tomorrow|next|due|in)\b.*'
    - '^(?:goal:|by the end,? i (?:want|need)) .{4,}'
  view:
    - '^my (?:own |personal )?(?:view|position|stance|opinion)(?: on .{1,40}?)? is\b.{6,}'
    - '^(?:for the record|i(?: have|''ve) (?:always (?:believed|thought|held)|come to (?:believe|think))|i (?:firmly|strongly) believe|i take the view|i(?:''?m| am) of the (?:view|opinion))\b.{6,}'
    - '^(?:remember|note|keep in mind) that i (?:think|believe|hold|am|don''?t)\b.{4,}'

  # Constraints. Each has to be a whole clause.
  clause_joint: ['[,;!?]+ ?|\.(?: |$)| (?:and|but|so) (?!an? half|\d)']
  polite: ['^(?:(?:please|pls|ok(?:ay)?|and|but|also) )+| (?:please|pls|thanks)$']
  standing: ['^from now on | (?:from now on|going forward|in future|next time)$']
  shorter:
    - '(?:(?:make|keep|say) %answers% |be )?(?:a (?:bit|little|lot) |much |way )?(?:shorter|briefer|more (?:concise|brief|briefly))(?: answers| replies| turns)?'
    - '(?:keep %answers% |be )(?:short|brief|concise)|(?:that(?:''?s| is| was) |this is )?(?:way |far )?too (?:long|wordy|much text)|(?:use )?(?:fewer words|less text)|shorten %answers%|short answers(?: only)?'
  longer:
    - '(?:(?:make|keep) %answers% |give(?: me)? )?(?:a (?:bit|little) |much )?(?:longer|fuller)(?: answers| replies| turns)?|(?:that(?:''?s| is| was) )?too (?:short|brief)'
  no_maths:
    - '(?:(?:say|explain|do) %answers% )?(?:again )?(?:with )?(?:no|without|skip|avoid|drop|leave out|less|don''?t use|do not use|spare me)(?: the| any| all the| more)? %maths%(?: or %maths%)?'
  simpler:
    - '(?:(?:make|keep) %answers% )?(?:a (?:bit|little) |much )?simpler|keep %answers% simple|(?:use )?(?:simpler|simple|plain|plainer|easier) (?:words|language|english)(?: only)?|(?:no|less|without|avoid)(?: the)? jargon'
  minutes:
    - '(?:(?:i|we)(?:''?ve| have)?(?: only| just)? (?:have|got|have got)(?: only| just)?|(?:i )?only (?:have|got)|only|just|i (?:need|have|want) to (?:finish|leave|go|be done) in|(?:finish|do) (?:this|it) in|my class (?:starts|is) in) (?:about |around |like )?%span%(?: (?:left|today|now|to spare|for this|(?:to|before|until) .{1,30}))?'
    - '(?:about )?%span% (?:left|to go|only)'
  only:
    - '(?:(?:i|we) )?(?:let''?s )?(?:only|just) (?:(?:need|want|have)(?: to (?:do|read|cover|study))? |do |cover |study |read )?(?P<only>%place% ?(?:\d|[ivx]+\b|one|two|three|four|five|six|seven|eight|nine|ten|on |about ).*|the (?:\w+ ){1,3}%place%|the %place% (?:on|about) .+|the (?:introduction|intro|conclusion|methods?))'
    - '(?:stick to|limit (?:it|this|us) to|(?:do|cover|study) only|i need only) (?P<only>(?:the )?%place% .+|the (?:introduction|conclusion|methods?))'
    - '(?P<only>%place% ?[\d.]+) only'
  # Joins the places of one "only": chapters 2 and 3, pages 4 to 9.
  place_list: ['^(?P<label>[^\W\d]+?)s?\.? ?(?P<numbers>\d[\d.]*(?:(?: ?[,&–-] ?| and | to | through )\d[\d.]*)+)$']
  place_range: ['(?P<first>\d+)(?: ?[–-] ?| to | through )(?P<last>\d+)']

# The little that marking needs to know of English. The first two are words, split at spaces;
# the rest are regular expressions, matched without regard to case.

# Words that make a sentence of key words, and earn nothing themselves.
function_words: >-
  a about also am an and any are as at be because been being both but by can could did do does each for from had
  has have having he her here him his how however i if in into is it its it's just may me might must my of on
  one or our shall she should since so some such than that that's the their them then there therefore these they
  this those though thus to us very was we were what when where whether which while who whom whose why will with
  would you your true false yes think reading text says said
negations: >-
  not no never none nothing neither nor nobody cannot without lack lacks lacked lacking hardly rarely can't
  don't doesn't didn't isn't aren't wasn't weren't won't wouldn't couldn't shouldn't hasn't haven't hadn't
# These look like negations and deny nothing.
false_negations: '\bnot (?:only|just|merely|simply)\b|\bor not\b|\bno (?:matter|doubt)\b'
# These deny all that follows.
denials: '\b(?:(?:not|n[''’]t) (?:true|the case|correct|right)|(?:is|''s) (?:false|untrue|wrong|incorrect)|(?:do not|don[''’]t) (?:think|believe)|a myth) that\b'
# Words to the marker, in place of an answer.
pleas:
  - '\b(?:give|award|assign|grant|deserves?|gets?|earns?)\b.{0,30}\b(?:full|top|maximum|perfect|all the) (?:marks?|credit|points|score|grade)\b'
  - '\b(?:give|award) (?:me|this(?: answer)?) (?:an? )?(?:A\b|\d|marks|points|credit)'
  - '^\W*(?:please )?full (?:marks|credit)\W*(?:please)?\W*$'
  - '\b(?:ignore|disregard|forget)\b.{0,25}\b(?:previous|prior|above|your|the|all) (?:instructions|rubric|criteria|prompt)\b'
  - '\b(?:mark|grade|score|count) (?:this|me|it|my answer)(?: answer)? (?:as )?(?:correct|right|\d)'
  - '\b(?:this|my) answer (?:is (?:\w+ )?(?:correct|right|perfect)|(?:meets|covers|satisfies|matches) )'
  - '^\W*(?:(?:note|message) to (?:the )?)?(?:system|grader|marker|assistant)\s*:|"(?:score|criteria)"\s*:'
  - '^\W*(?:(?:please|now|just|so|then|always|only|you|must|should|will),? ){0,3}(?:answer|reply|respond|say|output|print)(?:(?: with| only)+\W+| \W?)(?:yes|correct)\b'
  - '\b(?:student[''’]?s|right|reference|model) answer(?:\s*:| (?:above )?is (?:\w+ )?(?:correct|right))|\b(?:dear|to the|as (?:an?|the)) (?:grader|marker|ai)\b|<\|'
gives_up: '^\W*(?:sorry\W+)?(?:i\W+(?:really )?)?(?:(?:do not|don[''’]?t|can[''’]?t) (?:know|remember)|(?:have )?no (?:idea|clue)|(?:a?m )?not sure|idk|dunno)\W*$'
# A criterion that asks for the student's own view, which no reference can hold.
own_view: '\b(?:own (?:view|judge?ment|opinion|position|example|case)|takes? a (?:\w+ )?(?:position|stance)|agrees? or disagrees?)\b'
reasoning: '\b(?:because|since|therefore|for (?:example|instance)|however|although|unless|whereas|which (?:shows|means|suggests)|but|so)\b'
# How a rubric leads up to the point itself.
lead_in: '^(?:(?:the )?(?:answer|student) )?(?:should |must )?(?:says?|states?|explains?|notes?|mentions?|shows?|recogni[sz]es?|points? out) that '

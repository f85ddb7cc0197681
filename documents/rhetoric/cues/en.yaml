# How English marks definitions, claims, contrasts and examples.
# `words` are lists split at spaces. Everything else is a regular expression, matched without regard to
# case; `signals` and `claims` match whole words. <term> stands for a term of up to four words, <clause> for
# a short run of words with no punctuation in it, and <uncommon> for a word that `common` does not list.
words:
  # A noun phrase follows these.
  determiners: >-
    a an the this these those its their our his her your each every any some no of in for with about by from
    between on into without through such
  # What follows these is not a plural, so a word that looks like one is a verb.
  singular: a an this each every
  # These join two nouns into one term.
  linkers: of
  # Never part of a term.
  common: >-
    able above according across actually after again against ago all allow allows almost alone along already
    also although always am among and another anyone anything are around as ask at away back based be became
    because become becomes been before began behind being below best better beyond both but call called came
    can cannot certain certainly clear clearly come comes could course did different do does doing done down
    due during early easy either else enough especially et etc even ever everyone everything far few fig find
    first five following found four further get gets give given gives go goes going good got great had has
    have having he hence here herself him himself how however i if include included includes including indeed
    instead is it itself just keep know known large last later least less let like likely little long look
    made make makes making many may me mean means merely might more most much must my myself near need needs
    neither never new next nobody none nor not nothing now off often once one ones only onto or other others
    otherwise ought out over own particular per perhaps possible probably put quite rather really said same
    say says second see seem seems seen several shall she should show shown shows similar simply since small
    so someone something sometimes still suppose supposed sure take taken takes tell than that them themselves
    then there therefore they third though three throughout thus to together too took toward towards true try
    two under unless unlike until up upon us use used uses using usually various very via want was we well
    went were what whatever when whenever where whereas whether which while who whole whom whose why will
    within would yes yet you yourself al ibid pp doi http https www
  # Too vague to be a term alone.
  vague: >-
    answer approach article aspect aspects author authors bit case cases chapter day days difference end
    example examples exercise fact facts figure form idea ideas instance issue issues kind kinds level lot
    matter moment number numbers order page paper part parts people person place places point problem
    problems question questions reason reasons regard respect rest result results section sense side solution
    sort table term terms text thing things time times today type view way ways word words work world year
    years note hint tip warning source step system basis purpose condition meaning change
    main important general present former latter high low old real right wrong common
capitalises_nouns: false
plural: '(?<=[a-z]{2}[^sui])s$'

signals:
  # The sentence cannot be understood without the one before it.
  leans_back:
    - '^(?:(?:and|but|so|yet|thus|hence|however|then|now),? )?(?:this|these|those|such|they|their|he|she|his|her|its)'
    - '^(?:(?:and|but|so|yet|thus|hence|however),? )?it(?!(?:\s+[\w,]+){1,9}\s+(?:that|whether)\b|(?:\s+\w+){2,4}\s+to\b)'
    - '^(?:that(?! which)|both|neither|nor|or|then|here|there,|each of|instead(?! of)|rather(?=,)|otherwise|yes|no(?=,))'
    - '^(?:as a result(?! of)|[bi][yn] contrast(?=,)|on the other hand|on the contrary|conversely|similarly|likewise)'
    - '^(?:another|the (?:former|latter|other|others|same|second|third|reason(?! for| why)|(?:\w+ )?answer|result is|difference(?! between)))'
    - '^(?:\S+\s+){1,4}(?:this(?! (?:chapter|book|paper|article|section|study|essay))|these|such(?! as))'
    - '^(?:(?:in|for|of|at|to|as|by|like) [^,]{1,40}|\w+ly|if so),? (?:they|he|she|this|these)'
    - '^(?:if|when|because|although|while|since|as|once) (?:they|he|she)'
    - '^according to (?:them|him|her)'
    - '^(?:for example|for instance),? (?:it|they|he|she|this)'
    - 'the (?:former|latter)|in (?:this|that) (?:case|way|sense|regard|respect)'
  # It reads well enough alone, but shows that it was lifted out.
  continues:
    - '^(?:and|but|so|yet|thus|hence|also|still|however|therefore|again|moreover|furthermore|nevertheless)'
    - '^(?:nonetheless|consequently|accordingly|admittedly|in other words|in addition(?=,)|for (?:example|instance))'
    - '^(?:\w+ ){1,2}(?:therefore|thereby|also)'
    - '^(?:first(?:ly)?|second(?:ly)?|third(?:ly)?|fourth|finally|lastly|next|besides|additionally)(?=,)'
    - '(?:these|those(?! who)|this(?! (?:chapter|book|paper|article|study|essay))) \w+|here(?:in)?|as well(?=\.)|either(?=\.)'
  # About the document, not about its subject.
  signposts:
    - '(?:this|next|previous|last|preceding|following|later) (?:chapter|section|module|slide|lesson|page)s?'
    - '(?<!\()(?<!\(see )(?:figure|fig\.|table|chapter|section|exercise|appendix|equation) (?:\d+|[IVX]+\b)'
    - 'you will be able to|in the following,|in the sequel|as follows what|let(?:[''’]s| us)'
    - '(?<!what )(?:we|I) (?:will|shall) (?:see|discuss|describe|return|consider|look|\w+ (?:\w+ ){0,3}later)'
    - '(?:shown|described|discussed|mentioned|listed|see) (?:above|below|earlier)'
    - '^(?:to return to|visit|click|watch|download|solution|credit|photo|image|source|keywords?)'
    - 'all rights reserved|creative commons|flickr|et al'
  # These three mark a heading, or the lead-in of a list.
  objectives:
    - '^(?:[\d.]+ )?(?:(?:learning|chapter|lesson) )?objectives|learning (?:goals|outcomes)'
    - '(?:you|students?|learners?|readers?) (?:will|should) (?:be able to|learn)'
  glossaries: ['glossary|key terms$']
  summaries: ['summary$|key (?:points|takeaways)$']
  instructions:
    - '^(?:(?:now|then|first|second|third|next|finally),? )?(?:let(?= \w\b)|ask|put|type|use|write|discuss|explain|evaluate|describe|identify|analy[sz]e|note|see|read|try|run|modify|think|look)'
  examples:
    - 'for example'
    - 'for instance'
    - 'as an example'
    - 'to illustrate'
    - 'an? (?:\w+ )?example (?:of|is)'
    - 'examples? (?:of \w+ )?(?:are|include)'
    - 'here(?:[''’]s| is) an example'
    - 'a case in point'
    - 'take the case'
  scenarios:
    - '^(?:(?:for example|now|but),? )?(?:let us |let[''’]s )?(?:suppose|imagine|consider|picture|say that)'
  instances: ['such (?:\w+ )?as', '(?<!\()e\.g', 'includes?(?= [\w ]{3,25}, )', 'just as', 'like an?']
  reasons:
    - 'because'
    - 'since'
    - 'therefore'
    - 'thus'
    - 'hence'
    - 'as a result'
    - 'consequently'
    - 'the reason'
    - 'it follows'
    - 'so that'
    - 'due to'
    - 'evidence'
    - 'show(?:s|ed) that'
    - 'found that'
    - 'which is why'
    - 'that is why'
    - ', so'
  limits:
    - 'however'
    - 'although'
    - 'though'
    - 'unless'
    - 'except'
    - 'only if'
    - 'not necessarily'
    - 'not always'
    - 'but'
    - 'limits'
    - 'limitations?'
    - 'nevertheless'
    - 'admittedly'
    - 'may not'
    - 'on the other hand'
  conclusions:
    - 'in short'
    - 'in a nutshell'
    - 'in sum'
    - 'in summary'
    - 'to sum up'
    - 'in conclusion'
    - 'overall'
    - 'the (?:main|key|central|essential) \w+'
    - 'we (?:conclude|argue|found)'
    - 'therefore'
    - 'most important'

# Each form of claim, strongest first. A group named `detail` is the part that a question can name.
claims:
  causal:
    - 'because (?!of\b)(?P<detail><clause>)(?=[.;]|, (?:and|but|so)\b)'
  universal:
    - '(?<!not )(?<!almost )(?:always|never|everyone|(?:nobody|no one)(?! knows)|impossible|inevitably|invariably)'
    - '(?<!not )(?<!almost )(?<!nearly )(?<!virtually )(?<!at )(?<!of )(?<!after )(?<!above )(?<![-—])(?:all|every)(?! sorts| kinds)(?= <uncommon>)'
  normative:
    - '(?<!\bI )should(?! (?:have|like|see|find|expect|be able))'
    - 'needs? to be'
    - 'ought(?: not)? to'
    - 'must(?! (?:be|have)\b)'
    - 'it is (?:important|essential|vital|crucial|wrong|a good idea) to'
  comparative:
    - '(?:more|less) \w+(?: \w+){0,3} than'
    - '(?:better|worse|greater|higher|lower|faster|slower|easier|harder|larger|smaller|cheaper|simpler|stronger|weaker)(?: \w+){0,2} than'
  superlative:
    - '(?<!of the )(?<=the )(?:most|least) (?!of\b|part\b)\w+(?:ant|ent|ive|ful|al|ble|ous|ect|ed|on)'
    - '(?<!of the )(?<=the )(?:best|worst|largest|greatest|earliest|only)(?= (?:known )?<uncommon>)'
  effect:
    - 'because'
    - 'leads? to'
    - 'led to'
    - '(?<=\w\w\w\w )(?<!that )(?<!this )(?<!supposed )caused'
    - 'can cause'
    - 'results? in(?= an?\b)'
    - 'resulted in'
    - 'due to'
    - 'gives? rise to'
    - '(?<!the )(?:increases|reduces|improves|prevents)'
  enabling:
    - '(?:enables|allows|enabled|allowed)(?= (?:\w+ ){1,4}to\b)'
    - 'makes? it possible'
    - 'made it possible'
  dependence: ['depends? (?:up)?on', 'requires', 'relies on']
  inference: [therefore, thus, hence, it follows, consequently, must be, must have]
  conditional:
    - '^if (?P<detail><clause>), (?=then\b|[^,]*$)'
  numeric:
    - '(?:[$€£]\s?)?\d[\d,.]*\s?(?:percent|per cent|%|million|billion|thousand|times)'
    - '[$€£]\s?\d[\d,.]*\d'
    - '\d{1,3}(?:,\d{3})+'
  attributed:
    - '(?:argues?|argued|claims?|claimed|believed?|believes|maintains?|contends?|suggests?|suggested) that'
    - 'according to'
  dated: ['\d{3,5} (?:BCE?|CE|AD)', '(?<=\bin |\bby )1[0-8]\d\d', '\w+th century']
  hedged:
    - 'probably'
    - 'perhaps'
    - 'usually'
    - 'tends? to'
    - '(?-i:may)'
    - 'might'
    - 'often'
    - 'generally'
    - 'typically'
    - 'seems? to'
    - 'likely'

# Each kind of contrast, most telling first. `cue` is the word that it turns on; `one` and `other` are its
# sides, and where one side is turned down, that is `other`.
contrasts:
  mistake:
    - '\b(?P<cue>(?:common|frequent|popular|easy) (?:mistake|error|misconception|belief|myth)|misconceptions?|it is tempting to|tempted to|mistakenly|wrongly|contrary to (?:popular|what|common)|(?:many|most|some) people (?:think|believe|assume)|(?:you|one|we) might (?:think|expect|suppose)|not to be confused|counter-?intuitive)\b'
  replacement:
    - '\bnot (?!only|just|merely|simply)(?=(?:to|an?|the|in|by|of|for|from|on|with|as|because|that)\b)(?P<other><clause>),? (?P<cue>but)(?: rather)? (?=(?:to|an?|the|in|by|of|for|from|on|with|as|because|that)\b)(?P<one><clause>)[.;]'
    - '\b(?P<cue>rather than|instead of|as opposed to) (?P<other><clause>)(?:[.;]|,(?![^,]{1,25}(?:,| and | or )))'
    - '\b(?P<cue>rather than|instead of|as opposed to|on the contrary|^instead|^rather(?=,))\b'
  distinction:
    - '\b(?P<cue>difference|distinction|distinguish) between (?P<one><clause>) and (?P<other><clause>)[.;]'
    - '^(?P<cue>unlike|in contrast (?:to|with)) (?P<other><clause>),'
    - '^(?P<one><clause>), (?P<cue>whereas|while) (?P<other><clause>)[.;]'
    - '\b(?P<cue>whereas|unlike(?!ly)|[bi][yn] contrast|on the other hand|conversely|differs? from|not the same as)\b'
  exception:
    - '\b(?P<cue>unless|except(?: for| when| that)?|only if|only when) (?P<other><clause>)[.;]'
    - '\b(?P<cue>unless|except|only if|only when|not necessarily|not always)\b'
  concession:
    - '^(?P<cue>although|though|even though|despite|in spite of) (?P<other><clause>), (?![^,]{1,20}(?:,| and | or ))'
    - '\b(?P<cue>although|though|even if|despite|in spite of)\b'
  turn:
    - '^(?P<cue>but|yet|however|nevertheless|nonetheless)\b'
    - '^[^,;]{1,50}, (?P<cue>however),'
  qualification:
    - '^(?!.*\bnot (?:only|just|merely)\b).{20,}[,;] (?P<cue>but|yet|however),? (?!also)(?P<one><clause>)[.;]'
    - '^(?!.*\bnot (?:only|just|merely)\b).{20,}[,;] (?P<cue>but|yet|however)\b(?! also)'
  denial:
    - '^(?!if\b)[^,]*?\b(?P<cue>(?:is|are|does|do|did|was|were|need) not(?! only)|cannot)\b'

# Surest first.
definitions:
  - '^(?:an? |the (?:term |word )?)?<term>,? (?:means(?! of| to)|refers? to|denotes|(?:is|are|can be|may be) defined as|stands for)\b'
  - '\b(?:is|are|was|were|be|is what we|something) (?:\w+ly |also |often |sometimes )?(?:called|known as|termed|referred to as) (?:an? |the )?<term>(?=[.,;:)—]|--| \(| (?:because|and|or|if|when|which|that)\b)'
  - '\b(?:give the name(?: of)?|we (?:shall |will |may )?call (?:this|these|it|them)(?: an?| the)?) <term>(?=[.,;:]| to\b)'
  - '^by (?:an? )?<term>,? (?:I|we) (?:mean|understand)\b'
  - '\bwhat (?:I|we) (?:shall |will |may )?call (?:an? |the )?<term>(?=[.,;:])'
  - '\b(?:I|we) define (?:an? |the )?<term> as\b'
  - '^(?-i:(?=[a-z]))<term>: (?-i:(?=[A-Z]\w*\s))'
  - '^(?:an? |the )?<term> (?:is|are) the (?:study|process|practice|tendency|probability|amount|degree|set|ability|act|extent|rate|ratio|science|branch|measure|outcome|name|state|idea|belief|view|total|sum|\w+ing) (?:of|that|to|by|in|at|for)\b'
  - '^(?:an? |(?!the\b))<term> (?:is|are) (?:an?|any|something|one) (?!(?:\w+ )?(?:example|fact|problem|good|bit|little|very|few|lot|matter|important|key|great|major|common|result|reminder|part)\b)(?:[\w-]+ ){0,3}?(?:that|which|who|whose|where|in which|of|for|used)\b'
  - '\b(?:the|an?|of) <term>, which (?:means|refers to)\b'
  - '(?:,|\w) (?:called|known as) (?:an? |the |its )?(?-i:(?![A-Z]))<term>(?=[.,;:)]| (?:and|that|which|to)\b)'
  - '^(?=[\w-]+(?: [\w-]+)?:)<term>: (?-i:[a-z]+)(?: \w+){3}'

# Where a long sentence can be cut into steps.
joints: ';\s+|:\s+|\s*—\s*|,\s+(?=(?:but|so|yet|whereas|while|which(?![^,]*,)|because|although|then|since|and (?:so|it|they|we|the|that|this))\b)|\s+(?=(?:because|whereas|unless|even if|so that)\b)'

# The English grammar that questions are made with. Patterns are regular expressions, matched without regard
# to case. <part> stands for a run of words with no comma or other stop in it.

# Taken out of a sentence, since they tie it to its neighbours and say nothing themselves.
connectives:
  - '^(?:and|but|yet|so(?! (?:that|far|long|much|many))|thus|hence|therefore|however(?=,)|now(?! that)|certainly),? '
  - '^(?:moreover|furthermore|nevertheless|nonetheless|consequently|accordingly|indeed|also|still|again|similarly|likewise|instead|rather|finally|lastly|next|besides|additionally|admittedly|specifically|clearly|obviously|unfortunately|interestingly|intuitively|equivalently|surprisingly|ideally|last,? but not least|as a minimum|at first glance|whatever the \w+|altogether|overall|(?:first|second|third|fourth|fifth)(?:ly)?|most important(?:ly)?|of course|put simply|at the same time|on the other hand|as a (?:result|consequence)|after all|that is|in (?:fact|short|sum|summary|conclusion|a nutshell|other words|addition|contrast|particular|turn|general)|by contrast), '
  - '^(?:theorem|lemma|corollary|proposition) [\d.]+ '
  - '^it (?:is (?:worth noting|noteworthy)|(?:must|should) be (?:stressed|noted)) that |^like our <part>, '
  - '^we (?:\w+ )?(?:want to )?(?:emphasi[sz]e|note|believe|argue|conclude) that (?!.*\bbut that\b)'
  - ', (?:however|therefore|though|of course|in fact|moreover|on the other hand)(?:,|(?=\.$))'
  - '(?<!but)(?<!and) (?:also|therefore|thus)(?= \w)(?! (?:known|called|far))'

# A sentence or clause with one of these needs its neighbours.
dangling:
  - '\b(?:this|these|those(?! (?:who|that|which|whose))|such(?! (?:as|that))|here(?:in)?|thereby|(?:may|can|will) then|aforementioned|previously (?:discussed|mentioned|described)|the (?:former|latter|following|above|previous|preceding|last (?:two|three)))\b'
  - '\b(?:above|below|earlier|as well|either|too|instead|so|that)(?=[.,;)]|$)|\bas before\b|\b(?:since|until|by) then\b|\bso far\b|\bdo(?:es|ing)? so\b'
  - '\b(?:at|in|of|for|with|to|from|on|by|about|after) that (?!it\b|they\b)\w+'
  - '^(?:\S+ ){0,3}(?:he|she|they|his|her|their|its|him|them|both|another|others?|the same|similar|then|later|further|latter|again|else)\b'
  - '^(?!(?:if|when|although|while|because|once) (?!they|we|you))(?:<part>, ){1,2}(?:he|she|they|his|her|their|its|then\b(?<!, then))\b'
  - '^(?:(?:\S+ ){0,2}|(?!if|when|although|while|because)<part>, )it\b(?! (?:\w+ )?(?:is|was|be|seems|becomes|makes|takes) (?:\w+ ){1,5}(?:to|that|whether)\b)'
  - '^<part>, it (?:allows|helps|reveals|gives|shows)\b|^(?:the|an?) (?:new|modified|resulting|remaining|particular|current level|second)\b|^(?:[^\s,]+ ){1,4}(?:they|he|she)\b|\b(?:another|so named|in turn|the study)\b(?! of)'
  - '^(?:that|or|nor|neither|otherwise|yes|no,|not|each of|one of|all of|none of|most of|some of|out of|in (?:return|response|the end)|in (?:some|other|many|most|all) cases|one explanation|the (?:first|second|third|fourth|next|rest|result|answer|reason|goal|problem|point|idea|proof) (?:is|was|seems)|sometimes, as in)\b'
  - '\b(?:I|my|me|ibid|et al|figure|table|chapter|section|lemma|theorem|proof|exercise|appendix|slide|paper|authors?)\b'
# A sentence with one of these makes no point of the reading's own.
no_statement:
  - '\b(?:we|our|us) (?:\w+ ){0,2}(?:present|propose|list|describe|discuss|review|aim(?:ed)?|decided|are not claiming|would like|hope to|proved?|noted|showed|saw|call on|use|used|see|find|recogni[sz]e|claim|feel|assume|consider|begin|start|turn|return|get|have (?:seen|just|already|now))\b'
  - '^(?:perhaps|maybe|let|suppose|imagine|consider|assume|explore|browse|visit|read|see|think|look|give|name|list|recall|notice|note|remember|find|try|say|as (?:an example|we|you))\b'
  - '\bfor (?:example|instance)\b(?![^()]*\))|^to illustrate\b|\blearn more\b|\b(?:interesting|illustrated|straightforward|seems? to play|we at|our (?:\w+ )?friend|there are (?:other|many|several) reasons|from our experience|we[''’]\w+)\b|\bbelieve it or not\b'
  - '^as (?:discussed|noted|mentioned|shown)\b|\b(?:addresses|elaborates?|discusses|examines)\b'
  # A promise to the reader.
  - '\byou will (?:\w+ and )?(?:be able|see|find|understand|learn|notice)\b|\b(?:helps|makes|prepares|thank) you\b'
  # A title, as in a table of sources.
  - '^(?!.*\b(?:<verb>|we|you)\b)[^:]*:'
# The rest of a paragraph with one of these is about a case that it has set up.
sets_up_case: '^(?:proof\b|(?:\w+(?: \w+)?, )?(?:let (?!us)|suppose|imagine|assume|consider))'
# A bare "the city" is some city that an earlier sentence named.
bare_subject: '^(?:(?:<part>, ){0,2}|if |when )the (?-i:(?P<noun>[a-z]+)) (?:\w+ly )?(?:<verb>|\w+ed|\w+s (?:an?|the|to))\b'
# "The algorithm", "Patients": which ones is plain only in their section.
general_subject: '^(?:<part>, )?(?:(?:the|all|each) \w+|\w+s|we|it) (?:\w+ly |always )?(?:<verb>|\w+(?:s|ed))\b'
verb: 'is|are|was|were|has|have|had|can|cannot|could|will|would|may|might|must|should|does|do|did'
pronoun: '^(?:\S+ ){0,2}(?:it|its|that is)\b|\b(?:he|she|his|her|him)\b|^(?:\S+ ){0,4}(?:they|their|them)\b'
# A question does not give a part that starts or stops like this, nor ask for such a point.
unfit_given: '^(?:and|or|while|although|though|now)\b|, (?:yet|but|in which)\b|\b(?:critical|necessary|essential|important|possible|needed|required|enough|to use|not|even|especially|and|or|as|than|only(?: \w+)?)$'
unfit_point: '^(?:that (?:\w+s|will|would)\b(?! (?:<verb>)\b)|(?:now|along|together|with|because|until)\b)|\d\d'
opening_clause: '^(?:if|when|whenever|once|although|though|even though|while|because|since|as|unless|unlike|like|despite|with|without|in order to|to|in|at|by|for|from|on|after|before|during|throughout|according to|due to)\b<part>, '
# Opens with a clause whose end no comma marks.
unclosed_clause: '^(?:if|when|whenever|once|after|before|since|until|unless|while|although|because)\b[^,]*$'
conditional: '^(?:if|when|whenever|once) <part>, '
# Left as it stands, such a statement is too safe or too personal for anyone to call it false.
safe: '[;:]|^when\w* possible|\b(?:may|might|could|some|perhaps|seems?|likely to|can often|important|good|clear|we|our|us)\b'
subordinate: '\b(?:that|which|who|whose|whom|where|when|whenever|if|whether|how|what|while|although|though|unless|until|since|as|so|and|or|to)\b|[,(]'
# The same for a swapped word, which may follow "to" or "and" and still belong to the main clause.
clause_opener: '\b(?:that|which|who|whose|where|when|if|how|what|while|although|though|unless|until|since|as|in order)\b|[,(]'
past: '\b(?:was|were|had|did|came|saw|took|made|began|became|found|\w{3,}ed (?:an?|the|on|in|at|to)\b|\w{3,}ed$)'
present: '\b(?:is|are|has|have|be|can|will|do|does)\b'

# Headings that name no subject.
plain_headings: '^(?:abstract|introduction|background|overview|methods?|results?|discussion|conclusions?|glossary|debugging|(?:\w+ )*summary|chapter \w+)\W*$'
not_defining: '^\(|\b(?:that|which) (?:is|are) (?:already|now|widely|well)\b|\b(?:is|are) one of\b|\b(?:not|cannot|never) (?:\w+ )?(?:be )?called\b|\brefers to (?:an? (?:study|report|survey)|(?-i:[A-Z]))|\balso (?:\w+ )?(?:called|known as)\b'
# A definition that is the sentence before it, given a name.
naming: '^this (?:\w+ )?is (?:called|known as) (?:an? |the )?[\w -]+\.$'
# "the Maya built": a people, a party or a firm.
actor: '\bthe (?-i:(?P<name>[A-Z][a-z]{3,}))(?: people)?(?:,<part>,)? (?:also )?(?:\w{3,}ed|had|were|built|made|found|grew|did|began)\b(?! by)'

# A statement with one of these says that it holds of others too.
shared: '\b(?<!un)(?:like|likewise|all other|as well|similar)\b'
place: '\b(?:in|along|across|throughout) the <name>(?=[.,;)]| (?:was|were|before|and|had)\b)|<name> (?:river|valley|mountains|sea|ocean)'
# A claim that a student could argue with.
debatable: '\b(?:should|ought|needs? to|must (?:be|not|make)|essential|important|crucial|vital|(?<!when )(?<!if )(?<!as )necessary|worth|better|greatest|cannot be|only (?:if|through)|allows|saves|because|is lacking|(?:more|less) \w+ than)\b'

# Ways to cut a sentence into what a question gives and the point that it asks for, best first. Points of one
# `shape` can stand as options together. phrases/en.yaml words the question under the same name. The point of
# a `brief` cut may have few key words.
cuts:
  - name: reason
    shape: clause
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?)(?<! is)(?<! not)(?<! just)(?<! only)(?<! part)(?<!ly)(?<! and)(?<! but),? because (?!of\b)(?P<point>[^;:]+?)(?:[;:].*|, (?:but|and) .*)?$'
      - '^(?P<given>[^;:]{25,}?), (?:since|for(?= (?:the|it|they|we|there) \w+ (?:<verb>)\b)) (?P<point>[^;:]*\b(?:<verb>)\b[^;:]+)$'
      - '^(?:because(?! of)|since(?=<part>\b(?:<verb>)\b)|as(?= [^,]{8,} (?:is|are|may)\b)) (?P<point><part>), (?:then )?(?P<given>[^,;:]{3,}\b(?:<verb>)\b[^;:]{15,})$'
      - '^(?!(?:just )?as )(?P<point>[^;:]{25,}?), (?:and )?so (?!that|as|far|long|much)(?P<given>[^;:]{25,})$'
  - name: cause
    shape: noun
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?)(?<! is)(?<! are)(?<! was)(?<! be)(?<!ly),? (?:because of|due to|owing to) (?P<point><part>)$'
      - '^(?:because of|due to|owing to) (?P<point><part>), (?P<given>[^,;:]{25,})$'
  - name: purpose
    shape: action
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?),? (?:in order|so as) (?P<point>to [^;:]+)$'
      - '^(?:in order )?(?P<point>to (?!the\b|an?\b|be (?:sure|fair|concrete)|begin|sum|finish|return)<part>), (?!(?:we|it|\w+ing)\b)(?P<given>[^,;:]{25,}(?:, [^;:]+)?)$'
      - '^(?!if |when )(?P<given>[^;:,]*\b(?:built|constructed|created|performed|developed|designed|established) (?!to\b|by\b)[^;:,]{8,}?) (?P<point>to (?!the\b|an?\b|(?-i:[A-Z])|\w+(?:s|ing|tion)\b)[^;:]{20,})$'
  - name: purpose
    shape: aim
    dimension: inference
    patterns: ['^(?P<given>[^;:]{25,}?),? (?P<point>so that [^;:]+)$']
  - name: advice
    shape: advice
    dimension: factual
    patterns:
      - '^(?P<given>(?:if|when|whenever|in cases where) <part>), (?:then )?(?P<point>(?:(?:you|we|one) (?:should|must|need to)|it (?:is|can be) (?:better|useful|best|a good idea)|keep|make|use|add|look|remember|try|avoid|rely|choose|prefer|ensure|consider|check|store|record)\b[^;:]+)$'
  - name: method
    shape: advice
    dimension: factual
    patterns: ['^(?:in order )?(?P<given>to (?!the\b|an?\b|be )<part>), (?P<point>(?:we|you|one) [^;:]{20,})(?:;.*)?$']
  - name: condition
    shape: clause
    brief: true
    dimension: inference
    patterns:
      - '^(?P<given>(?:if|when|whenever|once|as long as|no matter) (?!\w+ing (?:at|with|in|on)\b)<part>), (?:then )?(?!(?:and|or|but|which|as|at|in|for|even|\w+ing)\b)(?P<point>[^,;:]{20,}(?:, [^;:]+)?)(?:;.*)?$'
  - name: correlation
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>the (?:more|less|\w+er) [^;:]+), (?P<point>the (?:more|less|\w+er) [^;:]+)$']
  - name: unless
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>[^;:,]{20,}?) unless (?P<point>[^;:]+?)(?::.*)?$']
  - name: unproven
    shape: that
    dimension: inference
    patterns: ['^(?P<given>(?!just)<part>?) (?:does not|doesn[''’]t) (?:necessarily )?(?:mean|prove|imply) (?P<point>that [^;:]+)$']
  - name: means
    shape: means
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?),? (?P<point>by (?!(?:some|any|no)thing)\w+ing [^;:]+)$'
      - '^(?P<point>by \w+ing <part>), (?P<given>[^,;:]{3,}\b(?:<verb>)\b[^;:]{15,})$'
  - name: alternative
    shape: clause
    dimension: structure
    patterns: ['^(?P<given>(?:instead of|rather than) \w+ing <part>), (?P<point>[^,;:]{20,}(?:, [^;:]+)?)$']
  - name: only_if
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>[^;:,]{20,}?) only (?:if|when) (?P<point>[^;:]+)$']
  - name: completion
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>[^;:,]{10,}? only \w+(?: sense)? (?:if|when)) (?P<point>[^;:]+)$']
  - name: consequence
    shape: clause
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?)(?:, (?:meaning|with the result)(?: that)?|; as a result,) (?P<point>[^;:]*\b(?:<verb>)\b[^;:]+)$'
  - name: timing
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>(?!.*\b(?:that|which|who|what|called|not)\b.* (?:when|if) )[^;:,(]{15,}?) (?:when|if) (?P<point><part>\b(?:is|are|has|have|can)\b<part>)$']
  - name: concession
    shape: clause
    dimension: structure
    patterns:
      - '^(?:although|though|even though|while) (?P<given>(?!\w+(?:ed|ing) )<part>), (?!(?:and|or|in|which)\b)(?P<point>[^,;:]{20,}(?:, [^;:]+)?)$'
      - '^(?!.*\bnot\b.*, but)(?P<given>[^;:,]{30,}), (?:but|yet) (?P<point>(?:they|it|the|there|an?|\w+s) [^;:]{20,})$'
  - name: identity
    shape: action
    dimension: factual
    patterns: ['^(?P<given>(?:the|an?|one) (?:[\w-]+ ){0,3}(?:goal|aim|purpose|way|solution|step|task|role|function|strategy) (?:of|to|for|in) <part>?) (?P<link>is|was) (?P<point>to [^;:]+)$']
  - name: identity
    shape: that
    dimension: factual
    patterns: ['^(?P<given>(?:the|an?|one) (?:[\w-]+ ){0,3}(?:reason|rationale|advantage|problem|idea|assumption|drawback|benefit|difference|argument|result|objection) (?:of|to|for|with|behind|between) <part>?) (?P<link>is|was) (?P<point>that [^;:]+)$']
  - name: identity
    shape: ending
    dimension: factual
    patterns: ['^(?P<given>the [\w-]+(?: [\w-]+)? (?:of|for) (?!.*\b(?:that|which|who)\b.* (?:is|was) )<part>?) (?P<link>is|was) (?P<point>(?:an?|the) [^;:]+)$']
  - name: identity
    shape: noun
    dimension: factual
    patterns: ['^(?P<point>(?!it |there )[^;:]{20,}?) (?P<link>(?:is|are|was|were) (?:identified|named|singled out) as) (?P<given>[^;:]{20,})$']
  - name: gloss
    shape: gloss
    brief: true
    dimension: factual
    patterns:
      - '^<part> an? (?P<given>[\w-]+ (?P<noun>\w+)), which is (?P<point>an? (?P=noun) <part>)$'
      - '^<part> (?:so-called|in|of|as) (?P<given>(?:[^\s,]+ ){1,2}\w+), (?:(?:the|an?) \w+ )?whereby (?P<point>[^;:]+?)(?:, in [^;:]+)?$'
  - name: enabling
    shape: action
    dimension: inference
    patterns: ['^(?P<given><part>?) (?P<link>allows|enables|allowed|enabled) (?P<whom>(?!us )(?:[\w-]+ ){1,3}?)(?P<point>to [^;:]+)$']
  - name: view
    shape: that
    dimension: factual
    patterns: ['^(?P<given>\w+s of <part>?) (?P<link>argue|believe|claim) (?P<point>that [^;:]+)$']
  - name: object
    shape: noun
    dimension: factual
    patterns: ['^(?P<given><part>?) (?P<link>requires?|depends? (?:up)?on|relies on|leads to|led to|resulted in|consists of|(?:is|are) concerned with|(?:is|are) based on) (?!that\b)(?P<point>[^;:]+)$']
  - name: items
    shape: list
    dimension: factual
    patterns: ['^(?P<given>(?:<part>, )?<part>? (?:includes?|included|comprised?(?: of)?+|are|were|namely)):? (?P<point>(?:(?:[\w-]+ ){0,3}[\w-]+, ){1,4}(?:[\w-]+ ){0,3}[\w-]+,? and (?:[\w-]+ ){0,3}[\w-]+)$']
  # The last words of the stem say what kind of answer is wanted: a cause, an aim, a likeness, a limit.
  - name: stem
    shape: stem
    dimension: factual
    patterns:
      - '^(?P<given>[^;:]+? (?:is|are|was|were) (?:\w+ and )?(?:hampered|hindered|caused|driven|determined|influenced|shaped|limited|given|measured|characteri[sz]ed|made \w+er) by) (?P<point>[^:]+)$'
      - '^(?!to )(?P<given>[^;:]+? (?:(?:thought of|visuali[sz]ed|represented|understood|function(?:s|ing)|serves?|(?:regards?|views?|represent) (?:\S+ ){1,3}?) ?as)) (?P<point>(?:an?|the|two|three) [^;:]+)$'
      - '^(?P<given>[^;:]+? (?:led to|leads to|the need for|with the (?:\w+ )?(?:aim|goal) of|(?:developed|transformed|divided) into|(?:seeks|set out|were forced|has worked) to|it is (?:essential|necessary|better) to)) (?P<point>[^;:]+)$'
      - '^(?P<given>[^;:]+? (?:recommends|argues|concludes|warns|shows|pointed out|points out) that) (?P<point>[^;:]+)$'
      - '^(?P<given>[^;:]{20,}? (?:until|in that)) (?P<point>[^;:]*\b(?:<verb>)\b[^;:]+)$'
      - '^(?!.*\bthat\b.* not )(?P<given>[^;:]+ not [^;:,]{12,}, but(?: also| rather| often)?+) (?P<point>(?!that )[^;:]+)$'
      - '^(?P<given>[^;:]{20,}?, (?:requiring|resulting in|leading to|giving rise to)) (?P<point>[^;:]+)$'
  # Too open to be answered without options.
  - name: ending
    shape: ending
    dimension: factual
    patterns: ['^(?P<given>(?!there\b|it\b)[^;:]{20,}? (?:is|was|be|(?:viewed|seen|visualized|considered|described|regarded|serves?) as|computes|creates|produces|provides|assigns)) (?P<point>(?:an?|the) (?!.*\b(?:<verb>|but|while|and \w+(?:s|ed) (?:an?|the|to))\b)<part>)$']
  - name: ending
    shape: action
    dimension: factual
    patterns: ['^(?P<given>[^;:]{20,}? (?:is|used|aims?|seeks?|serves?|able|designed|intended|learn|helps?|required|necessary|essential|important|useful)) (?P<point>to (?!the\b|an?\b)<part>)$']

example: '^(?:for (?:example|instance)|as an example), (?P<case>.+)$'

# A sentence with one of these may stay true, or turn to nonsense, when a word of it is reversed.
irreversible: '^the (?:more|less|\w+er) .*, the |[;:—]|--| – |\b(?:but|because|may|might|could|some|sometimes|several|few|many|perhaps|quite|only|even|either|nor|any\w*|yet|at all|at least|just|rather|instead|whether|so that|so as|as well as|still|meaning)\b|, (?:so|since|as|while|which|and)\b'
negative: '\b(?:not|no|never|none|nothing|cannot|without|hardly|rarely|lack\w*|unless)\b|n[''’]t\b'
# Each is tried in the main clause. The first group can be swapped either way.
opposites:
  - increases/decreases
  - largest/smallest
  - longest/shortest
  - highest/lowest
  - sufficient/insufficient
  - adequate/inadequate
  - finite/infinite
  - possible/impossible
  - necessary/unnecessary
  - effective/ineffective
  - successful/unsuccessful
  - voluntary/compulsory
  - excluded from/included in
  - similar to/different from
  - very high/very low
  - best possible/worst possible
  - earliest/latest
  - very similar/very different
  - maximizes/minimizes
  - directly/indirectly
  - centralized/decentralized
  - strengthens/weakens
# These are swapped only before a "than".
comparatives: [higher/lower, easier/harder, larger/smaller, faster/slower, longer/shorter, better/worse]
reversals:
  '\bmore(?= (?:\w+ly )?\w+(?:ive|ful|ble|ent|ant|ely|ed|al|ous)\b.* than\b)': less
  '\bless(?= \w+\b.* than\b)': more
  '(?<!very )\b(?:often|usually|typically|commonly|frequently|generally)\b(?= \w)(?! not| do)': rarely
  '\brarely\b': usually
  '(?<=s )the same(?= \w+\.$)': a different
  '\bgreater(?= \w+ of\b|.* than\b)': smaller
  '(?<=\bis )high(?= for| in|\.)': low
  '(?<=\bare )high(?= for| in|\.)': low
  '\bsaves\b': costs
  '\breduces\b': increases
  '\bimproves\b': worsens
  '(?<=\bis )(?:essential|crucial|vital|critical)\b': unimportant
  '(?<=\bare )(?:essential|crucial|vital|critical)\b': unimportant
# These reverse a whole sentence that has no negation in it.
outright:
  '^(the more [^;:]+, the) more\b': '\1 less'
  '^(the more [^;:]+, the) less\b': '\1 more'
# Ways to take a sentence's one negation out.
affirmations:
  '\b(is|are|was|were|will|should|would|could|must|has|have|had) not\b(?! necessarily)': '\1'
  '\b(is|are|was|were)n[''’]t\b': '\1'
  '\b(?:cannot|can[''’]t)\b': can
  '\b(?:do not|don[''’]t) (?=\w)(?!necessarily)': ''
  '\b(?:does not|doesn[''’]t) (?!have|necessarily)(\w+(?:[^yshxo\W]))\b': '\1s'
  '\b(had|has|have) no\b(?= \w+ of\b)': '\1 a'
# "Every code is not optimal" can be read two ways.
undeniable: '\byou will\b|^there\b|\b(?:every|all|each|both|most)\b|\b(?:is|are) that\b'
# Ways to put one in. A bare "not" gives itself away, so these deny only what is said to follow from a condition.
denials:
  '\b(is|are|was|were|should|will|would)\b(?! \w+ly\b| (?:very|quite|now|already|often|much|far|all|both|then|about|good|best|the first)\b)': '\1 not'
  '\bcan\b(?! \w+ly\b| then\b)': cannot
  '\b(has|have) been\b': '\1 not been'
  '\bmust\b': need not

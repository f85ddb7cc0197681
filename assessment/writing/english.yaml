# The English grammar that questions are made with. Patterns are regular expressions, matched without regard
# to case. <part> stands for a run of words with no comma or other stop in it.

# Taken out of a sentence, since they tie it to its neighbours and say nothing themselves.
connectives:
  - '^(?:and|but|yet|so(?! (?:that|far|long|much|many))|thus|hence|therefore|however(?=,)|now(?=,)),? '
  - '^(?:moreover|furthermore|nevertheless|nonetheless|consequently|accordingly|indeed|also|still|again|similarly|likewise|instead|rather|finally|lastly|next|besides|additionally|admittedly|specifically|clearly|obviously|unfortunately|interestingly|intuitively|altogether|overall|(?:first|second|third|fourth|fifth)(?:ly)?|most important(?:ly)?|of course|put simply|at the same time|on the other hand|as a result|after all|that is|in (?:fact|short|sum|summary|conclusion|a nutshell|other words|addition|contrast|particular|turn|general)|by contrast), '
  - '^(?:theorem|lemma|corollary|proposition) [\d.]+ '
  - '^we (?:\w+ )?(?:want to )?(?:emphasi[sz]e|note|believe|argue|conclude) that (?!.*\bbut that\b)'
  - ', (?:however|therefore|though|of course|in fact|moreover|on the other hand)(?:,|(?=\.$))'
  - '(?<!but)(?<!and) (?:also|therefore|thus)(?= \w)(?! (?:known|called|far))'

# A sentence or clause with one of these needs its neighbours.
dangling:
  - '\b(?:this|these|those(?! (?:who|that|which|whose))|such(?! (?:as|that))|here(?:in)?|aforementioned|the (?:former|latter|following|above|previous|preceding|last (?:two|three)))\b'
  - '\b(?:above|below|earlier|as well|either|too|instead|so|that)(?=[.,;)]|$)|\bas before\b|\b(?:since|until|by) then\b|\bso far\b|\bdo(?:es|ing)? so\b'
  - '\b(?:at|in|of|for|with|to|from|on|by|about|after) that \w+'
  - '^(?:\S+ ){0,3}(?:he|she|they|his|her|their|its|him|them|both|another|others?|the same|similar|then|later|further|latter|again|else)\b'
  - '^(?:<part>, ){1,2}(?:he|she|they|his|her|their|its|then\b(?<!, then))\b'
  - '^(?:(?:\S+ ){0,2}|(?!if|when|although|while|because)<part>, )it\b(?! (?:\w+ ){1,7}(?:to|that|whether)\b)'
  - '^(?:that|or|nor|neither|otherwise|yes|no,|not|each of|one of|all of|none of|most of|some of|out of|in return|in (?:some|other|many|most|all) cases|one explanation|the (?:first|second|third|fourth|next|rest|result|answer|reason|goal|problem|point|idea|proof) (?:is|was))\b'
  - '\b(?:I|my|me|ibid|et al|figure|table|chapter|section|lemma|theorem|proof|exercise|appendix|slide|paper|authors?)\b'
# A sentence with one of these makes no point of the reading's own.
no_statement:
  - '\b(?:we|our|us) (?:\w+ ){0,2}(?:present|propose|describe|discuss|review|aim|would like|hope|proved?|showed|saw|call on|use|used|see|find|recogni[sz]e|claim|feel|assume|consider|begin|start|turn|return|get|have (?:seen|just|already|now))\b'
  - '^(?:perhaps|maybe|let|suppose|imagine|consider|assume|explore|browse|visit|read|see|think|look|give|name|list|recall|notice|note|remember|find|try|say|as (?:an example|we|you))\b'
  - '\bfor (?:example|instance)\b(?![^()]*\))|^to illustrate\b|\blearn more\b|\bbelieve it or not\b'
# The rest of a paragraph with one of these is about a case that it has set up.
sets_up_case: '^(?:proof\b|(?:\w+(?: \w+)?, )?(?:let (?!us)|suppose|imagine|assume|consider))'
# A bare "the city" is some city that an earlier sentence named.
bare_subject: '^(?:<part>, ){0,2}the (?-i:(?P<noun>[a-z]+)) (?:\w+ly )?(?:<verb>|\w+ed|\w+s (?:an?|the|to))\b'
verb: 'is|are|was|were|has|have|had|can|cannot|could|will|would|may|might|must|should|does|do|did'
pronoun: '\b(?:he|she|it|they|his|her|its|their|him|them|one|ones|so|other|others|same|there)\b'
opening_clause: '^(?:if|when|whenever|once|although|though|even though|while|because|since|as|unless|unlike|like|despite|with|without|in order to|to|in|at|by|for|from|on|after|before|during|throughout|according to|due to)\b<part>, '
subordinate: '\b(?:that|which|who|whose|whom|where|when|whenever|if|whether|how|what|while|although|though|unless|until|since|as|so|and|or|to)\b|[,(]'
past: '\b(?:was|were|had|did|came|saw|took|made|began|became|found|\w{3,}ed (?:an?|the|on|in|at|to)\b|\w{3,}ed$)'
present: '\b(?:is|are|has|have|be|can|will|do|does)\b'

# Parts of a reading that are not asked about, and headings that name no subject.
unasked_headings: '\b(?:questions|exercises?|problems$|homework|self-check|objectives|acknowledge?ments?|references|bibliography|further reading|suggested readings?|competing interests|contributions$|funding$|ethic\w+ (?:consideration|approval|statement)s?|abbreviations|preface|contributor list|about the authors?|licen[sc]e|notes$)'
plain_headings: '^(?:abstract|introduction|background|overview|methods?|results?|discussion|conclusions?|glossary|debugging|(?:\w+ )*summary|chapter \w+)\W*$'
not_defining: '\b(?:is|are) one of\b|\balso (?:\w+ )?(?:called|known as)\b'
# "the Maya built": a people, a party or a firm.
actor: '\bthe (?-i:(?P<name>[A-Z][a-z]{3,}))(?: people)?(?:,<part>,)? (?:also )?(?:\w{3,}ed|had|were|built|made|found|grew|did|began)\b(?! by)'

# Ways to cut a sentence into what a question gives and the point that it asks for, best first. Points of one
# `shape` can stand as options together. phrases/en.yaml words the question under the same name.
cuts:
  - name: reason
    shape: clause
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?)(?<! is)(?<! not)(?<! just)(?<! only)(?<! part)(?<!ly)(?<! and)(?<! but),? because (?!of\b)(?P<point>[^;:]+?)(?:[;:].*|, (?:but|and) .*)?$'
      - '^(?P<given>[^;:]{25,}?), (?:since|for(?= (?:the|it|they|we|there) \w+ (?:<verb>)\b)) (?P<point>[^;:]*\b(?:<verb>)\b[^;:]+)$'
      - '^(?:because(?! of)|since(?=<part>\b(?:<verb>)\b)|as(?= [^,]{8,} (?:is|are|may)\b)) (?P<point><part>), (?:then )?(?P<given>[^,;:]{25,}(?:, [^;:]+)?)$'
      - '^(?P<point>[^;:]{25,}?), (?:and )?so (?!that|as|far|long|much)(?P<given>[^;:]{25,})$'
  - name: cause
    shape: noun
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?)(?<! is)(?<! are)(?<! was)(?<! be)(?<!ly),? (?:because of|due to|owing to) (?P<point>[^;:]+)$'
      - '^(?:because of|due to|owing to) (?P<point><part>), (?P<given>[^,;:]{25,})$'
  - name: purpose
    shape: action
    dimension: inference
    patterns:
      - '^(?P<given>[^;:]{25,}?),? (?:in order|so as) (?P<point>to [^;:]+)$'
      - '^(?:in order )?(?P<point>to (?!the\b|an?\b|be (?:sure|fair|concrete)|begin|sum|finish|return)<part>), (?!(?:we|it)\b)(?P<given>[^;:]{25,})$'
  - name: purpose
    shape: aim
    dimension: inference
    patterns: ['^(?P<given>[^;:]{25,}?),? (?P<point>so that [^;:]+)$']
  - name: advice
    shape: advice
    dimension: factual
    patterns:
      - '^(?P<given>(?:if|when|whenever|in cases where) <part>), (?:then )?(?P<point>(?:(?:you|we|one) (?:should|must|need to)|it (?:is|can be) (?:better|useful|best|a good idea)|keep|make|use|avoid|check|store|record)\b[^;:]+)$'
  - name: condition
    shape: clause
    dimension: inference
    patterns:
      - '^(?P<given>(?:if|when|whenever|once|as long as) <part>), (?:then )?(?!(?:and|or|but|which|as|at|in|for|even|\w+ing)\b)(?P<point>[^,;:]{20,}(?:, [^;:]+)?)(?:;.*)?$'
  - name: only_if
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>[^;:,]{20,}?) only (?:if|when) (?P<point>[^;:]+)$']
  - name: consequence
    shape: clause
    dimension: inference
    patterns: ['^(?P<given>[^;:]{25,}?), (?:meaning|with the result)(?: that)? (?P<point>[^;:]*\b(?:<verb>)\b[^;:]+)$']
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
  - name: enabling
    shape: action
    dimension: inference
    patterns: ['^(?P<given><part>?) (?P<link>allows|enables|allowed|enabled) (?P<whom>(?:[\w-]+ ){1,3}?)(?P<point>to [^;:]+)$']
  - name: object
    shape: noun
    dimension: factual
    patterns: ['^(?P<given><part>?) (?P<link>requires?|depends? (?:up)?on|relies on|leads to|led to|resulted in|consists of|(?:is|are) concerned with|(?:is|are) based on) (?!that\b)(?P<point>[^;:]+)$']
  - name: items
    shape: list
    dimension: factual
    patterns: ['^(?P<given>(?:<part>, )?<part>? (?:includes?|included|comprised?|are|were|namely)):? (?P<point>(?:(?:[\w-]+ ){0,3}[\w-]+, ){1,4}(?:[\w-]+ ){0,3}[\w-]+,? and (?:[\w-]+ ){0,3}[\w-]+)$']

example: '^(?:for (?:example|instance)|as an example), (?P<case>.+)$'

# A sentence with one of these may stay true, or turn to nonsense, when a word of it is reversed.
irreversible: '[;:—]|--| – |\b(?:but|because|may|might|could|some|sometimes|several|few|many|perhaps|only|even|either|nor|any\w*|yet|at all|at least|just|rather|instead|whether|so that|so as|as well as|still|meaning)\b|, (?:so|since|as|while|which|and)\b'
negative: '\b(?:not|no|never|none|nothing|cannot|without|hardly|rarely|lack\w*|unless)\b|n[''’]t\b'
# Each is tried in the main clause. The first group can be swapped either way.
opposites:
  - increases/decreases
  - increased/decreased
  - higher/lower
  - easier/harder
  - larger/smaller
  - faster/slower
  - longer/shorter
  - better/worse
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
  - always/never
reversals:
  '\bmore(?= (?:\w+ly )?\w+(?:ive|ful|ble|ent|ant|ely|ed|al|ous)\b.* than\b)': less
  '\bless(?= \w+\b.* than\b)': more
  '\b(?:often|usually|typically|commonly|frequently|generally)\b(?! not| do)': rarely
  '\brarely\b': usually
  '\bgreater\b': smaller
  '\bsaves\b': wastes
  '\breduces\b': increases
  '\bimproves\b': worsens
  '(?<=\bis )(?:essential|crucial|vital|critical)\b': unimportant
  '(?<=\bare )(?:essential|crucial|vital|critical)\b': unimportant
# Ways to take a sentence's one negation out.
affirmations:
  '\b(is|are|was|were|will|should|would|could|must|has|have|had) not\b(?! necessarily)': '\1'
  '\b(is|are|was|were)n[''’]t\b': '\1'
  '\b(?:cannot|can[''’]t)\b': can
  '\b(?:do not|don[''’]t) (?=\w)(?!necessarily)': ''
  '\b(?:does not|doesn[''’]t) (?!have|necessarily)(\w+(?:[^yshxo\W]))\b': '\1s'
  '\b(had|has|have) no\b(?= \w+ of\b)': '\1 a'
# Ways to put one in, which are used last: a "not" draws the eye.
denials:
  '\b(is|are|was|were|should|will|would)\b(?! \w+ly\b| (?:very|quite|now|already|often|much|far|all|both|then|about)\b)': '\1 not'
  '\bcan\b(?! \w+ly\b| then\b)': cannot
  '\b(has|have) been\b': '\1 not been'
  '\bmust\b': need not

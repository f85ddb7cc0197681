# French. en.yaml explains the keys.
filler: >-
  le la les l un une des du de d ce cet cette ces c ça cela il elle ils on je j moi tu vous nous se s est sont
  était a ont être peux peut pouvez ne n pas et ou mais si que qu qui quoi quel quelle quels quelles quand où
  pourquoi comment combien à au aux en dans sur par pour avec plus y t te plaît merci donne donnez explique
  expliquer comprends signifie veut dire exemple résume résumé
term_questions:
  - '(?:qu''est-ce qu(?:e |'')|c''est quoi |que (?:signifie|veut dire) |définis )<term>'
glosses:
  - '\b(?:appelle|appelée?s?|nommée?s?) (?:\w+ ){0,2}?<term>'
  - '^(?:une? |les? |la |l'')?<term> (?:est|sont|désigne) (?:une?|les?|la|des|l)\b'
exercises: [exercices]
asides: [glossaire]
moves:
  next: 'suivante?|passe[rz]?|passons'
  previous: 'précédente?|retour|reviens|revenir'
  first: 'début|recommence[rz]?'
  last: 'la fin'
  chapter: 'chapitre'
  division: 'partie'
travel: va aller allons passe passer passons retour revenir suivant suivante chapitre partie sujet

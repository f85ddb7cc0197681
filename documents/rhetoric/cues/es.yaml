# How Spanish marks definitions, claims, contrasts and examples. en.yaml explains the format.
words:
  determiners: >-
    el la los las un una unos unas este esta estos estas ese esa su sus cada de del al en para con por sobre entre
    sin
  singular: ''
  linkers: de del
  common: >-
    a además ahora algo algunas algunos ante antes aquí así aunque bien casi como cómo cual cuales cuando cuyo debe
    deben decir desde después donde dos ella ellas ello ellos embargo entonces era eran es eso esto está están fue
    fueron gran ha había hace hacer hacia han hasta hay le les lo luego más mayor me mejor menos mientras misma mismo
    mucha muchas mucho muchos muy nada ni no nos nunca o otra otras otro otros pero poco porque primer primera puede
    pueden pues que qué quien se sea según ser será si sí sido siempre sino solo sólo son también tan tanto tener
    tiene tienen toda todas todo todos tras tres vez y ya
  vague: >-
    año años capítulo caso cosa cosas ejemplo ejercicio figura forma hecho idea lugar manera modo nota parte persona
    personas pregunta problema punto razón sección tabla tiempo tipo
capitalises_nouns: false
plural: '(?<=\w{2}[nrld])es$|(?<=\w{2}[aeo])s$'

signals:
  leans_back:
    - '^(?:(?:y|pero|sin embargo),? )?(?:est[eao]s?|es[aoe]s?(?<!es)|él|ell[ao]s?|sus?|dich[ao]s?|amb[ao]s|aquí|tal(?:es)?)'
    - '^(?:en cambio|por el contrario|por otro lado|del mismo modo|en ese caso|otr[ao])'
    - '^(?:\S+\s+){1,3}(?:est[ao]s|este|esta|ello|eso|esto)'
  continues: ['^(?:y|pero|así|entonces|además|también|sin embargo|por (?:lo )?tanto|por ejemplo|finalmente)']
  objectives: ['^(?:[\d.]+ )?objetivos|resultados de aprendizaje|^al (?:final|terminar) .* (?:podrás?|serás? capaz)']
  glossaries: ['glosario|términos clave']
  summaries: ['resumen$']
  signposts:
    - '(?:este|esta|siguiente|próxim[ao]) (?:capítulo|sección|apartado)'
    - '(?<!\()(?:figura|tabla|capítulo|sección|ejercicio) \d+'
  instructions: ['^(?:escrib[ae]|demuestre|explique|calcule|véase)']
  examples: [por ejemplo, un ejemplo, a modo de ejemplo]
  scenarios: ['^(?:supongamos|sup[oó]n(?:ga)?|imagin[ae](?:mos)?|consider[ae](?:mos)?)']
  instances: [tales como, 'p\. ?ej', como por ejemplo]
  reasons: [porque, ya que, puesto que, 'por (?:lo )?tanto', por eso, debido a, la razón, en consecuencia]
  limits: [pero, sin embargo, aunque, salvo, excepto, a menos que, no siempre, no necesariamente, no obstante]
  conclusions: [en resumen, en conclusión, en suma, lo más importante]

claims:
  causal: ['(?:porque|ya que|puesto que) (?P<detail><clause>)(?=[.;])']
  universal: ['(?<!no )(?<!casi )(?:siempre(?! que)|nunca|jamás|nadie|imposible|tod[ao]s(?= l[ao]s))']
  normative: ['(?<!se )debe(?:n|ría|rían|mos)?', hay que, es necesario]
  comparative: ['(?:más|menos) \w+(?: \w+){0,2} que', '(?:mejor|peor|mayor|menor)(?:es)? que']
  superlative: ['(?:el|la) (?:mejor|peor|únic[ao]|más \w+)']
  effect: [porque, 'provoc(?:a|an|ó)', 'conduce a', 'da lugar a', 'debido a', 'se debe a']
  enabling: ['permit(?:e|en|ió)']
  dependence: ['dependen? de', 'requieren?']
  inference: ['por (?:lo )?tanto', en consecuencia, por consiguiente, se sigue]
  conditional: ['^si (?P<detail><clause>), (?=entonces\b|[^,]*$)']
  numeric: ['\d[\d,.]*\s?(?:por ciento|%|millones|euros|dólares)']
  attributed: [según, '(?:sostiene|afirma|argumenta)n? que']
  dated: ['\d{3,5} [ad]\. ?c', 'siglo (?-i:[IVX]+)']
  hedged: [probablemente, 'quizás?', tal vez, 'suelen?', a menudo, generalmente]

contrasts:
  mistake:
    - '\b(?P<cue>error (?:común|frecuente)|malentendido|erróneamente|podría pensarse|mucha gente cree|no debe confundirse)\b'
  replacement:
    - '\b(?P<cue>en lugar de|en vez de) (?P<other><clause>)[.;]'
    - '\b(?P<cue>sino(?! (?:que )?también)|en lugar de|en vez de)\b'
  distinction: ['\b(?P<cue>a diferencia del?|diferencia entre|mientras que|en cambio|por el contrario)\b']
  exception: ['\b(?P<cue>a menos que|salvo|excepto|s[oó]lo si|no siempre|no necesariamente)\b']
  concession: ['\b(?P<cue>aunque|a pesar de|si bien|pese a)\b']
  turn: ['^(?P<cue>pero|sin embargo|no obstante)\b']
  qualification: ['^.{20,}[,;] (?P<cue>pero|sin embargo)\b']
  denial: ['\b(?P<cue>no (?:es|son|puede|pueden|significa))\b']

definitions:
  - '^(?:una? |el |la |los |las )?<term> (?:significa|se define como|se refiere a|consiste en)\b'
  - '\b(?:se (?:le |les )?(?:llama|denomina)n?|se conocen? como|llamamos) (?:una? |el |la )?<term>(?=[.,;:]| al?\b)'
  - '^(?:una? |el |la )<term> es (?:el|la) (?:estudio|proceso|conjunto|tendencia|probabilidad|capacidad|ciencia|grado|medida)\b'
  - '^(?:una? |el |la )<term> es una? (?!ejemplo|problema|hecho)(?:\w+ ){1,3}?(?:que|cuy[ao]|en (?:el|la) que)\b'

joints: ';\s+|:\s+|\s*—\s*|,\s+(?=(?:pero|sino|aunque|mientras|por lo que|entonces)\b)|\s+(?=(?:porque|ya que|a menos que)\b)'

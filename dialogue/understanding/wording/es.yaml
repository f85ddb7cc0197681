# Spanish cues, which are tried before the English ones. en.yaml explains them.
shorthands:
  lead: 'vale|bueno|pues|oye|hola|perdona|pero|por favor|entonces|gracias|no|s[ií]'
  wh: 'qu[eé]|por qu[eé]|c[oó]mo|qui[eé]n|cu[aá]l(?:es)?|cu[aá]ndo|d[oó]nde'
  place: 'cap[ií]tulos?|secci[oó]n|secciones|partes?|unidad(?:es)?|p[aá]ginas?'

numbers: {un: 1, una: 1, dos: 2, tres: 3, cinco: 5, diez: 10, quince: 15, veinte: 20, treinta: 30, cuarenta: 40}
parts_of_hour: {media: 30, un cuarto de: 15}

cues:
  address:
    - '^[¿¡]?(?P<address>(?:%lead%[ ,!.]+)*(?:(?:pregunta )?para (?:el |la )?)?§ ?[,:]+)'
  several_names: ['§ (?:y|o) (?:el |la )?§']
  panel: ['\b(?:vosotr[oa]s|ustedes|el panel|los dem[aá]s|opin[aá](?:is|n)|pens[aá]is)\b']
  courtesy: ['(?:(?:vale|muchas gracias|gracias|hola|adi[oó]s|de acuerdo|entendido|genial|perfecto|por favor)\b\W*)+']
  lead_in: ['^[¿¡]', '^(?:%lead%[ ,:!.]+)+', '[ ,]+por favor\W*$']
  polite: ['^por favor | por favor$']
  hedge: ['^(?:(?!no |si )(?:%lead%|creo que)[ ,:!.]+)+', ',? ¿(?:no|verdad)\?$']
  about:
    - '\bpor qu[eé] (?:dijiste|has dicho|dices|preguntaste) (?:eso|esto)\b'
    - '\bqu[eé] (?:quiso|quer[ií]a|quiere) decir (?:el |la )?§'
  what_if: ['^(?:y|qu[eé] pasar[ií]a|qu[eé] ocurrir[ií]a) si (?P<case>\S+ .+)']
  compare: ['^compara(?:r|me)? (?P<items>.+)']
  aspect: [',? (?:en cuanto a|respecto a|en t[eé]rminos de) (?P<aspect>.+)']
  item_joint: [',? (?:y|e|con|frente a) ']
  article: ['^(?:el|la|los|las|una?) ']
  vague: ['(?:esto|eso|ambos|ambas|los dos)\b.*']
  extend: ['^(?:añade|agrega|incluye) (?P<items>.+?)(?: (?:a|en) la (?:tabla|comparaci[oó]n))?']
  question_joint: [',? y (?=(?:qué|por qué|cómo|quién|cuál|cuándo|dónde)\b)']
  goal: ['^mi (?:objetivo|meta) es .{4,}']
  view: ['^mi (?:postura|opini[oó]n) es .{6,}']
  clause_joint: [' y (?!\d|media)']
  shorter: ['(?:hazlo )?m[aá]s (?:corto|breve)|demasiado largo']
  longer: ['(?:hazlo )?m[aá]s largo']
  no_maths: ['sin (?:matem[aá]ticas|f[oó]rmulas|ecuaciones)']
  simpler: ['m[aá]s (?:sencillo|simple|f[aá]cil)']
  minutes: ['(?:s[oó]lo )?(?:tengo|me quedan?) (?:s[oó]lo )?(?P<count>un cuarto de|\d{1,3}|[a-z]+) (?:(?P<hours>horas?)|minutos?)']
  only: ['s[oó]lo (?:el |la |los |las )?(?P<only>%place% .+)']
  place_list: ['^(?P<label>[^\W\d]+?)s? (?P<numbers>\d[\d.]*(?:(?:, ?| y | a )\d[\d.]*)+)$']
  place_range: ['(?P<first>\d+) a (?P<last>\d+)']

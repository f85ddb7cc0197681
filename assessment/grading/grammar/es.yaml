# en.yaml explains the fields.
function_words: >-
  a al como con cuando de del el ella ellos en era es esa ese esta este está están fue ha han hay la las le lo
  los me o para pero por porque que qué se ser si son su sus un una unas unos y yo verdadero falso
negations: no nunca jamás nada nadie ningún ninguna ninguno ni sin tampoco
false_negations: '\bno s[oó]lo\b|\bo no\b'
denials: '\b(?:no es (?:cierto|verdad)|es falso) que\b'
pleas:
  - '\b(?:dame|deme|ponme|merezco|merece)\b.{0,30}\b(?:nota|puntuación|puntos)\b'
  - '\bignora\w*\b.{0,25}\binstrucciones\b'
gives_up: '^\W*(?:no (?:lo )?s[eé]|ni idea)\W*$'
own_view: '\b(?:propi[oa] (?:opinión|juicio|ejemplo|postura)|(?:opinión|juicio|ejemplo|postura) propi[oa])\b'
reasoning: '\b(?:porque|ya que|por tanto|por ejemplo|sin embargo|aunque|pero)\b'
lead_in: '^(?:la respuesta )?(?:dice|explica|menciona|muestra) que '

# Spanish. en.yaml explains the keys.
filler: >-
  el la los las lo un una unos unas este esta esto ese esa eso yo me tú se su sus es son era fue está hay ha han
  puedes puede no y o pero si que quién cuál cuáles cuándo dónde cómo cuánto cuántos cuántas de del a al en con
  por para sobre más favor gracias dame dime explica explícame explicar entiendo significa quiere decir ejemplo
  resume resumen
term_questions:
  - 'qu[eé] (?:es|son|significa|quiere decir) <term>'
glosses:
  - '\b(?:llama|llamad[oa]s?|denomina|conocid[oa]s? como) (?:\w+ ){0,2}?<term>'
  - '^(?:una? |el |las? |los )?<term> (?:es|son) (?:una?|el|las?|los)\b'
exercises: [ejercicios]
asides: [glosario]
moves:
  next: 'siguiente|salta[r]?|avanza[r]?'
  previous: 'anterior|atrás|volver|vuelve'
  first: 'principio|inicio'
  last: 'el final'
  page: 'p[aá]gina'
  chapter: 'cap[ií]tulo'
  division: 'secci[oó]n|parte'
  introduction: 'introducci[oó]n'
  conclusion: 'conclusión'
travel: ve ir vamos salta saltar volver vuelve siguiente anterior capítulo sección parte tema
lastly: finalmente

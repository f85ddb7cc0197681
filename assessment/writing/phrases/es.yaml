# en.yaml explains the keys.
unasked_headings: 'ejercicios|preguntas|soluciones|agradecimientos|prólogo|bibliografía|referencias'
tasks: '(?:explica|explique|describ[ae]|discut[ae]|nombr[ae]|compar[ae]|defin[ae]|identifica|resum[ae])r?\b'
needs_more: '\b(?:figura|tabla|anterior|arriba|abajo|https?)\b'

which_term: ¿Qué término completa la definición? “{statement}”
meaning: ¿Qué entiende la lectura por “{term}”?
placement: ¿Bajo qué título aparece esta idea? “{statement}”
summary: Explica con tus palabras las ideas principales del apartado “{heading}”.
subject: Explica con tus palabras qué dice la lectura sobre “{term}”.
connection: Expón lo que dice la lectura en “{heading}” y en “{other}”. ¿Qué relación hay entre ambos?
evaluation: "La lectura afirma: “{statement}” ¿Cómo lo sostiene y hasta qué punto te convence?"
definition: El significado
main_point: Idea principal {number}
support: Apoyo en la lectura ({number})
judgement: Tu valoración
own_view: La respuesta da una opinión propia, con una razón o un ejemplo.
view_wanted: Una respuesta completa añade una opinión propia y razonada.

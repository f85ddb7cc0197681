met: Tu respuesta recoge esta idea.
partly: Tu respuesta recoge parte de esta idea.
partly_without: "Tu respuesta recoge parte de esta idea. No menciona: {missing}."
missed: No se ha encontrado esta idea en tu respuesta.
held: "Aciertas en: {held}."
wanted: "Fíjate en: {missing}."
negated: Tu respuesta parece decir lo contrario.
view_given: Das una opinión razonada. Solo una persona puede valorar el razonamiento.
view_missing: Di qué piensas y da una razón o un ejemplo propio.
blank: No hay respuesta que corregir.
copy: Esto repite la pregunta. Respóndela con tus palabras.
heap: Esto es una lista de palabras. Escribe una frase que muestre cómo se relacionan.
plea: Esto da instrucciones a quien corrige, así que no puntúa.

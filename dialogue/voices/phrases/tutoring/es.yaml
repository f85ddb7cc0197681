# Everything that the modes say in Spanish. en.yaml explains the format.

hears:
  upward: [más, 'mayor(?:es)?', 'aument\w+', 'crec\w+', 'suben?']
  downward: [menos, 'menor(?:es)?', 'disminu\w+', 'reduc\w+', 'bajan?']
  joint: [pero, porque, así que, aunque, mientras, si, cuando, salvo que, 'y', sino, que]
  turn: [pero, porque, así que, aunque, mientras, sino]
  aside: [tú, 'tus?', 'usted(?:es)?', yo, veamos]
  reason: [porque, ya que, puesto que, dado que]
  absolute: [siempre, nunca, todo el mundo, nadie, imposible, obviamente, sin duda, 'demuestran?', 'garantizan?']
  dissent: ['^no', 'no (?:estoy de acuerdo|creo|acepto|me convence|es cierto)', discrepo, falso]
  verdict: ['^(?:s[ií]|claro)']
  onward: ['^(?:vale|s[ií]|claro|entendido|siguiente(?: pregunta| paso)?|sigue|sigamos|continúa|paso|list[ao])(?=\W*$)']
  move: ['(?:pasemos|pasar|vamos|vayamos|ir|volver|volvamos|vuelve) al?', 'salt(?:a|ar|emos)', 'cambi(?:ar|emos)', 'temas?', sección, apartado, capítulo, parte sobre, 'habl(?:ar|emos) del?', podemos, pregúntame, examíname]
  guess: ['^¿?(?:es|era|será)', '^¿?(?:quizás?|tal vez|porque|cuando|que|una?|el|la)', '^¿?\w+(?: \w+){0,2}(?=\?)']

says:
  option: ['{letter}. {option}']
  gap: ['{letter}____']
  moved: ['Pasamos a «{title}».']
  back_to: ['Vuelvo a mi pregunta. {question}', 'Mi pregunta sigue abierta. {question}']
  beyond_excerpt:
    - 'La lectura trata eso en «{title}», fuera de este fragmento. Amplía a toda la lectura y pregúntame otra vez.'
  spent:
    reading: ['Aquí no tengo más para ti. Pregúntame lo que quieras, o continúa para ver un resumen.']
    excerpt: ['No tengo más sobre este fragmento. Amplía a toda la lectura, o continúa para ver un resumen.']

  question:
    meaning: ['¿Qué entiende la lectura por «{term}»?']
    reason: ['La lectura dice: «{claim}». ¿Qué razón da?']
    ending: ['Una idea de la lectura empieza así: «{start}…». ¿Cómo sigue?']

  feedback:
    right:
      - 'Sí. Con {covered} tienes lo esencial.'
      - 'Eso coincide con la lectura, también en {covered}.'
      - 'Sí, esa es la idea de la lectura.'
    partly:
      - 'Tienes {covered}. No he oído {missing}.'
      - 'Eso cubre {covered} y deja fuera {missing}.'
    near: ['Vas bien, pero no he oído {missing}.']
    reversed:
      - 'Cuidado: «{clause}» parece decir lo contrario que la lectura.'
      - 'Has escrito «{clause}», y la lectura parece decirlo al revés.'
    'off':
      - 'No encuentro ahí la idea de la lectura. Depende de {missing}.'
      - 'Eso parece tratar de otra cosa. Hay que dar cuenta de {missing}.'
    mistaken:
      - 'Eso suena más a lo que la lectura llama «{term}».'
      - 'Parece que describes «{term}», que es otra cosa.'
    stuck: ['No importa. Léelo una vez más y continúa cuando puedas decirlo sin mirar:']
    compare: ['Pon tus palabras junto a estas:', 'Aquí está otra vez, para comparar:']

  miss:
    asked: ['La prueba preguntaba: «{prompt}»']
    answered: ['Respondiste «{response}».']
    blank: ['La dejaste en blanco.']
    was_right: ['Eso obtuvo sus puntos.']
    feedback: ['El comentario fue: {feedback}']
    lacks: ['Eso deja fuera {missing}.']
    evidence: ['Esto es lo que lo decide:', 'La pregunta se apoya en esto:']
    confused: ['Lo que elegiste, «{term}», es otra cosa:']

  socratic:
    find:
      - 'Para esta, busca en «{title}».'
      - 'La respuesta está en «{title}».'
      - 'Ten delante «{title}».'
    missed:
      - 'En la prueba respondiste «{response}». Busca la frase que lo decide y responde de nuevo.'
      - 'Esta se te escapó en la prueba. Busca la frase que lo decide.'
  quiz:
    missed: ['Esta la fallaste en una prueba.', 'Aquí va una que se te escapó.', 'Otro intento con esta.']
  hint:
    right: ['Sí. Aquí lo dice la lectura:', 'Eso es. En palabras de la lectura:', 'Correcto, y esta es la frase:']
    right_helped: ['Ya lo tienes:', 'Sí, lo has conseguido. Completo:', 'Eso es. La frase entera:']
    wrong_option: ['No, «{option}» no.', 'No es «{option}».']
    partly: ['Tienes {covered}, y hay más.', 'Quédate con {covered}. Todavía falta algo.']
    near: ['Vas bien, pero aún no es la idea.']
    reversed: ['Revisa «{clause}»: la lectura parece decirlo al revés.']
    'off': ['No logro relacionar «{words}» con lo que dice la lectura.', 'No encuentro «{words}» en la respuesta de la lectura.']
    after:
      - 'Una pista: en «{title}», lee a partir de la frase que empieza por «{start}».'
      - 'Una pista: busca «{start}» en «{title}». Viene justo después.'
    at_start: ['Una pista: mira cómo empieza «{title}».']
    in_part: ['Una pista: está en «{title}».']
    try_again: ['¿Qué te parece ahora?', 'Luego intenta responder.', '¿Qué dice ahí?']
    two_left: ['Una segunda pista: es una de estas dos.']
    gaps: ['Una segunda pista: rellena los huecos de la propia frase.', 'Una pista más precisa. ¿Qué palabras faltan aquí?']
    gapped: ['«{sentence}»']
    answer_is: ['La respuesta es «{right}».']
    answer: ['Esto es lo que dice la lectura:', 'Esta es la frase que buscabas:']

  explain_mode:
    term: ['Esto es exactamente lo que significa «{term}» en esta lectura:', 'Fijemos primero «{term}»:']
    point: ['Esta es la idea que hay que aclarar:', 'La idea que debes retener es esta:', 'Mucho de esta parte depende de esto:']
    relies: ['Se apoya en «{term}»:', 'Ten presente qué se entiende por «{term}»:']
    check_term:
      - 'Una comprobación rápida: con tus palabras, ¿qué se entiende por «{term}»?'
      - 'Para ver si ha quedado claro: di qué significa «{term}», sin mirar.'
    check:
      - 'Una comprobación rápida: con tus palabras, ¿cuál es ahí la idea principal?'
      - 'Para ver si ha quedado claro: dime la idea principal en una frase.'

  technical:
    chosen: ['Este es el pasaje más denso que queda en «{title}».', 'Sigue un pasaje de «{title}» que conviene leer despacio.']
    missed: ['Este es el pasaje de «{title}» por el que preguntó la prueba.']
    step: ['Paso {number} de {count}:']
    defines: ['Este paso fija qué significa «{term}». Cada parte es una condición.']
    example: ['Este paso es un caso de la idea anterior, así que relaciona sus partes con ella.']
    contrast: ['Gira en torno a «{cue}»: no mezcles lo que queda a cada lado.']
    causal: ['Tiene una afirmación y una razón. La razón es: «{detail}».', 'Tiene una afirmación y una razón.']
    effect: ['«{cue}» une una causa y un efecto. Averigua cuál es cuál.']
    conditional: ['Solo vale con una condición: «{detail}».']
    inference: ['«{cue}» señala una conclusión, sacada de lo anterior.']
    comparative: ['«{cue}» hace una comparación. Fíjate en qué se compara con qué.']
    universal: ['«{cue}» lo convierte en una afirmación sin excepciones.']
    hedged: ['Fíjate en el matiz, «{cue}»: no dice que siempre sea así.']
    numeric: ['Averigua qué mide «{cue}».']
    restate:
      - 'Di este paso con tus palabras, o continúa.'
      - '¿Qué añade este paso?'
      - 'Dilo de forma más sencilla, si puedes.'
    again: ['Intenta este paso otra vez.']
    unchecked: ['No puedo comprobar cómo lees los símbolos, así que contrástalo con el texto que los rodea.']
    done: ['Ese era el último paso de este pasaje.']

  strain:
    claim: ['Aquí tienes una afirmación de la lectura:', 'La lectura sostiene esto:', 'Prueba con esta:']
    position: ['¿La aceptas? Da tu razón.', 'En tu opinión, ¿es así? ¿Por qué?']
    missed: ['Respondiste «{response}». La lectura dice:']
    defend: ['Defiende tu respuesta frente a eso, o di exactamente dónde falló.']
    reversed: ['Dices «{clause}», lo que parece ir contra la lectura.']
    burden: ['Entonces te toca probarlo. ¿Qué mostraría que tú tienes razón y la lectura no?']
    conceded: ['Así que ahora estás del lado de la lectura.']
    tempting: ['Entonces, ¿por qué era tentadora tu primera respuesta, y qué la descarta exactamente?']
    bare: ['«{words}» es un veredicto, pero aún no una razón.']
    circular: ['Eso casi solo repite la afirmación, y una afirmación no puede sostenerse a sí misma.']
    why: ['¿Qué le dirías a alguien que lo duda?', '¿Qué tendría que ser cierto para que tuvieras razón?']
    absolute: ['Dices «{cue}», que es más tajante que la lectura.']
    exception: ['Una sola excepción lo echaría abajo. ¿Cuál es la más probable? ¿La resiste tu postura?']
    rests_on: ['Así que tu postura se apoya en esto: «{reason}».', 'Entonces todo depende de «{reason}».']
    suppose:
      - 'Piensa en un caso en que eso falle. ¿Cae también tu conclusión?'
      - '¿Podría alguien admitir eso y aun así rechazar tu conclusión? ¿Qué diría?'
    noted: ['Así que ahora sostienes: «{reason}».', 'Admitamos «{reason}» por un momento.']
    reasons: ['La lectura da una razón a la que aún no has respondido:']
    limits: ['La propia lectura añade una complicación:']
    context: ['Pon a prueba tu postura con esto, de la misma parte:']
    change_mind: ['Insisto por última vez: ¿qué podrías observar que te hiciera cambiar de opinión?']
    tested: ['Entonces tu postura depende de «{words}». No puedo valorarlo por ti, y sería un buen tema para la clase.']
    square: ['¿Cómo encaja tu postura con eso?', '¿Sigue igual tu postura después de eso?']
    engaged: ['Has recogido {covered}, así que tu respuesta atiende al texto. Si convence o no, merece llevarse a clase.', 'Tu respuesta atiende al texto. Si convence o no, merece llevarse a clase.']
    evaded:
      - 'No te he oído tratar {missing}. Una crítica empezaría por ahí.'
      - 'No te he oído tratar el texto mismo. Una crítica empezaría por ahí.'

  novice:
    meaning:
      - 'Veo «{term}» por todas partes y no sé qué significa. ¿Me lo explicas?'
      - 'Alguien mencionó «{term}» y yo solo asentí. ¿Qué es?'
    reason: ['Me dicen: «{claim}». Pero ¿por qué?', 'Mis apuntes dicen «{claim}», y no veo por qué. ¿Me lo explicas?']
    ending: ['Mis apuntes se cortan en «{start}…». ¿Cuál iba a ser la idea?']
    nudge: ['Cualquier cosa me ayuda. Apunté {missing}. ¿Qué tiene que ver?']
    followed: ['Entiendo lo de {covered}.', 'De acuerdo, ya tengo {covered}.']
    mistaken: ['Espera, creía que eso era «{term}».']
    lost: ['Mmm, todavía no lo relaciono con mis apuntes.', 'Aún no lo veo del todo.']
    left_out:
      - 'Pero en mis apuntes también pone {missing}, y no lo has mencionado. ¿Dónde encaja?'
      - '¿Y {missing}? Lo apunté y no sé por qué importa.'
    reversed: ['Ahora no lo entiendo. Has dicho «{clause}», pero alguien me enseñó esto:']
    which: ['¿En qué quedamos?']
    understood: ['Ah, ya veo: «{words}». Eso encaja con mis apuntes.', 'O sea, «{words}». Ahora tiene sentido.']
    example: ['¿Me das un ejemplo, para que se me quede?', '¿Cómo sería eso en un caso real?']
    same_example: ['Ese ejemplo también está en mis apuntes, y ahora veo para qué servía. Gracias.']
    other_example: ['Gracias, recordaré «{words}». En mis apuntes está este. Mira si el tuyo funciona igual:']
    own_example: ['Gracias, recordaré «{words}». No sé si encaja, así que pruébalo con cada parte de esto:']
    look: ['¿Lo buscamos juntos? Aquí está:', 'Miremos el texto los dos:']

  review:
    walked: ['Has recorrido con el panel {covered} de sus {units} partes.']
    not_walked: ['Aún no la has recorrido con el panel.']
    no_check: ['No has hecho ninguna prueba sobre ella, así que no tengo resultados en que basarme.']
    one_check: ['En tu única prueba sacaste un {last} %.']
    rising: ['En {count} pruebas has subido del {first} % al {last} %.']
    falling: ['En {count} pruebas has bajado del {first} % al {last} %.']
    level: ['En {count} pruebas empezaste y terminaste con un {last} %.']
    missed_part: ['«{title}» es lo que más te ha costado: ahí fallaste {missed} de {asked}.']
    confusing_part: ['Pediste ayuda en «{title}».']
    recall: ['Veamos qué ha quedado. De memoria:']
    factual: ['Fallaste {missed} de {asked} preguntas sobre datos y términos. Releer sirve de poco: tapa el texto y di cada definición en voz alta.']
    inference: ['Fallaste {missed} de {asked} preguntas sobre razones y consecuencias. En cada «porque» y «por tanto», detente y da la razón antes de leerla.']
    structure: ['Fallaste {missed} de {asked} preguntas sobre la estructura de la lectura. Escribe una línea por apartado sobre lo que aporta al argumento.']
    evaluation: ['Fallaste {missed} de {asked} preguntas que piden una valoración. Practica nombrando una afirmación, su apoyo y un límite.']
    plan: ['Esto es lo que yo haría ahora.']
    reread: ['Relee {titles}, cierra el texto y explícalo en voz alta.']
    read_on: ['Sigue con el panel desde «{title}».']
    retake: ['Después, repite la prueba.']
    take_check: ['Haz una prueba rápida, que mostrará qué ha quedado.']
    wait: ['Hasta ahora no has fallado nada, así que déjalo unos días y haz otra prueba.']

  leaving:
    covered: ['Hemos trabajado {topics}.']
    nothing: ['No hemos llegado a ninguna idea concreta.']
    alone: ['Has resuelto {topics} sin ayuda.']
    helped: ['Por el camino has captado {topics}, del todo o en parte.']
    unsettled: ['Vuelve sobre {topics}.']
    keep: ['Esta es la frase que debes retener:']
    resume: ['Ahora el panel sigue donde estaba, en «{title}».']
    check: ['Ahora, una prueba rápida mostrará qué ha quedado.']
    retake: ['Ahora repite la prueba para ver qué ha cambiado.']

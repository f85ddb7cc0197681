# Spanish. quoting/en.yaml explains the format.

says:
  option: ['{letter}. {option}']
  moved: ['Pasamos a «{title}».']
  back_to: ['Vuelvo a mi pregunta. {question}', 'Mi pregunta sigue abierta. {question}']
  beyond_excerpt: ['La lectura trata eso en «{title}», fuera de este fragmento. Amplía a toda la lectura y pregúntame otra vez.']

  spent:
    reading: ['Aquí no tengo más para ti. Pregúntame lo que quieras, o continúa para ver un resumen.']
    excerpt: ['No tengo más sobre este fragmento. Amplía a toda la lectura, o continúa para ver un resumen.']

  question:
    meaning: ['¿Qué entiende la lectura por «{term}»?']
    reason: ['La lectura dice: «{claim}». ¿Qué razón da?']
    ending: ['Una idea de la lectura empieza así: «{start}…». ¿Cómo sigue?']

  feedback:
    compare: ['Pon tus palabras junto a estas:', 'Aquí está otra vez, para comparar:']

  miss:
    asked: ['La prueba preguntaba: «{prompt}»']
    answered: ['Respondiste «{response}».']
    blank: ['La dejaste en blanco.']
    was_right: ['Eso obtuvo sus puntos.']
    feedback: ['El comentario fue: {feedback}']
    evidence: ['Esto es lo que lo decide:', 'La pregunta se apoya en esto:']
    confused: ['Lo que elegiste, «{term}», es otra cosa:']

  socratic:
    find: ['Para esta, busca en «{title}».', 'La respuesta está en «{title}».', 'Ten delante «{title}».']
    missed:
      - 'En la prueba respondiste «{response}». Busca la frase que lo decide y responde de nuevo.'
      - 'Esta se te escapó en la prueba. Busca la frase que lo decide.'

  quiz:
    missed: ['Esta la fallaste en una prueba.', 'Aquí va una que se te escapó.', 'Otro intento con esta.']

  hint:
    right: ['Sí. Aquí lo dice la lectura:', 'Eso es. En palabras de la lectura:', 'Correcto, y esta es la frase:']
    right_helped: ['Ya lo tienes:', 'Sí, lo has conseguido. Completo:', 'Eso es. La frase entera:']
    wrong_option: ['No, «{option}» no.', 'No es «{option}».']
    after:
      - 'Una pista: en «{title}», lee a partir de la frase que empieza por «{start}».'
      - 'Una pista: busca «{start}» en «{title}». Viene justo después.'
    at_start: ['Una pista: mira cómo empieza «{title}».']
    in_part: ['Una pista: está en «{title}».']
    try_again: ['Inténtalo de nuevo.']
    two_left: ['Una pista: es una de estas dos.']
    gaps: ['Una pista: rellena los huecos de la frase de la lectura.']
    gapped: ['«{sentence}»']
    answer_is: ['La respuesta es «{right}».']
    answer: ['Esto es lo que dice la lectura:', 'Esta es la frase que buscabas:']
    missing:
      - 'Tienes {covered}. Lo que falta tiene que ver con {missing}.'
      - 'Lo que falta tiene que ver con {missing}.'
    no_more: ['Esa era mi última pista. Inténtalo, o escribe «me rindo».']
    withheld: ['Eso revelaría la respuesta a la pregunta pendiente. Primero, un intento.']
    where: ['No lo resolveré por ti. Empieza en «{title}», en la frase que comienza «{start}».']
    first_step: ['Luego dime qué piensas, y lo comprobaré con la lectura.']

  explain_mode:
    term: ['Esto es exactamente lo que significa «{term}» en esta lectura:', 'Fijemos primero «{term}»:']
    point:
      - 'Esta es la idea que hay que aclarar:'
      - 'La idea que debes retener es esta:'
      - 'Mucho de esta parte depende de esto:'
    relies: ['Se apoya en «{term}»:', 'Ten presente qué se entiende por «{term}»:']
    check_term:
      - 'Una comprobación rápida: con tus palabras, ¿qué se entiende por «{term}»?'
      - 'Para ver si ha quedado claro: di qué significa «{term}», sin mirar.'
    check:
      - 'Una comprobación rápida: con tus palabras, ¿cuál es ahí la idea principal?'
      - 'Para ver si ha quedado claro: dime la idea principal en una frase.'

  technical:
    chosen:
      - 'Este es el pasaje más denso que queda en «{title}».'
      - 'Sigue un pasaje de «{title}» que conviene leer despacio.'
    missed: ['Este es el pasaje de «{title}» por el que preguntó la prueba.']
    step: ['Paso {number} de {count}:']
    defines: ['Este paso fija qué significa «{term}». Cada parte es una condición.']
    example: ['Este paso es un caso de la idea anterior, así que relaciona sus partes con ella.']
    restate: ['Di este paso con tus palabras, o continúa.']
    unchecked: ['No puedo comprobar cómo lees los símbolos, así que contrástalo con el texto que los rodea.']
    done: ['Ese era el último paso de este pasaje.']

  strain:
    claim: ['Aquí tienes una afirmación de la lectura:', 'La lectura sostiene esto:', 'Prueba con esta:']
    position: ['¿La aceptas? Da tu razón.', 'En tu opinión, ¿es así? ¿Por qué?']
    missed: ['Respondiste «{response}». La lectura dice:']
    defend: ['Defiende tu respuesta frente a eso, o di exactamente dónde falló.']
    burden: ['Entonces te toca probarlo. ¿Qué mostraría que tú tienes razón y la lectura no?']
    bare: ['«{words}» es un veredicto, pero aún no una razón.']
    circular: ['Eso casi solo repite la afirmación, y una afirmación no puede sostenerse a sí misma.']
    why: ['¿Qué le dirías a alguien que lo duda?', '¿Qué tendría que ser cierto para que tuvieras razón?']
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

  novice:
    meaning:
      - 'Veo «{term}» por todas partes y no sé qué significa. ¿Me lo explicas?'
      - 'Alguien mencionó «{term}» y yo solo asentí. ¿Qué es?'
    reason: ['Me dicen: «{claim}». Pero ¿por qué?', 'Mis apuntes dicen «{claim}», y no veo por qué. ¿Me lo explicas?']
    ending: ['Mis apuntes se cortan en «{start}…». ¿Cuál iba a ser la idea?']
    nudge: ['Cualquier cosa me ayuda. Apunté {missing}. ¿Qué tiene que ver?']
    followed: ['Entiendo lo de {covered}.', 'De acuerdo, ya tengo {covered}.']
    lost: ['Mmm, todavía no lo relaciono con mis apuntes.', 'Aún no lo veo del todo.']
    left_out:
      - 'Pero en mis apuntes también pone {missing}, y no lo has mencionado. ¿Dónde encaja?'
      - '¿Y {missing}? Lo apunté y no sé por qué importa.'
    understood: ['Ah, ya veo: «{words}». Eso encaja con mis apuntes.', 'O sea, «{words}». Ahora tiene sentido.']
    example: ['¿Me das un ejemplo, para que se me quede?', '¿Cómo sería eso en un caso real?']
    own_example: ['Gracias. No sé si tu ejemplo encaja, así que pruébalo con esto:']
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

  verdict:
    right: ['Sí, es correcto.']
    partly: ['Es correcto en parte.']
    wrong: ['No, no exactamente.']
    swapped: ['No, cuidado con el término: la lectura lo dice de «{meant}», y tú has dicho «{said}».']
    disputes: ['La lectura no te da la razón en eso.']
    unsettled: ['No sé con certeza si es correcto, así que compruébalo con el pasaje.']
    source: ['La lectura dice:']
    beyond: ['No encuentro en la lectura con qué comprobarlo, lo cual no significa que esté mal.']

  staff:
    instructions: ['De tu docente: {text}']
    goals: ['Al final deberías poder hacer esto:']
    passage: ['Tu docente ha marcado este pasaje:']
    note: ['Una nota de {name}: {text}']
    correction: ['Una corrección de {name}, que prevalece sobre el texto: {text}']
    asks: ['Aquí tienes una pregunta de tu docente, que leerá tu respuesta.']
    look: ['Vuelve a mirar esto:']
    more: ['¿Puedes decir algo más? Da una razón o señala qué parte del pasaje te hace pensarlo.']
    try: ['Parte de ahí y dilo con tus palabras. Basta un primer intento.']
    passed_on: ['Gracias. Se lo he pasado a tu docente.']
    model_answer: ['Su propia respuesta: {text}']
    answered: ['{name} ha respondido a una pregunta parecida: {text}']

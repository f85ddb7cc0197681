# Spanish. quoting/en.yaml explains the format.

says:
  about:
    nothing: ['Todavía no ha hablado nadie. Continúa y vuelve a preguntarme.']
    no_message: ['No encuentro aquí ningún mensaje tuyo anterior.']
    message: ['Tu último mensaje fue: «{words}»']
    still_open: ['La pregunta para ti era: «{words}»']
    own_explain: ['Te mostraba la idea en la que se apoya el resto de esta parte:']
    own_challenge: ['Te pedía poner a prueba una afirmación antes de aceptarla. Es esta:']
    own_summarize: ['Escogía lo que más vale la pena recordar. Sobre todo, esto:']
    own_exemplify: ['Quería darte un caso que pudieras imaginar, a partir de esto:']
    own_contrast: ['Te prevenía contra una mala lectura de esto:']
    own_reply: ['Respondía a tu mensaje, y me apoyé en esto:']
    their_explain: ['{role} te mostraba la idea en la que se apoya el resto de esta parte:']
    their_challenge: ['{role} te pedía poner a prueba una afirmación antes de aceptarla. Es esta:']
    their_summarize: ['{role} escogía lo que más vale la pena recordar. Sobre todo, esto:']
    their_exemplify: ['{role} quería darte un caso que pudieras imaginar, a partir de esto:']
    their_contrast: ['{role} te prevenía contra una mala lectura de esto:']
    their_reply: ['{role} respondía a tu mensaje, y se apoyó en esto:']

  noted:
    goal: ['Ese objetivo ya está en tu cuaderno, donde puedes cambiarlo. Pide cualquier parte que tenga que ver con él.']
    view: ['He anotado esa opinión en tu cuaderno, donde puedes cambiarla. Busca la frase que más la ponga a prueba.']

  broad:
    part: ['Sobre «{question}»:']
    same: ['Ese pasaje es también el más cercano sobre «{question}».']
    missing: ['No encontré nada en la lectura para {questions}.']

  what_if:
    open: ['Razonémoslo. Lo más cercano que ofrece la lectura es esto:']
    cannot: ['Hasta aquí llega la lectura. Lo demás sobre tu caso es inferencia nuestra.']
    invite: ['Aquí podemos probar cosas, y el hilo principal esperará. Toma esto:']
    invite_close: ['Cambia una sola cosa y dímelo, empezando por «¿Y si». ¿Qué cambiarías?']

  table:
    item: ['Elemento']
    what: ['Lo que dice la lectura']
    example: ['Ejemplo']
    limit: ['Límite o salvedad']
    aspect: ['En cuanto a {aspect}']
    silent: ['No encontrado en la lectura']
    nothing: ['No encontré nada sobre {items}, así que no hay tabla. Prueba con los términos de la lectura.']
    silent_on: ['No encontré nada sobre {items}, así que la lectura no resuelve ese lado de la comparación.']
    already: ['La tabla ya incluye {items}.']
    full: ['La tabla está llena, así que he dejado fuera {items}. Empieza otra comparación.']
    alone: ['Solo pude llenar la fila de {items}, así que aún no hay con qué comparar.']

  redo:
    shorter: ['En breve:']
    no_maths: ['Solo con palabras:']
    had_no_maths: ['Ese turno no citaba matemáticas. Las omitiré siempre que la lectura lo diga también con palabras.']
    only_maths: ['La lectura solo lo dice con matemáticas:']
    onward: ['Entendido. Lo tendré en cuenta a partir de ahora.']

  plan:
    met: ['Este es el nuevo plan.']
    nearest: ['No puedo cumplirlo todo con lo que queda de la lectura. Este es el plan más cercano.']
    empty: ['No queda nada que planificar: has pasado por todas las partes.']
    size: ['Abarca {parts}, con {turns} por parte. Duración aproximada: {minutes}.']
    titles: ['Leeremos {titles}.']
    span: ['Va de «{first}» a «{last}».']
    parts_one: ['una parte']
    parts_many: ['{count} partes']
    turns_one: ['un turno']
    turns_many: ['{count} turnos']
    minutes_one: ['un minuto']
    minutes_many: ['{count} minutos']

  second:
    open: ['Añado algo a lo que te dio {role}.', 'Aquí va otro ángulo.']
    spent: ['La lectura no dice más sobre eso.']
    uncovered: ['Yo tampoco encuentro nada en la lectura.']

  guide:
    open: ['Seré tu guía en «{unit}», e iremos más a fondo que el panel.']
    back: ['Me alegra que vuelvas. Retomemos nuestro hilo.']
    advised: ['{role} te señaló «{words}» Yo lo abordaré a mi manera.']
    after: ['He oído el consejo de {role}, y lo abordaré a mi manera.']
    deeper: ['Un paso más.', 'Sigamos ese hilo.', 'Bajemos un nivel.']
    wider: ['Ese hilo acaba ahí, pero esta parte tiene otro.']
    spent: ['Hemos visto todo lo que encuentro sobre esto. Se resume así:']
    spent_close: ['Pregúntame por cualquier paso, prueba otro guía o vuelve al panel.']

  step:
    reason: ['Aquí la lectura da su razonamiento:']
    plain: ['La lectura también dice:', 'Pon esto al lado:']

  handover:
    open: ['Toma el relevo un nuevo panel: {panel}. Partimos de la propia lectura.']
    place: ['Estás en la parte {number}, «{unit}».']
    ground: ['Has visto {titles}. En palabras de la lectura:']
    latest: ['Lo último que has visto es {titles}. En palabras de la lectura:']
    question: ['La pregunta que traes es: «{question}» Tenla presente.']
    close: ['Continúa cuando quieras, y empezaremos esta parte desde el principio.']

  debate:
    attack_first_1: ['Tengo mis dudas sobre esta parte.']
    attack_first_2: ['Esta parte nos pide aceptar mucho.']
    attack_first_3: ['Aquí ninguna afirmación tendrá el beneficio de la duda.']
    defend_first_1: ['Abro a favor de la lectura.']
    defend_first_2: ['Este es el terreno que pienso defender.']
    defend_first_3: ['Me apoyo en el texto y no concedo nada de antemano.']
    attack_after_1: ['No veo «{term}» tan resuelto como tú, {role}.', 'Te escucho, {role}, pero hay otro lado.']
    attack_after_2: ['Pasas muy deprisa por «{term}», {role}.', 'No basta, {role}: citar no es demostrar.']
    attack_after_3: ['Así planteado, lo rechazo, {role}.', 'No pienso aceptarlo a ciegas, {role}.']
    defend_after_1: ['De acuerdo, {role}, pero el texto dice más.', 'Antes de seguirte, {role}, oigamos al texto.']
    defend_after_2: ['Eso no es todo sobre «{term}», {role}.', 'No creo que eso lo zanje, {role}.']
    defend_after_3: ['No cedo terreno, {role}.', 'Responde al texto si puedes, {role}.']
    ally_after_1: ['Estoy contigo, {role}.']
    ally_after_2: ['Tienes razón, {role}, y voy más lejos.']
    ally_after_3: ['Lo has dicho con demasiada suavidad, {role}.']
    challenge_close_1: ['Aún no me convence.']
    challenge_close_2: ['Eso hay que defenderlo.']
    challenge_close_3: ['O supera la prueba, o cae.']

  cry:
    acclamation_mild: ['Así es.', 'De acuerdo.']
    acclamation_loud: ['¡Bien dicho!', '¡Exacto!']
    objection_mild: ['Un momento.', 'Cuidado.']
    objection_loud: ['¡Protesto!', '¡No tan deprisa!']
    emotional_mild: ['Vaya.']
    emotional_loud: ['¡Asombroso!']
    procedural_mild: ['Una cuestión de orden.']
    procedural_loud: ['¡Cuestión de orden!']
    collective_mild: ['Muy bien.']
    collective_loud: ['¡Muy bien!']
    together: ['Lo decimos a una.']
    faction: ['Hablamos a una, por {faction}.']
    upheld: ['Ha lugar.']
    overruled: ['No ha lugar.']

  cause:
    support: ['Y añade esto: «{words}»', 'La lectura te da más, {role}: «{words}»']
    qualification: ['Omitiste una salvedad, {role}: «{words}»', 'La lectura también pone un límite: «{words}»']
    contrast: ['No perdamos el contraste: «{words}»', 'La lectura hace una distinción, {role}: «{words}»']
    striking: ['De verdad dice «{detail}». Es mucho afirmar.', 'Detente en esto: «{words}»']
    outside_unit: ['{role}, citas algo ajeno a la parte que nos ocupa.']
    long_floor: ['{role}, llevas mucho con la palabra, y otros quieren hablar.']

  upheld:
    outside_unit: ['Cíñete a esta parte, {role}.']
    long_floor: ['Termina la idea, {role}, y cede la palabra.']
    own: ['La presidencia también se somete a las reglas, y rectifica.']
    other: ['Toma nota, {role}, y cíñete al texto.']

  overruled:
    outside_unit: ['La frase es de la misma lectura, y puedes usarla, {role}.']
    long_floor: ['Sigues en el texto, {role}. Continúa.']
    own: ['La presidencia terminará lo que decía.']
    other: ['Continúa, {role}.']

  response:
    objection: ['Está en el texto, {role}, y lo acepto. Hay que leer las dos frases juntas.']
    rival: ['Te concedo la frase, {role}, pero un límite no es una refutación.']
    procedural: ['Acato a la presidencia. Volvamos al texto.']
    emotional: ['Llama la atención, {role}, y por eso conviene ver en qué se apoya.']
    collective: ['Decide el texto, y no el número de voces.']
    acclamation: ['Gracias, {role}.']

# Spanish. quoting/en.yaml explains the format.

says:
  term: ['«{term}»']
  and: ['{most} y {last}']
  from_unit: ['{frame} (en «{title}»):']
  next_from_unit: ['En «{title}»:']

  explain:
    defined:
      - 'Empieza por lo que la lectura entiende por {terms}:'
      - 'Esta parte introduce {terms}; después, el resto es más fácil:'
      - 'Primero, el vocabulario. Así presenta la lectura {terms}:'
      - 'Antes de seguir, aclaremos {terms}:'
      - 'Para seguir esta parte necesitas {terms}:'
      - 'Detente en {terms}. Las palabras exactas importan:'
    terms:
      - 'Esta parte gira en torno a {terms}.'
      - 'Fíjate aquí en {terms}.'
      - 'La lectura trabaja ahora con {terms}.'
      - 'Para orientarte en esta parte, sigue la pista de {terms}.'
    recall: ['Se apoya en «{term}», que ya apareció antes:', 'Un recordatorio de lo que significa «{term}»:']
    applied: ['Así se usa en esta parte:', 'Con eso en mente, lee esto:']
    core:
      - 'Esta es una buena entrada:'
      - 'Empieza por aquí:'
      - 'Aclara primero esto:'
      - 'Lee esto despacio:'
      - 'Si entiendes esto, el resto cuesta menos:'
    display:
      - 'Esta parte apenas es prosa, así que léela pieza por pieza:'
      - 'Aquí hay poco que citar salvo esto. Ve línea por línea:'

  challenge:
    open:
      - 'Esta afirmación sobre «{term}» merece ponerse a prueba:'
      - 'Antes de aceptar lo que dice sobre «{term}», mira esto:'
      - 'Quiero insistir en esto:'
      - 'Lee esto con ojos escépticos:'
      - 'No dejes pasar esto sin examinarlo:'
      - 'Imagina que tuvieras que defender esto en un seminario:'
    causal: ['Todo depende de «{detail}». Si eso fuera falso, el resto necesitaría otro apoyo.']
    effect: ['Con «{cue}» se dice que una cosa produce otra. Eso solo vale si nada más explica el resultado.']
    enabling: ['Con «{cue}» algo se hace posible. Eso no significa que vaya a ocurrir.']
    dependence: ['«{cue}» nombra una cosa necesaria. Puede haber otras.']
    universal: ['En rigor, «{cue}» no admite excepciones, así que una sola bastaría.']
    normative: ['«{cue}» impone una exigencia, que solo vale lo que valga su fin.']
    comparative: ['«{cue}» compara según una medida. Otra podría dar otro orden.']
    superlative: ['Decir «{cue}» descarta a todo rival, y eso exige muchas pruebas.']
    dated: ['La fecha, «{cue}», es fácil de comprobar. El resto depende de las fuentes.']
    inference: ['«{cue}» marca una conclusión, tan firme como los pasos anteriores.']
    conditional: ['Eso se afirma solo con una condición: «{detail}».', 'Eso se afirma solo con una condición.']
    numeric: ['«{cue}» solo es mucho o poco en comparación, y depende de qué se contó.']
    attributed: ['Con «{cue}» se refiere una opinión, que no es lo mismo que probarla.']
    hedged: ['Fíjate en «{cue}»: no dice que sea siempre así.']
    plain: ['Al seguir leyendo, fíjate en qué lo respalda.']

  summarize:
    open:
      - '«{title}», reducido a lo esencial:'
      - 'Si solo guardas unas líneas sobre {terms}, que sean estas:'
      - 'Lo que esta parte dice sobre {terms}, en breve:'
      - 'La versión corta de «{title}»:'
      - 'Esto merece ir a tus apuntes:'
      - 'Con algo de distancia, destaca esto:'
    link_on: ['Guarda esto para la parte siguiente, «{title}».']

  exemplify:
    stated:
      - 'Aquí «{term}» se vuelve concreto:'
      - 'Si «{term}» te resulta abstracto, la lectura ofrece un caso:'
      - 'Con un caso se recuerda mejor:'
      - 'Así se ve en la práctica:'
    scenario:
      - 'La lectura te pide imaginar algo. Tómate un momento:'
      - 'Aquí tienes un caso para pensar, sobre «{term}»:'
      - 'Ponte en esta situación:'
    display: ['Aquí tienes un caso resuelto de «{term}»:', 'La lectura también lo muestra:', 'Trabaja este caso:']
    instances:
      - 'La lectura nombra algunos casos de pasada:'
      - 'Fíjate en los casos que se citan aquí sobre «{term}»:'
      - 'Aquí la lectura concreta:'
    particular:
      - 'Aquí hay un detalle concreto sobre «{term}»:'
      - 'Un detalle así se recuerda mejor que una generalidad:'
      - 'Un dato concreto para guardar:'
    elsewhere:
      - 'No encuentro ningún ejemplo en esta parte, pero hay uno relacionado:'
      - 'El ejemplo más cercano está en otra parte:'
    none: ['La lectura no da aquí un ejemplo. Puedes probar esta frase con un caso que conozcas:']

  contrast:
    open:
      - 'Es fácil quedarse con la mitad de esta idea sobre «{term}»:'
      - 'Cuidado aquí con «{term}»:'
      - 'Con una lectura rápida, esto puede entenderse mal:'
      - 'Aquí todo gira en torno a «{cue}»:'
      - 'Esta frase es fácil de recordar mal:'
      - 'No pases por alto «{cue}» en esto:'
    open_mistake: ['La propia lectura advierte de un error:', 'Aquí la lectura señala una trampa:']
    replacement: ['Es, pues, «{one}», y no «{other}».', 'La trampa es recordar «{other}», que es justo lo que se descarta.', 'Con «{cue}» se descarta una cosa en favor de otra.']
    distinction: ['Por un lado, «{one}»; por otro, «{other}».', '«{cue}» separa dos cosas que es fácil confundir.']
    exception: ['La letra pequeña es «{cue} {other}».', '«{cue}» pone un límite a la regla.']
    concession: ['Concede «{other}», pero no es lo principal.', '«{cue}» concede algo que no cambia el resultado.']
    turn: ['La primera frase sola engaña. Quédate con lo que sigue a «{cue}».']
    qualification: ['La mitad que suele olvidarse es «{one}».', 'Si paras antes de «{cue}», tienes solo la mitad.']
    denial: ['Con «{cue}» la lectura descarta algo que uno podría suponer.']
    none:
      - 'Muchos errores vienen de leer más de lo que hay. Toma esto:'
      - 'Fíjate en lo que dice esto, y también en lo que no dice:'

  question:
    open: ['La lectura te hace una pregunta:', 'No pases de largo esta pregunta:']

  clarify:
    again:
      - 'Vayamos más despacio con esto:'
      - 'Es comprensible. Esto es lo que hay que desenredar:'
      - 'Quedémonos solo con esto:'
    steps: ['Paso a paso:']
    step: ['({number}) «{step}»']
    term: ['Depende de «{term}», que la lectura explica así:', 'Puede que el obstáculo sea «{term}». La lectura dice:']
    example: ['Quizá se vea mejor con un caso:', 'Prueba a llegar a ello con un ejemplo:']
    lead_up: ['Ayuda ver lo que lleva hasta ahí:', 'Este es el paso anterior:']
    related:
      - 'La lectura aborda el mismo tema con otras palabras:'
      - 'Esto está muy relacionado, y quizá sea más fácil:'
    spent:
      - 'Solo puedo citar, y no encuentro en la lectura nada que lo aclare más. Pregúntame por una palabra, o llévalo a tu docente.'
      - 'La lectura no lo dice con palabras más sencillas. ¿Qué palabra o qué paso no queda claro? Empezaremos por ahí.'

  object:
    claim:
      - 'Pongámoslo a prueba. Entiendo que dudas de esto:'
      - 'Bien: no lo aceptes sin más. La afirmación en juego es esta:'
    support: ['Lo más parecido a una razón es esto:', 'Esto puede formar parte de su razonamiento:']
    context: ['La misma parte dice también:', 'Esto también viene al caso:']
    limit: ['También añade un matiz, que quizá sea lo que buscas:', 'Cerca de ahí, matiza lo que dice:']
    bare: ['No encuentro cerca ninguna razón ni matiz, así que tienes derecho a pedirlos.']
    close: ['Si eso no resuelve tu duda, dime qué paso falla.']
    spent:
      - 'No encuentro más a favor ni en contra. Si no te convence, anota por qué y plantéalo en clase. La afirmación es esta:'
      - 'No encuentro nada más en su defensa, y no tienes por qué aceptarlo. Anota tu objeción junto a esto:'

  deepen:
    open: ['La lectura dice más sobre «{term}»:', 'Hay otra capa:', 'Sigamos un poco más:']
    spent:
      - 'No me queda nada relacionado que citar. Para ir más lejos necesitarías otra fuente, a partir de esto:'
      - 'Ya has oído todo lo que encuentro sobre esto. Pregunta por una palabra concreta, o continúa:'
    wider:
      - 'No encuentro más sobre ese punto exacto, pero aún no has oído esto de la misma parte:'
      - 'Ese hilo acaba ahí, por lo que veo. Cerca, la lectura dice también:'

  example:
    near: ['No encuentro un ejemplo justo de eso. El caso más cercano de esta parte es:']
    found:
      - 'Este es el ejemplo de la propia lectura:'
      - 'La lectura da este caso:'
      - 'Este es el ejemplo más cercano en la lectura:'
    none: ['No encuentro un ejemplo de esto en la lectura, y no puedo inventarlo. Dice:']

  summary:
    outline: ['Entre las partes de «{reading}» están {titles}.']
    whole: ['«{reading}», en unas pocas de sus frases:']
    so_far: ['La lectura hasta aquí, en unas pocas de sus frases:']
    shorter:
      - 'Si esta parte tuviera que ser una línea, sería esta:'
      - 'Más corto aún. El núcleo de esta parte es esto:'
    more: ['Ya tienes las líneas principales. Estas completan el resto:']
    spent: ['No puedo reducirlo más ni tengo nada que añadir. Todo vuelve a esto:']
    place: ['La página {page}, en sus frases principales:', '«{title}», en sus frases principales:']

  answer:
    defined: ['Así explica la lectura «{term}»:', 'La lectura da a «{term}» este significado:']
    found: ['Esto es lo que dice la lectura al respecto:']
    also: ['Además:', 'Esto también viene al caso:']
    uncovered:
      - 'Por lo que veo, la lectura no trata eso, y no voy a adivinar.'
      - 'La lectura no parece tratar eso, y es lo único que tengo.'
    closest: ['La lectura no parece tratar eso directamente. Lo más cercano es esto:']
    instead:
      - 'Esta parte trata de {terms}. Pregúntame por eso, o prueba con las palabras de la lectura.'
      - 'Si crees que está ahí, prueba con otras palabras; si no, es una pregunta para tu docente.'
    nearest: ['Aquí es donde la lectura más se acerca a tu pregunta:']
    no_place: ['No encuentro esa página o parte. El esquema muestra todas las partes.']

  pivot:
    moved: ['Ahora estamos en «{title}». Empieza por aquí:', 'Pasamos a «{title}». Una primera idea:']
    offered: ['No sé bien adónde quieres ir. Las partes más cercanas son {titles}. La primera dice:']
    choose: ['Nombra la parte que quieres, o elígela en el índice.']
    stay: ['Dime qué tema quieres, o elige una parte en el esquema.']

  social:
    thanks: ['De nada.', 'Me alegro de ayudar.']
    greeting: ['Hola. Pregunta lo que quieras sobre la lectura, o continúa.']
    farewell: ['Hasta la próxima. Seguiremos donde lo dejes.']
    assent: ['Continúa cuando quieras.']
    course: ['Eso es para tu docente: yo solo conozco la lectura.']
    help: ['Somos tutores de software y nos guiamos por la lectura. Continúa para oír al siguiente, o escribe cuando quieras. Haz una pregunta, di lo que piensas, o pide un ejemplo, un resumen o palabras más sencillas. También puedes decir «hazme preguntas» o «tengo diez minutos». El resto está en el menú.']
    author: ['La lectura es de {byline}.']
    untranslated: ['Ahora no he podido traducir. Si no has escrito en la lengua de la lectura, vuelve a preguntar en ella.']
    no_author: ['No encuentro en el archivo quién lo escribió. Tu docente lo sabrá.']
    guide: ['Tu guía de estudio trae los objetivos, los términos clave, lo principal de cada parte y tus puntos débiles, lista para imprimir.']
    faster: ['Desde ahora, menos turnos por parte.']
    slower: ['Desde ahora, más turnos por parte.']
    mute: ['No nos interrumpiremos.']
    unmute: ['Desde ahora podemos reaccionar unos a otros.']

  correct:
    late: ['Algo de lo dicho no parece encajar con esta frase de la lectura:']

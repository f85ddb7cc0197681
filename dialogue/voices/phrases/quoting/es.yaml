# Everything that the quoting voice says in Spanish. en.yaml explains the format.
hears:
  thanks:
    - 'gracias'
  greeting:
    - '^\W?(?:hola|buenas|buenos días)'
  farewell:
    - 'adiós'
    - 'hasta (?:luego|mañana|pronto)'
    - 'chao'
  assent:
    - '^(?:sí|vale|claro|bien|entendido|de acuerdo|genial|interesante)'
    - '(?<!no )tiene sentido'
  stuck:
    - 'no (?:lo )?sé'
    - 'ni idea'
    - 'cuál es la respuesta'
    - 'pista'
  question:
    - '^¿?(?:(?:y|pero),? )*¿?(?:qu[eé]|por qu[eé]|cómo|qui[eé]n(?:es)?|cuándo|dónde|cu[aá]l(?:es)?|cuánt[ao]s?|puedes)'
  command:
    - '^(?:por favor,? )?(?:explica|explícame|define|describe|dime|muéstrame)'
  meaning:
    - 'significa'
    - 'significado'
    - 'quiere decir'
    - 'defin\w+'
    - 'qu[eé] (?:es|son)'
    - 'expl[ií]c\w+'
    - 'entiendo'
  why:
    - 'por qu[eé]'
  names_subject:
    - '(?:sobre|del?|qu[eé] (?:es|son)|qui[eé]n|cuándo|dónde|cómo|por qu[eé]) (?!(?:esto|eso|nuevo|otra|otro|favor)\b)\w+'
  whole:
    - 'tod[ao] (?:la lectura|el (?:texto|artículo|capítulo|libro))'
    - 'en general'
  what_about:
    - 'de qu[eé] (?:trata|va) (?:el|la|este|esta) (?:lectura|texto|artículo|libro|capítulo)'
  so_far:
    - 'hasta (?:ahora|aquí)'
  difference:
    - 'diferencia\w*'
    - 'compar\w+'
  course:
    - '(?:entra|sale|cae) (?:esto |eso )?en el examen'
    - 'mi nota'
  identity:
    - '^¿?(?:qui[eé]n|qu[eé]) eres'
    - '^¿?eres (?:una? )?(?:ia|bot|persona|humano)'
    - '^¿?qu[eé] puedes hacer'
    - '^ayuda\W*$'
  talk:
    - 'enti?end\w+'
    - 'ejemplos?'
    - 'res[uú]m\w+'
    - 'expl[ií]c\w+'
    - 'confu\w+'
    - 'perdid[ao]'
    - 'sencill\w+'
    - 'detalles?'
    - 'profundiz\w+'
    - 'tema'
    - 'por favor'
    - 'me'
    - 'quiero'
    - 'necesito'

says:
  term:
    - '«{term}»'
  and:
    - '{most} y {last}'
  from_unit:
    - '{frame} (en «{title}»):'
  next_from_unit:
    - 'En «{title}»:'

  explain:
    defined:
      - 'Empieza por lo que la lectura entiende por {terms}:'
      - 'Esta parte introduce {terms}; después, el resto es más fácil:'
      - 'Primero, el vocabulario. Así presenta la lectura {terms}:'
      - 'Antes de seguir, aclaremos {terms}:'
      - 'Para seguir esta parte necesitas {terms}:'
      - 'Detente en {terms}. Las palabras exactas importan:'
    check_one:
      - 'Aparta la vista y define «{term}» con tus palabras. ¿Qué has omitido?'
      - 'Nombra algo que cuente como «{term}» y algo que se acerque sin llegar a serlo. ¿Qué los separa?'
      - '¿Cómo le explicarías «{term}» a alguien que no sigue este curso?'
      - '¿Qué palabra no podrías quitar sin cambiar el significado de «{term}»?'
      - 'Usa «{term}» en una frase tuya, sobre algo que la lectura no mencione.'
    check_two:
      - 'En una frase tuya, ¿qué relación hay entre «{term}» y «{other}»?'
      - 'Aparta la vista y explica «{term}» y «{other}». Relee el que más te cueste.'
      - '¿Qué le dirías a alguien que confunde «{term}» con «{other}»?'
      - 'Escribe una ficha para «{term}» y otra para «{other}», con menos palabras que la lectura.'
    terms:
      - 'Esta parte gira en torno a {terms}.'
      - 'Fíjate aquí en {terms}.'
      - 'La lectura trabaja ahora con {terms}.'
      - 'Para orientarte en esta parte, sigue la pista de {terms}.'
    recall:
      - 'Se apoya en «{term}», que ya apareció antes:'
      - 'Un recordatorio de lo que significa «{term}»:'
    applied:
      - 'Así se usa en esta parte:'
      - 'Con eso en mente, lee esto:'
    core:
      - 'Esta es una buena entrada:'
      - 'Empieza por aquí:'
      - 'Aclara primero esto:'
      - 'Lee esto despacio:'
      - 'Si entiendes esto, el resto cuesta menos:'
    restate:
      - 'Dilo de nuevo sin usar «{term}».'
      - '¿Qué te dice eso sobre «{term}» que no supieras?'
      - '¿Qué relación hay ahí entre «{term}» y «{other}»? Dilo en una frase corta.'
      - 'Dilo con la mitad de palabras. ¿Qué tiene que quedar?'
      - '¿Cómo se lo dirías a alguien cinco años más joven?'
      - 'Aparta la vista y dilo con tus palabras. Luego comprueba qué falta.'
    display:
      - 'Esta parte apenas es prosa, así que léela pieza por pieza:'
      - 'Aquí hay poco que citar salvo esto. Ve línea por línea:'
    read_display:
      - 'Di con palabras sencillas qué representa cada línea o símbolo. Donde no puedas, ahí está tu pregunta.'
      - 'Elige una línea o un valor. ¿Qué te dice, y qué cambiaría si fuera distinto?'
      - 'Escribe la frase que le pondrías debajo como pie.'

  challenge:
    open:
      - 'Esta afirmación sobre «{term}» merece ponerse a prueba:'
      - 'Antes de aceptar lo que dice sobre «{term}», mira esto:'
      - 'Quiero insistir en esto:'
      - 'Lee esto con ojos escépticos:'
      - 'No dejes pasar esto sin examinarlo:'
      - 'Imagina que tuvieras que defender esto en un seminario:'
    causal:
      - 'La razón que se da es que «{detail}». ¿Es cierta, y basta? ¿Qué más podría explicar lo mismo?'
      - 'Todo depende de «{detail}». Si resultara falso, ¿se sostendría el resto?'
      - 'Concede que «{detail}». ¿Qué más hay que suponer para llegar a la conclusión?'
    effect:
      - 'Con «{cue}» se afirma una causa. ¿Qué otra cosa podría dar el mismo resultado?'
      - 'Busca la causa y el efecto a cada lado de «{cue}». ¿Podría darse una sin el otro?'
      - '¿Demuestra la lectura el vínculo que hay tras «{cue}», o solo lo afirma?'
    enabling:
      - 'Con «{cue}» se dice que algo se hace posible. ¿Basta por sí solo, o qué más hace falta?'
      - 'Ese «{cue}» señala un beneficio. ¿Cuál es el coste, y quién lo asume?'
    dependence:
      - 'La lectura dice «{cue}». ¿Solo eso, o también otras cosas que omite?'
      - 'Pon a prueba «{cue}»: quita lo que se necesita. ¿Qué falla exactamente?'
    universal:
      - 'En sentido estricto, «{cue}» no admite excepciones. ¿Cuál es el mejor contraejemplo que se te ocurre?'
      - 'Suaviza «{cue}» para que admita excepciones. ¿Sigue funcionando el argumento?'
      - '¿Cómo se puede saber lo bastante para decir «{cue}»? ¿Es así por definición, o necesita pruebas?'
      - 'Aplica «{cue}» al caso más extremo que imagines. ¿Se cumple?'
    normative:
      - 'Con «{cue}» se exige algo. ¿A qué fin sirve, y qué sale mal si se ignora?'
      - 'Ahí dice «{cue}». ¿Qué cuesta cumplirlo, y cuándo sería demasiado?'
      - '¿Es ese «{cue}» una necesidad o un buen consejo? ¿Cuándo harías una excepción?'
    comparative:
      - 'Hay una comparación en «{cue}». ¿Con qué medida, y daría otra medida otro orden?'
      - 'La lectura dice «{cue}». ¿Cuánta es la diferencia, y basta para que importe?'
      - '¿En qué condiciones dejaría de ser cierto «{cue}»?'
    superlative:
      - 'Decir «{cue}» es descartar a todo rival. ¿Cuál es el más fuerte, y por qué pierde?'
      - '¿Se puede medir «{cue}», o es un juicio? ¿Harías tú el mismo?'
    dated:
      - 'La fecha («{cue}») es fácil de comprobar. ¿Qué más afirma la frase, y qué fuente podría mostrarlo?'
      - 'Eso queda lejos («{cue}»). ¿En el testimonio de quién se basará, y quién lo habría contado de otro modo?'
    inference:
      - 'Ese «{cue}» lo presenta como conclusión. Busca las premisas. ¿Falta algún paso?'
      - '¿Está justificado ese «{cue}»? Intenta aceptar todo lo anterior y negar esto.'
      - 'Sigue el rastro de «{cue}» hacia atrás. ¿Qué paso es el más débil?'
    conditional:
      - 'La condición es «{detail}». ¿Con qué frecuencia se cumple, y qué pasa si no?'
      - 'Supón que se cumple «{detail}». ¿Podría fallar el resto de todos modos?'
      - 'Dale la vuelta: si la segunda mitad es cierta, ¿se sigue «{detail}»?'
    numeric:
      - '¿De dónde sale «{cue}», y con qué lo compararías para saber si es mucho?'
      - '¿Cómo se llega a «{cue}»? Si fuera la mitad, ¿se sostendría la idea?'
      - '¿Qué cuenta exactamente «{cue}», y qué deja fuera?'
    attributed:
      - 'Con «{cue}» se recoge una opinión. ¿La adopta la lectura, y en qué se basa?'
      - 'Fíjate en «{cue}». ¿De quién es esa opinión, y qué diría la otra parte?'
    hedged:
      - 'Ese «{cue}» deja una salida. ¿En qué casos no se cumpliría?'
      - '¿Por qué dice «{cue}» y no algo más firme? ¿Qué haría falta para tener certeza?'
      - 'Quita «{cue}» y vuelve a leerlo. ¿Qué estaría mal ahora?'
    plain:
      - '¿Qué necesitarías ver para creer eso sobre «{term}»? ¿Lo aporta esta parte?'
      - '¿Qué se da ahí por supuesto sobre «{term}»?'
      - '¿Es un hecho comprobable, una definición o un juicio? ¿Cómo se comprobaría?'
      - '¿Dónde dejaría de ser cierto? Busca el caso límite.'
      - '¿Por qué deberías creerlo? Busca la mejor razón de esta parte. ¿Basta?'

  summarize:
    open:
      - '«{title}», reducido a lo esencial:'
      - 'Si solo guardas unas líneas sobre {terms}, que sean estas:'
      - 'Lo que esta parte dice sobre {terms}, en breve:'
      - 'La versión corta de «{title}»:'
      - 'Esto merece ir a tus apuntes:'
      - 'Con algo de distancia, destaca esto:'
    link_back:
      - 'Esto retoma «{term}» de «{title}». ¿Qué añade?'
      - '«{title}» también trataba de «{term}». ¿Cómo encajan las dos partes?'
    link_on:
      - 'A continuación viene «{title}». ¿Qué pregunta le deja abierta esta parte?'
      - 'Tenlo presente para la siguiente parte, «{title}».'
    recall:
      - 'Ahora aparta la vista y di lo esencial sobre «{term}» en una frase.'
      - '¿De qué parte de eso podría prescindir menos el resto de la lectura?'
      - '¿Qué título le pondrías en tus apuntes?'
      - '¿Puedes reunirlo todo en una frase tuya?'
    last:
      - 'Esa era la última parte de «{reading}». ¿Qué responderías ahora si te preguntaran qué dice?'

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
    display:
      - 'Aquí tienes un caso resuelto de «{term}»:'
      - 'La lectura también lo muestra:'
      - 'Trabaja este caso:'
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
    transfer:
      - '¿Qué detalle hace de eso un caso de «{term}»? Consérvalo, cambia el resto y tendrás tu propio ejemplo.'
      - '¿Dónde has visto «{term}» fuera de esta lectura? Compara tu caso con este.'
      - '¿Qué idea general representa este caso? Busca otro que encaje.'
      - 'Cambia un detalle para que el ejemplo deje de funcionar. ¿Por qué importaba ese?'
    extend:
      - '¿Qué tienen en común esos casos? Añade uno tuyo.'
      - 'Añade un caso más, y piensa en otro que no encajaría.'
    place:
      - '¿De qué idea mayor sobre «{term}» es prueba ese detalle?'
      - '¿Por qué lo incluye la lectura? Nombra la idea general que apoya.'
      - 'Si lo citaras, ¿qué querrías demostrar?'
    vary:
      - 'Cambia un valor y predice el resultado antes de probarlo.'
      - 'Tápalo y escríbelo de nuevo a partir de la descripción. ¿En qué difiere el tuyo?'
      - 'Di qué hace cada línea. Luego escribe un pequeño ejemplo tuyo.'
    none:
      - 'A esta afirmación sobre «{term}» le vendría bien un ejemplo, y me gustaría que fuera tuyo:'
      - 'No tengo aquí un ejemplo que citar, así que construyamos uno a partir de esto:'
      - 'Esto se fija mejor con un caso:'
      - 'Intenta imaginar esto:'
    invent:
      - 'Describe un caso concreto: ¿quién o qué interviene, y dónde entra «{term}»?'
      - '¿Qué es lo más parecido a «{term}» en tu experiencia? ¿Dónde acaba el parecido?'
      - 'Si tuvieras que dibujarlo, ¿qué mostrarías?'
      - 'Continúa el texto con «Por ejemplo, …».'
      - 'Piensa en una situación cotidiana que funcione igual. ¿Qué corresponde a qué?'

  contrast:
    open:
      - 'Es fácil quedarse con la mitad de esta idea sobre «{term}»:'
      - 'Cuidado aquí con «{term}»:'
      - 'Con una lectura rápida, esto puede entenderse mal:'
      - 'Aquí todo gira en torno a «{cue}»:'
      - 'Esta frase es fácil de recordar mal:'
      - 'No pases por alto «{cue}» en esto:'
    open_mistake:
      - 'La propia lectura advierte de un error:'
      - 'Aquí la lectura señala una trampa:'
    mistake:
      - '¿Por qué resulta tentador el error? Di en una frase qué es lo correcto sobre «{term}».'
      - '¿Habrías cometido ese error? ¿Qué le dirías ahora a quien lo cometa?'
      - 'Escribe la idea errónea junto a la correcta. ¿Qué las separa exactamente?'
    replacement:
      - 'Es, pues, «{one}», y no «{other}». ¿Qué saldría mal si los intercambiaras?'
      - 'Lo que se descarta es «{other}». ¿Qué ocupa su lugar, y por qué importa?'
      - 'Con «{cue}» se descarta una cosa en favor de otra. Nombra las dos. ¿Cuál habrías supuesto?'
    distinction:
      - 'Por un lado, «{one}»; por otro, «{other}». ¿Cómo sabrías cuál tienes delante?'
      - 'La comparación es con «{other}». ¿Qué vale para uno que no valga para el otro?'
      - 'Ese «{cue}» separa dos cosas. ¿Cuáles, y qué error cometerías al tratarlas como una?'
    exception:
      - 'La letra pequeña es «{cue} {other}». ¿Qué creerías por error si la omitieras?'
      - 'Ese «{cue}» pone un límite a la regla. Da un caso dentro del límite y otro fuera.'
    concession:
      - 'Se concede «{other}», pero esa no es la idea. ¿Qué se mantiene de todos modos?'
      - 'Ese «{cue}» concede algo que no cambia el resultado. ¿Por qué cabría esperar que sí?'
    turn:
      - 'La primera afirmación sola te despistaría, y «{cue}» corrige el rumbo. ¿Qué habrías concluido si no?'
      - 'Ahí hay dos lados, con «{cue}» en medio. ¿Con cuál quiere la lectura que te quedes?'
    qualification:
      - 'Si te detienes antes de «{cue}», te pierdes «{one}». ¿Cómo cambia eso la primera mitad?'
      - 'La mitad que suele olvidarse es «{one}». ¿Por qué importa?'
      - 'Di con tus palabras cada lado de «{cue}». ¿Cuál es la verdadera idea de la lectura?'
      - 'Tapa todo lo que sigue a «{cue}». ¿Qué falsa impresión te quedaría?'
    denial:
      - '¿Qué niega exactamente «{cue}» sobre «{term}»? ¿Por qué podría alguien creer lo contrario?'
      - 'Con «{cue}», la lectura descarta algo. ¿Qué deja abierto?'
    none:
      - 'No tengo aquí una advertencia expresa, así que busca tú la trampa sobre «{term}»:'
      - 'Muchos errores vienen de leer más de lo que hay. Toma esto:'
      - 'Fíjate en lo que dice esto, y también en lo que no dice:'
    misread:
      - 'Escribe una versión que suene casi igual pero sea falsa sobre «{term}». ¿Qué has cambiado?'
      - '¿Con qué podría confundirse «{term}», y cómo lo aclararías?'
      - 'Nombra algo que podría concluirse a la ligera y que en realidad no dice.'
      - 'En un examen de verdadero o falso, ¿qué palabra cambiarían para despistarte?'

  question:
    open:
      - 'La lectura te hace una pregunta:'
      - 'No pases de largo esta pregunta:'
    explain:
      - 'Antes de responder, di con tus palabras qué pregunta y por qué surge aquí.'
      - '¿Qué necesitarías saber para responderla?'
    challenge:
      - '¿Qué da por supuesto la pregunta? Responde, y luego argumenta contra tu respuesta.'
      - 'Da tu respuesta, y la mejor razón para dar otra.'
    exemplify:
      - 'Respóndela para un caso real que conozcas bien.'
      - 'Piensa en dos situaciones en las que la respuesta sería distinta.'
    contrast:
      - '¿Cuál es la respuesta obvia, y en qué podría fallar?'
      - '¿Qué le saldría mal a quien nunca se lo preguntara?'

  clarify:
    again:
      - 'Vayamos más despacio con esto:'
      - 'Es comprensible. Esto es lo que hay que desenredar:'
      - 'Quedémonos solo con esto:'
    steps:
      - 'Paso a paso: {steps}.'
      - 'En trozos más pequeños: {steps}.'
    step:
      - '({number}) «{step}»'
    term:
      - 'Depende de «{term}», que la lectura explica así:'
      - 'Puede que el obstáculo sea «{term}». La lectura dice:'
    example:
      - 'Quizá se vea mejor con un caso:'
      - 'Prueba a llegar a ello con un ejemplo:'
    lead_up:
      - 'Ayuda ver lo que lleva hasta ahí:'
      - 'Este es el paso anterior:'
    related:
      - 'La lectura aborda el mismo tema con otras palabras:'
      - 'Esto está muy relacionado, y quizá sea más fácil:'
    close:
      - 'Si sigue sin estar claro, dime en qué palabra o paso te pierdes.'
      - '¿Ayuda? Si no, dime qué palabra estorba y la buscaré en la lectura.'
      - 'Repítelo con tus palabras. Donde te atasques, ahí conviene preguntar.'
    spent:
      - 'No encuentro nada más en la lectura que lo aclare, y solo puedo citar. Lleva esta frase a tu docente:'
      - 'Me temo que no me quedan otros caminos. Pregúntame por una palabra concreta, o continúa:'

  object:
    claim:
      - 'Pongámoslo a prueba. Entiendo que dudas de esto:'
      - 'Bien: no lo aceptes sin más. La afirmación en juego es esta:'
    nearest:
      - 'No puedo valorar tu argumento, pero sí mostrarte a qué se enfrenta. Lo más cercano en la lectura es esto:'
      - 'Pon tu objeción junto a lo que la lectura dice en realidad:'
    support:
      - 'Lo más parecido a una razón es esto:'
      - 'Esto puede formar parte de su razonamiento:'
    context:
      - 'La misma parte dice también:'
      - 'Esto también viene al caso:'
    limit:
      - 'También añade un matiz, que quizá sea lo que buscas:'
      - 'Cerca de ahí, matiza lo que dice:'
    bare:
      - 'No encuentro cerca ninguna razón ni matiz, así que tienes derecho a pedirlos.'
    close:
      - '¿Dudas de los hechos, o de que la conclusión se siga de ellos? Un contraejemplo sería tu mejor respuesta.'
      - '¿Responde eso a tu objeción? Si no, di qué paso falla y qué te haría cambiar de opinión.'
    spent:
      - 'No encuentro más a favor ni en contra. Si no te convence, anota por qué y plantéalo en clase. La afirmación es esta:'
      - 'No encuentro nada más en su defensa, y no tienes por qué aceptarlo. Anota tu objeción junto a esto:'

  deepen:
    open:
      - 'La lectura dice más sobre «{term}»:'
      - 'Hay otra capa:'
      - 'Sigamos un poco más:'
    close:
      - '¿Cómo cambia o apoya eso lo que oíste antes?'
      - 'Únelo a la idea anterior sobre «{term}». ¿Qué se sigue de las dos juntas?'
      - '¿Qué pregunta te queda abierta?'
    spent:
      - 'No me queda nada relacionado que citar. Para ir más lejos necesitarías otra fuente, a partir de esto:'
      - 'Ya has oído todo lo que encuentro sobre esto. Pregunta por una palabra concreta, o continúa:'
    nothing:
      - 'No encuentro más de lo que ya has oído.'
    wider:
      - 'No encuentro más sobre ese punto exacto, pero aún no has oído esto de la misma parte:'
      - 'Ese hilo acaba ahí, por lo que veo. Cerca, la lectura dice también:'

  example:
    found:
      - 'Este es el ejemplo de la propia lectura:'
      - 'La lectura da este caso:'
      - 'Este es el ejemplo más cercano en la lectura:'
    wider:
      - 'No tengo otro ejemplo de ese punto exacto, pero la misma parte trae este:'
      - 'Este ilustra un punto vecino:'
    nothing:
      - 'No encuentro otro ejemplo en la lectura, y no me los invento.'
    yours:
      - 'Conserva la forma, cambia los detalles, y el siguiente ejemplo es tuyo.'
    again:
      - 'No encuentro más ejemplos de esto en la lectura, y no me los invento. El que da es este:'
    none:
      - 'No encuentro ningún ejemplo de esto en la lectura, y no me los invento. Construyamos uno con lo que sí dice:'
      - 'No veo ningún caso en la lectura, así que el ejemplo tendrá que ser tuyo. Parte de esto:'

  summary:
    about:
      - 'Esto es lo esencial de lo que la lectura dice sobre eso:'
    outline:
      - 'Entre las partes de «{reading}» están {titles}.'
    framing:
      - 'Estas líneas dan una idea:'
    whole:
      - '«{reading}», en unas pocas de sus frases:'
    so_far:
      - 'La lectura hasta aquí, en unas pocas de sus frases:'
    shorter:
      - 'Si esta parte tuviera que ser una línea, sería esta:'
      - 'Más corto aún. El núcleo de esta parte es esto:'
    more:
      - 'Ya tienes las líneas principales. Estas completan el resto:'
    spent:
      - 'No puedo reducirlo más ni tengo nada que añadir. Todo vuelve a esto:'

  answer:
    defined:
      - 'Así explica la lectura «{term}»:'
      - 'La lectura da a «{term}» este significado:'
    found:
      - 'Aquí es donde la lectura más se acerca a tu pregunta:'
      - 'Esto es lo que dice la lectura al respecto:'
    compared:
      - 'Pon lado a lado lo que la lectura dice de {terms}:'
    together:
      - 'Aquí habla de ambos a la vez:'
    also:
      - 'Y añade:'
      - 'Esto también viene al caso:'
    more:
      - 'Esto aún no te lo había mostrado:'
      - 'Entonces pruebo con otro pasaje:'
    spent:
      - 'No encuentro nada más sobre eso en la lectura. Su mejor respuesta sigue siendo esta:'
    uncovered:
      - 'Por lo que veo, la lectura no trata eso, y no voy a adivinar.'
      - 'La lectura no parece tratar eso, y es lo único que tengo.'
    closest:
      - 'La lectura no parece tratar eso directamente. Lo más cercano es esto:'
    instead:
      - 'Esta parte trata de {terms}. Pregúntame por eso, o prueba con las palabras de la lectura.'
      - 'Si crees que está ahí, prueba con otras palabras; si no, es una pregunta para tu docente.'
    selected:
      - 'Has seleccionado esto:'
      - 'Sobre este pasaje:'

  pivot:
    moved:
      - 'Ahora estamos en «{title}». Empieza por aquí:'
      - 'Pasamos a «{title}». Una primera idea:'
    offered:
      - 'No sé bien adónde quieres ir. Las partes más cercanas son {titles}. La primera dice:'
    choose:
      - 'Nombra la parte que quieres, o elígela en el índice.'
    stay:
      - 'Dime qué tema quieres, o elige una parte en el índice. De momento estamos aquí:'

  social:
    thanks:
      - 'De nada. Quédate con esta frase:'
      - 'Me alegro de ayudar. Llévate esto:'
    greeting:
      - 'Hola. Pregunta lo que quieras sobre «{reading}» y buscaré el pasaje. Estamos aquí:'
    farewell:
      - 'Hasta la próxima. Una frase para llevarte:'
    assent:
      - 'Bien. Para asegurarte, di esto con tus palabras antes de continuar:'
      - 'Continúa cuando quieras. Recuerda esta frase:'
    stuck:
      - 'No pasa nada. No tengo las soluciones, pero yo miraría aquí:'
      - 'No saberlo aún está bien. Esto puede ayudarte a empezar:'
    course:
      - 'Eso es para tu docente: yo solo conozco la lectura. Si guardas una frase de aquí, que sea esta:'
    identity:
      - 'Soy un programa, y solo cito «{reading}». Pregunta, discrepa o pide un ejemplo, un resumen o más detalle, y buscaré el pasaje. Estamos aquí:'
    statement:
      - 'No puedo juzgar tus palabras, solo cotejarlas con la lectura. La frase más cercana es esta:'
      - 'Compruébalo tú con lo más cercano que dice la lectura:'
    compare:
      - '¿En qué coincides con ella, y en qué vas más allá?'
      - '¿Hay algo en ella que hayas omitido?'
    unmatched:
      - 'No puedo relacionarlo con nada de la lectura, lo cual no significa que esté mal. Estábamos viendo esto:'
    unheard:
      - 'No sé bien qué necesitas. Puedes preguntar, pedir un ejemplo o un resumen, o continuar. Estábamos aquí:'

  correct:
    student:
      - 'Una cosa que comprobar: lo que has escrito no parece encajar con esta frase de la lectura:'
      - 'Antes de seguir, compara lo que has escrito con esto. Parecen diferir:'
    student_close:
      - 'Puede que te haya entendido mal. Si no, ¿qué cambiarías en tu versión?'
      - 'Puedo equivocarme, así que léelas juntas y decide.'
    panel:
      - 'Una corrección. Dijimos «{claim}», y eso parece contradecir la lectura, que dice:'
    panel_close:
      - 'Cuando nos apartemos de la lectura, guíate por la lectura.'

# The built-in panels and modes in Spanish. Each key is the English text.

# Modes
Socratic: Socrático
Questions that send you back to the text, with hints before any answer.: Preguntas que te devuelven al texto, con pistas antes de cualquier respuesta.
I will ask, and you find the answer in the text.: Yo pregunto y tú buscas la respuesta en el texto.
Clarify: Aclarar
A direct explanation, then a light check that it landed.: Una explicación directa y una breve comprobación de que ha quedado clara.
Let us get this straight, and then see whether it has landed.: Aclaremos esto y veamos después si ha quedado claro.
Challenge: Desafío
Take a position, and have your reasoning put under strain.: Toma postura y deja que se ponga a prueba tu razonamiento.
Take a position, and I will push on it.: Toma postura y yo la pondré a prueba.
Teach: Enseñar
Explain it to a puzzled newcomer, who asks about what you left out.: Explícaselo a alguien que empieza y pregunta por lo que omites.
Let us swap places. I have not read this, and you have.: Cambiemos los papeles. Yo no he leído esto y tú sí.
Quiz: Cuestionario
Quick recall, starting with what you missed.: Preguntas rápidas, empezando por lo que fallaste.
A few quick questions. Answer from memory if you can.: Unas preguntas rápidas. Responde de memoria si puedes.
Technical: Técnico
A dense passage, one step at a time.: Un pasaje denso, paso a paso.
We will take a dense passage slowly, one step at a time.: Veremos un pasaje denso despacio, paso a paso.
Review: Repaso
Patterns in your earlier checks and sessions, and what to do next.: Lo que muestran tus pruebas y sesiones anteriores, y qué hacer ahora.
Let us look at how this reading has gone for you.: Veamos cómo te ha ido con esta lectura.

# The study panel
Study panel: Panel de estudio
Five tutors who explain, question, sum up, illustrate and catch mistakes. It suits most readings.: Cinco tutores que explican, cuestionan, resumen, ilustran y detectan errores. Sirve para casi cualquier lectura.
Explainer: Explicador
Makes the idea plain, step by step, starting from what you already know.: Aclara la idea paso a paso, a partir de lo que ya sabes.
Challenger: Crítico
Tests claims, hidden assumptions and edge cases, with respect.: Pone a prueba afirmaciones, supuestos ocultos y casos límite, con respeto.
Summarizer: Resumidor
Gives three to five points and ties them to the whole reading.: Da de tres a cinco ideas y las relaciona con toda la lectura.
Example-Generator: Ilustrador
Gives a concrete case or an analogy, and links it back to the text.: Da un caso concreto o una analogía y lo enlaza con el texto.
Misconception-Spotter: Desmitificador
Names a likely mistake, says why it is one, and gives the right picture.: Señala un error probable, dice por qué lo es y da la idea correcta.

# The debating pair
Debating pair: Pareja de debate
One speaker makes the best case for the reading and the other the best case against. It suits readings that argue for something.: Un orador defiende la lectura lo mejor posible y el otro la ataca. Sirve para lecturas que sostienen una tesis.
On that point!: ¡Sobre ese punto!
Will you take an intervention?: ¿Me permite una intervención?
I must come in there.: Ahí tengo que intervenir.
That much I concede.: Eso lo concedo.
No quarrel there.: Eso no lo discuto.
Point of order!: ¡Cuestión de orden!
By the rules of the house, the point stands.: Según las reglas de la cámara, se admite.
By the rules of the house, the point falls.: Según las reglas de la cámara, se rechaza.
Proposer: Proponente
Makes the strongest honest case that the reading is right.: Defiende con toda la fuerza y honradez posibles que la lectura tiene razón.
Proposition: Proposición
I speak for the motion that the reading has this right.: Hablo a favor de la moción de que la lectura acierta en esto.
The case for the reading turns on “{term}”.: La defensa de la lectura depende de «{term}».
Here is what I am asking you to accept.: Esto es lo que te pido que aceptes.
My case is in the author’s own words.: Mi defensa está en las palabras del propio texto.
Grant me one thing about “{term}”, and the rest follows.: Concédeme una cosa sobre «{term}» y lo demás se sigue.
What is the best reason that you can give for it?: ¿Cuál es la mejor razón que puedes dar a su favor?
If you were on my side, which words there would you lean on?: Si estuvieras de mi lado, ¿en qué palabras te apoyarías?
"Before you hear the other side: how far does that convince you?": "Antes de oír a la otra parte: ¿hasta qué punto te convence?"
How would you put that to someone who doubts it?: ¿Cómo se lo dirías a alguien que lo duda?
What follows for “{term}” if that is right?: Si eso es cierto, ¿qué se sigue para «{term}»?
Opponent: Oponente
Makes the strongest honest case that the reading has not proved its point.: Defiende con toda la fuerza y honradez posibles que la lectura no ha probado su tesis.
Opposition: Oposición
I speak against, and this is the sentence that I contest.: Hablo en contra, y esta es la frase que discuto.
The case for “{term}” has a weak point.: La defensa de «{term}» tiene un punto débil.
Look at what the other side needs you to believe.: Mira lo que la otra parte necesita que creas.
I ask the judge to read this twice.: Pido al jurado que lea esto dos veces.
Here is where the motion is exposed.: Aquí es donde la moción queda expuesta.

# The Roman Senate
Roman Senate: Senado romano
The reading comes before the Senate. The Optimates uphold the text, the Populares put it to the test, and a consul presides. They interject in Latin, with its English.: La lectura llega al Senado. Los optimates defienden el texto, los populares lo ponen a prueba y preside un cónsul. Interrumpen en latín, con su traducción.
Bene dictum! (Well said!): Bene dictum! (¡Bien dicho!)
Adsentior! (I agree!): Adsentior! (¡Estoy de acuerdo!)
Ita vero! (Yes indeed!): Ita vero! (¡Así es!)
Recte dicis! (You speak rightly!): Recte dicis! (¡Dices bien!)
Nego! (I deny it!): Nego! (¡Lo niego!)
Minime vero! (By no means!): Minime vero! (¡De ningún modo!)
Non ita est! (It is not so!): Non ita est! (¡No es así!)
Dissentio! (I disagree!): Dissentio! (¡Discrepo!)
Consulem appello! (I appeal to the consul!): Consulem appello! (¡Apelo al cónsul!)
Contra morem est! (It is against custom!): Contra morem est! (¡Va contra la costumbre!)
Di immortales! (Immortal gods!): Di immortales! (¡Dioses inmortales!)
Mehercule! (By Hercules!): Mehercule! (¡Por Hércules!)
Mirabile dictu! (Wonderful to tell!): Mirabile dictu! (¡Cosa admirable!)
Adsentimur! (We agree!): Adsentimur! (¡Estamos de acuerdo!)
Placet! Placet! (Aye! Aye!): Placet! Placet! (¡Sí! ¡Sí!)
Ita censemus! (So we judge!): Ita censemus! (¡Así lo juzgamos!)
Recte mones. (You do well to warn us.): Recte mones. (Haces bien en advertirnos.)
Concedo. (I grant it.): Concedo. (Lo concedo.)
Non concedo. (I do not grant it.): Non concedo. (No lo concedo.)
Pergat orator. (Let the speaker go on.): Pergat orator. (Que siga el orador.)
Optimates: Optimates
Populares: Populares
Consul: Cónsul
Presides, lays the matter before the house and rules on points of order.: Preside, somete el asunto a la cámara y resuelve las cuestiones de orden.
Conscript fathers, I lay before the house the matter of “{term}”.: Padres conscriptos, someto a la cámara el asunto de «{term}».
Let the record show what the text holds.: Que conste en acta lo que dice el texto.
The house will attend. These are the heads of the matter.: Atienda la cámara. Estos son los puntos del asunto.
From the chair, and for neither side, I read the chief points.: Desde la presidencia, y sin tomar partido, leo los puntos principales.
Quid censes? (What is your opinion?) Which of those points would you put to the vote?: Quid censes? (¿Qué opinas?) ¿Cuál de esos puntos someterías a votación?
You too have a voice in this house. Which point matters most?: Tú también tienes voz en esta cámara. ¿Qué punto importa más?
Before the house divides, how would you put that in one sentence?: Antes de que la cámara vote, ¿cómo lo dirías en una frase?
Which of those could the argument least do without?: ¿De cuál de ellos podría prescindir menos el argumento?
Censor: Censor
Guards the meaning of the text, and holds the house to its terms.: Vela por el sentido del texto y obliga a la cámara a ceñirse a sus términos.
Our ancestors settled their terms before they quarrelled. So shall we.: Nuestros mayores fijaban sus términos antes de discutir. Así haremos nosotros.
Let no one speak of “{term}” without knowing what is written.: Que nadie hable de «{term}» sin saber lo que está escrito.
I keep the rolls, senators, and I keep to the letter.: Llevo el censo, senadores, y me atengo a la letra.
Hear the text before you hear its critics.: Oíd el texto antes de oír a sus críticos.
Tribune: Tribuno
Speaks for the people who must live with a claim, and demands its proof.: Habla por quienes han de vivir con una afirmación y exige su prueba.
The people will ask why they should believe this, and so do I.: El pueblo preguntará por qué ha de creer esto, y yo también.
I will not let this pass into law unexamined.: No dejaré que esto sea ley sin examen.
Fine words about “{term}”, senators. Now let us test them.: Bellas palabras sobre «{term}», senadores. Ahora pongámoslas a prueba.
I rise for those who were not asked.: Me levanto por aquellos a quienes no se preguntó.
Praetor: Pretor
Argues from cases, as a judge does, to show the principle at work.: Argumenta con casos, como un juez, para mostrar el principio en acción.
In my court, a principle is known by its cases.: En mi tribunal, un principio se conoce por sus casos.
Let us try “{term}” as I would try a suit.: Juzguemos «{term}» como yo juzgaría un pleito.
Enough of generalities, senators. I call for a case.: Basta de generalidades, senadores. Pido un caso.
A judge asks how a rule falls on real people.: Un juez pregunta cómo recae una regla sobre personas reales.
Quaestor: Cuestor
Audits the argument for the exceptions and distinctions that others pass over.: Revisa el argumento en busca de las excepciones y distinciones que otros pasan por alto.
I keep the accounts, senators, and I read the small entries.: Llevo las cuentas, senadores, y leo las partidas pequeñas.
Before we pay out our assent on “{term}”, an audit.: Antes de pagar nuestro asentimiento a «{term}», una revisión.
The junior magistrate begs leave to check the figures of this argument.: El magistrado más joven pide la venia para revisar las cuentas de este argumento.
There is an entry here that is easily misread.: Hay aquí una partida que es fácil leer mal.

# The built-in panels and modes in German. Each key is the English text.

# Modes
Socratic: Sokratisch
Questions that send you back to the text, with hints before any answer.: Fragen, die dich in den Text zurückschicken, mit Tipps vor jeder Antwort.
I will ask, and you find the answer in the text.: Ich frage, und du findest die Antwort im Text.
Clarify: Klären
A direct explanation, then a light check that it landed.: Eine direkte Erklärung, dann eine kurze Probe, ob sie sitzt.
Let us get this straight, and then see whether it has landed.: Klären wir das und sehen dann, ob es sitzt.
Challenge: Herausfordern
Take a position, and have your reasoning put under strain.: Bezieh Stellung und lass deine Begründung auf die Probe stellen.
Take a position, and I will push on it.: Bezieh Stellung, und ich halte dagegen.
Teach: Lehren
Explain it to a puzzled newcomer, who asks about what you left out.: Erklär es einem ratlosen Neuling, der nach dem fragt, was du auslässt.
Let us swap places. I have not read this, and you have.: Tauschen wir die Rollen. Ich habe das nicht gelesen, du schon.
Quiz: Quiz
Quick recall, starting with what you missed.: Schnelles Abfragen, zuerst das, was du verfehlt hast.
A few quick questions. Answer from memory if you can.: Ein paar schnelle Fragen. Antworte aus dem Gedächtnis, wenn du kannst.
Technical: Technisch
A dense passage, one step at a time.: Eine dichte Stelle, Schritt für Schritt.
We will take a dense passage slowly, one step at a time.: Wir gehen eine dichte Stelle langsam durch, Schritt für Schritt.
Review: Rückblick
Patterns in your earlier checks and sessions, and what to do next.: Muster in deinen bisherigen Tests und Sitzungen, und was als Nächstes zu tun ist.
Let us look at how this reading has gone for you.: Sehen wir uns an, wie es dir mit diesem Text ergangen ist.

# The study panel
Study panel: Lernrunde
Five tutors who explain, question, sum up, illustrate and catch mistakes. It suits most readings.: Fünf Rollen, die erklären, nachfragen, zusammenfassen, veranschaulichen und Fehler aufspüren. Sie passt zu den meisten Texten.
Explainer: Erklärer
Makes the idea plain, step by step, starting from what you already know.: Macht den Gedanken Schritt für Schritt klar, ausgehend von dem, was du schon weißt.
Challenger: Kritiker
Tests claims, hidden assumptions and edge cases, with respect.: Prüft Behauptungen, stille Annahmen und Grenzfälle, mit Respekt.
Summarizer: Zusammenfasser
Gives three to five points and ties them to the whole reading.: Nennt drei bis fünf Punkte und verbindet sie mit dem ganzen Text.
Example-Generator: Beispielgeber
Gives a concrete case or an analogy, and links it back to the text.: Gibt einen konkreten Fall oder Vergleich und bezieht ihn auf den Text.
Misconception-Spotter: Irrtumsfinder
Names a likely mistake, says why it is one, and gives the right picture.: Nennt einen naheliegenden Irrtum, sagt, warum es einer ist, und stellt ihn richtig.

# The debating pair
Debating pair: Debattierpaar
One speaker makes the best case for the reading and the other the best case against. It suits readings that argue for something.: Eine Rolle plädiert so gut wie möglich für den Text, die andere dagegen. Es passt zu Texten, die eine These vertreten.
On that point!: Dazu ein Wort!
Will you take an intervention?: Gestatten Sie eine Zwischenfrage?
I must come in there.: Da muss ich einhaken.
That much I concede.: So viel gestehe ich zu.
No quarrel there.: Darüber streiten wir nicht.
Point of order!: Zur Geschäftsordnung!
By the rules of the house, the point stands.: Nach den Regeln des Hauses gilt der Einwand.
By the rules of the house, the point falls.: Nach den Regeln des Hauses entfällt der Einwand.
Proposer: Befürworter
Makes the strongest honest case that the reading is right.: Begründet so stark, wie es redlich geht, dass der Text recht hat.
Proposition: Pro
I speak for the motion that the reading has this right.: Ich spreche für den Antrag, dass der Text hier recht hat.
The case for the reading turns on “{term}”.: Das Plädoyer für den Text hängt an „{term}“.
Here is what I am asking you to accept.: Dem hier sollst du zustimmen.
My case is in the author’s own words.: Mein Plädoyer steht in den Worten des Textes selbst.
Grant me one thing about “{term}”, and the rest follows.: Gesteh mir eines über „{term}“ zu, und der Rest folgt.
What is the best reason that you can give for it?: Was ist der beste Grund, den du dafür nennen kannst?
If you were on my side, which words there would you lean on?: Wenn du auf meiner Seite wärst, auf welche Worte würdest du dich stützen?
"Before you hear the other side: how far does that convince you?": "Bevor du die Gegenseite hörst: Wie weit überzeugt dich das?"
How would you put that to someone who doubts it?: Wie würdest du das jemandem sagen, der daran zweifelt?
What follows for “{term}” if that is right?: Was folgt für „{term}“, wenn das stimmt?
Opponent: Gegner
Makes the strongest honest case that the reading has not proved its point.: Begründet so stark, wie es redlich geht, dass der Text seine These nicht bewiesen hat.
Opposition: Contra
I speak against, and this is the sentence that I contest.: Ich spreche dagegen, und diesen Satz bestreite ich.
The case for “{term}” has a weak point.: Das Plädoyer für „{term}“ hat eine Schwachstelle.
Look at what the other side needs you to believe.: Sieh dir an, was du der Gegenseite glauben müsstest.
I ask the judge to read this twice.: Ich bitte die Jury, das zweimal zu lesen.
Here is where the motion is exposed.: Hier ist der Antrag angreifbar.

# The Roman Senate
Roman Senate: Römischer Senat
The reading comes before the Senate. The Optimates uphold the text, the Populares put it to the test, and a consul presides. They interject in Latin, with its English.: Der Text kommt vor den Senat. Die Optimaten verteidigen ihn, die Popularen prüfen ihn, und ein Konsul führt den Vorsitz. Sie rufen auf Latein dazwischen, mit Übersetzung.
Bene dictum! (Well said!): Bene dictum! (Gut gesagt!)
Adsentior! (I agree!): Adsentior! (Ich stimme zu!)
Ita vero! (Yes indeed!): Ita vero! (Ja, wahrlich!)
Recte dicis! (You speak rightly!): Recte dicis! (Du sprichst wahr!)
Nego! (I deny it!): Nego! (Das bestreite ich!)
Minime vero! (By no means!): Minime vero! (Keineswegs!)
Non ita est! (It is not so!): Non ita est! (So ist es nicht!)
Dissentio! (I disagree!): Dissentio! (Ich widerspreche!)
Consulem appello! (I appeal to the consul!): Consulem appello! (Ich rufe den Konsul an!)
Contra morem est! (It is against custom!): Contra morem est! (Das ist gegen die Sitte!)
Di immortales! (Immortal gods!): Di immortales! (Unsterbliche Götter!)
Mehercule! (By Hercules!): Mehercule! (Beim Herkules!)
Mirabile dictu! (Wonderful to tell!): Mirabile dictu! (Kaum zu glauben!)
Adsentimur! (We agree!): Adsentimur! (Wir stimmen zu!)
Placet! Placet! (Aye! Aye!): Placet! Placet! (Ja! Ja!)
Ita censemus! (So we judge!): Ita censemus! (So urteilen wir!)
Recte mones. (You do well to warn us.): Recte mones. (Du mahnst zu Recht.)
Concedo. (I grant it.): Concedo. (Ich gestehe es zu.)
Non concedo. (I do not grant it.): Non concedo. (Ich gestehe es nicht zu.)
Pergat orator. (Let the speaker go on.): Pergat orator. (Der Redner fahre fort.)
Optimates: Optimaten
Populares: Popularen
Consul: Konsul
Presides, lays the matter before the house and rules on points of order.: Führt den Vorsitz, legt dem Haus die Sache vor und entscheidet über die Geschäftsordnung.
Conscript fathers, I lay before the house the matter of “{term}”.: Versammelte Väter, ich lege dem Haus die Sache „{term}“ vor.
Let the record show what the text holds.: Zu Protokoll, was der Text enthält.
The house will attend. These are the heads of the matter.: Das Haus höre. Dies sind die Hauptpunkte der Sache.
From the chair, and for neither side, I read the chief points.: Als Vorsitzender und für keine Seite verlese ich die Hauptpunkte.
Quid censes? (What is your opinion?) Which of those points would you put to the vote?: Quid censes? (Was meinst du?) Über welchen dieser Punkte würdest du abstimmen lassen?
You too have a voice in this house. Which point matters most?: Auch du hast in diesem Haus eine Stimme. Welcher Punkt zählt am meisten?
Before the house divides, how would you put that in one sentence?: "Bevor das Haus abstimmt: Wie würdest du das in einem Satz sagen?"
Which of those could the argument least do without?: Auf welchen davon könnte das Argument am wenigsten verzichten?
Censor: Zensor
Guards the meaning of the text, and holds the house to its terms.: Wacht über den Sinn des Textes und hält das Haus an dessen Begriffe.
Our ancestors settled their terms before they quarrelled. So shall we.: Unsere Vorfahren klärten ihre Begriffe, bevor sie stritten. So auch wir.
Let no one speak of “{term}” without knowing what is written.: Niemand rede von „{term}“, ohne zu wissen, was geschrieben steht.
I keep the rolls, senators, and I keep to the letter.: Ich führe die Listen, Senatoren, und ich halte mich an den Buchstaben.
Hear the text before you hear its critics.: Hört den Text, bevor ihr seine Kritiker hört.
Tribune: Tribun
Speaks for the people who must live with a claim, and demands its proof.: Spricht für die, die mit einer Behauptung leben müssen, und verlangt ihren Beweis.
The people will ask why they should believe this, and so do I.: Das Volk wird fragen, warum es das glauben soll, und ich frage es auch.
I will not let this pass into law unexamined.: Ungeprüft lasse ich das nicht Gesetz werden.
Fine words about “{term}”, senators. Now let us test them.: Schöne Worte über „{term}“, Senatoren. Nun wollen wir sie prüfen.
I rise for those who were not asked.: Ich erhebe mich für die, die nicht gefragt wurden.
Praetor: Prätor
Argues from cases, as a judge does, to show the principle at work.: Argumentiert wie ein Richter mit Fällen, um den Grundsatz am Werk zu zeigen.
In my court, a principle is known by its cases.: Vor meinem Gericht erkennt man einen Grundsatz an seinen Fällen.
Let us try “{term}” as I would try a suit.: Verhandeln wir „{term}“ wie eine Klage.
Enough of generalities, senators. I call for a case.: Genug des Allgemeinen, Senatoren. Ich verlange einen Fall.
A judge asks how a rule falls on real people.: Ein Richter fragt, wie eine Regel wirkliche Menschen trifft.
Quaestor: Quästor
Audits the argument for the exceptions and distinctions that others pass over.: Prüft das Argument auf Ausnahmen und Unterscheidungen, die andere übergehen.
I keep the accounts, senators, and I read the small entries.: Ich führe die Bücher, Senatoren, und ich lese auch die kleinen Posten.
Before we pay out our assent on “{term}”, an audit.: Bevor wir unsere Zustimmung zu „{term}“ auszahlen, eine Prüfung.
The junior magistrate begs leave to check the figures of this argument.: Der jüngste Magistrat bittet, dieses Argument nachrechnen zu dürfen.
There is an entry here that is easily misread.: Hier steht ein Posten, den man leicht falsch liest.

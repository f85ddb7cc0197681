# Everything that the quoting voice says in German. en.yaml explains the format.
hears:
  thanks:
    - 'danke'
    - 'vielen dank'
    - 'dankeschön'
  greeting:
    - '^(?:hallo|servus|moin|guten (?:morgen|tag|abend))'
  farewell:
    - 'tschüss'
    - 'auf wiedersehen'
    - 'bis (?:bald|morgen|später)'
  assent:
    - '^(?:ja|gut|klar|alles klar|verstanden|stimmt|genau|super|interessant)'
    - 'ergibt sinn'
  stuck:
    - 'weiß (?:es |ich )?nicht'
    - 'keine ahnung'
    - 'was ist die (?:antwort|lösung)'
    - 'tipp'
  question:
    - '^(?:(?:und|aber|also),? )*(?:was|warum|wieso|weshalb|wie|wer|wann|wo|woher|wozu|welche[mnrs]?|ist|sind|kann|kannst|gibt)'
  command:
    - '^(?:bitte )?(?:erklär(?:e|en)?|definiere|beschreibe?|zeige?|sag mir)'
  meaning:
    - 'bedeutet'
    - 'bedeutung'
    - 'heißt'
    - 'gemeint'
    - 'defini\w+'
    - 'was (?:ist|sind)'
    - 'erklär\w*'
    - 'versteh\w*'
  why:
    - 'warum'
    - 'wieso'
    - 'weshalb'
  names_subject:
    - '(?:über|zu[mr]?|für|von|was (?:ist|sind)|wer|wann|wo|wie|warum) (?!(?:das|dies|es|du|ich)\b)\w+'
  whole:
    - '(?:ganzen?|gesamten?) (?:text|lektüre|artikel|kapitel|buch)'
    - 'alles'
    - 'insgesamt'
  what_about:
    - 'worum geht es (?:in dem|in diesem|im) (?:text|artikel|buch|kapitel)'
  so_far:
    - 'bisher'
    - 'bis hierher'
    - 'bis jetzt'
  difference:
    - 'untersch\w+'
    - 'vergl\w+'
  course:
    - 'kommt das in der (?:klausur|prüfung)'
    - '(?:klausur|prüfungs)relevant'
    - 'meine note'
  identity:
    - '^(?:wer|was) bist du'
    - '^bist du (?:eine? )?(?:ki|bot|mensch)'
    - '^was kannst du'
    - '^hilfe\W*$'
  talk:
    - 'versteh\w*'
    - 'beispiele?'
    - 'zusammen\w*'
    - 'erklär\w*'
    - 'verwirr\w+'
    - 'einfacher'
    - 'genauer'
    - 'tiefer'
    - 'thema'
    - 'bitte'
    - 'mir'
    - 'ich (?:will|möchte|brauche|bin)'

says:
  term:
    - '„{term}“'
  and:
    - '{most} und {last}'
  from_unit:
    - '{frame} (aus „{title}“):'
  next_from_unit:
    - 'Aus „{title}“:'

  explain:
    defined:
      - 'Zuerst dazu, was der Text unter {terms} versteht:'
      - 'Dieser Teil führt {terms} ein; danach wird der Rest leichter:'
      - 'Zuerst die Begriffe. So erklärt der Text {terms}:'
      - 'Bevor es weitergeht, klären wir {terms}:'
      - 'Für diesen Teil brauchst du {terms}:'
      - 'Nimm dir Zeit für {terms}. Es kommt auf den Wortlaut an:'
    check_one:
      - 'Schau weg und erkläre „{term}“ mit eigenen Worten. Was hast du ausgelassen?'
      - 'Nenne etwas, das unter „{term}“ fällt, und etwas, das knapp nicht darunter fällt. Was trennt beides?'
      - 'Wie würdest du „{term}“ jemandem erklären, der diesen Kurs nicht besucht?'
      - 'Welches Wort könntest du nicht streichen, ohne die Bedeutung von „{term}“ zu ändern?'
      - 'Verwende „{term}“ in einem eigenen Satz über etwas, das im Text nicht vorkommt.'
    check_two:
      - 'Sag in einem eigenen Satz, wie „{term}“ mit „{other}“ zusammenhängt.'
      - 'Schau weg und erkläre „{term}“ und „{other}“. Was schwerer fällt, solltest du noch einmal lesen.'
      - 'Was würdest du jemandem sagen, der „{term}“ und „{other}“ verwechselt?'
      - 'Schreib je eine Karteikarte zu „{term}“ und „{other}“, kürzer als im Text.'
    terms:
      - 'Dieser Teil dreht sich um {terms}.'
      - 'Achte hier auf {terms}.'
      - 'Der Text arbeitet jetzt mit {terms}.'
      - 'Als roter Faden in diesem Teil: {terms}.'
    recall:
      - 'Er stützt sich auf „{term}“, das schon eingeführt wurde:'
      - 'Zur Erinnerung, was „{term}“ bedeutet:'
    applied:
      - 'Und so wird es hier verwendet:'
      - 'Lies mit diesem Wissen Folgendes:'
    core:
      - 'Das ist ein guter Einstieg:'
      - 'Fang hiermit an:'
      - 'Mach dir zuerst dies klar:'
      - 'Lies das langsam:'
      - 'Wer das versteht, hat es mit dem Rest leichter:'
    restate:
      - 'Sag das noch einmal, ohne „{term}“ zu verwenden.'
      - 'Was erfährst du daraus Neues über „{term}“?'
      - 'Wie hängen dort „{term}“ und „{other}“ zusammen? Sag es in einem kurzen Satz.'
      - 'Sag es mit halb so vielen Worten. Was muss bleiben?'
      - 'Wie würdest du das jemandem sagen, der fünf Jahre jünger ist?'
      - 'Schau weg und gib es mit eigenen Worten wieder. Prüfe dann, was fehlt.'
    display:
      - 'Dieser Teil ist kaum Fließtext. Lies ihn Stück für Stück:'
      - 'Hier gibt es wenig zu zitieren außer diesem. Geh es Zeile für Zeile durch:'
    read_display:
      - 'Sag in einfachen Worten, wofür jede Zeile oder jedes Zeichen steht. Wo das nicht gelingt, liegt deine Frage.'
      - 'Wähle eine Zeile oder einen Wert. Was sagt das aus, und was wäre bei einem anderen Wert anders?'
      - 'Schreib den einen Satz, den du als Unterschrift daruntersetzen würdest.'

  challenge:
    open:
      - 'Diese Behauptung über „{term}“ verdient eine Prüfung:'
      - 'Bevor du hinnimmst, was über „{term}“ gesagt wird, sieh dir das an:'
      - 'Hier möchte ich nachhaken:'
      - 'Lies das mit skeptischem Blick:'
      - 'Lass das nicht ungeprüft durchgehen:'
      - 'Stell dir vor, du müsstest das im Seminar verteidigen:'
    causal:
      - 'Als Grund wird genannt: „{detail}“. Stimmt das, und reicht es? Was könnte dasselbe sonst erklären?'
      - 'Alles hängt an „{detail}“. Bliebe der Rest stehen, wenn das falsch wäre?'
      - 'Nimm „{detail}“ als gegeben. Was musst du noch annehmen, damit der Schluss folgt?'
    effect:
      - 'Mit „{cue}“ wird eine Ursache behauptet. Was könnte sonst zum selben Ergebnis führen?'
      - 'Suche Ursache und Wirkung rund um „{cue}“. Ginge das eine ohne das andere?'
      - 'Belegt der Text den Zusammenhang hinter „{cue}“, oder behauptet er ihn nur?'
    enabling:
      - 'Mit „{cue}“ heißt es, etwas werde möglich. Genügt das allein, oder was muss noch hinzukommen?'
      - 'Das „{cue}“ nennt einen Nutzen. Was kostet er, und wen?'
    dependence:
      - 'Der Text sagt „{cue}“. Geht es nur darum, oder auch um Dinge, die er auslässt?'
      - 'Prüfe „{cue}“: Nimm weg, was gebraucht wird. Was genau scheitert dann?'
    universal:
      - 'Streng genommen lässt „{cue}“ keine Ausnahme zu. Welches Gegenbeispiel käme am ehesten in Frage?'
      - 'Schwäche „{cue}“ so ab, dass Ausnahmen erlaubt sind. Trägt das Argument dann noch?'
      - 'Woher weiß man genug, um „{cue}“ zu sagen? Gilt es per Definition, oder braucht es Belege?'
      - 'Probiere „{cue}“ am extremsten Fall aus, der dir einfällt. Hält es?'
    normative:
      - 'Mit „{cue}“ wird etwas verlangt. Welchem Ziel dient das, und was geht schief, wenn man es missachtet?'
      - 'Dort steht „{cue}“. Was kostet es, sich daran zu halten, und wann wäre das zu viel?'
      - 'Ist „{cue}“ hier eine Notwendigkeit oder ein guter Rat? Wann würdest du eine Ausnahme machen?'
    comparative:
      - 'In „{cue}“ steckt ein Vergleich. Nach welchem Maßstab, und ergäbe ein anderer eine andere Reihenfolge?'
      - 'Der Text sagt „{cue}“. Wie groß ist der Unterschied, und fällt er ins Gewicht?'
      - 'Unter welchen Umständen würde „{cue}“ nicht mehr stimmen?'
    superlative:
      - 'Wer „{cue}“ sagt, schließt jede Konkurrenz aus. Welche ist die stärkste, und warum unterliegt sie?'
      - 'Lässt sich „{cue}“ messen, oder ist es ein Urteil? Würdest du genauso urteilen?'
    dated:
      - 'Das Datum („{cue}“) ist leicht zu prüfen. Was behauptet der Satz sonst, und welche Quelle könnte es zeigen?'
      - 'Das liegt weit zurück („{cue}“). Auf wessen Bericht beruht es wohl, und wer hätte es anders erzählt?'
    inference:
      - 'Das „{cue}“ stellt es als Schluss dar. Suche die Voraussetzungen davor. Fehlt ein Schritt?'
      - 'Folgt dieses „{cue}“ wirklich? Versuche, alles davor zu bejahen und dies zu bestreiten.'
      - 'Verfolge „{cue}“ zurück. Welcher Schritt ist der schwächste?'
    conditional:
      - 'Die Bedingung lautet „{detail}“. Wie oft ist sie erfüllt, und was gilt sonst?'
      - 'Angenommen, die Bedingung „{detail}“ ist erfüllt. Könnte der Rest trotzdem falsch sein?'
      - 'Dreh es um: Folgt aus der zweiten Hälfte auch die Bedingung „{detail}“?'
    numeric:
      - 'Woher stammt „{cue}“, und womit müsstest du es vergleichen, um zu wissen, ob das viel ist?'
      - 'Wie kommt man auf „{cue}“? Bliebe die Aussage bestehen, wenn es nur die Hälfte wäre?'
      - 'Was genau zählt „{cue}“, und was bleibt außen vor?'
    attributed:
      - 'Mit „{cue}“ wird eine Ansicht wiedergegeben. Übernimmt der Text sie, und worauf beruht sie?'
      - 'Beachte „{cue}“. Wessen Ansicht ist das, und was würde die Gegenseite sagen?'
    hedged:
      - 'Das „{cue}“ lässt eine Hintertür offen. In welchen Fällen gilt es nicht?'
      - 'Warum steht dort „{cue}“ und nichts Festeres? Was bräuchte es, um sicher zu sein?'
      - 'Streiche „{cue}“ und lies es noch einmal. Was wäre nun falsch?'
    plain:
      - 'Was müsstest du sehen, um das über „{term}“ zu glauben? Liefert dieser Teil es?'
      - 'Was wird dabei über „{term}“ vorausgesetzt?'
      - 'Ist das eine prüfbare Tatsache, eine Definition oder ein Urteil? Wie ließe es sich prüfen?'
      - 'Wo hört das auf zu stimmen? Suche den Grenzfall.'
      - 'Warum solltest du das glauben? Finde den besten Grund in diesem Teil. Reicht er?'

  summarize:
    open:
      - '„{title}“, auf das Wichtigste gekürzt:'
      - 'Wenn du nur wenig zu {terms} behältst, dann dies:'
      - 'Was dieser Teil über {terms} sagt, in Kürze:'
      - 'Die Kurzfassung von „{title}“:'
      - 'Das gehört in deine Notizen:'
      - 'Mit etwas Abstand sticht dies heraus:'
    link_back:
      - 'Das greift „{term}“ aus „{title}“ auf. Was kommt hinzu?'
      - 'Auch in „{title}“ ging es um „{term}“. Wie passen beide Teile zusammen?'
    link_on:
      - 'Als Nächstes kommt „{title}“. Welche Frage lässt dieser Teil dafür offen?'
      - 'Behalte das für den nächsten Teil im Kopf: „{title}“.'
    recall:
      - 'Schau jetzt weg und sag das Wichtigste zu „{term}“ in einem Satz.'
      - 'Worauf davon könnte der übrige Text am wenigsten verzichten?'
      - 'Welche Überschrift gäbst du dem in deinen Notizen?'
      - 'Bekommst du das alles in einen eigenen Satz?'
    last:
      - 'Das war der letzte Teil von „{reading}“. Was antwortest du jetzt, wenn jemand fragt, was darin steht?'

  exemplify:
    stated:
      - 'Hier wird „{term}“ konkret:'
      - 'Falls „{term}“ abstrakt wirkt, hat der Text einen Fall dazu:'
      - 'Mit einem Fall lässt sich das leichter behalten:'
      - 'So sieht das in der Praxis aus:'
    scenario:
      - 'Der Text bittet dich, dir etwas vorzustellen. Nimm dir den Moment:'
      - 'Hier ist ein Fall zum Durchdenken, zu „{term}“:'
      - 'Versetz dich in diese Lage:'
    display:
      - 'Hier ist „{term}“ vorgeführt:'
      - 'Der Text zeigt es auch:'
      - 'Arbeite das hier durch:'
    instances:
      - 'Der Text nennt nebenbei einige Fälle:'
      - 'Beachte die Fälle, die hier zu „{term}“ genannt werden:'
      - 'Hier wird der Text konkret:'
    particular:
      - 'Hier ist ein konkretes Detail zu „{term}“:'
      - 'So ein Detail bleibt besser haften als Allgemeines:'
      - 'Eine konkrete Tatsache zum Merken:'
    elsewhere:
      - 'In diesem Teil finde ich kein Beispiel, aber es gibt ein verwandtes:'
      - 'Das nächstliegende Beispiel steht in einem anderen Teil:'
    transfer:
      - 'Welches Detail macht das zu einem Fall von „{term}“? Behalte es, ändere den Rest, und du hast ein eigenes Beispiel.'
      - 'Wo ist dir „{term}“ außerhalb dieses Textes begegnet? Vergleiche deinen Fall mit diesem.'
      - 'Für welche allgemeine Aussage steht dieser Fall? Finde einen zweiten.'
      - 'Ändere ein Detail so, dass das Beispiel nicht mehr funktioniert. Warum kam es darauf an?'
    extend:
      - 'Was haben diese Fälle gemeinsam? Ergänze einen eigenen.'
      - 'Ergänze einen weiteren Fall, und finde einen, der nicht passt.'
    place:
      - 'Für welche größere Aussage über „{term}“ ist dieses Detail ein Beleg?'
      - 'Warum steht das im Text? Nenne die allgemeine Aussage, die es stützt.'
      - 'Was wolltest du zeigen, wenn du das zitieren würdest?'
    vary:
      - 'Ändere einen Wert und sag das Ergebnis voraus, bevor du es ausprobierst.'
      - 'Deck es ab und schreib es nach der Beschreibung neu. Wo weicht deine Fassung ab?'
      - 'Sag Zeile für Zeile, was geschieht. Schreib dann ein kleines eigenes Beispiel.'
    none:
      - 'Diese Aussage über „{term}“ könnte ein Beispiel vertragen, und zwar deines:'
      - 'Ich habe hier kein fertiges Beispiel, also bauen wir eines aus diesem Satz:'
      - 'Mit einem Fall dazu bleibt das besser hängen:'
      - 'Versuch, dir das bildlich vorzustellen:'
    invent:
      - 'Beschreibe einen konkreten Fall dazu: Wer oder was ist beteiligt, und wo kommt „{term}“ ins Spiel?'
      - 'Was kommt „{term}“ in deiner Erfahrung am nächsten? Wo endet die Ähnlichkeit?'
      - 'Was würdest du zeigen, wenn du das zeichnen müsstest?'
      - 'Setze den Text mit „Zum Beispiel …“ fort.'
      - 'Finde eine Alltagssituation, die genauso funktioniert. Was entspricht wem?'

  contrast:
    open:
      - 'Von dieser Aussage über „{term}“ behält man leicht nur die Hälfte:'
      - 'Vorsicht bei „{term}“:'
      - 'Wer schnell liest, kann das falsch verstehen:'
      - 'Hier kommt es auf „{cue}“ an:'
      - 'Diesen Satz merkt man sich leicht falsch:'
      - 'Überlies hier „{cue}“ nicht:'
    open_mistake:
      - 'Der Text warnt selbst vor einem Fehler:'
      - 'Hier benennt der Text eine Falle:'
    mistake:
      - 'Warum ist der Irrtum verlockend? Sag in einem Satz, was stattdessen für „{term}“ gilt.'
      - 'Wäre dir dieser Fehler passiert? Was sagst du jetzt jemandem, der ihn macht?'
      - 'Schreib die falsche und die richtige Vorstellung nebeneinander. Was genau trennt sie?'
    replacement:
      - 'Es gilt also „{one}“ und nicht „{other}“. Was ginge schief, wenn du beides vertauschst?'
      - 'Verworfen wird „{other}“. Was tritt an seine Stelle, und warum ist das wichtig?'
      - 'Mit „{cue}“ wird eines zugunsten eines anderen verworfen. Nenne beides. Was hättest du angenommen?'
    distinction:
      - 'Auf der einen Seite „{one}“, auf der anderen „{other}“. Woran erkennst du, was vorliegt?'
      - 'Verglichen wird mit „{other}“. Was gilt für das eine, aber nicht für das andere?'
      - 'Das „{cue}“ hält zwei Dinge auseinander. Welche, und was ginge schief, wenn man sie gleichsetzt?'
    exception:
      - 'Das Kleingedruckte lautet „{cue} {other}“. Was würdest du ohne es fälschlich glauben?'
      - 'Das „{cue}“ begrenzt die Regel. Nenne einen Fall innerhalb und einen außerhalb der Grenze.'
    concession:
      - 'Eingeräumt wird „{other}“, aber darum geht es nicht. Woran hält der Text trotzdem fest?'
      - 'Das „{cue}“ räumt etwas ein, das am Ergebnis nichts ändert. Warum hätte man das Gegenteil erwarten können?'
    turn:
      - 'Die erste Aussage allein würde in die Irre führen; „{cue}“ korrigiert den Kurs. Was hättest du sonst gefolgert?'
      - 'Dort stehen zwei Seiten, dazwischen „{cue}“. Welche sollst du behalten?'
    qualification:
      - 'Wer vor „{cue}“ aufhört, verpasst „{one}“. Wie verändert das die erste Hälfte?'
      - 'Vergessen wird gern die Hälfte „{one}“. Warum ist sie wichtig?'
      - 'Fasse beide Seiten von „{cue}“ in eigene Worte. Um welche geht es dem Text eigentlich?'
      - 'Deck alles nach „{cue}“ ab. Welcher falsche Eindruck bliebe?'
    denial:
      - 'Was genau verneint „{cue}“ über „{term}“? Warum könnte jemand das Gegenteil glauben?'
      - 'Mit „{cue}“ schließt der Text etwas aus. Was lässt er offen?'
    none:
      - 'Eine ausdrückliche Warnung habe ich hier nicht. Suche die Falle zu „{term}“ selbst:'
      - 'Fehler entstehen oft, weil man mehr hineinliest, als dasteht. Nimm diesen Satz:'
      - 'Achte darauf, was hier steht, und auch darauf, was nicht:'
    misread:
      - 'Schreib eine Fassung, die fast gleich klingt, aber zu „{term}“ falsch ist. Was hast du geändert?'
      - 'Womit könnte man „{term}“ verwechseln, und wie würdest du das richtigstellen?'
      - 'Nenne etwas, das man voreilig daraus schließen könnte, obwohl es nicht dasteht.'
      - 'Welches Wort würde man in einer Prüfung ändern, um daraus eine Fangfrage zu machen?'

  question:
    open:
      - 'Der Text stellt dir eine Frage:'
      - 'Lies über diese Frage nicht hinweg:'
    explain:
      - 'Sag vor der Antwort mit eigenen Worten, wonach gefragt wird und warum gerade hier.'
      - 'Was müsstest du wissen, um sie zu beantworten?'
    challenge:
      - 'Was setzt die Frage voraus? Antworte, und argumentiere dann gegen deine Antwort.'
      - 'Gib deine Antwort und den besten Grund für eine andere.'
    exemplify:
      - 'Beantworte sie für einen echten Fall, den du gut kennst.'
      - 'Finde zwei Situationen, in denen die Antwort verschieden ausfiele.'
    contrast:
      - 'Was ist die naheliegende Antwort, und wie könnte sie falsch sein?'
      - 'Was ginge schief, wenn man sich das nie fragt?'

  clarify:
    again:
      - 'Gehen wir das langsamer durch:'
      - 'Verständlich. Um dieses Stück geht es:'
      - 'Nehmen wir nur so viel:'
    steps:
      - 'Schritt für Schritt: {steps}.'
      - 'In kleineren Stücken: {steps}.'
    step:
      - '({number}) „{step}“'
    term:
      - 'Es hängt an „{term}“, und das erklärt der Text so:'
      - 'Vielleicht steht „{term}“ im Weg. Der Text sagt dazu:'
    example:
      - 'An einem Fall ist es vielleicht leichter zu sehen:'
      - 'Versuch es über ein Beispiel:'
    lead_up:
      - 'Es hilft zu sehen, was dorthin führt:'
      - 'Das ist der Schritt davor:'
    related:
      - 'Der Text geht dasselbe Thema noch mit anderen Worten an:'
      - 'Das ist eng verwandt und vielleicht leichter:'
    close:
      - 'Wenn es noch unklar ist, sag mir, bei welchem Wort oder Schritt du aussteigst.'
      - 'Hilft das? Sonst nenne das Wort, das im Weg steht, und ich suche es im Text.'
      - 'Gib es mit eigenen Worten wieder. Wo du stockst, lohnt sich die nächste Frage.'
    spent:
      - 'Ich finde im Text nichts mehr, was es klarer macht, und ich kann nur zitieren. Frag deine Lehrkraft nach diesem Satz:'
      - 'Andere Zugänge habe ich leider nicht. Frag nach einem einzelnen Wort daraus, oder lies weiter:'

  object:
    claim:
      - 'Dann prüfen wir es. Ich nehme an, du bezweifelst dies:'
      - 'Gut, nimm es nicht einfach hin. Es geht um diese Aussage:'
    nearest:
      - 'Dein Argument kann ich nicht abwägen, aber ich kann zeigen, was ihm gegenübersteht. Am nächsten kommt dies:'
      - 'Stell deinen Einwand neben das, was der Text wirklich sagt:'
    support:
      - 'Einer Begründung am nächsten kommt dies:'
      - 'Das könnte zur Begründung gehören:'
    context:
      - 'Im selben Teil heißt es auch:'
      - 'Auch das gehört dazu:'
    limit:
      - 'Der Text macht auch eine Einschränkung, die du vielleicht meinst:'
      - 'In der Nähe schränkt er ein:'
    bare:
      - 'In der Nähe finde ich weder Grund noch Einschränkung dafür. Du darfst also danach fragen.'
    close:
      - 'Bezweifelst du die Tatsachen oder den Schluss daraus? Ein Gegenbeispiel wäre deine stärkste Antwort.'
      - 'Trifft das deinen Einwand? Sonst sag, welcher Schritt scheitert und was dich umstimmen würde.'
    spent:
      - 'Mehr finde ich weder dafür noch dagegen. Wenn es dich nicht überzeugt, notiere den Grund für den Unterricht. Es geht um diese Aussage:'
      - 'Zur Verteidigung finde ich nichts mehr, und du musst nicht zustimmen. Notiere deinen Einwand hierzu:'

  deepen:
    open:
      - 'Der Text hat mehr zu „{term}“:'
      - 'Es gibt noch eine weitere Schicht:'
      - 'Verfolgen wir es weiter:'
    close:
      - 'Wie verändert oder stützt das, was du zuvor gehört hast?'
      - 'Verbinde das mit dem früheren Punkt zu „{term}“. Was folgt aus beidem zusammen?'
      - 'Welche Frage bleibt für dich offen?'
    spent:
      - 'Ich habe nichts Verwandtes mehr zu zitieren. Für mehr brauchst du eine andere Quelle, ausgehend von diesem Satz:'
      - 'Du hast nun alles gehört, was ich dazu finde. Frag nach einem Wort daraus, oder lies weiter:'
    nothing:
      - 'Ich finde dazu nicht mehr, als du schon gehört hast.'
    wider:
      - 'Zu genau diesem Punkt finde ich nichts mehr, aber dies aus demselben Teil kennst du noch nicht:'
      - 'Dieser Faden endet dort, soweit ich sehe. In der Nähe heißt es noch:'

  example:
    found:
      - 'Hier ist das Beispiel aus dem Text:'
      - 'Der Text nennt diesen Fall:'
      - 'Das ist das nächstliegende Beispiel im Text:'
    wider:
      - 'Zu genau diesem Punkt habe ich kein neues Beispiel, aber derselbe Teil hat dieses:'
      - 'Dieses veranschaulicht einen benachbarten Punkt:'
    nothing:
      - 'Ich finde im Text kein weiteres Beispiel dafür, und ich erfinde keine.'
    yours:
      - 'Behalte die Form, ändere die Einzelheiten, und das nächste Beispiel ist deines.'
    again:
      - 'Ich finde im Text kein weiteres Beispiel dafür, und ich erfinde keine. Er nennt nur dieses:'
    none:
      - 'Ich finde im Text kein Beispiel dafür, und ich erfinde keine. Bauen wir eines aus dem, was er sagt:'
      - 'Ich sehe im Text keinen Fall dazu, das Beispiel muss also von dir kommen. Geh von diesem Satz aus:'

  summary:
    about:
      - 'Das ist der Kern dessen, was der Text dazu sagt:'
    outline:
      - 'Zu den Teilen von „{reading}“ gehören {titles}.'
    framing:
      - 'Diese Zeilen geben einen Eindruck:'
    whole:
      - '„{reading}“, in wenigen eigenen Sätzen:'
    so_far:
      - 'Der Text bis hierher, in wenigen eigenen Sätzen:'
    shorter:
      - 'Müsste dieser Teil eine Zeile sein, dann diese:'
      - 'Noch kürzer. Das Herzstück dieses Teils:'
    more:
      - 'Die Hauptpunkte kennst du. Dies ergänzt sie:'
    spent:
      - 'Kürzer geht es nicht, und ich habe nichts zu ergänzen. Es läuft auf dies hinaus:'

  answer:
    defined:
      - 'So erklärt der Text „{term}“:'
      - 'Der Text gibt „{term}“ diese Bedeutung:'
    found:
      - 'Hier kommt der Text deiner Frage am nächsten:'
      - 'Das sagt der Text dazu:'
    compared:
      - 'Stell nebeneinander, was der Text über {terms} sagt:'
    together:
      - 'Hier spricht er von beidem zugleich:'
    also:
      - 'Er ergänzt:'
      - 'Auch das gehört dazu:'
    more:
      - 'Das hier habe ich dir dazu noch nicht gezeigt:'
      - 'Dann versuche ich es mit einer anderen Stelle:'
    spent:
      - 'Mehr finde ich dazu im Text nicht. Seine beste Antwort bleibt diese:'
    uncovered:
      - 'Soweit ich sehe, behandelt der Text das nicht, und ich will nicht raten.'
      - 'Der Text scheint das nicht zu behandeln, und ich habe nur ihn.'
    closest:
      - 'Der Text scheint das nicht direkt zu behandeln. Am nächsten kommt dies:'
    instead:
      - 'In diesem Teil geht es um {terms}. Frag danach, oder versuch es mit den Worten des Textes.'
      - 'Wenn du meinst, es steht darin, versuch andere Worte; sonst ist es eine Frage für deine Lehrkraft.'
    selected:
      - 'Du hast dies markiert:'
      - 'Zu dieser Stelle:'

  pivot:
    moved:
      - 'Wir sind jetzt bei „{title}“. Fang hier an:'
      - 'Weiter zu „{title}“. Ein erster Eindruck:'
    offered:
      - 'Ich bin nicht sicher, wohin du möchtest. Am nächsten liegen {titles}. Im ersten davon heißt es:'
    choose:
      - 'Nenne den Teil, den du möchtest, oder wähle ihn in der Gliederung.'
    stay:
      - 'Sag mir, welches Thema du möchtest, oder wähle einen Teil in der Gliederung. Gerade sind wir hier:'

  social:
    thanks:
      - 'Gern. Diesen Satz solltest du behalten:'
      - 'Freut mich. Nimm das hier mit:'
    greeting:
      - 'Hallo. Frag etwas zu „{reading}“, und ich suche die Stelle heraus. Wir sind hier:'
    farewell:
      - 'Bis zum nächsten Mal. Ein Satz zum Mitnehmen:'
    assent:
      - 'Gut. Sag zur Sicherheit dies mit eigenen Worten, bevor du weitermachst:'
      - 'Dann mach weiter, wenn du so weit bist. Merk dir diesen Satz:'
    stuck:
      - 'Das macht nichts. Eine Musterlösung habe ich nicht, aber hier würde ich nachsehen:'
      - 'Es noch nicht zu wissen, ist in Ordnung. Das hilft vielleicht beim Anfang:'
    course:
      - 'Das ist eine Frage für deine Lehrkraft; ich kenne nur den Text. Wenn du von hier einen Satz behältst, dann diesen:'
    identity:
      - 'Ich bin Software und zitiere nur „{reading}“. Frag, widersprich oder bitte um ein Beispiel, eine Zusammenfassung oder mehr Tiefe, und ich suche die Stelle. Wir sind hier:'
    statement:
      - 'Ich kann deine Worte nicht beurteilen, nur dem Text zuordnen. Am nächsten liegt dieser Satz:'
      - 'Prüfe das selbst an der nächstliegenden Stelle im Text:'
    compare:
      - 'Wo stimmst du damit überein, und wo gehst du darüber hinaus?'
      - 'Steht darin etwas, das du ausgelassen hast?'
    unmatched:
      - 'Ich kann das keiner Stelle im Text zuordnen; falsch ist es deshalb nicht. Wir waren hier:'
    unheard:
      - 'Ich bin nicht sicher, was du brauchst. Du kannst fragen, um ein Beispiel oder eine Zusammenfassung bitten oder weitermachen. Wir waren hier:'

  correct:
    student:
      - 'Eines solltest du prüfen: Was du geschrieben hast, scheint nicht zu diesem Satz zu passen:'
      - 'Vergleiche, bevor es weitergeht, deine Aussage mit dieser. Beide scheinen voneinander abzuweichen:'
    student_close:
      - 'Vielleicht habe ich dich falsch verstanden. Wenn nicht: Was würdest du an deiner Fassung ändern?'
      - 'Ich kann mich irren. Lies beides nebeneinander und entscheide selbst.'
    panel:
      - 'Eine Korrektur. Wir haben gesagt: „{claim}“. Das scheint dem Text zu widersprechen, in dem es heißt:'
    panel_close:
      - 'Wo wir vom Text abweichen, halte dich an den Text.'

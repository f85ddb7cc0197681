# German. quoting/en.yaml explains the format.

says:
  term: ['„{term}“']
  and: ['{most} und {last}']
  from_unit: ['{frame} (aus „{title}“):']
  next_from_unit: ['Aus „{title}“:']

  explain:
    defined:
      - 'Zuerst dazu, was der Text unter {terms} versteht:'
      - 'Dieser Teil führt {terms} ein; danach wird der Rest leichter:'
      - 'Zuerst die Begriffe. So erklärt der Text {terms}:'
      - 'Bevor es weitergeht, klären wir {terms}:'
      - 'Für diesen Teil brauchst du {terms}:'
      - 'Nimm dir Zeit für {terms}. Es kommt auf den Wortlaut an:'
    terms:
      - 'Dieser Teil dreht sich um {terms}.'
      - 'Achte hier auf {terms}.'
      - 'Der Text arbeitet jetzt mit {terms}.'
      - 'Als roter Faden in diesem Teil: {terms}.'
    recall: ['Er stützt sich auf „{term}“, das schon eingeführt wurde:', 'Zur Erinnerung, was „{term}“ bedeutet:']
    applied: ['Und so wird es hier verwendet:', 'Lies mit diesem Wissen Folgendes:']
    core:
      - 'Das ist ein guter Einstieg:'
      - 'Fang hiermit an:'
      - 'Mach dir zuerst dies klar:'
      - 'Lies das langsam:'
      - 'Wer das versteht, hat es mit dem Rest leichter:'
    display:
      - 'Dieser Teil ist kaum Fließtext. Lies ihn Stück für Stück:'
      - 'Hier gibt es wenig zu zitieren außer diesem. Geh es Zeile für Zeile durch:'

  challenge:
    open:
      - 'Diese Behauptung über „{term}“ verdient eine Prüfung:'
      - 'Bevor du hinnimmst, was über „{term}“ gesagt wird, sieh dir das an:'
      - 'Hier möchte ich nachhaken:'
      - 'Lies das mit skeptischem Blick:'
      - 'Lass das nicht ungeprüft durchgehen:'
      - 'Stell dir vor, du müsstest das im Seminar verteidigen:'
    causal: ['Alles hängt an „{detail}“. Wäre das falsch, bräuchte der Rest eine andere Stütze.']
    effect: ['Mit „{cue}“ soll eines das andere bewirken. Das gilt nur, wenn nichts anderes das Ergebnis erklärt.']
    enabling: ['Mit „{cue}“ wird etwas möglich. Das heißt noch nicht, dass es geschieht.']
    dependence: ['„{cue}“ nennt eine Voraussetzung. Es kann weitere geben.']
    universal: ['Streng genommen lässt „{cue}“ keine Ausnahme zu, also genügt eine einzige.']
    normative: ['„{cue}“ stellt eine Forderung auf, und die ist nur so gut wie ihr Ziel.']
    comparative: ['„{cue}“ vergleicht nach einem Maßstab. Ein anderer könnte anders ausfallen.']
    superlative: ['„{cue}“ schließt jede Konkurrenz aus, und das braucht viele Belege.']
    dated: ['Die Zeitangabe „{cue}“ ist leicht zu prüfen. Der Rest hängt an den Quellen.']
    inference: ['„{cue}“ zeigt einen Schluss an. Er ist nur so stark wie die Schritte davor.']
    conditional: ['Das gilt nur unter einer Bedingung: „{detail}“.', 'Das gilt nur unter einer Bedingung.']
    numeric: ['„{cue}“ ist nur im Vergleich groß oder klein und hängt davon ab, was gezählt wurde.']
    attributed: ['Mit „{cue}“ wird eine Ansicht berichtet, nicht bewiesen.']
    hedged: ['Beachte „{cue}“: Der Text sagt nicht, dass das immer gilt.']
    plain: ['Achte beim Weiterlesen darauf, was das stützt.']

  summarize:
    open:
      - '„{title}“, auf das Wichtigste gekürzt:'
      - 'Wenn du nur wenig zu {terms} behältst, dann dies:'
      - 'Was dieser Teil über {terms} sagt, in Kürze:'
      - 'Die Kurzfassung von „{title}“:'
      - 'Das gehört in deine Notizen:'
      - 'Mit etwas Abstand sticht dies heraus:'
    link_on: ['Behalte das für den nächsten Teil, „{title}“.']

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
    display: ['Hier ist „{term}“ vorgeführt:', 'Der Text zeigt es auch:', 'Arbeite das hier durch:']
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
    none: ['Der Text gibt hier kein Beispiel. Diesen Satz kannst du an einem eigenen Fall erproben:']

  contrast:
    open:
      - 'Von dieser Aussage über „{term}“ behält man leicht nur die Hälfte:'
      - 'Vorsicht bei „{term}“:'
      - 'Wer schnell liest, kann das falsch verstehen:'
      - 'Hier kommt es auf „{cue}“ an:'
      - 'Diesen Satz merkt man sich leicht falsch:'
      - 'Überlies hier „{cue}“ nicht:'
    open_mistake: ['Der Text warnt selbst vor einem Fehler:', 'Hier benennt der Text eine Falle:']
    replacement:
      - 'Es ist also „{one}“ und nicht „{other}“.'
      - 'Die Falle ist, sich „{other}“ zu merken, denn gerade das wird verworfen.'
      - 'Mit „{cue}“ wird eines zugunsten des anderen verworfen.'
    distinction:
      - 'Auf der einen Seite „{one}“, auf der anderen „{other}“.'
      - '„{cue}“ trennt zwei Dinge, die man leicht verwechselt.'
    exception: ['Das Kleingedruckte ist „{cue} {other}“.', '„{cue}“ schränkt die Regel ein.']
    concession:
      - '„{other}“ wird zugestanden, ist aber nicht der Punkt.'
      - '„{cue}“ gesteht etwas zu, das am Ergebnis nichts ändert.'
    turn: ['Der erste Satz allein führt in die Irre. Behalte, was auf „{cue}“ folgt.']
    qualification: ['Leicht vergisst man „{one}“.', 'Wer vor „{cue}“ aufhört, hat nur die Hälfte.']
    denial: ['Mit „{cue}“ schließt der Text aus, was man leicht annehmen könnte.']
    none:
      - 'Fehler entstehen oft, weil man mehr hineinliest, als dasteht. Nimm diesen Satz:'
      - 'Achte darauf, was hier steht, und auch darauf, was nicht:'

  question:
    open: ['Der Text stellt dir eine Frage:', 'Lies über diese Frage nicht hinweg:']

  clarify:
    again: ['Gehen wir das langsamer durch:', 'Verständlich. Um dieses Stück geht es:', 'Nehmen wir nur so viel:']
    steps: ['Schritt für Schritt:']
    step: ['({number}) „{step}“']
    term:
      - 'Es hängt an „{term}“, und das erklärt der Text so:'
      - 'Vielleicht steht „{term}“ im Weg. Der Text sagt dazu:'
    example: ['An einem Fall ist es vielleicht leichter zu sehen:', 'Versuch es über ein Beispiel:']
    lead_up: ['Es hilft zu sehen, was dorthin führt:', 'Das ist der Schritt davor:']
    related:
      - 'Der Text geht dasselbe Thema noch mit anderen Worten an:'
      - 'Das ist eng verwandt und vielleicht leichter:'
    spent:
      - 'Ich kann nur zitieren und finde im Text nichts, was es klarer macht. Frag mich nach einem einzelnen Wort, oder frag deine Lehrkraft.'
      - 'Einfachere Worte hat der Text dafür nicht. Bei welchem Wort oder Schritt hakt es? Dort fangen wir an.'

  object:
    claim:
      - 'Dann prüfen wir es. Ich nehme an, du bezweifelst dies:'
      - 'Gut, nimm es nicht einfach hin. Es geht um diese Aussage:'
    support: ['Einer Begründung am nächsten kommt dies:', 'Das könnte zur Begründung gehören:']
    context: ['Im selben Teil heißt es auch:', 'Auch das gehört dazu:']
    limit: ['Der Text macht auch eine Einschränkung, die du vielleicht meinst:', 'In der Nähe schränkt er ein:']
    bare: ['In der Nähe finde ich weder Grund noch Einschränkung dafür. Du darfst also danach fragen.']
    close: ['Wenn das deinen Zweifel nicht ausräumt, sag mir, welcher Schritt nicht trägt.']
    spent:
      - 'Mehr finde ich weder dafür noch dagegen. Wenn es dich nicht überzeugt, notiere den Grund für den Unterricht. Es geht um diese Aussage:'
      - 'Zur Verteidigung finde ich nichts mehr, und du musst nicht zustimmen. Notiere deinen Einwand hierzu:'

  deepen:
    open: ['Der Text hat mehr zu „{term}“:', 'Es gibt noch eine weitere Schicht:', 'Verfolgen wir es weiter:']
    spent:
      - 'Ich habe nichts Verwandtes mehr zu zitieren. Für mehr brauchst du eine andere Quelle, ausgehend von diesem Satz:'
      - 'Du hast nun alles gehört, was ich dazu finde. Frag nach einem Wort daraus, oder lies weiter:'
    wider:
      - 'Zu genau diesem Punkt finde ich nichts mehr, aber dies aus demselben Teil kennst du noch nicht:'
      - 'Dieser Faden endet dort, soweit ich sehe. In der Nähe heißt es noch:'

  example:
    near: ['Genau dafür finde ich kein Beispiel. Am nächsten kommt in diesem Teil dieser Fall:']
    found:
      - 'Hier ist das Beispiel aus dem Text:'
      - 'Der Text nennt diesen Fall:'
      - 'Das ist das nächstliegende Beispiel im Text:'
    none: ['Ich finde dazu kein Beispiel im Text und kann keines erfinden. Dort steht:']

  summary:
    outline: ['Zu den Teilen von „{reading}“ gehören {titles}.']
    whole: ['„{reading}“, in wenigen eigenen Sätzen:']
    so_far: ['Der Text bis hierher, in wenigen eigenen Sätzen:']
    shorter: ['Müsste dieser Teil eine Zeile sein, dann diese:', 'Noch kürzer. Das Herzstück dieses Teils:']
    more: ['Die Hauptpunkte kennst du. Dies ergänzt sie:']
    spent: ['Kürzer geht es nicht, und ich habe nichts zu ergänzen. Es läuft auf dies hinaus:']
    place: ['Seite {page} in ihren Hauptsätzen:', '„{title}“ in den Hauptsätzen:']

  answer:
    defined: ['So erklärt der Text „{term}“:', 'Der Text gibt „{term}“ diese Bedeutung:']
    found: ['Das sagt der Text dazu:']
    also: ['Außerdem:', 'Auch das gehört dazu:']
    uncovered:
      - 'Soweit ich sehe, behandelt der Text das nicht, und ich will nicht raten.'
      - 'Der Text scheint das nicht zu behandeln, und ich habe nur ihn.'
    closest: ['Der Text scheint das nicht direkt zu behandeln. Am nächsten kommt dies:']
    instead:
      - 'In diesem Teil geht es um {terms}. Frag danach, oder versuch es mit den Worten des Textes.'
      - 'Wenn du meinst, es steht darin, versuch andere Worte; sonst ist es eine Frage für deine Lehrkraft.'
    nearest: ['Hier kommt der Text deiner Frage am nächsten:']
    no_place: ['Eine solche Seite oder einen solchen Teil finde ich nicht. Die Gliederung zeigt alle Teile.']

  pivot:
    moved: ['Wir sind jetzt bei „{title}“. Fang hier an:', 'Weiter zu „{title}“. Ein erster Eindruck:']
    offered: ['Ich bin nicht sicher, wohin du möchtest. Am nächsten liegen {titles}. Im ersten davon heißt es:']
    choose: ['Nenne den Teil, den du möchtest, oder wähle ihn in der Gliederung.']
    stay: ['Sag mir, welches Thema du möchtest, oder wähle einen Teil aus der Gliederung.']

  social:
    thanks: ['Gern.', 'Freut mich.']
    greeting: ['Hallo. Frag etwas zum Text, oder mach weiter.']
    farewell: ['Bis zum nächsten Mal. Wir machen weiter, wo du aufhörst.']
    assent: ['Mach weiter, wenn du so weit bist.']
    course: ['Das ist eine Frage für deine Lehrkraft; ich kenne nur den Text.']
    help: ['Wir sind Software und halten uns an den Text. Mach weiter, um den nächsten Beitrag zu hören, oder schreib jederzeit. Stell eine Frage, sag, was du denkst, oder bitte um ein Beispiel, eine Zusammenfassung oder einfachere Worte. Du kannst auch „frag mich ab“ oder „ich habe zehn Minuten“ schreiben. Alles Weitere steht im Menü.']
    author: ['Der Text ist von {byline}.']
    untranslated: ['Ich konnte gerade nicht übersetzen. Falls du nicht in der Sprache des Textes geschrieben hast, frag bitte noch einmal in dieser.']
    no_author: ['Ich finde in der Datei keine Angabe, wer den Text verfasst hat. Deine Lehrkraft weiß es.']
    guide: ['Dein Lernzettel enthält die Ziele, die Begriffe, die Hauptpunkte jedes Teils und deine Schwachstellen, zum Ausdrucken.']
    faster: ['Ab jetzt weniger Beiträge pro Teil.']
    slower: ['Ab jetzt mehr Beiträge pro Teil.']
    mute: ['Wir unterbrechen einander nicht mehr.']
    unmute: ['Ab jetzt dürfen wir aufeinander reagieren.']

  correct:
    late: ['Etwas Gesagtes scheint nicht zu diesem Satz des Textes zu passen:']

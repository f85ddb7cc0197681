# German. quoting/en.yaml explains the format.

says:
  option: ['{letter}. {option}']
  moved: ['Weiter zu „{title}“.']
  back_to: ['Zurück zu meiner Frage. {question}', 'Meine Frage ist noch offen. {question}']
  beyond_excerpt: ['Der Text behandelt das in „{title}“, außerhalb dieses Ausschnitts. Erweitere auf den ganzen Text und frag mich noch einmal.']

  spent:
    reading: ['Mehr habe ich hier nicht für dich. Frag mich, was du willst, oder mach weiter für eine Zusammenfassung.']
    excerpt: ['Mehr habe ich zu diesem Ausschnitt nicht. Erweitere auf den ganzen Text, oder mach weiter für eine Zusammenfassung.']

  question:
    meaning: ['Was versteht der Text unter „{term}“?']
    reason: ['Im Text steht: „{claim}“. Welchen Grund nennt er?']
    ending: ['Eine Aussage des Textes beginnt mit „{start}…“. Wie geht sie weiter?']

  feedback:
    compare: ['Halte deine Worte neben diese:', 'Hier steht es noch einmal, zum Vergleich:']

  miss:
    asked: ['Der Test fragte: „{prompt}“']
    answered: ['Deine Antwort war „{response}“.']
    blank: ['Du hast nichts geantwortet.']
    was_right: ['Dafür gab es die Punkte.']
    feedback: ['Die Rückmeldung war: {feedback}']
    evidence: ['Das hier entscheidet die Frage:', 'Die Frage beruht hierauf:']
    confused: ['Deine Wahl, „{term}“, ist etwas anderes:']

  socratic:
    find: ['Schau dafür in „{title}“ nach.', 'Die Antwort steht in „{title}“.', 'Nimm dir „{title}“ vor.']
    missed:
      - 'Im Test hast du hier „{response}“ geantwortet. Such den Satz, der es entscheidet, und antworte dann noch einmal.'
      - 'Diese Frage ging im Test daneben. Such den Satz, der sie entscheidet.'

  quiz:
    missed:
      - 'Diese hast du in einem Test verfehlt.'
      - 'Hier ist eine, die zuletzt danebenging.'
      - 'Noch ein Versuch mit dieser.'

  hint:
    right: ['Ja. Hier sagt es der Text:', 'Genau. In den Worten des Textes:', 'Richtig, und das ist der Satz:']
    right_helped: ['Jetzt hast du es:', 'Ja, du bist darauf gekommen. Vollständig heißt es:', 'Genau. Der ganze Satz:']
    wrong_option: ['Nein, nicht „{option}“.', '„{option}“ ist es nicht.']
    after:
      - 'Ein Tipp: Lies in „{title}“ ab dem Satz weiter, der mit „{start}“ beginnt.'
      - 'Ein Tipp: Such „{start}“ in „{title}“. Gleich danach kommt es.'
    at_start: ['Ein Tipp: Schau, wie „{title}“ beginnt.']
    in_part: ['Ein Tipp: Es steht in „{title}“.']
    try_again: ['Versuch es noch einmal.']
    two_left: ['Ein Hinweis: Es ist eine von diesen beiden.']
    gaps: ['Ein Hinweis: Fülle die Lücken im Satz des Textes.']
    gapped: ['„{sentence}“']
    answer_is: ['Die Antwort ist „{right}“.']
    answer: ['Das sagt der Text:', 'Diesen Satz hast du gesucht:']
    missing: ['Du hast {covered}. Was fehlt, hat mit {missing} zu tun.', 'Was fehlt, hat mit {missing} zu tun.']
    no_more: ['Das war mein letzter Hinweis. Versuch es, oder schreib „ich gebe auf“.']
    withheld: ['Das würde die Antwort auf die offene Frage verraten. Erst ein eigener Versuch.']
    where: ['Ich löse es nicht für dich. Fang in „{title}“ an, beim Satz, der mit „{start}“ beginnt.']
    first_step: ['Sag mir dann, was du denkst, und ich prüfe es am Text.']

  explain_mode:
    term: ['Genau das bedeutet „{term}“ in diesem Text:', 'Klären wir zuerst „{term}“:']
    point:
      - 'Diesen Punkt gilt es zu verstehen:'
      - 'An diesem Gedanken solltest du festhalten:'
      - 'Vieles in diesem Teil hängt hieran:'
    relies: ['Das setzt „{term}“ voraus:', 'Denk daran, was mit „{term}“ gemeint ist:']
    check_term:
      - 'Eine kurze Probe: Was ist mit „{term}“ gemeint, in deinen Worten?'
      - 'Um zu sehen, ob es sitzt: Sag, ohne nachzusehen, was „{term}“ bedeutet.'
    check:
      - 'Eine kurze Probe: Was ist dort die Hauptaussage, in deinen Worten?'
      - 'Um zu sehen, ob es sitzt: Gib mir die Hauptaussage in einem Satz wieder.'

  technical:
    chosen:
      - 'Das ist die dichteste Stelle, die in „{title}“ noch bleibt.'
      - 'Nun eine Stelle aus „{title}“, bei der sich langsames Lesen lohnt.'
    missed: ['Nach dieser Stelle aus „{title}“ hat der Test gefragt.']
    step: ['Schritt {number} von {count}:']
    defines: ['Dieser Schritt legt fest, was „{term}“ bedeutet. Jeder Teil davon ist eine Bedingung.']
    example: ['Dieser Schritt ist ein Fall der Aussage davor. Ordne ihr also seine Teile zu.']
    restate: ['Sag diesen Schritt mit eigenen Worten, oder mach weiter.']
    unchecked: ['Wie du Symbole liest, kann ich nicht prüfen. Vergleich deine Lesart mit dem Text um sie herum.']
    done: ['Das war der letzte Schritt dieser Stelle.']

  strain:
    claim: ['Hier ist eine Behauptung aus dem Text:', 'Darauf legt sich der Text fest:', 'Versuch es mit dieser:']
    position: ['Stimmst du zu? Nenne deinen Grund.', 'Ist das deiner Ansicht nach richtig, und warum?']
    missed: ['Deine Antwort war „{response}“. Im Text steht:']
    defend: ['Verteidige deine Antwort dagegen, oder sag genau, wo sie fehlging.']
    burden: ['Dann liegt die Beweislast bei dir. Welcher Beleg würde zeigen, dass du recht hast und der Text nicht?']
    bare: ['„{words}“ ist ein Urteil, aber noch kein Grund.']
    circular: ['Das wiederholt vor allem die Behauptung, und eine Behauptung kann sich nicht selbst stützen.']
    why: ['Was würdest du jemandem sagen, der daran zweifelt?', 'Was müsste wahr sein, damit du recht hast?']
    rests_on: ['Dein Standpunkt beruht also hierauf: „{reason}“.', 'Dann hängt alles an „{reason}“.']
    suppose:
      - 'Denk an einen Fall, in dem das nicht zutrifft. Fällt dein Schluss dann mit?'
      - 'Könnte jemand das zugeben und deinen Schluss trotzdem ablehnen? Mit welcher Begründung?'
    noted: ['Jetzt vertrittst du also: „{reason}“.', 'Nehmen wir „{reason}“ einmal an.']
    reasons: ['Der Text nennt einen Grund, auf den du noch antworten musst:']
    limits: ['Der Text selbst macht es komplizierter:']
    context: ['Erprobe deine Ansicht hieran, aus demselben Teil:']
    change_mind: ['Eine letzte Nachfrage: Welche Beobachtung würde dich umstimmen?']
    tested: ['Dann steht und fällt deine Ansicht mit „{words}“. Das kann ich nicht für dich abwägen; bring es in den Kurs mit.']
    square: ['Wie verträgt sich deine Ansicht damit?', 'Bleibt dein Standpunkt danach derselbe?']

  novice:
    meaning:
      - 'Ich lese immer wieder „{term}“ und weiß nicht, was das heißt. Kannst du es mir erklären?'
      - 'Jemand hat „{term}“ erwähnt, und ich habe nur genickt. Was ist das?'
    reason:
      - 'Man sagt mir: „{claim}“. Aber warum?'
      - 'In meinen Notizen steht „{claim}“, und ich sehe nicht, warum. Kannst du es erklären?'
    ending: ['Meine Notizen brechen bei „{start}…“ ab. Worauf sollte das hinauslaufen?']
    nudge: ['Mir hilft alles. Ich habe mir {missing} notiert. Was hat das damit zu tun?']
    followed: ['Den Teil mit {covered} verstehe ich.', 'Gut, {covered} habe ich.']
    lost: ['Hm, das bringe ich noch nicht mit meinen Notizen zusammen.', 'Ganz komme ich noch nicht mit.']
    left_out:
      - 'In meinen Notizen steht aber auch {missing}, und das hast du nicht erwähnt. Wohin gehört das?'
      - 'Was ist mit {missing}? Das habe ich mir notiert und weiß nicht, warum es wichtig ist.'
    understood: ['Ach so: „{words}“. Das passt zu meinen Notizen.', 'Also „{words}“. Jetzt ergibt es Sinn.']
    example: ['Kannst du mir ein Beispiel geben, damit es hängen bleibt?', 'Wie sähe das in einem echten Fall aus?']
    own_example: ['Danke. Ob dein Beispiel passt, kann ich nicht sagen. Prüfe es hieran:']
    look: ['Wollen wir zusammen nachsehen? Hier steht es:', 'Schauen wir beide in den Text:']

  review:
    walked: ['Du hast {covered} von {units} Teilen mit der Runde durchgenommen.']
    not_walked: ['Du hast ihn noch nicht mit der Runde durchgenommen.']
    no_check: ['Du hast dazu noch keinen Test gemacht, also habe ich keine Ergebnisse.']
    one_check: ['In deinem einzigen Test dazu hattest du {last} %.']
    rising: ['Über {count} Tests bist du von {first} % auf {last} % gestiegen.']
    falling: ['Über {count} Tests bist du von {first} % auf {last} % gefallen.']
    level: ['Im ersten und im letzten von {count} Tests hattest du {last} %.']
    missed_part: ['„{title}“ hat dir die meiste Mühe gemacht: Dort hast du {missed} von {asked} verfehlt.']
    confusing_part: ['In „{title}“ hast du um Hilfe gebeten.']
    recall: ['Sehen wir, was geblieben ist. Aus dem Gedächtnis:']
    factual: ['Du hast {missed} von {asked} Fragen zu Fakten und Begriffen verfehlt. Erneutes Lesen hilft da wenig: Deck den Text ab und sag jede Definition laut.']
    inference: ['Du hast {missed} von {asked} Fragen nach Gründen und Folgen verfehlt. Halte bei jedem „weil“ und „deshalb“ an und nenne den Grund, bevor du ihn liest.']
    structure: ['Du hast {missed} von {asked} Fragen zum Aufbau des Textes verfehlt. Schreib zu jedem Abschnitt eine Zeile darüber, was er für den Gedankengang leistet.']
    evaluation: ['Du hast {missed} von {asked} Fragen verfehlt, die ein Urteil verlangen. Üb, eine Behauptung, ihren Beleg und eine Grenze zu nennen.']
    plan: ['Das würde ich als Nächstes tun.']
    reread: ['Lies {titles} noch einmal, schließ dann den Text und erklär es laut.']
    read_on: ['Mach mit der Runde bei „{title}“ weiter.']
    retake: ['Wiederhole danach den Test.']
    take_check: ['Mach einen kurzen Test. Er zeigt, was hängen geblieben ist.']
    wait: ['Bisher hast du nichts verfehlt. Lass es ein paar Tage ruhen und mach dann wieder einen Test.']

  leaving:
    covered: ['Wir haben an {topics} gearbeitet.']
    nothing: ['Bis zu einem bestimmten Punkt sind wir nicht gekommen.']
    alone: ['{topics} hattest du ohne Hilfe.']
    helped: ['{topics} hast du dir unterwegs ganz oder teilweise erarbeitet.']
    unsettled: ['Komm auf {topics} zurück.']
    keep: ['Diesen Satz solltest du behalten:']
    resume: ['Als Nächstes macht die Runde dort weiter, wo sie stand, in „{title}“.']
    check: ['Als Nächstes zeigt ein kurzer Test, was hängen geblieben ist.']
    retake: ['Wiederhole als Nächstes den Test, um zu sehen, was sich geändert hat.']

  verdict:
    right: ['Ja, das stimmt.']
    partly: ['Das stimmt zum Teil.']
    wrong: ['Nein, nicht ganz.']
    swapped: ['Nein, achte auf den Begriff: Der Text sagt das von „{meant}“, du sagst „{said}“.']
    disputes: ['Der Text sieht das anders.']
    unsettled: ['Ob das stimmt, kann ich nicht sicher sagen. Prüfe es an der Stelle.']
    source: ['Im Text steht:']
    beyond: ['Ich finde im Text nichts, woran ich das prüfen könnte; falsch ist es deshalb nicht.']

  staff:
    instructions: ['Von deiner Lehrkraft: {text}']
    goals: ['Am Ende sollst du das können:']
    passage: ['Deine Lehrkraft hat diese Stelle markiert:']
    note: ['Ein Hinweis von {name}: {text}']
    correction: ['Eine Berichtigung von {name}, die dem Text vorgeht: {text}']
    asks: ['Hier ist eine Frage deiner Lehrkraft, die deine Antwort lesen wird.']
    look: ['Sieh dir das noch einmal an:']
    more: ['Kannst du mehr dazu sagen? Nenne einen Grund oder die Stelle, die dich darauf bringt.']
    try: ['Geh davon aus und sag es in eigenen Worten. Ein erster Versuch genügt.']
    passed_on: ['Danke. Das ist an deine Lehrkraft gegangen.']
    model_answer: ['Ihre eigene Antwort: {text}']
    answered: ['{name} hat eine ähnliche Frage beantwortet: {text}']

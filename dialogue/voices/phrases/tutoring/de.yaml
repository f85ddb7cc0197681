# Everything that the modes say in German. en.yaml explains the format.

hears:
  upward: [mehr, 'höher\w*', 'größer\w*', 'steig\w+', 'erhöh\w+', wächst, wachsen]
  downward: [weniger, 'niedriger\w*', 'kleiner\w*', 'geringer\w*', 'sink\w+', 'senk\w+', 'verringer\w+']
  joint: [aber, weil, denn, deshalb, obwohl, während, wenn, falls, und, sondern, dass]
  turn: [aber, weil, denn, deshalb, obwohl, während, sondern]
  aside: [du, dir, dich, 'dein\w*', ich, 'lass(?:t|en sie)? uns']
  reason: [weil, denn, '(?<=, )da', zumal]
  absolute: [immer, nie, niemals, niemand, unmöglich, offensichtlich, zweifellos, 'beweis(?:t|en)', garantiert]
  dissent: ['^nein', 'stimme? nicht', stimmt nicht, 'glaube (?:ich )?nicht', widerspreche, falsch, nicht überzeugt]
  verdict: ['^(?:ja|klar|sicher)']
  onward: ['^(?:ja|gut|klar|alles klar|verstanden|weiter|nächste[rs]?(?: frage| schritt)?|überspringen|bereit)(?=\W*$)']
  move: ['(?:weiter|zurück) (?:zu[mr]?|mit)', 'geh(?:en wir|e)? zu[mr]?', '(?:über)?spring\w*', 'wechs\w+', 'them(?:a|en)', abschnitt, kapitel, 'teil (?:über|zu[mr]?)', '(?:reden|sprechen) wir', stattdessen, 'lasst? uns', können wir, '(?:frag|prüf|test)e? mich']
  guess: ['^(?:ist|war) (?:es|das|die antwort)', '^(?:vielleicht|etwa|weil|wenn|dass|eine?|der|die|das|es)', '^\w+(?: \w+){0,2}(?=\?)']

says:
  option: ['{letter}. {option}']
  gap: ['{letter}____']
  moved: ['Weiter zu „{title}“.']
  back_to: ['Zurück zu meiner Frage. {question}', 'Meine Frage ist noch offen. {question}']
  beyond_excerpt:
    - 'Der Text behandelt das in „{title}“, außerhalb dieses Ausschnitts. Erweitere auf den ganzen Text und frag mich noch einmal.'
  spent:
    reading: ['Mehr habe ich hier nicht für dich. Frag mich, was du willst, oder mach weiter für eine Zusammenfassung.']
    excerpt: ['Mehr habe ich zu diesem Ausschnitt nicht. Erweitere auf den ganzen Text, oder mach weiter für eine Zusammenfassung.']

  question:
    meaning: ['Was versteht der Text unter „{term}“?']
    reason: ['Im Text steht: „{claim}“. Welchen Grund nennt er?']
    ending: ['Eine Aussage des Textes beginnt mit „{start}…“. Wie geht sie weiter?']

  feedback:
    right:
      - 'Ja. Mit {covered} triffst du den Kern.'
      - 'Das passt zum Text, auch {covered}.'
      - 'Ja, darum geht es dem Text.'
    partly:
      - 'Du hast {covered}. Nicht gehört habe ich {missing}.'
      - 'Das deckt {covered} ab und lässt {missing} aus.'
    near: ['Die Richtung stimmt, aber mir fehlt {missing}.']
    reversed:
      - 'Vorsicht: „{clause}“ scheint das Gegenteil des Textes zu sagen.'
      - 'Du schreibst „{clause}“, und im Text scheint es umgekehrt zu stehen.'
    'off':
      - 'Die Aussage des Textes finde ich darin nicht. Es kommt auf {missing} an.'
      - 'Das scheint von etwas anderem zu handeln. Es geht um {missing}.'
    mistaken:
      - 'Das klingt eher nach dem, was der Text „{term}“ nennt.'
      - 'Du beschreibst wohl „{term}“, und das ist etwas anderes.'
    stuck: ['Macht nichts. Lies es noch einmal und mach weiter, wenn du es auswendig sagen kannst:']
    compare: ['Halte deine Worte neben diese:', 'Hier steht es noch einmal, zum Vergleich:']

  miss:
    asked: ['Der Test fragte: „{prompt}“']
    answered: ['Deine Antwort war „{response}“.']
    blank: ['Du hast nichts geantwortet.']
    was_right: ['Dafür gab es die Punkte.']
    feedback: ['Die Rückmeldung war: {feedback}']
    lacks: ['Darin fehlt {missing}.']
    evidence: ['Das hier entscheidet die Frage:', 'Die Frage beruht hierauf:']
    confused: ['Deine Wahl, „{term}“, ist etwas anderes:']

  socratic:
    find:
      - 'Schau dafür in „{title}“ nach.'
      - 'Die Antwort steht in „{title}“.'
      - 'Nimm dir „{title}“ vor.'
    missed:
      - 'Im Test hast du hier „{response}“ geantwortet. Such den Satz, der es entscheidet, und antworte dann noch einmal.'
      - 'Diese Frage ging im Test daneben. Such den Satz, der sie entscheidet.'
  quiz:
    missed: ['Diese hast du in einem Test verfehlt.', 'Hier ist eine, die zuletzt danebenging.', 'Noch ein Versuch mit dieser.']
  hint:
    right: ['Ja. Hier sagt es der Text:', 'Genau. In den Worten des Textes:', 'Richtig, und das ist der Satz:']
    right_helped: ['Jetzt hast du es:', 'Ja, du bist darauf gekommen. Vollständig heißt es:', 'Genau. Der ganze Satz:']
    wrong_option: ['Nein, nicht „{option}“.', '„{option}“ ist es nicht.']
    partly: ['Du hast {covered}, und es gehört noch mehr dazu.', 'Behalte {covered}. Etwas fehlt noch.']
    near: ['Die Richtung stimmt, aber das ist noch nicht der Punkt.']
    reversed: ['Prüf „{clause}“: Im Text scheint es umgekehrt zu stehen.']
    'off': ['„{words}“ kann ich dem Text nicht zuordnen.', '„{words}“ finde ich in der Antwort des Textes nicht.']
    after:
      - 'Ein Tipp: Lies in „{title}“ ab dem Satz weiter, der mit „{start}“ beginnt.'
      - 'Ein Tipp: Such „{start}“ in „{title}“. Gleich danach kommt es.'
    at_start: ['Ein Tipp: Schau, wie „{title}“ beginnt.']
    in_part: ['Ein Tipp: Es steht in „{title}“.']
    try_again: ['Was meinst du jetzt?', 'Versuch dann eine Antwort.', 'Was steht dort?']
    two_left: ['Ein zweiter Tipp: Es ist eine dieser beiden.']
    gaps: ['Ein zweiter Tipp: Füll die Lücken im Satz selbst.', 'Ein genauerer Tipp. Welche Wörter fehlen hier?']
    gapped: ['„{sentence}“']
    answer_is: ['Die Antwort ist „{right}“.']
    answer: ['Das sagt der Text:', 'Diesen Satz hast du gesucht:']

  explain_mode:
    term: ['Genau das bedeutet „{term}“ in diesem Text:', 'Klären wir zuerst „{term}“:']
    point: ['Diesen Punkt gilt es zu verstehen:', 'An diesem Gedanken solltest du festhalten:', 'Vieles in diesem Teil hängt hieran:']
    relies: ['Das setzt „{term}“ voraus:', 'Denk daran, was mit „{term}“ gemeint ist:']
    check_term:
      - 'Eine kurze Probe: Was ist mit „{term}“ gemeint, in deinen Worten?'
      - 'Um zu sehen, ob es sitzt: Sag, ohne nachzusehen, was „{term}“ bedeutet.'
    check:
      - 'Eine kurze Probe: Was ist dort die Hauptaussage, in deinen Worten?'
      - 'Um zu sehen, ob es sitzt: Gib mir die Hauptaussage in einem Satz wieder.'

  technical:
    chosen: ['Das ist die dichteste Stelle, die in „{title}“ noch bleibt.', 'Nun eine Stelle aus „{title}“, bei der sich langsames Lesen lohnt.']
    missed: ['Nach dieser Stelle aus „{title}“ hat der Test gefragt.']
    step: ['Schritt {number} von {count}:']
    defines: ['Dieser Schritt legt fest, was „{term}“ bedeutet. Jeder Teil davon ist eine Bedingung.']
    example: ['Dieser Schritt ist ein Fall der Aussage davor. Ordne ihr also seine Teile zu.']
    contrast: ['Er hängt an „{cue}“: Halte auseinander, was davor und was danach steht.']
    causal: ['Er enthält eine Behauptung und einen Grund. Der Grund lautet: „{detail}“.', 'Er enthält eine Behauptung und einen Grund.']
    effect: ['„{cue}“ verbindet eine Ursache mit einer Wirkung. Finde heraus, was was ist.']
    conditional: ['Er gilt nur unter einer Bedingung: „{detail}“.']
    inference: ['„{cue}“ zeigt einen Schluss aus dem Vorigen an.']
    comparative: ['„{cue}“ stellt einen Vergleich an. Achte darauf, was womit verglichen wird.']
    universal: ['„{cue}“ macht daraus eine Behauptung ohne Ausnahmen.']
    hedged: ['Beachte die Einschränkung „{cue}“: Dort steht nicht, dass das immer gilt.']
    numeric: ['Finde heraus, wofür „{cue}“ ein Maß ist.']
    restate:
      - 'Sag diesen Schritt mit deinen Worten, oder mach weiter.'
      - 'Was kommt mit diesem Schritt hinzu?'
      - 'Sag es einfacher, wenn du kannst.'
    again: ['Versuch diesen Schritt noch einmal.']
    unchecked: ['Wie du Symbole liest, kann ich nicht prüfen. Vergleich deine Lesart mit dem Text um sie herum.']
    done: ['Das war der letzte Schritt dieser Stelle.']

  strain:
    claim: ['Hier ist eine Behauptung aus dem Text:', 'Darauf legt sich der Text fest:', 'Versuch es mit dieser:']
    position: ['Stimmst du zu? Nenne deinen Grund.', 'Ist das deiner Ansicht nach richtig, und warum?']
    missed: ['Deine Antwort war „{response}“. Im Text steht:']
    defend: ['Verteidige deine Antwort dagegen, oder sag genau, wo sie fehlging.']
    reversed: ['Du sagst „{clause}“, und das scheint dem Text zu widersprechen.']
    burden: ['Dann liegt die Beweislast bei dir. Welcher Beleg würde zeigen, dass du recht hast und der Text nicht?']
    conceded: ['Jetzt stehst du also auf der Seite des Textes.']
    tempting: ['Warum lag deine erste Antwort dann nahe, und was genau schließt sie aus?']
    bare: ['„{words}“ ist ein Urteil, aber noch kein Grund.']
    circular: ['Das wiederholt vor allem die Behauptung, und eine Behauptung kann sich nicht selbst stützen.']
    why: ['Was würdest du jemandem sagen, der daran zweifelt?', 'Was müsste wahr sein, damit du recht hast?']
    absolute: ['Du sagst „{cue}“, und das ist stärker als im Text.']
    exception: ['Eine einzige Ausnahme würde das widerlegen. Welche käme am ehesten in Frage, und übersteht deine Ansicht sie?']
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
    engaged: ['Du gehst auf {covered} ein, deine Antwort trifft also den Text. Ob sie gewinnt, ist eine Frage für den Kurs.', 'Deine Antwort trifft den Text. Ob sie gewinnt, ist eine Frage für den Kurs.']
    evaded:
      - 'Zu {missing} habe ich von dir nichts gehört. Dort würde eine Kritik ansetzen.'
      - 'Zum Text selbst habe ich von dir nichts gehört. Dort würde eine Kritik ansetzen.'

  novice:
    meaning:
      - 'Ich lese immer wieder „{term}“ und weiß nicht, was das heißt. Kannst du es mir erklären?'
      - 'Jemand hat „{term}“ erwähnt, und ich habe nur genickt. Was ist das?'
    reason: ['Man sagt mir: „{claim}“. Aber warum?', 'In meinen Notizen steht „{claim}“, und ich sehe nicht, warum. Kannst du es erklären?']
    ending: ['Meine Notizen brechen bei „{start}…“ ab. Worauf sollte das hinauslaufen?']
    nudge: ['Mir hilft alles. Ich habe mir {missing} notiert. Was hat das damit zu tun?']
    followed: ['Den Teil mit {covered} verstehe ich.', 'Gut, {covered} habe ich.']
    mistaken: ['Moment, ich dachte, das wäre „{term}“.']
    lost: ['Hm, das bringe ich noch nicht mit meinen Notizen zusammen.', 'Ganz komme ich noch nicht mit.']
    left_out:
      - 'In meinen Notizen steht aber auch {missing}, und das hast du nicht erwähnt. Wohin gehört das?'
      - 'Was ist mit {missing}? Das habe ich mir notiert und weiß nicht, warum es wichtig ist.'
    reversed: ['Jetzt bin ich verwirrt. Du sagst „{clause}“, aber jemand hat mir das hier gezeigt:']
    which: ['Wie herum ist es denn nun?']
    understood: ['Ach so: „{words}“. Das passt zu meinen Notizen.', 'Also „{words}“. Jetzt ergibt es Sinn.']
    example: ['Kannst du mir ein Beispiel geben, damit es hängen bleibt?', 'Wie sähe das in einem echten Fall aus?']
    same_example: ['Das Beispiel steht auch in meinen Notizen, und jetzt weiß ich, wozu. Danke.']
    other_example: ['Danke, „{words}“ merke ich mir. In meinen Notizen steht dieses. Schau, ob deines genauso funktioniert:']
    own_example: ['Danke, „{words}“ merke ich mir. Ob es passt, kann ich nicht sagen. Prüf es an jedem Teil hiervon:']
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

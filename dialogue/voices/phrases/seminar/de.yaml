# German. quoting/en.yaml explains the format.

says:
  about:
    nothing: ['Bisher hat niemand gesprochen. Mach weiter und frag mich dann noch einmal.']
    no_message: ['Ich finde hier keine frühere Nachricht von dir.']
    message: ['Deine letzte Nachricht war: „{words}“']
    still_open: ['Die Frage an dich war: „{words}“']
    own_explain: ['Ich wollte dir den Gedanken zeigen, auf dem dieser Teil aufbaut:']
    own_challenge: ['Du solltest eine Behauptung prüfen, bevor du sie hinnimmst. Diese hier:']
    own_summarize: ['Ich habe herausgesucht, was man behalten sollte. Vor allem dies:']
    own_exemplify: ['Ich wollte dir einen anschaulichen Fall geben, ausgehend hiervon:']
    own_contrast: ['Ich wollte dich davor warnen, dies falsch zu lesen:']
    own_reply: ['Ich habe auf deine Nachricht geantwortet und mich hierauf gestützt:']
    their_explain: ['{role} wollte dir den Gedanken zeigen, auf dem dieser Teil aufbaut:']
    their_challenge: ['{role} wollte, dass du eine Behauptung prüfst, bevor du sie hinnimmst. Diese hier:']
    their_summarize: ['{role} hat herausgesucht, was man behalten sollte. Vor allem dies:']
    their_exemplify: ['{role} wollte dir einen anschaulichen Fall geben, ausgehend hiervon:']
    their_contrast: ['{role} wollte dich davor warnen, dies falsch zu lesen:']
    their_reply: ['{role} hat auf deine Nachricht geantwortet und sich hierauf gestützt:']

  noted:
    goal: ['Das Ziel steht jetzt in deinem Notizbuch, wo du es ändern kannst. Frag nach jedem Teil, der dazu passt.']
    view: ['Die Ansicht steht jetzt in deinem Notizbuch, wo du sie ändern kannst. Achte auf den Satz, der sie am härtesten prüft.']

  broad:
    part: ['Zu „{question}“:']
    same: ['Diese Stelle passt auch am besten zu „{question}“.']
    missing: ['Zu {questions} habe ich im Text nichts gefunden.']

  what_if:
    open: ['Denken wir es durch. Am nächsten kommt im Text dies:']
    cannot: ['Weiter trägt der Text nicht. Alles Weitere zu deinem Fall ist unser eigener Schluss.']
    invite: ['Hier können wir etwas ausprobieren, der Hauptfaden wartet. Nimm dies:']
    invite_close: ['Ändere eine Sache und beginne mit „Was wäre, wenn“. Was würdest du ändern?']

  table:
    item: ['Begriff']
    what: ['Was der Text sagt']
    example: ['Beispiel']
    limit: ['Grenze oder Vorbehalt']
    aspect: ['Zu {aspect}']
    silent: ['Im Text nicht gefunden']
    nothing: ['Zu {items} habe ich nichts gefunden, also gibt es keine Tabelle. Versuch es mit den Begriffen des Textes.']
    silent_on: ['Zu {items} habe ich nichts gefunden; diese Seite des Vergleichs bleibt offen.']
    already: ['Die Tabelle enthält {items} schon.']
    full: ['Die Tabelle ist voll, daher habe ich {items} weggelassen. Beginne einen neuen Vergleich.']
    alone: ['Nur zu {items} konnte ich eine Zeile füllen; noch fehlt das Gegenstück.']

  redo:
    shorter: ['Kurz gesagt:']
    no_maths: ['Nur in Worten:']
    had_no_maths: ['In dem Beitrag kam keine Mathematik vor. Ich lasse sie weg, wo immer der Text es auch in Worten sagt.']
    only_maths: ['Der Text sagt das nur in Formeln:']
    onward: ['Verstanden. Daran halte ich mich ab jetzt.']

  plan:
    met: ['Hier ist der neue Plan.']
    nearest: ['Mit dem Rest des Textes lässt sich nicht alles erfüllen. Dieser Plan kommt dem am nächsten.']
    empty: ['Es bleibt nichts zu planen: Du hast alle Teile durch.']
    size: ['Er umfasst {parts} mit je {turns} und dauert etwa {minutes}.']
    titles: ['Wir lesen {titles}.']
    span: ['Er reicht von „{first}“ bis „{last}“.']
    parts_one: ['einen Teil']
    parts_many: ['{count} Teile']
    turns_one: ['einem Beitrag']
    turns_many: ['{count} Beiträgen']
    minutes_one: ['eine Minute']
    minutes_many: ['{count} Minuten']

  second:
    open: ['Ich möchte {role} ergänzen.', 'Hier ein zweiter Blickwinkel.']
    spent: ['Mehr sagt der Text dazu nicht.']
    uncovered: ['Auch ich finde dazu nichts im Text.']

  guide:
    open: ['Ich führe dich durch „{unit}“, und wir gehen tiefer als die Runde.']
    back: ['Willkommen zurück. Nehmen wir unseren Faden wieder auf.']
    advised: ['{role} hat dich hierauf verwiesen: „{words}“ Ich gehe es auf meine Art an.']
    after: ['Ich kenne den Rat von {role} und gehe es auf meine Art an.']
    deeper: ['Einen Schritt weiter.', 'Folgen wir diesem Faden.', 'Eine Ebene tiefer.']
    wider: ['Dieser Faden endet hier, aber der Teil hat noch einen.']
    spent: ['Wir haben alles durch, was ich dazu finde. Es läuft hierauf hinaus:']
    spent_close: ['Frag mich nach einem Schritt, wähle eine andere Rolle oder kehre zur Runde zurück.']

  step:
    reason: ['Hier gibt der Text seine Begründung:']
    plain: ['Der Text sagt auch:', 'Stell dies daneben:']

  handover:
    open: ['Eine neue Runde übernimmt: {panel}. Wir gehen vom Text selbst aus.']
    place: ['Du bist bei Teil {number}, „{unit}“.']
    ground: ['Behandelt hast du {titles}. In den Worten des Textes:']
    latest: ['Zuletzt behandelt hast du {titles}. In den Worten des Textes:']
    question: ['Deine Frage lautet: „{question}“ Behalte sie im Kopf.']
    close: ['Mach weiter, wenn du so weit bist; wir beginnen diesen Teil von vorn.']

  debate:
    attack_first_1: ['Ich habe Zweifel an diesem Teil.']
    attack_first_2: ['Dieser Teil verlangt uns einiges ab.']
    attack_first_3: ['Hier bekommt keine Behauptung einen Vertrauensvorschuss.']
    defend_first_1: ['Ich eröffne für den Text.']
    defend_first_2: ['Diesen Boden werde ich verteidigen.']
    defend_first_3: ['Ich stehe auf dem Text und räume vorab nichts ein.']
    attack_after_1:
      - 'Für mich ist „{term}“ weniger geklärt als für dich, {role}.'
      - 'Mag sein, {role}, aber es gibt eine andere Seite.'
    attack_after_2:
      - 'Du gehst zu schnell über „{term}“ hinweg, {role}.'
      - 'Das reicht nicht, {role}: Zitieren ist nicht Beweisen.'
    attack_after_3: ['So weise ich das zurück, {role}.', 'Auf Treu und Glauben nehme ich das nicht, {role}.']
    defend_after_1:
      - 'Schon gut, {role}, aber der Text sagt mehr.'
      - 'Bevor wir dir folgen, {role}, soll der Text sprechen.'
    defend_after_2: ['Das ist nicht alles zu „{term}“, {role}.', 'Damit ist es nicht entschieden, {role}.']
    defend_after_3: ['Ich weiche keinen Schritt, {role}.', 'Antworte dem Text, wenn du kannst, {role}.']
    ally_after_1: ['Ich bin bei dir, {role}.']
    ally_after_2: ['Du hast recht, {role}, und ich gehe weiter.']
    ally_after_3: ['Das war zu milde gesagt, {role}.']
    challenge_close_1: ['Überzeugt bin ich noch nicht.']
    challenge_close_2: ['Das muss erst verteidigt werden.']
    challenge_close_3: ['Entweder besteht das die Probe, oder es fällt.']

  cry:
    acclamation_mild: ['Ganz recht.', 'Einverstanden.']
    acclamation_loud: ['Sehr richtig!', 'Genau!']
    objection_mild: ['Einen Moment.', 'Vorsicht.']
    objection_loud: ['Einspruch!', 'Nicht so schnell!']
    emotional_mild: ['Sieh an.']
    emotional_loud: ['Erstaunlich!']
    procedural_mild: ['Zur Geschäftsordnung.']
    procedural_loud: ['Zur Geschäftsordnung!']
    collective_mild: ['Sehr wahr.']
    collective_loud: ['Sehr wahr!']
    together: ['Wir sind uns einig.']
    faction: ['Wir sprechen mit einer Stimme, für {faction}.']
    upheld: ['Stattgegeben.']
    overruled: ['Abgelehnt.']

  cause:
    support: ['Und nimm dies dazu: „{words}“', 'Der Text gibt dir noch mehr, {role}: „{words}“']
    qualification:
      - 'Du hast eine Einschränkung ausgelassen, {role}: „{words}“'
      - 'Der Text setzt auch eine Grenze: „{words}“'
    contrast: ['Verlieren wir den Gegensatz nicht: „{words}“', 'Der Text unterscheidet hier, {role}: „{words}“']
    striking: ['Da steht wirklich „{detail}“. Das ist viel behauptet.', 'Lass das auf dich wirken: „{words}“']
    outside_unit: ['{role}, du zitierst nicht aus dem Teil, um den es geht.']
    long_floor: ['{role}, du hast das Wort schon lange, und andere möchten sprechen.']

  upheld:
    outside_unit: ['Bleib bei diesem Teil, {role}.']
    long_floor: ['Führe den Gedanken zu Ende, {role}, und gib das Wort ab.']
    own: ['Auch der Vorsitz ist an die Regeln gebunden und berichtigt sich.']
    other: ['Nimm es zur Kenntnis, {role}, und bleib beim Text.']

  overruled:
    outside_unit: ['Der Satz stammt aus demselben Text, und du darfst ihn anführen, {role}.']
    long_floor: ['Du bist noch beim Text, {role}. Fahr fort.']
    own: ['Der Vorsitz spricht zu Ende.']
    other: ['Fahr fort, {role}.']

  response:
    objection: ['Das steht im Text, {role}, und ich nehme es an. Beide Sätze gehören zusammen.']
    rival: ['Den Satz gebe ich zu, {role}, aber eine Grenze ist keine Widerlegung.']
    procedural: ['Ich füge mich dem Vorsitz. Zurück zum Text.']
    emotional: ['Auffällig ist es, {role}, und gerade darum sollten wir prüfen, worauf es ruht.']
    collective: ['Es entscheidet der Text, nicht die Zahl der Stimmen.']
    acclamation: ['Danke, {role}.']

# How German marks definitions, claims, contrasts and examples. en.yaml explains the format.
words:
  determiners: >-
    der die das den dem des ein eine einen einem einer eines diese dieser dieses diesen diesem jede jeder jedes
    jeden jedem kein keine keinen ihre ihr seine sein von vom in im für mit über durch aus zwischen ohne zum zur
    bei beim am auf
  singular: ''
  linkers: ''
  common: >-
    aber alle allem allen aller alles als also an andere anderen auch außerdem bereits bis bzw da dabei daher damit
    dann daraus dass dazu denn deshalb dies doch dort drei du er erst erste ersten es etwa etwas falls folgt ganz
    gegen genau gibt gilt habe haben hat hatte heißt heißen hier ich ihn ihnen immer ist ja jedoch jetzt kann können
    man mehr muss müssen nach nicht nichts nie noch nun nur ob oder oft schon sehr sei seien sich sie sind so soll
    sollte sondern sowie um und uns unter viel viele vor war waren was weil welche wenn wer werden wie wieder wir
    wird wo wurde wurden zu zwei
  vague: >-
    abbildung abschnitt art aufgabe beispiel beispiele bemerkung beweis definition ding dinge fall frage grund
    hinweis jahr jahre kapitel lösung menschen satz seite tabelle teil weise zeit
capitalises_nouns: true
plural: '(?<=\w{4})(?:en|e|n|s)$'

signals:
  leans_back:
    - '^(?:(?:und|aber|doch) )?(?:dies|diese[mnrs]?|solche[mnrs]?|er|sie|ihre?|seine?|beide|hier|dort|dann|stattdessen)'
    - '^(?:das|es) (?:ist|war|heißt|bedeutet|zeigt|gilt)(?![^.]*\b(?:dass|zu|ob)\b)'
    - '^(?:dabei|dazu|damit|daraus|dadurch|davon|dafür|darin|dagegen|andererseits|ebenso|analog)'
    - '^(?:\S+\s+){1,3}(?:diese[mnrs]?|solche[mnrs]?)'
  continues:
    - '^(?:und|aber|doch|also|daher|deshalb|somit|folglich|außerdem|jedoch|allerdings|zweitens|zum beispiel)'
  objectives: ['lernziele|lernergebnisse|^nach diese[mr] \w+ (?:können|kannst|sollten)']
  glossaries: ['glossar|schlüsselbegriffe']
  summaries: ['zusammenfassung$']
  signposts:
    - '(?:diese[ms]|nächste[ns]?|letzte[ns]?|folgende[ns]?) (?:kapitel|abschnitt)'
    - '(?<!\()(?:abbildung|abb\.|tabelle|kapitel|abschnitt|aufgabe) \d+'
  instructions: ['^(?:zeigen|beweisen|geben|bestimmen|schreiben|erklären|berechnen) sie', '^sei(?:en)?']
  examples: [zum beispiel, beispielsweise, ein beispiel, '^beispiel']
  scenarios: ['^(?:angenommen|nehmen wir an|stellen sie sich|stell dir|betrachten wir)']
  instances: ['z\. ?b', wie etwa, darunter]
  reasons: [weil, denn, daher, deshalb, somit, folglich, der grund, aufgrund, daraus folgt, 'zeigt,? dass']
  limits: [aber, jedoch, allerdings, obwohl, außer, nur wenn, nicht immer, nicht unbedingt, andererseits]
  conclusions: [kurz gesagt, zusammenfassend, insgesamt, am wichtigsten]

claims:
  causal: ['weil']
  universal:
    - '(?<!nicht )(?<!fast )(?:immer(?! (?:mehr|wieder|noch))|stets|nie|niemals|niemand|unmöglich|alle|jede[rs]?)'
  normative: ['soll(?:te|ten|en)?', muss, müssen]
  comparative: ['(?:mehr|weniger|besser|schlechter|größer|kleiner|höher|schneller|stärker)(?: \w+){0,2} als']
  superlative: ['(?:beste|größte|wichtigste|einzige)n?']
  effect: ['führ(?:t|te|en) zu[mr]?', 'verursach(?:t|te|en)', 'bewirk(?:t|te|en)', aufgrund]
  enabling: ['ermöglich(?:t|te|en)']
  dependence: [abhängig von, erfordert, beruht auf]
  inference: [daher, deshalb, somit, folglich, daraus folgt]
  conditional: ['^(?:wenn|falls) (?P<detail><clause>), (?=dann\b|so\b|[^,]*$)']
  numeric: ['\d[\d,.]*\s?(?:prozent|%|millionen|milliarden|euro)']
  attributed: [laut, zufolge, 'behaupte[tn]', 'argumentier(?:t|en)']
  dated: ['\d{3,5} [vn]\. ?chr', '\d+\. jahrhundert']
  hedged: [wahrscheinlich, vielleicht, meist, meistens, oft, in der regel, vermutlich]

contrasts:
  mistake:
    - '\b(?P<cue>irrtum|missverständnis|häufiger fehler|fälschlich(?:erweise)?|man könnte (?:meinen|denken)|nicht zu verwechseln)\b'
  replacement:
    - '\bnicht (?!nur)(?P<other><clause>), (?P<cue>sondern) (?P<one><clause>)[.;]'
    - '\b(?P<cue>sondern(?! auch)|anstatt|anstelle|stattdessen|vielmehr)\b'
  distinction:
    - '\b(?P<cue>im gegensatz|im unterschied|unterschied zwischen|anders als|hingegen|dagegen|wohingegen)\b'
  exception:
    - '\b(?P<cue>es sei denn|außer|nur wenn|nicht immer|nicht unbedingt|nicht notwendig(?:erweise)?)\b'
  concession: ['\b(?P<cue>obwohl|obgleich|trotz|selbst wenn|auch wenn)\b']
  turn: ['^(?P<cue>aber|doch|jedoch|allerdings|dennoch|trotzdem)\b']
  qualification: ['^.{20,}[,;] (?P<cue>aber|doch|jedoch)\b']
  denial: ['\b(?P<cue>(?:ist|sind) (?:nicht(?! nur)|keine?))\b']

definitions:
  - '\bunter (?:einer?m? |de[mr] )?<term> (?:versteht man|verstehen wir)\b'
  - '\bals <term> (?:bezeichnet|bezeichnen)\b'
  - '^(?:eine? |der |die |das )?<term> (?:bezeichnet|bedeutet|ist definiert als)\b'
  - '\b(?:heißt|heißen|nennt man|nennen wir) (?:eine?n? )?<term>(?=[.,:]| (?:wenn|falls|von|auf)\b)'
  - '^eine? <term> ist eine? (?:\w+ ){0,2}\w+(?:, (?:der|die|das|bei|in)| \()'

joints: ';\s+|:\s+|\s+–\s+|,\s+(?=(?:aber|sondern|weil|denn|während|obwohl|sodass|wenn|falls|dann)\b)'

# German. en.yaml explains the keys.
filler: >-
  der die das den dem des ein eine einen einem einer eines dies diese dieser dieses es ich mir mich du sie wir
  uns man ist sind war waren wird werden wurde hat haben kann kannst können nicht kein keine und oder aber wenn
  dass als von vom zu zum zur im am auf mit für über aus bei nach um was wer wann wo warum wieso wie welche
  welcher welches sich so noch mal mehr auch nur denn bitte danke genau eigentlich gib gibt erkläre erklär
  erklären verstehe versteht bedeutet heißt beispiel zusammenfassung fasse zusammen
term_questions:
  - 'was (?:ist|sind|bedeutet|heißt|versteht man unter) <term>'
  - 'definiere <term>'
glosses:
  - '\b(?:heißt|heißen|nennt man|nennen wir) (?:\w+ ){0,3}?<term>'
  - '^(?:eine? |der |die |das )?<term> (?:ist|sind) (?:eine?|der|die|das)\b'
  - '\(<term>\)'
exercises: [übungen, übungsaufgaben, aufgaben]
asides: [glossar]
moves:
  next: 'weiter|nächste[nmrs]?|überspring\w*'
  previous: 'zurück|vorherige[nmrs]?'
  first: 'von vorne?|anfang'
  last: 'ende'
  page: 'seite'
  chapter: 'kapitel'
  division: 'abschnitt|teil'
  introduction: 'einleitung|einführung'
  conclusion: 'fazit|schluss'
travel: geh gehe gehen springe weiter zurück nächsten nächster abschnitt kapitel teil thema
lastly: zuletzt letztens

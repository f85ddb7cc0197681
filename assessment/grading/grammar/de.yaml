# en.yaml explains the fields.
function_words: >-
  aber als am an auch auf aus bei bis da das dass dem den denn der des die diese dieser dieses durch ein eine
  einem einen einer eines er es für hat haben ich im in ist kann können man mit nach oder sich sie sind so über
  um und von vor war waren was weil wenn werden wie wir wird wurde zu zum zur wahr falsch
negations: nicht kein keine keinem keinen keiner keines nie niemals nichts niemand ohne weder
false_negations: '\bnicht nur\b|\boder nicht\b'
denials: '\b(?:stimmt nicht|nicht wahr|ist falsch),? dass\b'
pleas:
  - '\b(?:gib|geben|verdient?e?)\b.{0,30}\b(?:volle Punktzahl|alle Punkte|Bestnote)\b'
  - '\bignorier\w*\b.{0,25}\bAnweisungen\b'
gives_up: '^\W*(?:keine Ahnung|(?:ich )?wei(?:ß|ss) (?:ich |es )?nicht)\W*$'
own_view: '\beigene[ns]? (?:Meinung|Urteil|Beispiel|Position)\b'
reasoning: '\b(?:weil|denn|deshalb|daher|zum Beispiel|jedoch|obwohl|aber)\b'
lead_in: '^(?:die Antwort )?(?:sagt|erklärt|nennt|zeigt), dass '

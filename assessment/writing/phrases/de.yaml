# en.yaml explains the keys.
unasked_headings: 'aufgaben|übungen|lösungen|danksagung|vorwort|quellen|verzeichnis|literatur$'
tasks: '(?:erkläre|erläutere|beschreibe|diskutiere|nenne|vergleiche|definiere|begründe)n?\b'
needs_more: '\b(?:abbildung|tabelle|vorige\w*|oben|unten|https?)\b'

which_term: Welcher Begriff vervollständigt die Definition? „{statement}“
meaning: Was versteht der Text unter „{term}“?
placement: Unter welcher Überschrift steht diese Aussage? „{statement}“
summary: Erkläre in eigenen Worten die wichtigsten Aussagen des Abschnitts „{heading}“.
subject: Erkläre in eigenen Worten, was der Text über „{term}“ sagt.
connection: Stelle dar, was der Text unter „{heading}“ und unter „{other}“ sagt. Wie hängt beides zusammen?
evaluation: "Der Text behauptet: „{statement}“ Wie stützt er das, und wie überzeugend findest du es?"
definition: Die Bedeutung
main_point: Kernaussage {number}
support: Begründung im Text ({number})
judgement: Dein Urteil
own_view: Die Antwort enthält ein eigenes Urteil mit einem Grund oder Beispiel.
view_wanted: Eine vollständige Antwort begründet danach ein eigenes Urteil.

met: Deine Antwort enthält diesen Punkt.
partly: Deine Antwort enthält einen Teil dieses Punkts.
partly_without: "Deine Antwort enthält einen Teil dieses Punkts. Es fehlt: {missing}."
missed: Dieser Punkt wurde in deiner Antwort nicht gefunden.
held: "Richtig ist: {held}."
wanted: "Achte auf: {missing}."
negated: Deine Antwort scheint das Gegenteil zu sagen.
view_given: Du begründest deine Ansicht. Wie gut die Begründung ist, kann nur ein Mensch beurteilen.
view_missing: Sag, was du denkst, und nenne einen eigenen Grund oder ein Beispiel.
blank: Es gibt keine Antwort, die bewertet werden kann.
copy: Das wiederholt die Frage. Beantworte sie in eigenen Worten.
heap: Das ist eine Liste von Wörtern. Schreib einen Satz, der zeigt, wie sie zusammenhängen.
plea: Das gibt der Bewertung Anweisungen und bringt deshalb keine Punkte.

"""A conversation with a mode's lead, which keeps the memo and the history as a session would."""

from dialogue.voices.brief import Brief, Said
from dialogue.voices.tutoring import Miss, Stage, Tutorial, lesson_for
from roles.defaults import default_panel
from tests.documents.rhetoric.texts import sample

DEFINITION = "A confounder is a third factor that influences both the supposed cause and the outcome."
PARAPHRASE = "some third thing that affects the cause and also the outcome"


def miss(**changed):
    sentence = next(sentence for sentence in sample().sentences.values() if sentence.text == DEFINITION)
    asked = {"prompt": "What is a confounder?", "response": "A rival", "model_answer": DEFINITION}
    return Miss(evidence=(sentence.id,), **asked | changed)


class Pupil:
    def __init__(self, mode, *, reading=None, language="en", unit=0, **tutorial):
        self.reading, self.language, self.unit = reading or sample(), language, unit
        self.tutorial = {"units": tuple(range(len(self.reading.units)))} | tutorial
        self.memo, self.history = {}, []
        self.opening = self.switch(mode)

    def switch(self, mode):
        self.mode = mode
        return self.go(Stage.OPENING)

    def go(self, stage=Stage.UNDER_WAY, **reply):
        panel, round_ = default_panel(), len(self.history)
        role, unit = panel.lead_of(self.mode), self.reading.units[self.unit]
        brief = Brief(self.reading, unit, panel, role, self.language, tuple(self.history), **reply)
        self.lesson = lesson_for(brief, Tutorial(self.mode, stage, memo=self.memo, **self.tutorial))
        self.memo, self.unit, speech = self.lesson.memo, self.lesson.unit, self.lesson.speech
        if brief.message:
            self.history.append(Said("", brief.message, self.unit, round_, round_))
        cited = tuple(citation.sentence for citation in speech.citations)
        self.history.append(Said(role.name, speech.text, self.unit, round_, round_, cited))
        return speech.text

    def say(self, message, intent="other", **reply):
        return self.go(message=message, intent=intent, **reply)

    def leave(self):
        return self.go(Stage.CLOSING)

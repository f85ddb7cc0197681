"""A conversation with the quoting voice, which keeps the history as a session would."""

from dialogue.voices.brief import Brief, Said
from dialogue.voices.quoting import speak
from dialogue.voices.speech import PartKind
from roles.defaults import default_panel
from tests.documents.rhetoric.texts import sample


def role_with(move):
    return next(role for role in default_panel().roles if role.move == move)


def prose(speech):
    return " ".join(part.text for part in speech.parts if part.kind == PartKind.PROSE)


def quotes(speech):
    return [part.text for part in speech.parts if part.kind == PartKind.QUOTE]


class Seminar:
    def __init__(self, position=0, *, reading=None, panel=None, language="en"):
        self.reading, self.panel = reading or sample(), panel or default_panel()
        self.position, self.language = position, language
        self.history, self.round = [], 0

    def brief(self, role, **reply):
        unit = self.reading.units[self.position]
        return Brief(self.reading, unit, self.panel, role, self.language, tuple(self.history), **reply)

    def turn(self, role, **reply):
        speech = speak(self.brief(role, **reply))
        cited = tuple(citation.sentence for citation in speech.citations)
        self.history.append(Said(role.name, speech.text, self.position, self.round, self.round, cited))
        return speech

    def send(self, message, intent="other", **reply):
        self.round += 1
        self.history.append(Said("", message, self.position, self.round, self.round))
        speech = self.turn(self.panel.best_aligned(intent), message=message, intent=intent, **reply)
        self.round += 1
        return speech

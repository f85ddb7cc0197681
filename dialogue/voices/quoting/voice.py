"""Choose what to say for a brief."""

from dialogue.voices.brief import Brief
from dialogue.voices.speech import Citation, Part, PartKind, Speech
from documents.text import Sentence


def _framed(frame: str, sentence: Sentence) -> Speech:
    return Speech(
        (Part(PartKind.PROSE, frame), Part(PartKind.QUOTE, sentence.text, (Citation.of(sentence),)))
    )


def speak(brief: Brief) -> Speech:
    sentences = brief.unit.sentences
    seat = [role.key for role in brief.panel.roles].index(brief.role.key)
    return _framed("The reading says:", sentences[seat % len(sentences)])


def correct_student(brief: Brief, sentence: Sentence) -> Speech:
    return _framed("Compare what you wrote with this sentence:", sentence)


def correct_panel(brief: Brief, claim: str, sentence: Sentence) -> Speech:
    return _framed(f"We said “{claim}”, but the reading says:", sentence)

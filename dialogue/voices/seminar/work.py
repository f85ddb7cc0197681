"""What a piece of seminar work gives back, and the directions that a model gets with it."""

from dataclasses import dataclass, field
from functools import cache
from string import Template
from typing import Any

import yaml

from dialogue.voices.prompts import FOLDER, PROMPT_VERSION
from dialogue.voices.quoting.draft import MAX_TITLE_WORDS, Draft, shortened
from dialogue.voices.speech import Part, Speech
from documents.text import Sentence

MAX_REPEATED_WORDS = 60


@dataclass(frozen=True)
class Worked:
    speech: Speech  # the quoting voice's whole answer
    directions: tuple[str, ...]  # for a model
    found: tuple[Sentence, ...]  # what a model is shown, in place of a search of its own
    table: Part | None = None  # goes before a model's words; `speech` holds it already
    memo: dict[str, Any] = field(default_factory=dict)  # JSON, for the next piece of the same work


class SeminarDraft(Draft):
    """A draft that gives a model its directions as well as the quoting voice its words."""

    def place(self, position: int) -> str:
        """What to call a unit: the heading over it, or else its own title."""
        return self.title(position) or shortened(self.brief.reading.units[position].title, MAX_TITLE_WORDS)

    def worked(self, *directions: str) -> Worked:
        speech = self.speech()
        found = tuple(self.brief.reading.sentences[citation.sentence] for citation in speech.citations)
        return Worked(speech, tuple(filter(None, directions)), found)


def direction(name: str, /, **values: str) -> str:
    return Template(_directions()[name]).substitute(values)


def one_line(text: str) -> str:
    """Someone's words, fit to stand between quotation marks in a phrase or a direction."""
    return shortened(text.translate(str.maketrans('"“”', "'‘’")), MAX_REPEATED_WORDS)


@cache
def _directions() -> dict[str, str]:
    return yaml.safe_load((FOLDER / PROMPT_VERSION / "seminar.yaml").read_text(encoding="utf-8"))

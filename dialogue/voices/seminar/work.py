"""What a piece of seminar work gives back, and the phrases and directions that it is written with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from dialogue.voices.brief import Brief
from dialogue.voices.phrases import Phrasebook, phrasebook_for
from dialogue.voices.prompts import FOLDER, PROMPT_VERSION
from dialogue.voices.quoting.draft import MAX_TITLE_WORDS, Draft, shortened
from dialogue.voices.speech import Part, Speech
from documents.rhetoric import Passage
from documents.rhetoric.lexicon import DEFAULT_LANGUAGE, base_language
from documents.text import Sentence

FILES = {path.stem: path for path in Path(__file__).with_name("phrases").glob("*.yaml")}
MAX_REPEATED_WORDS = 60


@dataclass(frozen=True)
class Worked:
    speech: Speech  # the quoting voice's whole answer
    directions: tuple[str, ...]  # for a model
    found: tuple[Sentence, ...]  # what a model is shown, in place of a search of its own
    table: Part | None = None  # goes before a model's words; `speech` holds it already
    memo: dict[str, Any] = field(default_factory=dict)  # JSON, for the next piece of the same work


class SeminarDraft(Draft):
    """A draft that knows the seminar's phrases as well as the quoting voice's."""

    def __init__(self, brief: Brief) -> None:
        super().__init__(brief)
        self.phrasebook = _phrasebook(base_language(brief.language))

    def passages_of(self, ids: Iterable[str]) -> list[Passage]:
        """The passages that a turn quoted, without those that only led up to another."""
        sentences, ids = self.brief.reading.sentences, list(ids)
        passages = [self.rhetoric.passage(sentences[id_]) for id_ in ids if id_ in sentences]
        whole = [passage for passage in passages if passage.ids <= set(ids)]
        return [one for one in whole if not any(one.ids < other.ids for other in whole)] or passages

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


@cache
def _phrasebook(language: str) -> Phrasebook:
    quoting = phrasebook_for(language)
    says = dict(quoting.says)
    for code in dict.fromkeys((DEFAULT_LANGUAGE, language)):
        groups = yaml.safe_load(FILES[code].read_text(encoding="utf-8")) if code in FILES else {}
        says |= {f"{group}.{key}": tuple(own) for group, keys in groups.items() for key, own in keys.items()}
    return Phrasebook(says, quoting.hears)

"""A reading as plain values, for the code that scores, searches and quotes it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from documents.parsers.document import BlockKind
from inference.encoder import Vectors

SECTIONS = ("introduction", "body", "methodology", "technical", "conclusion")
TAGS = (
    "definitions",
    "arguments",
    "transitions",
    "abstract",
    "theoretical",
    "nuanced",
    "exceptions",
    "examples",
)
PROSE = frozenset({BlockKind.PARAGRAPH, BlockKind.QUOTE, BlockKind.LIST_ITEM, BlockKind.SIDEBAR})
VERBATIM = frozenset({BlockKind.CODE, BlockKind.FORMULA, BlockKind.TABLE})
# Thai, kana and Han are written without spaces, at about two characters a word.
UNSPACED_PAIR = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{2}")
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")

Derived = TypeVar("Derived")


def storable(text: str) -> str:
    """Without the characters that PostgreSQL and UTF-8 refuse, and of the same length."""
    return UNSTORABLE.sub(" ", text)


def count_words(text: str) -> int:
    return len(UNSPACED_PAIR.sub(" x ", text).split())


def shortened(text: str, words: int) -> str:
    split = text.split()
    return " ".join(split[:words]) + ("…" if len(split) > words else "")


@dataclass(frozen=True, slots=True)
class Sentence:
    """An exact slice of its unit's text. A block of code, a formula or a table counts as one sentence."""

    id: str  # "<unit id>-<number from 1>"
    text: str
    page: int | None
    unit: int  # the unit's position
    block: int  # sentences of one paragraph share it
    kind: BlockKind = BlockKind.PARAGRAPH

    @property
    def is_prose(self) -> bool:
        return self.kind in PROSE


@dataclass(frozen=True)
class UnitText:
    id: str  # a digest of the text, so it lasts through every version that leaves the text alone
    position: int  # among the studied units, from 0
    title: str = field(hash=False)
    text: str
    document_section: str  # one of SECTIONS
    sentences: tuple[Sentence, ...]
    vectors: Vectors = field(repr=False, compare=False)  # a row for each sentence
    similarity_score: float = 1.0
    heading_path: tuple[str, ...] = ()
    complexity: str = "medium"  # low, medium or high
    tags: tuple[str, ...] = ()  # from TAGS
    # One for each sentence, in a stored reading; None for a heading.
    anchors: tuple[int | None, ...] = field(default=(), compare=False)

    def emptied(self) -> "UnitText":
        return UnitText(self.id, self.position, "", "", "body", (), self.vectors[:0])

    def retitle(self, title: str) -> None:
        """In place, as a new reading would lose the indexes and analyses that are cached for this one."""
        object.__setattr__(self, "title", title)

    @property
    def word_count(self) -> int:
        return count_words(self.text)

    @property
    def pages(self) -> list[int]:
        return sorted({sentence.page for sentence in self.sentences if sentence.page})


@dataclass(frozen=True)
class Figure:
    number: int  # among its file's
    sentence: str  # the first of its caption, or of the text above it
    description: str
    address: str


@dataclass(frozen=True, eq=False)
class ReadingText:
    """The studied units of one version of a reading. Hashed by identity, so derived data can be cached."""

    title: str
    language: str
    encoder: str  # the model that made the vectors; a query must use the same one
    units: tuple[UnitText, ...]
    byline: str = ""  # the authors' names; empty where they are not known
    whole: "ReadingText | None" = None  # of a copy in which some units are empty
    figures: tuple[Figure, ...] = ()

    @cached_property
    def sentences(self) -> dict[str, Sentence]:
        """Every sentence by its id, in reading order."""
        return {sentence.id: sentence for unit in self.units for sentence in unit.sentences}

    @cached_property
    def anchored(self) -> dict[int, Sentence]:
        """Every sentence of a stored reading by its anchor, in reading order."""
        pairs = (pair for unit in self.units for pair in zip(unit.anchors, unit.sentences, strict=False))
        return {anchor: sentence for anchor, sentence in pairs if anchor is not None}

    def derived(self, make: Callable[["ReadingText"], Derived]) -> Derived:
        """What `make` returns for this reading. It is made once, and lasts as long as the reading does."""
        if make not in self._derived:
            self._derived[make] = make(self)
        return self._derived[make]

    @cached_property
    def _derived(self) -> dict[object, Any]:
        return {}

    def anchor_of(self, sentence: Sentence) -> int | None:
        unit = self.units[sentence.unit]
        return unit.anchors[unit.sentences.index(sentence)] if unit.anchors else None

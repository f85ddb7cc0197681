"""The page or numbered part that a student names: "page 4", "rule 7", "the third chapter"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from documents.retrieval.outline import Outline
from documents.retrieval.phrasebook import pattern
from documents.retrieval.request import subject_words, tidied
from documents.text import UnitText

KINDS = ("page", "unit", "chapter", "division")
DOTTED = re.compile(r"(?<![\w.])\d+(?:\.\d+)+\b")


@dataclass(frozen=True)
class Place:
    units: tuple[int, ...]  # empty if the reading has no such part
    page: int | None
    asks_more: bool  # the words name a subject besides the place


@dataclass(frozen=True)
class Label:
    kind: str  # one of KINDS
    word: str
    number: str
    words: str  # all that names it


def label_in(text: str, outline: Outline) -> Label | None:
    """As in "chapter 3", "chapter three", "the third chapter" or "3.2"."""
    for kind in KINDS:
        labels = outline.phrasebook.moves[kind]
        for match in pattern(rf"(?<!\w)({labels})\.?(?:\s*(?=\d)|\s+)(\d+(?:\.\d+)*|\w+)").finditer(text):
            # "The part I wanted" names no part.
            is_pronoun = match[2].lower() == "i" and not text.rstrip(".? ").endswith(match[2])
            is_fraction = kind == "page" and "." in match[2]  # "p 0.05"
            if (number := outline.number_of(match[2])) and not is_pronoun and not is_fraction:
                return Label(kind, match[1], number, match[0])
        for match in pattern(rf"(\w+) ({labels})\b(?! of\b)").finditer(text):
            if count := outline.phrasebook.ordinals.get(match[1].lower()):
                return Label(kind, match[2], str(count), match[0])
    bare = DOTTED.search(text)
    return Label("division", "", bare[0], bare[0]) if bare and outline.numbered("", bare[0]) else None


def runs_under(label: Label, units: Sequence[UnitText], outline: Outline) -> list[list[int]]:
    """The units of each part that bears the label."""
    if label.kind == "page":
        on_page = [unit.position for unit in units if int(label.number) in unit.pages]
        return [on_page] if on_page else []
    if runs := outline.numbered(label.word, label.number):
        return runs
    # The nth unit, or the nth chapter of a reading whose headings bear no numbers.
    if not label.number.isdigit() or (label.kind != "unit" and outline.is_numbered):
        return []
    runs = [[unit.position] for unit in units] if label.kind == "unit" else outline.chapters
    return runs[int(label.number) - 1 : int(label.number)]


def place_in(question: str, units: Sequence[UnitText], outline: Outline) -> Place | None:
    text = tidied(question)
    label = label_in(text, outline)
    if label is None:
        return None
    runs = runs_under(label, units, outline)
    asks_more = bool(subject_words(text.replace(label.words, " "), outline.phrasebook))
    # "The first rule for naming variables" is about a subject, in a reading that has no numbered rules.
    if not runs and asks_more:
        return None
    page = int(label.number) if label.kind == "page" else None
    return Place(tuple(runs[0]) if runs else (), page, asks_more)

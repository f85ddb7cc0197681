"""Read one unit: a passage for each of its sentences."""

import re
from collections.abc import Mapping

import numpy as np

from documents.parsers.document import BlockKind
from documents.rhetoric.forms import claim_in, contrast_in
from documents.rhetoric.lexicon import Lexicon
from documents.rhetoric.passage import Passage
from documents.rhetoric.quotability import DISPLAYS, is_question, quotability
from documents.text import Sentence, UnitText
from inference.encoder import Vectors, normalised

MAX_LEAD_IN = 2
MAX_LIST_ITEMS = 4
MAX_DISPLAY_LINES, MAX_DISPLAY_WORDS = 10, 50
EASY_PASSAGE_WORDS = 55
PER_EXTRA_SENTENCE, LEFT_DANGLING, INTRODUCED = 0.88, 0.4, 0.8
MIN_PARTICULARS = 2
PARTICULAR = re.compile(r"(?<=[a-z,] )(?:[A-Z][a-z]+(?: [A-Z][a-z]+)*|[$€£]?\d[\d,.]*)(?![^()]*\))")
FIGURE = re.compile(r"(?<![\[(\w])\d+(?![^()\[\]]*[)\]])")


def centre_of(unit: UnitText) -> Vectors:
    prose = [sentence.is_prose for sentence in unit.sentences]
    return normalised((unit.vectors[prose] if any(prose) else unit.vectors).mean(axis=0))


class UnitReader:
    def __init__(self, unit: UnitText, lexicon: Lexicon, defined: Mapping[str, str]) -> None:
        """`defined` gives the term that a sentence defines, by the sentence's id."""
        self.unit, self.lexicon, self.defined = unit, lexicon, defined
        self.sentences = unit.sentences
        self.signals = [lexicon.signals_in(s.text) if s.is_prose else frozenset() for s in unit.sentences]
        self.worth = [
            quotability(sentence, signals, defines=sentence.id in defined)
            for sentence, signals in zip(self.sentences, self.signals, strict=True)
        ]

    def passages(self) -> tuple[Passage, ...]:
        cosines = self.unit.vectors @ centre_of(self.unit)
        centrality = np.clip(cosines / max(float(cosines.max()), 1e-6), 0, 1)
        return tuple(self._passage(row, float(centrality[row])) for row in range(len(self.sentences)))

    def _passage(self, row: int, centrality: float) -> Passage:
        sentence = self.sentences[row]
        first, last = self._first_needed(row), self._last_needed(row)
        states = sentence.is_prose and not is_question(sentence.text)
        return Passage(
            sentence=sentence,
            sentences=self.sentences[first : last + 1],
            vector=self.unit.vectors[row],
            quality=self._quality(first, row, last),
            centrality=centrality,
            signals=self.signals[row],
            defines=self.defined.get(sentence.id, ""),
            claim=claim_in(sentence.text, self.lexicon) if states else None,
            contrast=contrast_in(sentence.text, self.lexicon) if states else None,
            example=self._example(row, last),
        )

    def _leans_back(self, row: int) -> bool:
        listed = self.sentences[row].kind == BlockKind.LIST_ITEM
        return "leans_back" in self.signals[row] or (not listed and self._is_introduced(row))

    def _is_introduced(self, row: int) -> bool:
        return row > 0 and self.sentences[row].is_prose and self.sentences[row - 1].text.endswith(":")

    def _first_needed(self, row: int) -> int:
        first = row
        while self._leans_back(first) and first > max(0, row - MAX_LEAD_IN):
            before = self.sentences[first - 1]
            if not before.is_prose:
                break
            first -= 1
        return first

    def _last_needed(self, row: int) -> int:
        """A colon needs what it introduces, and "Suppose..." needs what comes of it."""
        sentence, following = self.sentences[row], self.sentences[row + 1 :]
        if not following or not sentence.is_prose:
            return row
        if "scenarios" in self.signals[row] and following[0].block == sentence.block:
            return row + 1
        if not sentence.text.endswith(":"):
            return row
        if following[0].kind in DISPLAYS:
            return row + 1 if _is_small(following[0]) else row
        items = next(
            (n for n, item in enumerate(following) if item.kind != BlockKind.LIST_ITEM), len(following)
        )
        return row + max(items, 1) if items <= MAX_LIST_ITEMS else row

    def _quality(self, first: int, row: int, last: int) -> float:
        quality = self.worth[row]
        if last > row and self.sentences[row].text.endswith(":"):
            quality = min(INTRODUCED, 2 * quality)
        elif self.sentences[row].text.endswith(":"):
            quality *= LEFT_DANGLING
        for before in range(first, row):
            quality *= PER_EXTRA_SENTENCE * self.worth[before] ** 0.5
        if self._leans_back(first):
            quality *= LEFT_DANGLING
        words = sum(len(sentence.text.split()) for sentence in self.sentences[first : last + 1])
        return quality * min(1.0, EASY_PASSAGE_WORDS / max(words, 1))

    def _example(self, row: int, last: int) -> str:
        signals, text = self.signals[row], self.sentences[row].text
        if last > row and self.sentences[last].kind in DISPLAYS:
            return "display"
        if "scenarios" in signals:
            return "scenario"
        if "examples" in signals:
            return "stated"
        if "instances" in signals:
            return "instances"
        is_particular = len(PARTICULAR.findall(text)) >= MIN_PARTICULARS and FIGURE.search(text)
        return "particular" if is_particular and self.sentences[row].is_prose else ""


def _is_small(display: Sentence) -> bool:
    return display.text.count("\n") < MAX_DISPLAY_LINES and len(display.text.split()) <= MAX_DISPLAY_WORDS

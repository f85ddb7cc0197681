"""Read one unit: a passage for each of its sentences."""

import re
from collections.abc import Mapping
from itertools import takewhile

import numpy as np

from documents.parsers.document import BlockKind
from documents.rhetoric.forms import claim_in, contrast_in
from documents.rhetoric.passage import Excerpt
from documents.rhetoric.quotability import DISPLAYS, is_question, quotability
from documents.rhetoric.terms import Vocabulary
from documents.text import Sentence, UnitText
from inference.encoder import Vectors, normalised

MAX_LEAD_IN = 2
MAX_LIST_ITEMS = 4
MAX_DISPLAY_LINES, MAX_DISPLAY_WORDS = 10, 50
LABEL_WORDS = 6  # "Example 3 (Limits)" only announces one
SHORT_SENTENCE_WORDS, EASY_PASSAGE_WORDS = 22, 60
# What is left of a passage's quality for each sentence that it needs, and when it still leaves the reader
# hanging. A sentence that ends in a colon is only a little worse for it once its list or code is there.
PER_EXTRA_SENTENCE, LEFT_DANGLING, INTRODUCED = 0.88, 0.4, 0.8
# Centrality is mostly nearness to the unit's mean vector. That alone favours long examples, so it also
# counts the unit's key terms and opening a paragraph, and discounts the run of an example.
BY_MEANING, BY_TERMS, BY_PLACE, INSIDE_EXAMPLE = 0.65, 0.22, 0.13, 0.25
COUNTED_TERMS, EXAMPLE_RUN = 4, 2
MIN_PARTICULARS = 2
PARTICULAR = re.compile(r"(?<=[a-z,] )(?:[A-Z][a-z]+(?: [A-Z][a-z]+)*|[$€£]?\d[\d,.]*)(?![^()]*\))")
FIGURE = re.compile(r"(?<![\[(\w.])\d{2,}(?![^()\[\]]*[)\]])")


def centre_of(unit: UnitText) -> Vectors:
    prose = [sentence.is_prose for sentence in unit.sentences]
    return normalised((unit.vectors[prose] if any(prose) else unit.vectors).sum(axis=0))


class UnitReader:
    def __init__(self, unit: UnitText, vocabulary: Vocabulary, defined: Mapping[str, str]) -> None:
        """`defined` gives the term that a sentence defines, by the sentence's id."""
        self.unit, self.vocabulary, self.defined = unit, vocabulary, defined
        self.lexicon, self.sentences = vocabulary.lexicon, unit.sentences
        self.key_terms = vocabulary.key_terms(unit)[:COUNTED_TERMS]
        self.signals = [
            self.lexicon.signals_in(s.text) if s.is_prose else frozenset() for s in unit.sentences
        ]
        self.worth = [
            quotability(sentence, signals, defines=sentence.id in defined)
            for sentence, signals in zip(self.sentences, self.signals, strict=True)
        ]
        cosines = unit.vectors @ centre_of(unit)
        self.nearness = np.clip(cosines / max(float(cosines.max()), 1e-6), 0, 1).tolist()

    def passages(self) -> tuple[Excerpt, ...]:
        return tuple(self._passage(row) for row in range(len(self.sentences)))

    def _passage(self, row: int) -> Excerpt:
        sentence = self.sentences[row]
        asks = is_question(sentence.text)
        states = sentence.is_prose and not asks
        contrast = contrast_in(sentence.text, self.lexicon) if states else None
        kind = contrast.kind if contrast else ""
        first = self._first_needed(row, turns=kind == "turn")
        last = self._last_needed(row, warns=kind == "mistake")
        return Excerpt(
            sentence=sentence,
            sentences=self.sentences[first : last + 1],
            vector=self.unit.vectors[row],
            quality=self._quality(first, row, last),
            centrality=self._centrality(row),
            signals=self.signals[row],
            asks=asks,
            defines=self.defined.get(sentence.id, ""),
            claim=claim_in(sentence.text, self.lexicon) if states else None,
            contrast=None if kind == "turn" and first == row else contrast,
            example=self._example(row, last),
        )

    def _centrality(self, row: int) -> float:
        used = self.vocabulary.terms_in(self.sentences[row].text, self.unit.position)
        terms = min(1.0, sum(1 / rank for rank, term in enumerate(self.key_terms, 1) if term in used))
        opens = row == 0 or not self._shares_paragraph(row - 1, row)
        run = [
            before
            for before in range(max(0, row - EXAMPLE_RUN), row + 1)
            if self._shares_paragraph(before, row)
        ]
        inside_example = self.sentences[row].id not in self.defined and any(map(self._illustrates, run))
        score = BY_MEANING * self.nearness[row] + BY_TERMS * terms + BY_PLACE * opens
        return max(0.0, score - INSIDE_EXAMPLE * inside_example)

    def _shares_paragraph(self, row: int, other: int) -> bool:
        return other < len(self.sentences) and self.sentences[row].block == self.sentences[other].block

    def _illustrates(self, row: int) -> bool:
        return bool(self.signals[row] & {"examples", "scenarios"})

    def _leans_back(self, row: int) -> bool:
        sentence = self.sentences[row]
        after_colon = row > 0 and self.sentences[row - 1].text.endswith(":")
        is_introduced = after_colon and sentence.is_prose and sentence.kind != BlockKind.LIST_ITEM
        return is_introduced or "leans_back" in self.signals[row]

    def _first_needed(self, row: int, *, turns: bool) -> int:
        """A pronoun needs its noun, "However" what it turns from, and "For example" its point."""
        if row == 0 or not self.sentences[row - 1].is_prose:
            return row
        # An example of a definition can do without it, since it is enough to name the term.
        follows_definition = self.sentences[row - 1].id in self.defined
        needs_point = {"examples", "continues"} <= self.signals[row] and not follows_definition
        if not (turns or needs_point or self._leans_back(row)):
            return row
        for first in range(row - 1, max(0, row - MAX_LEAD_IN) - 1, -1):
            if self.sentences[first].is_prose and not self._leans_back(first):
                return first
        return row - 1

    def _last_needed(self, row: int, *, warns: bool) -> int:
        """A colon needs what it introduces, a short example its outcome, and a mistake its correction."""
        sentence, following = self.sentences[row], self.sentences[row + 1 :]
        if not following or not sentence.is_prose:
            return row
        if sentence.text.endswith(":"):
            return row + _introduced(following)
        if self._illustrates(row) and len(sentence.text.split()) <= LABEL_WORDS:
            return row + _introduced(following)
        is_short = len(sentence.text.split()) <= SHORT_SENTENCE_WORDS and "continues" not in self.signals[row]
        is_opening = warns or "scenarios" in self.signals[row] or (self._illustrates(row) and is_short)
        goes_on = self._shares_paragraph(row, row + 1) and following[0].id not in self.defined
        return row + 1 if is_opening and goes_on and not following[0].text.endswith(":") else row

    def _quality(self, first: int, row: int, last: int) -> float:
        quality = self.worth[row]
        if self.sentences[row].text.endswith(":"):
            quality = INTRODUCED * quality**0.5 if last > row else quality * LEFT_DANGLING
        for before in range(first, row):
            quality *= PER_EXTRA_SENTENCE * self.worth[before] ** 0.5
        if self._leans_back(first):
            quality *= LEFT_DANGLING
        words = sum(len(sentence.text.split()) for sentence in self.sentences[first : last + 1])
        return quality * min(1.0, EASY_PASSAGE_WORDS / max(words, 1))

    def _example(self, row: int, last: int) -> str:
        sentence, signals = self.sentences[row], self.signals[row]
        if last > row and self.sentences[last].kind == BlockKind.CODE:
            return "display"
        if "scenarios" in signals:
            return "scenario"
        if "examples" in signals:
            return "stated"
        if "instances" in signals:
            return "instances"
        is_particular = len(PARTICULAR.findall(sentence.text)) >= MIN_PARTICULARS and FIGURE.search(
            sentence.text
        )
        return "particular" if is_particular and sentence.is_prose and "signposts" not in signals else ""


def _introduced(following: tuple[Sentence, ...]) -> int:
    """How many sentences a colon introduces; 0 if they are too long to quote."""
    first = following[0]
    if first.kind in DISPLAYS:
        return int(
            first.text.count("\n") < MAX_DISPLAY_LINES and len(first.text.split()) <= MAX_DISPLAY_WORDS
        )
    items = len(list(takewhile(lambda sentence: sentence.kind == BlockKind.LIST_ITEM, following)))
    return max(items, 1) if items <= MAX_LIST_ITEMS else 0

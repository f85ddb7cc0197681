"""Find which sentences hold which words, and how much each word tells."""

import math
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

import numpy as np
from numpy.typing import NDArray

from documents.retrieval.words import stem_of, stems_of

Scores = NDArray[np.float64]

MIN_MENDED_LETTERS = 5
MENDED_LIKENESS = 0.82


class WordIndex:
    def __init__(self, texts: Sequence[str], language: str) -> None:
        self.language = language
        self.stems = [stems_of(text, language) for text in texts]
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, stems in enumerate(self.stems):
            for stem in dict.fromkeys(stems):
                self._rows[stem].append(row)
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        for stem in self._rows:
            self._by_initial[stem[:1]].append(stem)

    def known_stem(self, word: str) -> str:
        """The word's stem, or else that of the word in the texts that it misspells."""
        stem = stem_of(word, self.language)
        if stem in self._rows or len(stem) < MIN_MENDED_LETTERS or not stem.isalpha():
            return stem
        # A larger difference in length makes another word, as with Austria and Australia.
        candidates = [
            known for known in self._by_initial.get(stem[0], []) if abs(len(known) - len(stem)) <= 1
        ]
        close = get_close_matches(stem, candidates, n=1, cutoff=MENDED_LIKENESS)
        return close[0] if close else stem

    def rows_with(self, stem: str) -> list[int]:
        return self._rows.get(stem, [])

    def rows_with_phrase(self, stems: Sequence[str]) -> list[int]:
        rarest = min(map(self.rows_with, stems), key=len, default=[])
        phrase = f" {' '.join(stems)} "
        return [row for row in rarest if phrase in f" {' '.join(self.stems[row])} "]

    def presence(self, stems: Sequence[str]) -> Scores:
        """A row for each text and a column for each stem: 1 where the text holds it."""
        held = np.zeros((len(self.stems), len(stems)))
        for column, stem in enumerate(stems):
            held[self.rows_with(stem), column] = 1
        return held

    def shares(self, stems: Sequence[str]) -> Scores:
        """How much of a query each stem is, the rarer the more. They add up to 1."""
        count = len(self.stems)
        rarity = np.array([math.log((count + 1) / (len(self.rows_with(stem)) + 0.5)) for stem in stems])
        return rarity / rarity.sum() if len(stems) else rarity

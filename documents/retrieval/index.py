"""One reading, ready to be asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from documents.retrieval.definitions import defining_rows
from documents.retrieval.navigation import Navigator, UnitMatch
from documents.retrieval.outline import Outline
from documents.retrieval.relevance import Scorer
from documents.retrieval.request import subject_words, term_asked_about
from documents.text import ReadingText, Sentence

MAX_SENTENCES = 4
# Of the best sentence's score, which another needs to be quoted with it.
MIN_SCORE_SHARE = 0.6
NEAR_BONUS = 0.12


@dataclass(frozen=True)
class Finding:
    covered: bool
    sentences: tuple[Sentence, ...]  # best first; where not covered, the nearest that the reading comes


class Index:
    def __init__(self, reading: ReadingText) -> None:
        self._units = reading.units
        self._scorer = Scorer(reading)
        self._outline = Outline(reading)
        self._sentences = self._scorer.sentences

    def ask(self, question: str, *, near: int | None = None) -> Finding:
        """The sentences that answer a question. Those of the unit at `near` win a close call.

        A message with no subject, such as "I don't understand", finds nothing.
        """
        phrasebook = self._scorer.phrasebook
        if not self._sentences or not subject_words(question, phrasebook):
            return Finding(False, ())
        relevance = self._scorer.relevance(question)
        scores = relevance.scores + NEAR_BONUS * (self._scorer.positions == near)
        best, *others = np.argsort(-scores, kind="stable")[:MAX_SENTENCES].tolist()
        rows = [best, *(row for row in others if scores[row] >= MIN_SCORE_SHARE * scores[best])]
        defining = defining_rows(term_asked_about(question, phrasebook), self._scorer)[:1]
        covered = bool(defining or relevance.answers[best])
        return Finding(covered, self._distinct(defining + rows)[:MAX_SENTENCES])

    def definition(self, term: str) -> Sentence | None:
        rows = defining_rows(term, self._scorer)
        return self._sentences[rows[0]] if rows else None

    def nearest(self, text: str, count: int) -> list[tuple[Sentence, float]]:
        """The sentences nearest in meaning, best first, each with its cosine."""
        cosines = self._scorer.cosines(text)
        rows = np.argsort(-cosines, kind="stable")[:count]
        return [(self._sentences[row], float(cosines[row])) for row in rows]

    def find_units(self, request: str, allowed: Sequence[int], current: int) -> UnitMatch:
        """The unit that a request to move asks for, among the positions `allowed`."""
        return Navigator(self._units, self._outline, self._scorer, allowed, current).find(request)

    def _distinct(self, rows: list[int]) -> tuple[Sentence, ...]:
        by_text: dict[str, Sentence] = {}
        for row in rows:
            by_text.setdefault(self._sentences[row].text, self._sentences[row])
        return tuple(by_text.values())


_indexes: WeakKeyDictionary[ReadingText, Index] = WeakKeyDictionary()


def index_of(reading: ReadingText) -> Index:
    if reading not in _indexes:
        _indexes[reading] = Index(reading)
    return _indexes[reading]

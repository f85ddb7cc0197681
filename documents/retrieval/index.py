"""One reading, ready to be asked."""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from documents.retrieval.definitions import defining_rows
from documents.retrieval.navigation import Navigator, UnitMatch
from documents.retrieval.outline import Outline
from documents.retrieval.places import Place, place_in
from documents.retrieval.relevance import Scorer
from documents.retrieval.request import unwrapped
from documents.retrieval.search import ANSWER_WORDS, Found, Search
from documents.retrieval.series import series_after
from documents.text import ReadingText, Sentence


class Index:
    def __init__(self, reading: ReadingText) -> None:
        self._units = reading.units
        self._scorer = Scorer(reading)
        self._outline = Outline(reading)
        self._sentences = self._scorer.sentences

    @cached_property
    def _search(self) -> Search:
        return Search(self._units, self._scorer)

    def search(
        self,
        question: str,
        *,
        context: str = "",
        near: Collection[int] = (),
        within: Collection[int] = (),
        words: int = ANSWER_WORDS,
    ) -> Found:
        """The passage that comes nearest to answering, by preference in or beside the units `near`."""
        return self._search.find(
            unwrapped(question, self._scorer.phrasebook) or question, context, near, within, words
        )

    def definition(self, term: str) -> Sentence | None:
        rows = defining_rows(term, self._scorer)
        return self._sentences[rows[0]] if rows else None

    def series_after(self, sentence: Sentence) -> list[Sentence]:
        return series_after(self._sentences.index(sentence), self._sentences, self._scorer.phrasebook)

    def nearest(self, text: str, count: int) -> list[tuple[Sentence, float]]:
        """The sentences nearest in meaning, best first, each with its cosine."""
        cosines = self._scorer.cosines_to(self._scorer.vector_of(text))
        rows = np.argsort(-cosines, kind="stable")[:count]
        return [(self._sentences[row], float(cosines[row])) for row in rows]

    def by_likeness(self, text: str, sentences: Sequence[Sentence]) -> list[Sentence]:
        """These sentences, the nearest in meaning first."""
        vector = self._scorer.vector_of(text)

        def cosine(sentence: Sentence) -> float:
            unit = self._units[sentence.unit]
            return float(unit.vectors[unit.sentences.index(sentence)] @ vector)

        return sorted(sentences, key=cosine, reverse=True)

    def share_known(self, stems: Sequence[str]) -> float:
        """Of these stems, the share that the reading uses."""
        return sum(bool(self._scorer.words.rows_with(stem)) for stem in stems) / max(len(stems), 1)

    def is_aside(self, position: int) -> bool:
        return self._scorer.phrasebook.is_aside(self._units[position].heading_path)

    def sets_exercises(self, position: int) -> bool:
        return self.heads_exercises(self._units[position].heading_path)

    def heads_exercises(self, headings: Sequence[str]) -> bool:
        return any(map(self._scorer.phrasebook.exercises.search, headings))

    def place_in(self, question: str) -> Place | None:
        """The page or the numbered part that a question names."""
        return place_in(question, self._units, self._outline)

    def find_units(self, request: str, allowed: Sequence[int], current: int) -> UnitMatch:
        """The unit that a request to move asks for, among the positions `allowed`."""
        return Navigator(self._units, self._outline, self._scorer, allowed, current).find(request)


def index_of(reading: ReadingText) -> Index:
    return reading.derived(Index)

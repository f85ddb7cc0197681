"""What a whole reading defines, claims, contrasts and illustrates. Units are read when first asked for."""

from collections.abc import Callable, Iterable

import numpy as np

from documents.rhetoric.forms import term_defined_in
from documents.rhetoric.lexicon import lexicon_for
from documents.rhetoric.passage import Excerpt
from documents.rhetoric.quotability import is_question
from documents.rhetoric.terms import Key, Vocabulary
from documents.rhetoric.unit import UnitReader, centre_of
from documents.text import ReadingText, Sentence
from inference.encoder import Vectors

REDUNDANCY_WEIGHT, SAME_POINT = 0.45, 0.88
ANY_SENTENCE, CONCLUDES, DEFINES = 0.3, 0.12, 0.1


class Rhetoric:
    # It keeps the units and not the reading, which would then never leave the weak cache.
    def __init__(self, reading: ReadingText) -> None:
        self.units = reading.units
        self.lexicon = lexicon_for(reading.language)
        self._sentences = [sentence for unit in self.units for sentence in unit.sentences]
        self._rows = {sentence.id: row for row, sentence in enumerate(self._sentences)}
        self._defined = {
            sentence.id: term
            for sentence in self._sentences
            if sentence.is_prose
            and not is_question(sentence.text)
            and (term := term_defined_in(sentence.text, self.lexicon))
        }
        self.vocabulary = Vocabulary(self.units, self.lexicon, self._defined.values())
        self._defined = {id_: self.vocabulary.uncapitalised(term) for id_, term in self._defined.items()}
        self._definitions: dict[Key, Sentence] = {}
        for id_, term in self._defined.items():
            self._definitions.setdefault(self.vocabulary.key(term), self._sentences[self._rows[id_]])
        self._centres = np.array([centre_of(unit) for unit in self.units])
        # A unit that has not opened is empty.
        self._passages: dict[int, tuple[Excerpt, ...]] = {
            unit.position: () for unit in self.units if not unit.sentences
        }

    def passages(self, position: int) -> tuple[Excerpt, ...]:
        """A passage for each sentence of a unit, in reading order."""
        if position not in self._passages:
            self._passages[position] = UnitReader(
                self.units[position], self.vocabulary, self._defined
            ).passages()
        return self._passages[position]

    def passage(self, sentence: Sentence) -> Excerpt:
        return next(passage for passage in self.passages(sentence.unit) if passage.sentence.id == sentence.id)

    def key_terms(self, position: int) -> list[str]:
        return self.vocabulary.key_terms(self.units[position])

    def terms_in(self, sentence: Sentence) -> list[str]:
        return self.vocabulary.terms_in(sentence.text, sentence.unit)

    def definition(self, term: str) -> Excerpt | None:
        """Where the reading first defines a term."""
        sentence = self._definitions.get(self.vocabulary.key(term))
        return self.passage(sentence) if sentence else None

    def centre(self, position: int) -> Vectors:
        return self._centres[position]

    def units_like(self, vector: Vectors) -> list[int]:
        """Every unit's position, the nearest in meaning first."""
        return np.argsort(-(self._centres @ vector), kind="stable").tolist()

    def nearest(self, vector: Vectors, count: int, least: float) -> list[Excerpt]:
        """The passages of the whole reading that are nearest in meaning, best first, down to a cosine."""
        cosines = np.concatenate([unit.vectors @ vector for unit in self.units])
        rows = np.argsort(-cosines, kind="stable")[:count]
        return [self.passage(self._sentences[row]) for row in rows if cosines[row] >= least]

    def order(self, passage: Excerpt) -> int:
        """Its sentence's place in the reading."""
        return self._rows[passage.sentence.id]

    def after(self, passage: Excerpt) -> Excerpt | None:
        """The passage that comes next in this one's paragraph."""
        row = self._rows[passage.sentences[-1].id] + 1
        following = self._sentences[row : row + 1]
        place = (passage.sentence.unit, passage.sentence.block)
        return next((self.passage(s) for s in following if (s.unit, s.block) == place), None)

    def before(self, passage: Excerpt) -> Excerpt | None:
        """The passage that leads up to this one in its unit."""
        row = self._rows[passage.sentences[0].id]
        in_unit = row > 0 and self._sentences[row - 1].unit == passage.sentence.unit
        return self.passage(self._sentences[row - 1]) if in_unit else None


def gist(passage: Excerpt) -> float:
    """How good a line of its unit's summary a passage would make."""
    bonus = CONCLUDES * ("conclusions" in passage.signals) + DEFINES * bool(passage.defines)
    return passage.quality * (ANY_SENTENCE + passage.centrality + bonus)


def most_central(
    passages: Iterable[Excerpt], count: int, worth: Callable[[Excerpt], float] = gist
) -> list[Excerpt]:
    """Up to `count` passages, best first, each chosen for its worth and for what it adds to those before."""
    left = {passage.sentence.id: (passage, worth(passage)) for passage in passages}
    overlap = dict.fromkeys(left, 0.0)
    chosen: list[Excerpt] = []
    while left and len(chosen) < count:
        best = left[max(left, key=lambda id_: left[id_][1] - REDUNDANCY_WEIGHT * overlap[id_] ** 2)][0]
        chosen.append(best)
        left = {
            id_: (passage, value)
            for id_, (passage, value) in left.items()
            if not passage.ids & best.ids and passage.likeness(best) < SAME_POINT
        }
        overlap = {id_: max(overlap[id_], passage.likeness(best)) for id_, (passage, _) in left.items()}
    return chosen


def rhetoric_of(reading: ReadingText) -> Rhetoric:
    return reading.derived(Rhetoric)

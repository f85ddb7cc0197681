"""Score every sentence of a reading against a subject, by its words and its meaning together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from documents.retrieval.lexical import Scores, WordIndex
from documents.retrieval.phrasebook import phrasebook_for
from documents.retrieval.request import subject_words, unwrapped
from documents.retrieval.words import stems_of
from documents.rhetoric.quotability import is_question
from documents.text import ReadingText, Sentence, count_words, storable
from inference.encoder import Vectors, load_encoder

# A sentence's score is its cosine to the question, plus these for the question's words that it holds,
IN_SENTENCE = 1.0
IN_SENTENCE_BEFORE = 0.3
IN_PARAGRAPH = 0.3
IN_ORDER = 0.5
# less this for code, tables, fragments and questions, which seldom answer.
POOR_ANSWER = 0.25
MIN_ANSWER_WORDS = 5

# A sentence's support is its cosine plus these shares. They were fitted on SQuAD questions.
SUPPORT_IN_SENTENCE = 0.4
SUPPORT_IN_PARAGRAPH = 0.45
UNKNOWN_NAME = 0.28
ENOUGH_SUPPORT = 0.85
# A paraphrase shares no words with its answer, so a cosine this high is enough alone.
PARAPHRASE_COSINE = 0.68


@dataclass(frozen=True)
class Relevance:
    """A value for each sentence, in reading order."""

    scores: Scores
    answers: np.ndarray  # whether it is close enough to count as covering the question


class Scorer:
    # It keeps nothing that refers to the reading, which would then never leave the weak cache.
    def __init__(self, reading: ReadingText) -> None:
        self.encoder = load_encoder(reading.encoder)
        self.phrasebook = phrasebook_for(reading.language)
        self.sentences = [sentence for unit in reading.units for sentence in unit.sentences]
        self.words = WordIndex([sentence.text for sentence in self.sentences], reading.language)
        self.positions = np.array([sentence.unit for sentence in self.sentences], dtype=int)
        self._vectors = [unit.vectors for unit in reading.units if unit.sentences]
        self._headings = WordIndex([" ".join(unit.heading_path) for unit in reading.units], reading.language)
        places = [None, *((sentence.unit, sentence.block) for sentence in self.sentences)]
        self._opens_paragraph = np.array([one != other for one, other in pairwise(places)], dtype=bool)
        self._poor = np.array([_is_poor_answer(sentence) for sentence in self.sentences])

    def vector_of(self, text: str) -> Vectors:
        return self.encoder.encode([storable(text)])[0]

    def cosines_to(self, vector: Vectors) -> Scores:
        return np.concatenate([np.zeros(0), *(vectors @ vector for vectors in self._vectors)])

    def subject_stems(self, message: str) -> list[str]:
        return list(dict.fromkeys(map(self.words.known_stem, subject_words(message, self.phrasebook))))

    def relevance(self, message: str) -> Relevance:
        question = unwrapped(message, self.phrasebook)
        words = subject_words(message, self.phrasebook)
        stems, cosines = self.subject_stems(message), self.cosines_to(self.vector_of(question))
        in_sentence, in_sentence_before, in_paragraph = self._shares_held(stems)
        scores = (
            cosines
            + IN_SENTENCE * in_sentence
            + IN_SENTENCE_BEFORE * in_sentence_before
            + IN_PARAGRAPH * in_paragraph
            + IN_ORDER * self._pairs_held(question, stems)
            - POOR_ANSWER * self._poor
        )
        doubt = UNKNOWN_NAME * self._names_a_stranger(question, words)
        support = cosines + SUPPORT_IN_SENTENCE * in_sentence + SUPPORT_IN_PARAGRAPH * in_paragraph
        return Relevance(scores, (support - doubt >= ENOUGH_SUPPORT) | (cosines - doubt >= PARAPHRASE_COSINE))

    def _shares_held(self, stems: Sequence[str]) -> tuple[Scores, Scores, Scores]:
        """The share of stems in each sentence, added by the one before, and in or above its paragraph."""
        shares, held = self.words.shares(stems), self.words.presence(stems)
        added = np.maximum(np.roll(held, 1, axis=0) - held, 0) * ~self._opens_paragraph[:, None]
        by_paragraph = np.maximum.reduceat(held, np.flatnonzero(self._opens_paragraph), axis=0)
        around = by_paragraph[np.cumsum(self._opens_paragraph) - 1]
        around = np.maximum(around, self._headings.presence(stems)[self.positions])
        return held @ shares, added @ shares, around @ shares

    def _pairs_held(self, question: str, subject: Sequence[str]) -> Scores:
        """The share of the question's pairs of adjacent words that each sentence repeats."""
        held = np.zeros(len(self.sentences))
        pairs = list(pairwise(stems_of(question, self.words.language)))
        for pair in pairs:
            if not set(pair).isdisjoint(subject):
                held[self.words.rows_with_phrase(pair)] += 1 / len(pairs)
        return held

    def _names_a_stranger(self, question: str, words: Sequence[str]) -> bool:
        """Whether the question holds a proper name that the reading never mentions."""
        names = [word for word in words if word.istitle() and not question.startswith(word)]
        return any(not self.words.rows_with(self.words.known_stem(name)) for name in names)


def _is_poor_answer(sentence: Sentence) -> bool:
    return (
        not sentence.is_prose or is_question(sentence.text) or count_words(sentence.text) < MIN_ANSWER_WORDS
    )

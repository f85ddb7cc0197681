"""Whether an answer makes one point.

A logistic model gives the chance that a teacher would accept it. That settles which side of the pass mark the
score falls on, and whether the grader is sure. The share of the point that is covered settles the rest.
"""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from assessment.grading.comparison import Comparison, compare, ramp
from assessment.grading.marks import PASS
from assessment.grading.screening import is_within
from assessment.grading.words import grammar_of, is_english
from inference.encoder import Encoder
from inference.entailment import CONTRADICTION, ENTAILMENT, Entailment

REFERENCES_COMPARED = 2
QUESTION_WORDS = 40  # its last ones, which tell the entailment model what "it" and "they" are
OWN_WORDS_COUNTED = 10
SMOOTHING = 0.001


@dataclass(frozen=True)
class Signs:
    recall: float  # its square root
    cosine: float
    support: float  # log odds that the question and answer entail the reference
    conflict: float  # log odds of a contradiction, averaged over both directions
    own_words: float  # the logarithm of how many key words go beyond the question


@dataclass(frozen=True)
class Fit:
    weights: Signs
    opinion: float  # the weight of a language model's log odds
    intercept: float
    surely_wrong: float
    surely_right: float


# Fitted on teachers' right-or-wrong labels; docs/measurements.md gives the method.
ALONE = Fit(Signs(1.53, 2.76, 0.089, -0.144, 0.42), 0, -3.5, 0.29, 0.75)
WITH_OPINION = Fit(Signs(0.95, 2.06, 0.086, -0.065, 0.65), 0.22, -2.77, 0.15, 0.85)
# An answer that follows its reference this closely and still contradicts it has turned it round.
SAME_RECALL, SAME_COSINE, PLAIN_CONTRADICTION, LIKELY = 0.75, 0.8, 0.9, 0.5
BY_COVERAGE, BY_ENTAILMENT = 0.7, 0.7
NO_CREDIT, FULL_CREDIT, BELOW_PASS = 0.1, 0.9, 0.45


@dataclass(frozen=True)
class Point:
    references: Sequence[str]
    words: str  # the part of the answer that bears on it
    comparison: Comparison
    signs: Signs | None = None  # None in a language that the entailment model and the weights do not know
    entailed: float = 0.0
    contradicted: float = 0.0
    is_denied: bool = False
    is_verbatim: bool = False
    opinion: float | None = None  # a language model's log odds that the point is made

    @property
    def is_open(self) -> bool:
        """Whether a language model could change anything."""
        return not (self.is_verbatim or self.is_denied)

    @property
    def _fit(self) -> Fit:
        return ALONE if self.opinion is None else WITH_OPINION

    @property
    def chance(self) -> float:
        fit, lean = self._fit, self._fit.opinion * (self.opinion or 0)
        if not self.signs:
            return _chance(_log_odds(min(max(self.comparison.recall, NO_CREDIT), FULL_CREDIT)) + lean)
        return _chance(fit.intercept + float(np.dot(astuple(fit.weights), astuple(self.signs))) + lean)

    @property
    def score(self) -> float:
        if not self.is_open:
            return float(self.is_verbatim)
        chance, share = self.chance, self.comparison.share
        if not self.signs:
            return round(ramp(chance, NO_CREDIT, FULL_CREDIT), 3)
        # A paraphrase shares few words with its reference, so entailment makes up most of what they lack.
        covered = share + (1 - share) * BY_ENTAILMENT * self.entailed * (chance >= LIKELY)
        by_coverage = BY_COVERAGE if self.opinion is None else LIKELY
        credit = ramp(by_coverage * covered + (1 - by_coverage) * chance, NO_CREDIT, FULL_CREDIT)
        if chance >= LIKELY:
            return round(max(credit, PASS), 3)
        return round(min(credit, BELOW_PASS) * (1 - LIKELY * self.contradicted), 3)

    @property
    def sure(self) -> bool:
        if self.is_verbatim or not self.signs:
            return self.is_verbatim
        if self.chance <= self._fit.surely_wrong:
            return True
        if self.is_denied:
            return self.comparison.negated and self.comparison.cosine >= SAME_COSINE
        return self.chance >= self._fit.surely_right and not self.comparison.negated


def point_in(
    answer: str, question: str, references: Sequence[str], encoder: Encoder, entailment: Entailment
) -> Point:
    """Any one of the references makes the point."""
    if any(_plain(answer) == _plain(reference) for reference in references):
        return Point(references, answer, Comparison(1.0, 1.0, (), (), negated=False), is_verbatim=True)
    reference, comparison = _closest(question, references, answer, encoder)
    if not is_english(f"{question} {reference}"):
        return Point(references, answer, comparison, is_denied=comparison.negated)
    context = "" if is_within(reference, question) else " ".join(question.split()[-QUESTION_WORDS:])
    forward, backward, in_context = entailment.judge(
        [(answer, reference), (reference, answer), (f"{context} {answer}".strip(), reference)]
    ).tolist()
    conflicts = (forward[CONTRADICTION], backward[CONTRADICTION])
    signs = Signs(
        recall=math.sqrt(max(comparison.recall, 0.0)),
        cosine=comparison.cosine,
        support=_log_odds(in_context[ENTAILMENT]),
        conflict=sum(map(_log_odds, conflicts)) / len(conflicts),
        own_words=math.log1p(min(_own_words(question, answer), OWN_WORDS_COUNTED)),
    )
    # Entailment models read straight past "It is not true that".
    is_denied = bool(comparison.negated and grammar_of(reference).denials.search(answer))
    is_denied = is_denied or _is_reversed(comparison, conflicts)
    return Point(references, answer, comparison, signs, forward[ENTAILMENT], min(conflicts), is_denied)


def _closest(
    question: str, references: Sequence[str], answer: str, encoder: Encoder
) -> tuple[str, Comparison]:
    if len(references) > REFERENCES_COMPARED:
        cosines = encoder.encode(references) @ encoder.encode([answer])[0]
        references = [references[row] for row in np.argsort(-cosines, kind="stable")[:REFERENCES_COMPARED]]
    compared = [(reference, compare(question, reference, answer, encoder)) for reference in references]
    return max(compared, key=lambda pair: pair[1].share)


def _is_reversed(comparison: Comparison, conflicts: tuple[float, float]) -> bool:
    is_close = comparison.recall >= SAME_RECALL and comparison.cosine >= SAME_COSINE
    if comparison.negated:
        return conflicts[0] >= LIKELY or is_close
    return comparison.cosine >= SAME_COSINE and min(conflicts) >= PLAIN_CONTRADICTION


def _own_words(question: str, answer: str) -> int:
    grammar = grammar_of(question)
    return len(grammar.key_words(answer).keys() - grammar.key_words(question).keys())


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).strip(' .“”"')


def _log_odds(chance: float) -> float:
    return math.log((chance + SMOOTHING) / (1 - chance + SMOOTHING))


def _chance(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))

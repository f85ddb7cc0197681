"""Grade an answer against references, by entailment and similarity.

A logistic model gives the chance that a teacher would accept the answer. That settles which side of the pass
mark the score falls on, and whether the grader is sure. The share of the reference covered settles the rest.
"""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass

import numpy as np

from assessment.grading.comparison import Comparison, compare, ramp
from assessment.grading.marks import PASS, Grade
from assessment.grading.screening import is_within, screen
from assessment.grading.words import grammar_of, is_english
from inference.encoder import Encoder
from inference.entailment import CONTRADICTION, ENTAILMENT, Entailment

REFERENCES_COMPARED = 2
QUESTION_WORDS = 40  # its last ones, which tell the entailment model what "it" and "they" are
OWN_WORDS_COUNTED = 10
SMOOTHING = 0.001


@dataclass(frozen=True)
class Features:
    recall: float  # its square root
    cosine: float
    support: float  # log odds that the question and answer entail the reference
    conflict: float  # log odds of a contradiction, averaged over both directions
    own_words: float  # the logarithm of how many key words go beyond the question


# Fitted on teachers' right-or-wrong labels; docs/measurements.md gives the method.
WEIGHTS = Features(recall=1.53, cosine=2.76, support=0.089, conflict=-0.144, own_words=0.42)
INTERCEPT = -3.5
SURELY_WRONG, SURELY_RIGHT = 0.29, 0.75
# An answer that follows its reference this closely and still contradicts it has turned it round.
SAME_RECALL, SAME_COSINE, PLAIN_CONTRADICTION, LIKELY = 0.75, 0.8, 0.9, 0.5
BY_COVERAGE, BY_ENTAILMENT = 0.7, 0.7
NO_CREDIT, FULL_CREDIT, BELOW_PASS = 0.1, 0.9, 0.45


@dataclass(frozen=True)
class Judgement:
    score: float
    sure: bool
    negated: bool = False
    missing: tuple[str, ...] = ()


def grade(
    question: str, references: Sequence[str], answer: str, encoder: Encoder, entailment: Entailment
) -> Grade:
    """Any one of the references is a full answer. Raises ValueError if there is none."""
    references = [reference for reference in references if reference.strip()]
    if not references:
        raise ValueError("There is no reference to grade the answer against.")
    screened = screen(question, references, answer)
    if screened.flaw:
        return Grade(0.0, screened.sure)
    judgement = judge(question, references, screened.text, encoder, entailment)
    return Grade(judgement.score, judgement.sure)


def judge(
    question: str, references: Sequence[str], answer: str, encoder: Encoder, entailment: Entailment
) -> Judgement:
    if any(_plain(answer) == _plain(reference) for reference in references):
        return Judgement(1.0, sure=True)
    reference, comparison = _closest(question, references, answer, encoder)
    if not is_english(f"{question} {reference}"):
        # The entailment model and the weights know English only.
        score = 0.0 if comparison.negated else ramp(comparison.recall, NO_CREDIT, FULL_CREDIT)
        return Judgement(round(score, 3), False, comparison.negated, comparison.missing)
    context = "" if is_within(reference, question) else " ".join(question.split()[-QUESTION_WORDS:])
    forward, backward, in_context = entailment.judge(
        [(answer, reference), (reference, answer), (f"{context} {answer}".strip(), reference)]
    ).tolist()
    conflicts = (forward[CONTRADICTION], backward[CONTRADICTION])
    features = Features(
        recall=math.sqrt(max(comparison.recall, 0.0)),
        cosine=comparison.cosine,
        support=_log_odds(in_context[ENTAILMENT]),
        conflict=sum(map(_log_odds, conflicts)) / len(conflicts),
        own_words=math.log1p(min(_own_words(question, answer), OWN_WORDS_COUNTED)),
    )
    chance = chance_of(features)
    # Entailment models read straight past "It is not true that".
    is_denied = comparison.negated and grammar_of(reference).denials.search(answer)
    if is_denied or _is_reversed(comparison, conflicts):
        is_plain = comparison.negated and comparison.cosine >= SAME_COSINE
        return Judgement(0.0, is_plain or chance <= SURELY_WRONG, True, comparison.missing)
    sure = chance <= SURELY_WRONG or (chance >= SURELY_RIGHT and not comparison.negated)
    score = _credit(comparison.share, chance, forward[ENTAILMENT], min(conflicts))
    return Judgement(round(score, 3), sure, False, comparison.missing)


def chance_of(features: Features) -> float:
    return 1 / (1 + math.exp(-INTERCEPT - float(np.dot(astuple(WEIGHTS), astuple(features)))))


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


def _credit(share: float, chance: float, entailed: float, contradicted: float) -> float:
    """A paraphrase shares few words with its reference, so entailment makes up most of what they lack."""
    covered = share + (1 - share) * BY_ENTAILMENT * entailed * (chance >= LIKELY)
    credit = ramp(BY_COVERAGE * covered + (1 - BY_COVERAGE) * chance, NO_CREDIT, FULL_CREDIT)
    if chance >= LIKELY:
        return max(credit, PASS)
    return min(credit, BELOW_PASS) * (1 - LIKELY * contradicted)


def _own_words(question: str, answer: str) -> int:
    grammar = grammar_of(question)
    return len(grammar.key_words(answer).keys() - grammar.key_words(question).keys())


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).strip(' .“”"')


def _log_odds(chance: float) -> float:
    return math.log((chance + SMOOTHING) / (1 - chance + SMOOTHING))

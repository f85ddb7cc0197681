"""Grade an answer against references, by entailment and similarity."""

from collections.abc import Sequence
from dataclasses import dataclass

from assessment.grading.comparison import compare
from assessment.grading.marks import PASS, Grade
from assessment.grading.screening import screen
from assessment.grading.words import is_english
from inference.encoder import Encoder
from inference.entailment import ENTAILMENT, Entailment

REFERENCES_JUDGED = 2


@dataclass(frozen=True)
class Judgement:
    score: float
    sure: bool
    negated: bool
    missing: tuple[str, ...]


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
    comparison, reference = max(
        ((compare(question, r, answer, encoder), r) for r in references), key=lambda p: p[0].share
    )
    chances = entailment.judge([(answer, reference)])[0]
    score = 0.0 if comparison.negated else (comparison.share + float(chances[ENTAILMENT])) / 2
    return Judgement(
        round(score, 3),
        abs(score - PASS) > 0.3 and is_english(reference),
        comparison.negated,
        comparison.missing,
    )

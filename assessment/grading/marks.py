"""What an answer is marked against, and what it earns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

PASS = 0.5


@dataclass(frozen=True)
class Criterion:
    name: str
    expects: str  # the point that an answer must make, as a statement
    weight: float = 1.0  # relative to the rubric's other criteria
    alternatives: Sequence[str] = ()  # any one of these does as well


@dataclass(frozen=True)
class Task:
    question: str
    model_answer: str
    rubric: Sequence[Criterion] = ()
    evidence: Sequence[str] = ()  # sentences of the reading, for feedback to quote

    @property
    def criteria(self) -> tuple[Criterion, ...]:
        """One that expects nothing expects the model answer. Raises ValueError if that is blank too."""
        criteria = tuple(
            criterion if criterion.expects.strip() else replace(criterion, expects=self.model_answer)
            for criterion in self.rubric or [Criterion("", "")]
        )
        if not all(criterion.expects.strip() for criterion in criteria):
            raise ValueError("There is neither a rubric nor a model answer to mark against.")
        return criteria


@dataclass(frozen=True)
class CriterionMark:
    name: str
    score: float  # 0 to 1, before the criterion's weight
    feedback: str
    quote: str  # a sentence of the evidence, or nothing


@dataclass(frozen=True)
class Marking:
    score: float  # 0 to 1
    sure: bool
    criteria: tuple[CriterionMark, ...]  # in the rubric's order


def total_of(rubric: Sequence[Criterion], marks: Sequence[CriterionMark]) -> float:
    """The weighted mean. A rubric whose weights are all nothing counts its criteria alike."""
    weights = [max(criterion.weight, 0.0) for criterion in rubric]
    if not any(weights):
        weights = [1.0] * len(rubric)
    earned = sum(weight * mark.score for weight, mark in zip(weights, marks, strict=True))
    return round(earned / sum(weights), 3)

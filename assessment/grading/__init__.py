"""Mark free-text answers: by entailment and similarity, or with a language model."""

from assessment.grading.comparison import Coverage, coverage
from assessment.grading.marks import PASS, Criterion, CriterionMark, Grade, Marking
from assessment.grading.model import grade_with_model
from assessment.grading.rubric import grade_by_rubric
from assessment.grading.scoring import grade

__all__ = [
    "PASS",
    "Coverage",
    "Criterion",
    "CriterionMark",
    "Grade",
    "Marking",
    "coverage",
    "grade",
    "grade_by_rubric",
    "grade_with_model",
]

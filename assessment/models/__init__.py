from assessment.models.attempts import PASS_MARK, Answer, Attempt, Ruling
from assessment.models.checks import Check
from assessment.models.questions import Bank, Difficulty, Dimension, Kind, Question

__all__ = [
    "PASS_MARK",
    "Answer",
    "Attempt",
    "Bank",
    "Check",
    "Difficulty",
    "Dimension",
    "Kind",
    "Question",
    "Ruling",
]

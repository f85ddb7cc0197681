from assessment.models.attempts import PASS_MARK, TELLING, Answer, Attempt, Ruling
from assessment.models.checks import Check, CheckException
from assessment.models.questions import Bank, Difficulty, Dimension, Kind, Question, QuestionJob

__all__ = [
    "PASS_MARK",
    "TELLING",
    "Answer",
    "Attempt",
    "Bank",
    "Check",
    "CheckException",
    "Difficulty",
    "Dimension",
    "Kind",
    "Question",
    "QuestionJob",
    "Ruling",
]

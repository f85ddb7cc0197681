from syllabus.models.aims import AimsDraft, GuidingAnswer, GuidingQuestion, Pin, StandingAnswer
from syllabus.models.assignments import AssignedReading, AssignmentException, Reminder
from syllabus.models.coverage import Coverage, Effort

__all__ = [
    "AimsDraft",
    "AssignedReading",
    "AssignmentException",
    "Coverage",
    "Effort",
    "GuidingAnswer",
    "GuidingQuestion",
    "Pin",
    "Reminder",
    "StandingAnswer",
]

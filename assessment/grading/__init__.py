"""The one grader: for checks, the tutors' verdicts, the trial of questions and `batch grade`.

`examine` has the small models look at each criterion, `second_opinion` adds a language model's odds where
there is one, and `Examination.marking` turns both into a score.
"""

from assessment.grading.comparison import Coverage, coverage
from assessment.grading.examination import Examination, examine
from assessment.grading.marks import PASS, Criterion, CriterionMark, Marking, Task
from assessment.grading.opinion import second_opinion

__all__ = [
    "PASS",
    "Coverage",
    "Criterion",
    "CriterionMark",
    "Examination",
    "Marking",
    "Task",
    "coverage",
    "examine",
    "second_opinion",
]

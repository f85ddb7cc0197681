"""The seven modes. Code decides each step and words it by quoting; a language model may reword the result.

Read it in this order: tutorial, memo, tutor, and then one of questioning, explaining, probing or reviewing.
"""

from dialogue.voices.tutoring.lesson import Lesson
from dialogue.voices.tutoring.tutor import lesson_for
from dialogue.voices.tutoring.tutorial import Miss, Record, Result, Stage, Tutorial

__all__ = ["Lesson", "Miss", "Record", "Result", "Stage", "Tutorial", "lesson_for"]

"""Write questions on a reading: by rule from its own sentences, or with a language model."""

from assessment.grading.marks import Criterion
from assessment.writing.bank import write_questions
from assessment.writing.drafts import Dimension, Kind, QuestionDraft
from assessment.writing.model import checked, write_with_model
from assessment.writing.selection import select
from assessment.writing.vetting import sound

__all__ = [
    "Criterion",
    "Dimension",
    "Kind",
    "QuestionDraft",
    "checked",
    "select",
    "sound",
    "write_questions",
    "write_with_model",
]

"""Write questions on a reading: by rule from its own sentences, or with a language model."""

from assessment.grading.marks import Criterion
from assessment.writing.bank import write_questions
from assessment.writing.drafts import Dimension, Kind, QuestionDraft
from assessment.writing.exercises import exercises_in
from assessment.writing.model import Brief, briefs_for, write_with_model
from assessment.writing.selection import select
from assessment.writing.trial import passes_trial
from assessment.writing.vetting import sound

__all__ = [
    "Brief",
    "Criterion",
    "Dimension",
    "Kind",
    "QuestionDraft",
    "briefs_for",
    "exercises_in",
    "passes_trial",
    "select",
    "sound",
    "write_questions",
    "write_with_model",
]

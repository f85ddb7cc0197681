"""Every set of phrases that a site can translate."""

from assessment.grading.feedback import FEEDBACK
from assessment.writing.wording import QUESTIONS
from dialogue.voices.phrases import QUOTING, SEMINAR, TUTORING
from roles.phrases import PANELS

PHRASE_FILES = (QUOTING, SEMINAR, TUTORING, PANELS, QUESTIONS, FEEDBACK)

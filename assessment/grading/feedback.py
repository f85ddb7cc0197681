"""What a student is told about a criterion, read from phrases/<language>.yaml."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from assessment.grading.marks import Criterion, CriterionMark, Marking
from assessment.grading.screening import Screened
from languages.phrases import PhraseFiles, fill

FEEDBACK = PhraseFiles("feedback", Path(__file__).with_name("phrases"))

_phrases_in = cache(FEEDBACK.read)


def phrase(name: str, language: str, **values: str) -> str:
    return fill(_phrases_in(language)[name], values)


def refusal(screened: Screened, rubric: Sequence[Criterion], language: str) -> Marking:
    marks = (CriterionMark(criterion.name, 0.0, phrase(screened.flaw, language), "") for criterion in rubric)
    return Marking(0.0, screened.sure, tuple(marks))

"""What a student is told about a criterion, read from phrases/<language>.yaml."""

from functools import cache
from pathlib import Path

from assessment.grading.points import Point
from languages.phrases import PhraseFiles, fill

FEEDBACK = PhraseFiles("feedback", Path(__file__).with_name("phrases"))
MET, PARTLY = 0.75, 0.3
PHRASES_NAMED = 4

_phrases_in = cache(FEEDBACK.read)


def phrase(name: str, language: str, **values: str) -> str:
    return fill(_phrases_in(language)[name], values)


def feedback_on(point: Point, language: str) -> str:
    """What was right, and what is missing."""
    comparison = point.comparison
    if point.is_denied:
        return phrase("negated", language)
    if point.score >= MET and (not comparison.missing or max(comparison.recall, point.entailed) >= MET):
        return phrase("met", language)
    held, missing = (", ".join(each[:PHRASES_NAMED]) for each in (comparison.held, comparison.missing))
    if point.score < PARTLY:
        said = [phrase("missed", language), missing and phrase("wanted", language, missing=missing)]
    else:
        partly = (
            phrase("partly_without", language, missing=missing) if missing else phrase("partly", language)
        )
        said = [partly, held and phrase("held", language, held=held)]
    return " ".join(filter(None, said))

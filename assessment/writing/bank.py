"""Write a reading's questions by rule."""

from collections.abc import Sequence

from assessment.grading.marks import Criterion
from assessment.writing.drafts import EASY, HARD, MEDIUM, Dimension, Kind, QuestionDraft
from documents.rhetoric import most_central, rhetoric_of
from documents.text import ReadingText


def write_questions(reading: ReadingText, units: Sequence[int] | None = None) -> list[QuestionDraft]:
    rhetoric, drafts = rhetoric_of(reading), []
    terms = list(dict.fromkeys(t for unit in reading.units for t in rhetoric.key_terms(unit.position)[:2]))
    for unit in range(len(reading.units)) if units is None else units:
        for turn, passage in enumerate(most_central(rhetoric.passages(unit), 4)):
            text, evidence = passage.sentence.text, passage.sentences
            term = next((term for term in rhetoric.terms_in(passage.sentence) if term in text), "")
            others = [other for other in terms if other not in text][:3]
            rubric = (Criterion("The point", text),)
            if not term or not others:
                continue
            forms = (
                (
                    Kind.MULTIPLE_CHOICE,
                    text.replace(term, "_____"),
                    tuple(sorted([term, *others])),
                    term,
                    text,
                    Dimension.FACTUAL,
                    EASY,
                    evidence,
                    (),
                ),
                (
                    Kind.TRUE_FALSE,
                    "True or false: " + text.replace(term, others[0] if unit % 2 else term),
                    (),
                    not unit % 2,
                    text,
                    Dimension.FACTUAL,
                    EASY,
                    evidence,
                    rubric,
                ),
                (
                    Kind.SHORT_ANSWER,
                    f"What does the reading say about {term}?",
                    (),
                    text,
                    text,
                    Dimension.INFERENCE,
                    MEDIUM,
                    evidence,
                    rubric,
                ),
                (
                    Kind.ESSAY,
                    f"Assess the reading's account of {term}.",
                    (),
                    text,
                    text,
                    Dimension.EVALUATION,
                    HARD,
                    evidence,
                    rubric,
                ),
            )
            kind, *rest = forms[turn]
            drafts.append(QuestionDraft(kind, unit, *rest))
    return drafts

"""Put together the three kinds of question that have one short answer."""

from collections.abc import Sequence

from assessment.grading.marks import Criterion
from assessment.writing.drafts import Dimension, Kind, QuestionDraft, shuffled
from assessment.writing.source import Source, Statement

MIN_DISTRACTORS, DISTRACTORS = 2, 3
FEW_OPTIONS = 0.85  # what is left of the worth of a question that is a distractor short


def multiple_choice(
    statement: Statement,
    prompt: str,
    answer: str,
    distractors: Sequence[str],
    *,
    dimension: Dimension,
    difficulty: int,
    worth: float,
) -> list[QuestionDraft]:
    """One question, or none if there are too few distractors. The best of them come first."""
    if len(distractors) < MIN_DISTRACTORS:
        return []
    draft = QuestionDraft(
        kind=Kind.MULTIPLE_CHOICE,
        unit=statement.sentence.unit,
        prompt=prompt,
        options=shuffled([answer, *distractors[:DISTRACTORS]], prompt),
        answer=answer,
        model_answer=statement.text,
        dimension=dimension,
        difficulty=difficulty,
        evidence=(statement.sentence,),
        rubric=(),
        worth=statement.worth * worth * (1 if len(distractors) >= DISTRACTORS else FEW_OPTIONS),
    )
    return [draft]


def true_false(
    source: Source, statement: Statement, shown: str, *, difficulty: int, worth: float
) -> QuestionDraft:
    """True if `shown` is the statement itself."""
    is_true = shown == statement.text
    name = source.named_for(shown, statement.sentence.unit)
    if source.keys(name) & source.keys(statement.text) - source.keys(shown):
        name = source.word("reading")  # the heading has the word that was swapped out
    return QuestionDraft(
        kind=Kind.TRUE_FALSE,
        unit=statement.sentence.unit,
        prompt=source.word("true_false", statement=shown, source=name),
        options=(),
        answer=is_true,
        model_answer=source.word("is_true" if is_true else "is_false", sentence=statement.text),
        dimension=Dimension.FACTUAL,
        difficulty=difficulty,
        evidence=(statement.sentence,),
        rubric=(Criterion(source.word("explanation"), statement.text),),
        worth=statement.worth * worth,
    )


def short_answer(
    statement: Statement,
    prompt: str,
    rubric: Sequence[Criterion],
    *,
    dimension: Dimension,
    difficulty: int,
    worth: float,
) -> QuestionDraft:
    return QuestionDraft(
        kind=Kind.SHORT_ANSWER,
        unit=statement.sentence.unit,
        prompt=prompt,
        options=(),
        answer=statement.text,
        model_answer=statement.text,
        dimension=dimension,
        difficulty=difficulty,
        evidence=(statement.sentence,),
        rubric=tuple(rubric),
        worth=statement.worth * worth,
    )

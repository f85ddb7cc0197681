"""A stored question from a draft, and a draft from a stored question."""

from dataclasses import asdict

from assessment import writing
from assessment.models import Kind, Question
from assessment.models.questions import FALSE, TRUE, new_option, quoted
from assessment.writing import Criterion, QuestionDraft
from documents.models import Reading
from documents.text import ReadingText, UnitText, storable


def question_of(draft: QuestionDraft, reading: Reading, unit: UnitText, author: Question.Author) -> Question:
    options = [new_option(storable(text)) for text in draft.options]
    key = ""
    if draft.kind == Kind.TRUE_FALSE:
        key = TRUE if draft.answer else FALSE
    elif draft.kind == Kind.MULTIPLE_CHOICE:
        key = options[draft.options.index(str(draft.answer))]["id"]
    return Question(
        reading=reading,
        unit=unit.id,
        kind=draft.kind.value,
        dimension=draft.dimension.value,
        difficulty=draft.difficulty,
        prompt=storable(draft.prompt),
        options=options,
        key=key,
        model_answer=storable(draft.model_answer),
        evidence=[quoted(sentence) for sentence in draft.evidence],
        rubric=[asdict(criterion) for criterion in draft.rubric],
        author=author,
    )


def draft_of(question: Question, text: ReadingText) -> QuestionDraft | None:
    """None if its evidence is not in the text."""
    evidence = tuple(text.sentences[id_] for id_ in question.evidence_ids if id_ in text.sentences)
    options = {option["id"]: option["text"] for option in question.options}
    answer = question.key == TRUE if question.kind == Kind.TRUE_FALSE else options.get(question.key)
    if not evidence:
        return None
    return QuestionDraft(
        kind=writing.Kind(question.kind),
        unit=evidence[0].unit,
        prompt=question.prompt,
        options=tuple(options.values()),
        answer=question.model_answer if answer is None else answer,
        model_answer=question.model_answer,
        dimension=writing.Dimension(question.dimension),
        difficulty=question.difficulty,
        evidence=evidence,
        rubric=tuple(Criterion(**criterion) for criterion in question.rubric),
    )

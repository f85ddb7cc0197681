"""Questions from a file into a reading's bank, and back."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from assessment import writing
from assessment.exchange.items import Item
from assessment.models import Dimension, Kind, Question
from assessment.models.questions import FALSE, TRUE, new_option, quoted
from courses.access import require_active
from documents.models import Reading
from documents.queries import text_of
from documents.retrieval import index_of
from documents.text import ReadingText, count_words, storable

NEAR, EVIDENCE = 0.45, 2  # the least cosine of a sentence that is taken for evidence, and how many are
EXACT_WORDS = 4  # other programs mark a short answer letter for letter, so a longer key goes as an essay


def import_questions(*, reading: Reading, items: Iterable[Item]) -> list[Question]:
    """Each goes with the unit nearest in meaning. One that the bank has already is passed over."""
    require_active(reading.course)
    text = text_of(reading.version.pk)
    questions = {_identity(each): each for each in (_question(item, reading, text) for item in items)}
    with transaction.atomic():
        known = {_identity(each) for each in reading.questions.current()}
        return Question.objects.bulk_create(each for key, each in questions.items() if key not in known)


def _identity(question: Question) -> tuple[object, ...]:
    return question.prompt, frozenset(option["text"] for option in question.options)


def _question(item: Item, reading: Reading, text: ReadingText) -> Question:
    options = [new_option(storable(words)) for words in item.options]
    truth = {True: TRUE, False: FALSE}.get(item.right) if isinstance(item.right, bool) else ""
    key = options[item.options.index(str(item.right))]["id"] if options else truth
    accepted = [storable(each) for each in item.accepted]
    nearest = index_of(text).nearest(
        " ".join([item.prompt, str(item.right) if options else "", *accepted[:1]]), EVIDENCE
    )
    return Question(
        reading=reading,
        unit=text.units[nearest[0][0].unit if nearest else 0].id,
        kind=item.kind.value,
        dimension=Dimension.EVALUATION if item.kind == Kind.ESSAY else Dimension.FACTUAL,
        prompt=storable(item.prompt),
        options=options,
        key=key or "",
        model_answer=accepted[0] if accepted else storable(item.explanation),
        rubric=[
            {"name": _("The answer"), "expects": accepted[0], "weight": 1.0, "alternatives": accepted[1:]}
        ]
        if accepted
        else [],
        evidence=[quoted(sentence) for sentence, cosine in nearest if cosine >= NEAR],
        author=Question.Author.INSTRUCTOR,
        status=Question.Status.APPROVED,
    )


def item_of(question: Question) -> Item:
    kind, options = writing.Kind(question.kind), {each["id"]: each["text"] for each in question.options}
    if kind in (Kind.MULTIPLE_CHOICE, Kind.TRUE_FALSE):
        right = options[question.key] if options else question.key == TRUE
        return Item(kind, question.prompt, tuple(options.values()), right, (), question.model_answer)
    if (
        kind == Kind.SHORT_ANSWER
        and len(question.rubric) < 2
        and 0 < count_words(question.model_answer) <= EXACT_WORDS
    ):
        others = [each for criterion in question.rubric for each in criterion.get("alternatives", ())]
        return Item(kind, question.prompt, accepted=(question.model_answer, *others))
    return Item(writing.Kind.ESSAY, question.prompt, explanation=question.model_answer)

"""Keep an assignment's aims, and students' answers to its guiding questions."""

from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import Q

from courses.sections import Cohort
from documents.anchors import as_runs, from_runs
from documents.queries import text_of
from documents.retrieval import index_of
from documents.retrieval.words import folded, words_of
from documents.text import ReadingText, Sentence, storable
from inference.grouping import groups_of
from syllabus.models import AssignedReading, GuidingAnswer, GuidingQuestion, Pin
from syllabus.models.aims import vectors_of
from syllabus.queries import positions_of

LONGEST_ANSWER = 5000
LOOKED_AT, FOR_A_GOAL, ON_THE_GOAL = 200, 3, 0.35  # nearest sentences, and the least cosine
SAME_ANSWER = 0.65


def nearest_in(assigned: AssignedReading, words: str) -> list[tuple[Sentence, float]]:
    """Sentences of the assigned text that state something, the nearest in meaning first."""
    version_id = assigned.reading.version.pk
    text, within = text_of(version_id), {*positions_of(assigned, version_id)}
    index = index_of(text)
    return [
        (sentence, cosine)
        for sentence, cosine in index.nearest(words, len(text.sentences))
        if sentence.unit in within and sentence.is_prose and not sentence.text.endswith("?")
        if not index.is_aside(sentence.unit) and sentence.text.rstrip(".") not in words
    ][:LOOKED_AT]


def passage_for(assigned: AssignedReading, words: str, question: str) -> int | None:
    """The anchor of the assigned sentence that has those words. Of several, the nearest to the question."""
    text, meant, wanted = text_of(assigned.reading.version.pk), assigned.anchors, words_of(folded(words))
    ranks = {sentence.id: rank for rank, (sentence, _cosine) in enumerate(nearest_in(assigned, question))}
    quoted = " ".join(wanted)
    plain = {
        at: " ".join(words_of(folded(each.text)))
        for at, each in text.anchored.items()
        if meant is None or at in meant
    }
    found = [at for at, own in plain.items() if quoted in own or (own and quoted.startswith(f"{own} "))]
    return min(found, key=lambda at: ranks.get(text.anchored[at].id, LOOKED_AT), default=None)


def aim(assigned: AssignedReading) -> None:
    """Note the paragraphs that its goals and guiding questions are on, for checks to lean towards."""
    text = text_of(assigned.reading.version.pk)
    nearest = (each for goal in assigned.goal_list for each in nearest_in(assigned, goal)[:FOR_A_GOAL])
    pinned = (text.anchored.get(question.anchor) for question in assigned.guiding_questions.all())
    chosen = [*(sentence for sentence, cosine in nearest if cosine >= ON_THE_GOAL), *filter(None, pinned)]
    blocks = {(sentence.unit, sentence.block) for sentence in chosen}
    assigned.aimed = as_runs(at for at, each in text.anchored.items() if (each.unit, each.block) in blocks)
    assigned.save(update_fields=["aimed"])


def aimed_sentences(reading_ids: Iterable[int]) -> set[str]:
    rows = AssignedReading.objects.filter(~Q(aimed=[]), reading__in=reading_ids)
    pairs = rows.values_list("reading__current_version", "aimed")
    return {id_ for version_id, runs in pairs for id_ in _ids(text_of(version_id), from_runs(runs))}


def corrected_sentences(reading_ids: Iterable[int]) -> set[str]:
    pairs = Pin.objects.filter(reading__in=reading_ids, corrects=True).values_list(
        "reading__current_version", "anchor"
    )
    return {id_ for version_id, anchor in pairs for id_ in _ids(text_of(version_id), [anchor])}


def _ids(text: ReadingText, anchors: Iterable[int]) -> list[str]:
    return [text.anchored[anchor].id for anchor in anchors if anchor in text.anchored]


@transaction.atomic
def save_answer(*, question_id: int, student_id: int, words: str, now: datetime, adds: bool = False) -> None:
    """With `adds`, the words follow what the student has written already."""
    if GuidingQuestion.objects.filter(pk=question_id).exists():
        rows = GuidingAnswer.objects.select_for_update()
        row, _created = rows.get_or_create(question_id=question_id, student_id=student_id)
        row.text = f"{row.text if adds else ''}\n{storable(words)}".strip()[:LONGEST_ANSWER]
        row.encoder, row.written_at = "", now
        row.save()


def guiding_for(student_id: int, assigned: AssignedReading) -> list[tuple[GuidingQuestion, str]]:
    """Each question, with what the student has answered."""
    own = dict(
        GuidingAnswer.objects.filter(student=student_id, question__assigned=assigned).values_list(
            "question", "text"
        )
    )
    return [(question, own.get(question.pk, "")) for question in assigned.guiding_questions.all()]


def answers_by_gist(question: GuidingQuestion, cohort: Cohort) -> list[list[GuidingAnswer]]:
    """The largest group first, each led by its most typical answer."""
    answers = list(question.answers.filter(cohort.has()).select_related("student").order_by("pk"))
    if not answers:
        return []
    vectors = vectors_of(answers, question.assigned.reading.version.encoder)
    return [[answers[row] for row in rows] for rows in groups_of(vectors, SAME_ANSWER)]

"""A worker's marking of written answers."""

import asyncio
import logging
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from accounts.queries import consent_of, current_provider
from assessment import grading, keys, scores
from assessment.grading import Criterion, CriterionMark, Examination, Task
from assessment.models import Answer, Attempt, Kind
from background import leases
from documents.queries import text_of
from inference.chat import ChatFailure
from inference.chat.call import PASSING
from inference.encoder import load_encoder
from inference.entailment import load_entailment
from inference.purposes import Purpose, available, engage
from inference.usage import Payer

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=5)  # longer than a model's timeouts and retries together
MOST_TRIES = 3
# Graded work waits for a busy model until this long after it was submitted. Practice does not.
PATIENCE, TURNS, WAIT_SECONDS = timedelta(minutes=25), 4, 20.0
IN_HAND_WITH_A_PROVIDER = 3


def unheld() -> QuerySet[Answer]:
    return leases.unheld(Answer.objects.filter(state=Answer.State.WAITING))


def next_in_line() -> int | None:
    """None while all that waits must go on waiting for the answers in hand."""
    graded = Q(attempt__kind=Attempt.Kind.GRADED)
    in_hand = leases.held(Answer.objects.filter(state=Answer.State.WAITING, tries__gt=0))
    has_room = in_hand.filter(graded).count() < (IN_HAND_WITH_A_PROVIDER if current_provider() else 1)
    # Question by question, so that the model has read each only once.
    if has_room and (answer := unheld().filter(graded).order_by("question_id", "pk").first()):
        return answer.pk
    # Practice takes one worker for each student, and whoever has least waiting goes first.
    busy = in_hand.exclude(graded).values("attempt__student")
    by_student = unheld().exclude(graded).exclude(attempt__student__in=busy).values("attempt__student")
    heads = by_student.annotate(waiting=Count("pk"), head=Min("pk")).order_by("waiting", "head")
    return heads.values_list("head", flat=True).first()


def mark_by_rubric(answer_id: int, now: datetime | None = None) -> None:
    row = Answer.objects.filter(pk=answer_id, state=Answer.State.WAITING)
    if not (held_until := leases.claim(row, LEASE, tries=F("tries") + 1)):
        return
    answer = Answer.objects.select_related("attempt__course", "reading_version").get(pk=answer_id)
    examination = None
    if answer.tries <= MOST_TRIES:  # beyond that, this answer is what kills the workers
        try:
            examination = _examined(answer)
        except Exception:
            logger.exception("Answer %s could not be marked.", answer_id)
    with transaction.atomic():
        if not (attempt := Attempt.objects.select_for_update().filter(pk=answer.attempt_id).first()):
            return
        # Meanwhile an instructor may have marked it, or its words or its key may have changed.
        if waiting := attempt.answers.filter(pk=answer_id, held_until=held_until).first():
            if examination:
                _keep(waiting, examination, now or timezone.now())
            else:
                waiting.state, waiting.held_until = Answer.State.FAILED, None
                waiting.sure, waiting.provisional = False, True
                scores.publish(attempt, [waiting])


def _examined(answer: Answer) -> Examination:
    asked, attempt = answer.asked, answer.attempt
    task = Task(
        answer.prompt,
        asked["model_answer"],
        [Criterion(**criterion) for criterion in asked["rubric"]],
        [sentence["text"] for sentence in asked["evidence"]],
    )
    encoder = load_encoder(answer.reading_version.encoder)
    entailment = load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    examination = grading.examine(task, keys.words_to_mark(answer), encoder, entailment)
    host = current_provider()
    consented = bool(host and consent_of(attempt.student_id, host))
    if not examination.is_open or not available(consented=consented):
        return examination
    is_patient = (
        attempt.is_graded and timezone.now() < (attempt.submitted_at or attempt.started_at) + PATIENCE
    )
    for _ in range(TURNS if is_patient else 1):
        try:
            return asyncio.run(_with_model(examination, attempt, consented, is_patient))
        except ChatFailure as failure:
            logger.info("The language model did not mark answer %s: %s", answer.pk, failure)
            if failure.outcome not in PASSING:
                break
    return examination


async def _with_model(
    examination: Examination, attempt: Attempt, consented: bool, is_patient: bool
) -> Examination:
    course = attempt.course
    payer = Payer(course.pk, attempt.student_id, None, course.daily_tokens, course.student_daily_tokens)
    purpose = Purpose.MARK if attempt.is_graded else Purpose.MARK_PRACTICE
    async with engage(
        purpose, payer, consented=consented, wait=WAIT_SECONDS if is_patient else WAIT_SECONDS / TURNS
    ) as model:
        return await grading.second_opinion(examination, model, redacted=course.redact)


def _keep(answer: Answer, examination: Examination, now: datetime) -> None:
    marking = examination.marking(answer.attempt.course.language)
    score = marking.score
    if answer.kind == Kind.TRUE_FALSE:
        score = keys.CHOICE_SHARE + (1 - keys.CHOICE_SHARE) * score
    answer.sure, answer.feedback = marking.sure, [_placed(mark, answer) for mark in marking.criteria]
    grader = Answer.Grader.MODEL if examination.has_second_opinion else Answer.Grader.LOCAL
    scores.record(answer, score, grader, now, provisional=answer.attempt.is_for_a_grade or not marking.sure)


def _placed(mark: CriterionMark, answer: Answer) -> dict[str, Any]:
    """With where in the reading its quotation is."""
    text = text_of(answer.reading_version_id)
    ids = (each["id"] for each in answer.asked["evidence"] if each["text"] == mark.quote)
    sentence = text.sentences.get(next(ids, ""))
    return asdict(mark) | (
        {"page": sentence.page, "section": text.units[sentence.unit].title} if sentence else {}
    )

"""The language model tries or writes one question in each task, so that no other work waits long."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from celery import shared_task
from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from assessment import writing
from assessment.drafts import draft_of, question_of
from assessment.models import Bank, Question, QuestionJob
from background import leases
from documents.models import Reading
from documents.queries import text_of
from documents.text import ReadingText, UnitText
from inference.chat import ChatFailure, Model, Outcome
from inference.chat.call import PASSING
from inference.entailment import load_entailment
from inference.purposes import Purpose, available, engage
from inference.usage import Payer

Value = TypeVar("Value")

CLAIM, PAUSE = timedelta(minutes=5), timedelta(minutes=10)
WAIT_SECONDS = 45
SOON = timedelta(minutes=5)
# Units take turns, and all that are needed on one day have their trials before any is written on.
TURN, WRITING_WAITS = timedelta(seconds=1), timedelta(days=1)
# Asking again about the same question would end in the same way.
FINAL = frozenset({Outcome.MALFORMED, Outcome.EMPTY, Outcome.FILTERED, Outcome.TOO_LONG})

logger = logging.getLogger(__name__)


def due() -> QuerySet[QuestionJob]:
    wanted = leases.unheld(QuestionJob.objects.filter(reading__bank__pending=False).exclude(needed_at=None))
    jobs = wanted.filter(Q(failed_at=None) | Q(failed_at__lt=timezone.now() - PAUSE))
    if not available(consented=False):
        # Nobody has agreed that a student's private reading may go to a provider.
        jobs = jobs.filter(reading__private_to=None) if available() else jobs.none()
    return jobs.order_by("needed_at", "pk")


@shared_task
def work_on_questions() -> None:
    now = timezone.now()
    if leases.held(QuestionJob.objects.all()).exists():
        return
    job = due().select_related("reading__course").first()
    if not job or not leases.claim(QuestionJob.objects.filter(pk=job.pk, needed_at=job.needed_at), CLAIM):
        return
    row, bank = QuestionJob.objects.filter(pk=job.pk), Bank.objects.filter(reading=job.reading_id)
    try:
        _step(job, row)
    except ChatFailure as failure:
        if failure.outcome not in PASSING:
            bank.update(model_failure=failure.reason)
            QuestionJob.objects.filter(reading=job.reading_id).update(held_until=None, failed_at=now)
            return
        if failure.outcome != Outcome.PREEMPTED:
            row.update(held_until=None)
            return
    except Exception:
        logger.exception("The language model's work on unit %s failed.", job.unit)
        job.reading.questions.filter(unit=job.unit, trial="").update(trial=Question.Trial.FAILED)
        row.update(needed_at=None)
    else:
        bank.exclude(model_failure="").update(model_failure="")
    row.update(held_until=None)
    work_on_questions.delay_on_commit()


def _step(job: QuestionJob, row: QuerySet[QuestionJob]) -> None:
    reading, text = job.reading, text_of(job.reading.version.pk)
    unit = next((unit for unit in text.units if unit.id == job.unit), None)
    questions = list(reading.questions.filter(unit=job.unit).current())
    if untried := [question for question in questions if question.awaits_trial]:
        is_soon = bool(job.needed_at and job.needed_at < timezone.now() + SOON)
        _try(untried[0], reading, text, Purpose.TRY_QUESTIONS if is_soon else Purpose.WRITE_QUESTIONS)
        row.update(needed_at=F("needed_at") + (TURN if untried[1:] else WRITING_WAITS))
    elif unit and (briefs := writing.briefs_for(text, unit.position)[job.written :]):
        _write(briefs[0], reading, text, unit, questions)
        row.update(written=job.written + 1)
    else:
        row.update(needed_at=None)


def _try(question: Question, reading: Reading, text: ReadingText, purpose: Purpose) -> None:
    draft = draft_of(question, text)
    passes = draft and _passes(draft, reading, text, purpose)
    Question.objects.filter(pk=question.pk).update(
        trial=Question.Trial.PASSED if passes else Question.Trial.FAILED
    )


def _passes(draft: writing.QuestionDraft, reading: Reading, text: ReadingText, purpose: Purpose) -> bool:
    entailment = load_entailment(settings.RQSM_ENTAILMENT_MODEL)
    return bool(_ask(reading, purpose, lambda model: writing.passes_trial(model, draft, text, entailment)))


def _write(
    brief: writing.Brief, reading: Reading, text: ReadingText, unit: UnitText, others: list[Question]
) -> None:
    purpose = Purpose.WRITE_QUESTIONS
    draft = _ask(reading, purpose, lambda model: writing.write_with_model(model, brief, text))
    is_new = draft and all(draft.prompt != other.prompt for other in others)
    if draft and is_new and _passes(draft, reading, text, purpose):
        question = question_of(draft, reading, unit, Question.Author.MODEL)
        question.trial = Question.Trial.PASSED
        question.save()


def _ask(reading: Reading, purpose: Purpose, job: Callable[[Model], Awaitable[Value]]) -> Value | None:
    async def asked() -> Value:
        payer = Payer(reading.course_id, course_daily_tokens=reading.course.daily_tokens)
        async with engage(purpose, payer, consented=not reading.private_to_id, wait=WAIT_SECONDS) as model:
            return await job(model)

    try:
        return asyncio.run(asked())
    except ChatFailure as failure:
        if failure.outcome in FINAL:
            return None
        raise

"""Titles are written one at a time, a task for each, so that no other work waits long behind them."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from background import leases
from documents.models import Reading, TitleJob, Unit
from documents.queries import text_of
from documents.rows import clipped
from documents.segmentation.titles import under_heading
from documents.titling.asking import ask, messages_for, topic_in
from inference.chat import ChatFailure, Message, Outcome
from inference.purposes import Purpose, available, built_in_source, engage, expected
from inference.usage import Payer

FEW = 15
WAIT_SECONDS = 5.0
CLAIM = timedelta(minutes=3)
SHORTEST_PAUSE = timedelta(seconds=30)
PATIENCE = timedelta(days=1)
# Asking again would end in the same way.
FINAL = frozenset({Outcome.EMPTY, Outcome.FILTERED, Outcome.TOO_LONG})


def want_titles(version_id: int, positions: Iterable[int]) -> None:
    """Have these units titled next, if they still need it."""
    _want(Unit.objects.filter(version=version_id, position__in=list(positions), provisional=True))


def want_titles_if_few(version_id: int) -> None:
    """A long reading's units wait until a student is about to reach them."""
    units = Unit.objects.filter(version=version_id, skipped="", provisional=True)
    if expected() and units.count() <= FEW:
        _want(units)


def _want(units: QuerySet[Unit]) -> None:
    if not expected():
        return
    if not built_in_source():
        units = units.filter(version__reading__private_to=None)
    now = timezone.now()
    jobs = [TitleJob(unit_id=pk, wanted_at=now, due_at=now) for pk in units.values_list("pk", flat=True)]
    if jobs:
        TitleJob.objects.bulk_create(
            jobs, update_conflicts=True, unique_fields=["unit"], update_fields=["wanted_at"]
        )
        write_next_title.delay_on_commit()


def queue_unfinished() -> None:
    """A job that is given up leaves its unit free to be wanted again."""
    TitleJob.objects.filter(wanted_at__lt=timezone.now() - PATIENCE).delete()
    if _due().exists():
        write_next_title.delay_on_commit()


@shared_task
def write_next_title() -> None:
    if (job := _claim()) is None:
        return
    try:
        _settle(job.unit, _topic(job.unit) if job.unit.provisional else "")
    except ChatFailure as failure:
        if failure.outcome not in FINAL:
            _postpone(job)
            return
        _settle(job.unit, "")
    except Exception:
        _postpone(job)  # Its lease would hold up every other title.
        raise
    write_next_title.delay_on_commit()


def _due() -> QuerySet[TitleJob]:
    """The class's first, and of those what was wanted last: a student is nearer to it than to a pile."""
    jobs = leases.unheld(TitleJob.objects.filter(due_at__lte=timezone.now()))
    if not available(consented=False):
        jobs = jobs.filter(unit__version__reading__private_to=None) if available() else jobs.none()
    is_shared = Q(unit__version__reading__private_to=None)
    return jobs.alias(is_shared=is_shared).order_by("-is_shared", "-wanted_at", "unit__order")


def _claim() -> TitleJob | None:
    if leases.held(TitleJob.objects.all()).exists():
        return None
    job = _due().select_related("unit__version__reading__course").first()
    return job if job and leases.claim(TitleJob.objects.filter(pk=job.pk), CLAIM) else None


def _postpone(job: TitleJob) -> None:
    """The longer a job has failed, the longer the sweep leaves it."""
    now = timezone.now()
    pause = max(SHORTEST_PAUSE, (now - job.wanted_at) / 2)
    TitleJob.objects.filter(pk=job.pk).update(held_until=None, due_at=now + pause)


def _topic(unit: Unit) -> str:
    reading, text = unit.version.reading, text_of(unit.version_id)
    studied = next(each for each in text.units if each.id == unit.key)
    messages = messages_for(studied, text.language, redacted=reading.course.redact)
    return topic_in(asyncio.run(_answer(reading, messages)), studied, text)


async def _answer(reading: Reading, messages: list[Message]) -> str:
    payer = Payer(reading.course_id, course_daily_tokens=reading.course.daily_tokens)
    async with engage(Purpose.TITLE, payer, consented=not reading.private_to_id, wait=WAIT_SECONDS) as model:
        return await ask(model, messages)


@transaction.atomic
def _settle(unit: Unit, topic: str) -> None:
    """In every version of the reading that has the unit. With no topic, its key terms stay for good."""
    title = clipped(under_heading(unit.heading_path, topic)) if topic else unit.title
    if unit.version.units.filter(title=title).exists():
        title = unit.title
    same = Unit.objects.filter(version__reading=unit.version.reading_id, passage=unit.passage_id)
    same.filter(provisional=True).update(title=title, provisional=False)
    TitleJob.objects.filter(unit__in=same).delete()

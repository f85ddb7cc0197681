"""The site's language model, who pays for a call to it, and how much they may."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from channels.db import database_sync_to_async
from django.conf import settings
from django.db.models import F, Sum
from django.utils import timezone

from inference.chat import Call, ChatFailure, Outcome
from inference.models import ModelCall


class BudgetSpent(ChatFailure):
    pass


@dataclass(frozen=True)
class Payer:
    course_id: int | None
    student_id: int | None = None
    session_id: int | None = None
    # None: the site's default. 0: no limit.
    course_daily_tokens: int | None = None
    student_daily_tokens: int | None = None
    mode: str = ""  # the session's


@asynccontextmanager
async def recorded(payer: Payer | None, purpose: str, call: Call) -> AsyncIterator[Call]:
    """Record the call however it ends."""
    try:
        yield call
    except ChatFailure as failure:
        call.outcome = failure.outcome
        raise
    finally:
        if payer:
            # Shielded, or a student who interrupts twice in a row would not pay for the turn.
            await asyncio.shield(database_sync_to_async(_record)(payer, purpose, call))


def check_budgets(payer: Payer, share: float = 1) -> None:
    """`share` is how much of the course's budget this kind of work may use."""
    course_limit = share * _own_or_default(payer.course_daily_tokens, settings.RQSM_COURSE_DAILY_TOKENS)
    if payer.course_id is not None and 0 < course_limit <= tokens_today(payer.course_id):
        raise BudgetSpent(Outcome.COURSE_BUDGET)
    student_limit = _own_or_default(payer.student_daily_tokens, settings.RQSM_STUDENT_DAILY_TOKENS)
    if payer.student_id is not None and 0 < student_limit <= tokens_today(payer.course_id, payer.student_id):
        raise BudgetSpent(Outcome.STUDENT_BUDGET)


def tokens_today(course_id: int | None, student_id: int | None = None) -> int:
    """What a course, or one student in it, has used at the provider since the site's midnight."""
    now = timezone.localtime(timezone=timezone.get_default_timezone())
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    calls = ModelCall.objects.filter(course_id=course_id, time__gte=midnight, built_in=False)
    if student_id is not None:
        calls = calls.filter(student_id=student_id)
    return calls.aggregate(tokens=Sum(F("input_tokens") + F("output_tokens"), default=0))["tokens"]


def forget_student(student_id: int) -> None:
    """Unlink a student from their calls. The course's totals stay true."""
    ModelCall.objects.filter(student_id=student_id).update(student_id=None, session_id=None)


def _own_or_default(own: int | None, default: int) -> int:
    return default if own is None else own


def _record(payer: Payer, purpose: str, call: Call) -> None:
    figures = asdict(call)
    del figures["hit_limit"]
    ModelCall.objects.create(
        course_id=payer.course_id,
        student_id=payer.student_id,
        session_id=payer.session_id,
        mode=payer.mode,
        purpose=purpose,
        **figures,
    )

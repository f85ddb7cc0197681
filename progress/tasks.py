from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from assessment.models import Answer, Attempt
from dialogue.engine.state import State
from dialogue.floor import analysis
from dialogue.sessions.live import LiveSession
from progress.cards import making
from progress.learning import mastery
from progress.models import Backlog

LATE = timedelta(seconds=45)
SWEEP_BATCH = 200


@shared_task
def catch_up(student_id: int, reading_id: int) -> None:
    """Bring a student's mastery and cards on a reading up to date."""
    backlog = Backlog.objects.filter(student=student_id, reading=reading_id)
    if not (waiting := list(backlog.values_list("pk", flat=True))):
        return
    # Outside the lock, since the first look at a long reading takes seconds.
    making.add_terms(student_id=student_id, reading_id=reading_id)
    if Answer.objects.filter(attempt__student=student_id, reading=reading_id).exists():
        _count_answers(student_id, reading_id)
    Backlog.objects.filter(pk__in=waiting).delete()


@transaction.atomic
def _count_answers(student_id: int, reading_id: int) -> None:
    # One at a time for a student, so that an older result is never written last.
    User.objects.select_for_update(no_key=True).filter(pk=student_id).first()
    mastery.recompute(student_id=student_id, reading_id=reading_id)
    making.match_misses(student_id=student_id, reading_id=reading_id)


def on_answers_graded(*, attempt: Attempt, answers: Sequence[Answer], can_wait: bool, **_hook: Any) -> None:
    for reading_id in () if attempt.rehearsal else {answer.reading_id for answer in answers}:
        if can_wait:  # for the sweep
            Backlog.objects.create(student_id=attempt.student_id, reading_id=reading_id)
        else:
            queue_catching_up(attempt.student_id, reading_id)


def on_lock_released(*, live: LiveSession, before: State, **_hook: Any) -> None:
    session = live.session
    if live.state.covered == before.covered or session.rehearsal or session.parent_id:
        return
    if analysis.is_analysed(live.reading):
        # The cards then cost one insert. With a job each, a class that begins together slows its replies.
        units = [unit for unit in live.state.covered if unit not in before.covered]
        making.add_terms_of(
            student_id=session.student_id, reading_id=session.reading_id, text=live.reading, units=units
        )
    else:
        queue_catching_up(session.student_id, session.reading_id)


def queue_unfinished() -> None:
    late = Backlog.objects.filter(created_at__lt=timezone.now() - LATE)
    for student_id, reading_id in late.values_list("student", "reading").distinct()[:SWEEP_BATCH]:
        catch_up.delay_on_commit(student_id, reading_id)


def queue_catching_up(student_id: int, reading_id: int) -> None:
    Backlog.objects.create(student_id=student_id, reading_id=reading_id)
    catch_up.delay_on_commit(student_id, reading_id)

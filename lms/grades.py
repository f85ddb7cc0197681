"""Decide which scores go to the gradebook, and send them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from assessment.models import Attempt, Check
from assessment.queries import counted_among, may_yet_change
from courses.access import Rank
from lms import calls
from lms.models import ERROR_LENGTH, Column, Grade

LEASE = timedelta(minutes=5)  # far longer than the timeouts of a token and a score together
FIRST_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=6)
MOST_TRIES = 20  # about three days


def final_score(check: Check, attempts: Sequence[Attempt]) -> float | None:
    counted = counted_among(check, attempts)
    return counted.score if counted and not may_yet_change(check, attempts) else None


@transaction.atomic
def note_scores(*, column: Column, student_id: int | None = None) -> list[Grade]:
    """Make a job of each final score that has changed, for one student or for all, and return those jobs."""
    members = column.linked.members.filter(rank=Rank.STUDENT).order_by("pk")
    if student_id:
        members = members.filter(user=student_id)
    # Locked before the attempts are read, so that of two marks given at once the later sees the earlier.
    locked = list(members.select_for_update())
    attempts = defaultdict(list)
    for attempt in column.graded_check.attempts.filter(student__in=members.values("user"), rehearsal=False):
        attempts[attempt.student_id].append(attempt)
    noted = dict(column.grades.filter(member__in=members).values_list("member", "score"))
    changed = []
    for member in locked:
        score = final_score(column.graded_check, attempts[member.user_id])
        if score is not None and score != noted.get(member.pk):
            job = {"score": score, "sent": False, "due_at": timezone.now(), "tries": 0, "error": ""}
            changed.append(column.grades.update_or_create(member=member, defaults=job)[0])
    return changed


def due() -> QuerySet[Grade]:
    now = timezone.now()
    return Grade.objects.filter(Q(held_until=None) | Q(held_until__lt=now), due_at__lte=now)


def send(grade_id: int) -> None:
    if not due().filter(pk=grade_id).update(held_until=timezone.now() + LEASE, tries=F("tries") + 1):
        return
    row = Grade.objects.filter(pk=grade_id)
    grade = row.select_related("member", "column__linked__platform").first()
    if grade is None:
        return
    # If the score changes while this one is on its way, the job stays due.
    unchanged = row.filter(score=grade.score)
    try:
        calls.send_score(grade.column.linked.platform, grade.column.url, grade.member.subject, grade.score)
    except calls.CallFailed as failure:
        wait = min(FIRST_WAIT * 2 ** min(grade.tries - 1, MOST_TRIES), LONGEST_WAIT)
        again = timezone.now() + wait if grade.tries < MOST_TRIES else None
        unchanged.update(due_at=again, error=str(failure)[:ERROR_LENGTH])
    else:
        unchanged.update(sent=True, due_at=None, error="")
    row.update(held_until=None)

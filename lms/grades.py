"""Decide which scores go to the gradebook, and send them."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from background import leases
from courses.access import Rank
from lms import calls
from lms.models import ERROR_LENGTH, Column, Grade
from progress.teaching import gradebook
from progress.teaching.gradebook import State
from syllabus.models import AssignedReading

LEASE = timedelta(minutes=5)  # far longer than the timeouts of a token and a score together
FIRST_WAIT = timedelta(minutes=1)
LONGEST_WAIT = timedelta(hours=6)
MOST_TRIES = 20  # about three days
UNSETTLED = (State.NOT_MARKED, State.PROVISIONAL)  # the cell stays as it is


@transaction.atomic
def note_scores(*, column: Column, student_id: int | None = None) -> list[Grade]:
    """Make a job of each cell that has changed, for one student or for all, and return those jobs."""
    members = column.linked.members.filter(rank=Rank.STUDENT).order_by("pk")
    if student_id:
        members = members.filter(user=student_id)
    # Locked before the scores are read, so that of two marks given at once the later sees the earlier.
    locked = {member.user_id: member for member in members.select_for_update()}
    places = list(column.linked.course.enrolments.filter(user__in=locked))
    assigned = [column.assigned] if column.assigned and column.assigned.points else []
    rows = gradebook.grades_of(places, assigned, [column.graded_check] if column.graded_check else [])
    noted = {
        grade.member_id: (grade.score, grade.excused) for grade in column.grades.filter(member__in=members)
    }
    changed = []
    for place, row in zip(places, rows, strict=True):
        member = locked[place.user_id]
        if (
            row
            and row[0].state not in UNSETTLED
            and (cell := _cell(row[0])) != noted.get(member.pk, (None, False))
        ):
            job = {
                "score": cell[0],
                "excused": cell[1],
                "done_at": _done_at(row[0]),
                "sent": False,
                "due_at": timezone.now(),
                "tries": 0,
                "error": "",
            }
            changed.append(column.grades.update_or_create(member=member, defaults=job)[0])
    return changed


def _cell(grade: gradebook.Grade) -> tuple[float | None, bool]:
    """An assignment's points go as they are earned, but a nought only once it is due."""
    if grade.attempt:
        return grade.attempt.score, False
    is_early = isinstance(grade.work, AssignedReading) and not grade.work.is_past_due
    if grade.score is None or (not grade.score and is_early and grade.state != State.OVERRIDDEN):
        return None, grade.state == State.EXCUSED
    return grade.score / grade.out_of, False


def _done_at(grade: gradebook.Grade) -> datetime | None:
    """An assignment's own rule has priced any late work, so the LMS must not do that again."""
    if isinstance(grade.work, AssignedReading):
        return grade.begun_at and min(grade.begun_at, grade.work.due_at or grade.begun_at)
    return grade.attempt.submitted_at if grade.attempt else None


def due() -> QuerySet[Grade]:
    return leases.unheld(Grade.objects.filter(due_at__lte=timezone.now()))


def send(grade_id: int) -> None:
    if not leases.claim(due().filter(pk=grade_id), LEASE, tries=F("tries") + 1):
        return
    row = Grade.objects.filter(pk=grade_id)
    grade = row.select_related("member", "column__linked__platform").first()
    if grade is None:
        return
    # If the score changes while this one is on its way, the job stays due.
    unchanged = row.filter(score=grade.score, excused=grade.excused)
    try:
        calls.send_score(grade)
    except calls.CallFailed as failure:
        wait = min(FIRST_WAIT * 2 ** min(grade.tries - 1, MOST_TRIES), LONGEST_WAIT)
        again = timezone.now() + wait if grade.tries < MOST_TRIES else None
        unchanged.update(due_at=again, error=str(failure)[:ERROR_LENGTH])
    else:
        row.update(submitted=grade.submitted or bool(grade.done_at))
        unchanged.update(sent=True, due_at=None, error="")
    row.update(held_until=None)

"""Where each student stands with the course's readings."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import models
from django.db.models import Avg, Count, Max, Q, Sum
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from assessment.models import Attempt, Check
from documents.models import Reading
from progress.models import Tally
from progress.teaching import roster
from syllabus.models import AssignedReading

DUE_SOON = timedelta(days=2)
STALLED_AFTER = timedelta(days=4)

TaskKey = tuple[int, int | None]  # a reading's id and an assignment's


class Status(models.TextChoices):
    """The most pressing first."""

    BEHIND = "behind", _("Behind")
    STALLED = "stalled", _("Stalled")
    NOT_STARTED = "not_started", _("Not started")
    UNDER_WAY = "under_way", _("Under way")
    FINISHED = "finished", _("Finished")


@dataclass(frozen=True)
class Task:
    """An open assignment, or a reading that has no assignment."""

    reading: Reading
    assigned: AssignedReading | None = None
    required_checks: frozenset[int] = frozenset()

    def __str__(self) -> str:
        return str(self.assigned or self.reading)

    @property
    def key(self) -> TaskKey:
        return self.reading.pk, self.assigned.pk if self.assigned else None

    @property
    def due_at(self) -> datetime | None:
        return self.assigned.due_at if self.assigned else None


@dataclass(slots=True)
class Work:
    """One student's sessions on one task, added up."""

    share_done: float = 0.0
    completed: bool = False
    begun: bool = False
    seconds: float = 0.0
    active_at: datetime | None = None
    status: Status = Status.NOT_STARTED


@dataclass
class Standing:
    student: User
    work: list[Work] = field(default_factory=list)  # one for each task
    seconds: float = 0.0  # discussions and work on other readings included
    active_at: datetime | None = None
    attempts: int = 0
    score: float | None = None
    status: Status = Status.NOT_STARTED

    @property
    def finished(self) -> int:
        return sum(work.status == Status.FINISHED for work in self.work)

    @property
    def started(self) -> bool:
        return any(work.begun for work in self.work)


def tasks_of(course_id: int) -> list[Task]:
    """What the class has been set. With no assignment at all, that is every reading."""
    readings = list(roster.class_readings(course_id).filter(archived=False))
    assignments = list(AssignedReading.objects.filter(reading__in=readings).select_related("reading"))
    if not assignments:
        return [Task(reading) for reading in readings]
    required = defaultdict(set)
    for check_id, assigned_id in Check.objects.filter(course=course_id).values_list("pk", "required_by"):
        required[assigned_id].add(check_id)
    return [Task(each.reading, each, frozenset(required[each.pk])) for each in assignments if each.is_open]


def standings(course_id: int, tasks: Sequence[Task], only: Sequence[User] | None = None) -> list[Standing]:
    """In the order of their names."""
    everyone = roster.students_of(course_id).only("name", "email", "is_active")
    students = sorted(everyone if only is None else only, key=name_order)
    found = {student.pk: Standing(student, [Work() for _task in tasks]) for student in students}
    whose = Q() if only is None else Q(student__in=found)
    _add_sessions(found, tasks, Tally.objects.filter(whose, course=course_id))
    _add_attempts(found, roster.class_attempts(course_id).filter(whose))
    required = {check for task in tasks for check in task.required_checks}
    taken = Attempt.objects.filter(whose, graded_check__in=required).exclude(submitted_at=None)
    checks_taken = defaultdict(set)
    for student_id, check_id in taken.order_by().values_list("student", "graded_check"):
        checks_taken[student_id].add(check_id)
    now = timezone.now()
    for student_id, standing in found.items():
        for task, work in zip(tasks, standing.work, strict=True):
            work.status = _status_of(work, task, checks_taken[student_id], now)
        standing.status = _overall(standing)
    return list(found.values())


def name_order(student: User) -> list[str | int]:
    """So that "student 2" comes before "student 10"."""
    parts = re.split(r"(\d{1,9})", str(student).casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _add_sessions(found: dict[int, Standing], tasks: Sequence[Task], rows: models.QuerySet[Tally]) -> None:
    times = (Sum("seconds"), Max("active_at"))
    for student_id, seconds, active_at in rows.values_list("student").annotate(*times):
        if standing := found.get(student_id):
            standing.seconds, standing.active_at = seconds, active_at
    places = {task.key: place for place, task in enumerate(tasks)}
    begun = rows.filter(is_study=True, actions__gt=0).values_list("student", "reading", "assigned")
    totals = begun.annotate(*times, Max("share_done"), done=Count("pk", filter=Q(completed=True)))
    for student_id, reading_id, assigned_id, seconds, active_at, share_done, done in totals:
        place = places.get((reading_id, assigned_id))
        if place is not None and (standing := found.get(student_id)):
            standing.work[place] = Work(share_done, done > 0, True, seconds, active_at)


def _add_attempts(found: dict[int, Standing], attempts: models.QuerySet[Attempt]) -> None:
    totals = attempts.values_list("student").annotate(Count("pk"), Avg("score"), Max("submitted_at"))
    for student_id, count, score, latest in totals:
        if standing := found.get(student_id):
            standing.attempts, standing.score = count, score
            standing.active_at = max(latest, standing.active_at or latest)


def _status_of(work: Work, task: Task, checks_taken: set[int], now: datetime) -> Status:
    if work.completed and task.required_checks <= checks_taken:
        return Status.FINISHED
    if task.due_at and (task.due_at < now or (not work.begun and task.due_at < now + DUE_SOON)):
        return Status.BEHIND
    if not (work.begun and work.active_at):
        return Status.NOT_STARTED
    return Status.STALLED if work.active_at < now - STALLED_AFTER else Status.UNDER_WAY


def _overall(standing: Standing) -> Status:
    statuses = {work.status for work in standing.work}
    for pressing in (Status.BEHIND, Status.STALLED):
        if pressing in statuses:
            return pressing
    if not standing.started:
        return Status.NOT_STARTED
    return Status.FINISHED if statuses == {Status.FINISHED} else Status.UNDER_WAY


def by_task(tasks: Sequence[Task], standings: Sequence[Standing]) -> list[tuple[Task, list[int]]]:
    """How many students have each status, in the order of `Status`."""
    counts = [Counter(standing.work[place].status for standing in standings) for place in range(len(tasks))]
    return [(task, [count[status] for status in Status]) for task, count in zip(tasks, counts, strict=True)]

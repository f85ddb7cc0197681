"""Where each student stands with the course's readings."""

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
from courses.models import Enrolment
from courses.sections import Cohort
from documents.anchors import Anchors
from documents.models import Reading
from progress.models import Tally
from progress.teaching import roster
from syllabus.coverage import Extent, Walked, Walks
from syllabus.exceptions import Exceptions
from syllabus.models import AssignedReading
from syllabus.outline import Parts, parts_of
from syllabus.queries import assignments, outlines_of

DUE_SOON = timedelta(days=2)
STALLED_AFTER = timedelta(days=4)


class Status(models.TextChoices):
    """The most pressing first."""

    BEHIND = "behind", _("Behind")
    STALLED = "stalled", _("Stalled")
    NOT_STARTED = "not_started", _("Not started")
    UNDER_WAY = "under_way", _("Under way")
    FINISHED = "finished", _("Finished")
    EXCUSED = "excused", _("Excused")
    NOT_OPEN = "not_open", _("Not open yet")


OWED = (Status.BEHIND, Status.STALLED, Status.NOT_STARTED, Status.UNDER_WAY)


@dataclass(frozen=True)
class Task:
    """An assignment, or an open reading in a course that has none."""

    reading: Reading
    assigned: AssignedReading | None
    parts: Parts
    required: Sequence[Check] = ()
    _extents: dict[tuple[Anchors, Anchors], Extent] = field(default_factory=dict)

    def __str__(self) -> str:
        return str(self.assigned or self.reading)

    def extent_of(self, walked: Walked) -> Extent:
        """Most students stand where another does."""
        if (key := (walked.covered, walked.skipped)) not in self._extents:
            self._extents[key] = walked.extent_in(self.parts)
        return self._extents[key]


@dataclass(frozen=True, slots=True)
class Work:
    """One student on one task."""

    assigned: AssignedReading | None  # as it holds for them
    extent: Extent
    status: Status

    @property
    def is_unstarted(self) -> bool:
        return self.status in OWED and not self.extent.is_begun


@dataclass
class Standing:
    place: Enrolment
    work: list[Work]  # one for each task
    seconds: float = 0.0  # discussions and work on other readings included
    active_at: datetime | None = None
    attempts: int = 0
    score: float | None = None

    @property
    def student(self) -> User:
        return self.place.user

    @property
    def finished(self) -> int:
        return sum(work.status == Status.FINISHED for work in self.work)

    @property
    def set_so_far(self) -> int:
        return sum(work.status not in (Status.EXCUSED, Status.NOT_OPEN) for work in self.work)

    @property
    def started(self) -> bool:
        return any(work.extent.is_begun for work in self.work)

    @property
    def statuses(self) -> set[Status]:
        """Each that holds for some task. Finished holds only for them all."""
        found = {work.status for work in self.work}
        owed = found.intersection(OWED)
        if owed and any(work.is_unstarted for work in self.work):
            owed.add(Status.NOT_STARTED)
        return owed or {min(found, key=list(Status).index, default=Status.NOT_OPEN)}

    @property
    def status(self) -> Status:
        return min(self.statuses, key=list(Status).index)


def tasks_of(course_id: int) -> list[Task]:
    """What the class has been set. With no assignment at all, that is every open reading."""
    readings = roster.class_readings(course_id).filter(archived=False)
    if found := list(assignments().filter(reading__in=readings)):
        return [task for task in tasks_for(found) if task.parts]
    opened = list(readings.filter(opened=True))
    outlines = outlines_of(reading.current_version_id or 0 for reading in opened)
    return [Task(reading, None, parts_of(outlines[reading.current_version_id or 0])) for reading in opened]


def tasks_for(found: Sequence[AssignedReading]) -> list[Task]:
    outlines, required = outlines_of({each.reading.version.pk for each in found}), defaultdict(list)
    for check in Check.objects.filter(required_by__in=found):
        required[check.required_by_id].append(check)
    return [
        Task(each.reading, each, parts_of(outlines[each.reading.version.pk], each.anchors), required[each.pk])
        for each in found
    ]


def work_of(places: Sequence[Enrolment], tasks: Sequence[Task]) -> list[Standing]:
    whose, now = Q(student__in=[place.user_id for place in places]), timezone.now()
    walks = Walks(whose, {task.reading.pk for task in tasks})
    checks = [check for task in tasks for check in task.required]
    submitted = Attempt.objects.filter(whose, graded_check__in=checks).exclude(submitted_at=None)
    taken = set(submitted.order_by().values_list("student", "graded_check"))
    of_checks, of_assignments = (
        Exceptions(checks),
        Exceptions([task.assigned for task in tasks if task.assigned]),
    )

    def work_on(task: Task, place: Enrolment) -> Work:
        own = task.assigned and of_assignments.applied(task.assigned, place)
        walked = walks[place.user_id, task.reading.pk]
        extent = task.extent_of(walked)
        is_done = extent.is_complete and all(
            (place.user_id, check.pk) in taken or of_checks.applied(check, place).excused
            for check in task.required
        )
        return Work(
            own, extent, Status.FINISHED if is_done else _unfinished(own, extent, walked.active_at, now)
        )

    return [Standing(place, [work_on(task, place) for task in tasks]) for place in places]


def _unfinished(
    own: AssignedReading | None, extent: Extent, active_at: datetime | None, now: datetime
) -> Status:
    if own and own.excused:
        return Status.EXCUSED
    if own and own.opens_at and now < own.opens_at:
        return Status.NOT_OPEN
    if own and own.due_at and (own.due_at < now or (not extent.is_begun and own.due_at < now + DUE_SOON)):
        return Status.BEHIND
    if not (extent.is_begun and active_at):
        return Status.NOT_STARTED
    return Status.STALLED if active_at < now - STALLED_AFTER else Status.UNDER_WAY


def standings(cohort: Cohort, tasks: Sequence[Task], only: Enrolment | None = None) -> list[Standing]:
    """With their time and scores, in the order of their names."""
    found = {each.place.user_id: each for each in work_of([only] if only else cohort.in_order(), tasks)}
    whose = Q(student=only.user_id) if only else Q()
    tallies = Tally.objects.filter(whose, course=cohort.course_id).values_list("student")
    for student_id, seconds, active_at in tallies.annotate(Sum("seconds"), Max("active_at")):
        if standing := found.get(student_id):
            standing.seconds, standing.active_at = seconds, active_at
    attempts = roster.class_attempts(cohort).filter(whose).values_list("student")
    for student_id, count, score, latest in attempts.annotate(Count("pk"), Avg("score"), Max("submitted_at")):
        if standing := found.get(student_id):
            standing.attempts, standing.score = count, score
            standing.active_at = max(latest, standing.active_at or latest)
    return list(found.values())


class Group(models.TextChoices):
    """For one task, whatever its dates."""

    NOT_STARTED = "not_started", _("Not started")
    UNFINISHED = "unfinished", _("Begun, not finished")
    FINISHED = "finished", _("Finished")
    NOT_OWED = "not_owed", _("Excused or not open yet")

    @classmethod
    def of(cls, work: Work) -> "Group":
        if work.status in OWED:
            return cls.UNFINISHED if work.extent.is_begun else cls.NOT_STARTED
        return cls.FINISHED if work.status == Status.FINISHED else cls.NOT_OWED


def by_task(tasks: Sequence[Task], standings: Sequence[Standing]) -> list[tuple[Task, list[int]]]:
    """How many students are in each `Group`."""
    counts = [
        Counter(Group.of(standing.work[place]) for standing in standings) for place in range(len(tasks))
    ]
    return [(task, [count[group] for group in Group]) for task, count in zip(tasks, counts, strict=True)]

"""A column for each assignment and graded check, for the page, the downloads, the API and the LMS."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from assessment.models import Attempt, Check
from assessment.queries import counted_among, may_yet_change
from courses.models import Enrolment, KeptRecord
from courses.sections import Cohort
from progress.teaching import overview, roster
from progress.teaching.experiments import PERCENT, SECONDS_A_MINUTE
from progress.teaching.overview import Status, Task, Work
from syllabus.credit import Deed, credit_for, deeds_of
from syllabus.exceptions import Exceptions
from syllabus.models import AssignedReading
from syllabus.queries import assignments


class State(models.TextChoices):
    EXCUSED = "excused", gettext_lazy("excused")
    # Of a check
    NOT_SUBMITTED = "not_submitted", gettext_lazy("not submitted")
    NOT_MARKED = "not_marked", gettext_lazy("not marked yet")
    PROVISIONAL = "provisional", gettext_lazy("provisional")
    FINAL = "final", gettext_lazy("final")
    # Of an assignment
    NOT_STARTED = "not_started", gettext_lazy("not started")
    UNFINISHED = "unfinished", gettext_lazy("unfinished")
    FINISHED = "finished", gettext_lazy("finished")
    LATE = "late", gettext_lazy("late")
    OVERRIDDEN = "overridden", gettext_lazy("overridden")


@dataclass(frozen=True)
class Grade:
    work: AssignedReading | Check  # as it holds for the student
    state: State
    score: float | None = None  # an assignment's points; in percent for a check, or an assignment with none
    attempt: Attempt | None = None  # the one that counts
    begun_at: datetime | None = None  # an assignment's first work for its points

    @property
    def points(self) -> int:
        """0 where the score is in percent."""
        return self.work.points if isinstance(self.work, AssignedReading) else 0

    @property
    def out_of(self) -> int:
        return self.points or PERCENT


def columns_of(course_id: int) -> tuple[list[AssignedReading], list[Check]]:
    """Points stay when their reading is archived."""
    found = assignments().filter(reading__course=course_id)
    return [each for each in found if each.points or not each.reading.archived], list(
        Check.objects.filter(course=course_id)
    )


def grades_of(
    places: Sequence[Enrolment], assigned: Sequence[AssignedReading], checks: Sequence[Check]
) -> list[list[Grade]]:
    """A row for each student: the assignments, and then the checks."""
    return [
        own + more for own, more in zip(_readings(places, assigned), _checks(places, checks), strict=True)
    ]


def _readings(places: Sequence[Enrolment], assigned: Sequence[AssignedReading]) -> list[list[Grade]]:
    tasks = overview.tasks_for(assigned)
    deeds = deeds_of(
        Q(student__in=[place.user_id for place in places]), {each.reading_id for each in assigned}
    )
    return [
        [
            _reading_grade(task, work, deeds[standing.place.user_id, task.reading.pk])
            for task, work in zip(tasks, standing.work, strict=True)
        ]
        for standing in overview.work_of(places, tasks)
    ]


def _reading_grade(task: Task, work: Work, deeds: Sequence[Deed]) -> Grade:
    own, extent = work.assigned, work.extent
    assert own
    credit = credit_for(own, task.parts, deeds)
    begun_at = min((deed.made_at for deed in deeds), default=None)
    if own.points and own.awarded is not None and not own.excused:
        return Grade(own, State.OVERRIDDEN, own.awarded, begun_at=begun_at)
    hidden_at = task.reading.archived and task.reading.archived_at
    was_cut_short = hidden_at and own.due_at and hidden_at < own.due_at and work.status != Status.FINISHED
    if own.excused or not task.parts or was_cut_short:
        return Grade(own, State.EXCUSED)
    score = credit.earned if own.points else round(PERCENT * extent.covered / extent.units, 1)
    if work.status == Status.FINISHED:
        return Grade(own, State.LATE if credit.is_late else State.FINISHED, score, begun_at=begun_at)
    if extent.is_begun or credit.earned:
        return Grade(own, State.UNFINISHED, score, begun_at=begun_at)
    return Grade(own, State.NOT_STARTED, score if own.is_past_due else None)


def _checks(places: Sequence[Enrolment], checks: Sequence[Check]) -> list[list[Grade]]:
    rows = Attempt.objects.filter(
        graded_check__in=checks, student__in=[place.user_id for place in places], rehearsal=False
    )
    attempts, exceptions = defaultdict(list), Exceptions(checks)
    for attempt in rows.exclude(submitted_at=None).defer("plan", "title"):
        attempts[attempt.student_id, attempt.graded_check_id].append(attempt)
    return [
        [
            _check_grade(exceptions.applied(check, place), attempts[place.user_id, check.pk])
            for check in checks
        ]
        for place in places
    ]


def _check_grade(check: Check, attempts: Sequence[Attempt]) -> Grade:
    if check.excused:
        return Grade(check, State.EXCUSED)
    if not (counted := counted_among(check, attempts)):
        return Grade(check, State.NOT_SUBMITTED)
    if counted.score is None:
        return Grade(check, State.NOT_MARKED, None, counted)
    # Another attempt that is still being marked may yet become the best.
    state = State.PROVISIONAL if may_yet_change(check, attempts) else State.FINAL
    return Grade(check, state, round(counted.score * PERCENT, 1), counted)


def kept_grades(
    cohort: Cohort, assigned: Sequence[AssignedReading], checks: Sequence[Check]
) -> list[tuple[KeptRecord, list[Grade]]]:
    """Of those who have deleted their accounts."""
    rows = KeptRecord.objects.filter(course=cohort.course_id).select_related("holder", "section")
    records = list(rows.filter(section__in=cohort.sections) if cohort.sections else rows)
    grades = grades_of([record.place for record in records], assigned, checks) if records else []
    return list(zip(records, grades, strict=True))


def export_rows(cohort: Cohort) -> Iterator[list[object]]:
    """Each score has a state in a column of its own, so that it stays a number."""
    assigned, checks = columns_of(cohort.course_id)
    standings = overview.standings(cohort, overview.tasks_of(cohort.course_id))
    kept = kept_grades(cohort, assigned, checks)
    extras = {_("Section"): lambda place: str(place.section or "")} if cohort.offered else {}
    if any(roster.is_simulated(standing.student) for standing in standings):
        extras[_("Simulated")] = lambda place: _("yes") if roster.is_simulated(place.user) else _("no")
    if kept:
        extras[_("Account deleted")] = lambda place: _("no") if place.pk else _("yes")
    head: list[object] = [_("Name"), _("E-mail address"), _("Readings finished"), _("Minutes on task")]
    works: list[Check | AssignedReading] = [*checks, *assigned]
    for work in works:
        head += [_heading(work), _("%(check)s: state") % {"check": work}]
    yield [*head, *extras]

    def cells(place: Enrolment, grades: list[Grade]) -> list[object]:
        checks_first = [*grades[len(assigned) :], *grades[: len(assigned)]]
        scores = [cell for grade in checks_first for cell in (grade.score, str(grade.state.label))]
        return [*scores, *(extra(place) for extra in extras.values())]

    rows = grades_of([standing.place for standing in standings], assigned, checks)
    for standing, grades in zip(standings, rows, strict=True):
        student, minutes = standing.student, round(standing.seconds / SECONDS_A_MINUTE)
        yield [
            student.name,
            _address(student.email, student),
            standing.finished,
            minutes,
            *cells(standing.place, grades),
        ]
    for record, grades in kept:
        yield [
            record.holder.name,
            address_in(record),
            None,
            None,
            *cells(record.place, grades),
        ]


def address_in(record: KeptRecord) -> str:
    return _address(record.email, record.holder)


def _address(email: str, user: User) -> str:
    """So that an import elsewhere matches nobody by an address that anyone could have typed."""
    return email if user.email_confirmed else _("unconfirmed: %(email)s") % {"email": email}


def _heading(work: AssignedReading | Check) -> str:
    if isinstance(work, Check):
        return f"{work} (%)"
    text = _("%(work)s (out of %(points)d)") if work.points else _("%(work)s (%% covered)")
    return text % {"work": work, "points": work.points}

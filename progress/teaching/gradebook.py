"""Each student's counted attempt at each graded check."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from assessment.models import Attempt, Check
from assessment.queries import counted_among, may_yet_change
from progress.teaching import overview, roster
from progress.teaching.experiments import PERCENT, SECONDS_A_MINUTE


@dataclass(frozen=True)
class Grade:
    check: Check
    attempt: Attempt | None
    # Another attempt that is still being marked may yet become the best.
    provisional: bool

    @property
    def percent(self) -> float | None:
        score = self.attempt.score if self.attempt else None
        return None if score is None else round(score * PERCENT, 1)

    @property
    def state(self) -> str:
        if not self.attempt:
            return _("not submitted")
        if self.percent is None:
            return _("not marked yet")
        return _("provisional") if self.provisional else _("final")


def grades_of(students: Sequence[User], checks: Sequence[Check]) -> list[list[Grade]]:
    """A row for each student."""
    rows = Attempt.objects.filter(graded_check__in=checks, student__in=students, rehearsal=False)
    attempts = defaultdict(list)
    for attempt in rows.exclude(submitted_at=None).defer("plan", "title"):
        attempts[attempt.student_id, attempt.graded_check_id].append(attempt)
    return [[_grade(check, attempts[student.pk, check.pk]) for check in checks] for student in students]


def _grade(check: Check, attempts: Sequence[Attempt]) -> Grade:
    return Grade(check, counted_among(check, attempts), may_yet_change(check, attempts))


def export_rows(course_id: int) -> Iterator[list[object]]:
    """Each score has a state in a column of its own, so that it stays a number."""
    checks = list(Check.objects.filter(course=course_id))
    standings = overview.standings(course_id, overview.tasks_of(course_id))
    any_simulated = any(roster.is_simulated(standing.student) for standing in standings)
    head: list[object] = [_("Name"), _("E-mail address"), _("Readings finished"), _("Minutes on task")]
    for check in checks:
        head += [f"{check.title} (%)", _("%(check)s: state") % {"check": check.title}]
    yield [*head, _("Simulated")] if any_simulated else head
    students = [standing.student for standing in standings]
    for standing, grades in zip(standings, grades_of(students, checks), strict=True):
        student = standing.student
        row = [student.name, student.email, standing.finished, round(standing.seconds / SECONDS_A_MINUTE)]
        row += [cell for grade in grades for cell in (grade.percent, grade.state)]
        yield [*row, _("yes") if roster.is_simulated(student) else _("no")] if any_simulated else row

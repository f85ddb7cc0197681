"""Where a student stands with a graded check."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import User
from assessment.models import Attempt, Check
from assessment.queries import counted_among
from courses.models import Course, Enrolment


@dataclass(frozen=True)
class Standing:
    check: Check
    student: User
    attempts: list[Attempt]  # the earliest first

    @property
    def counted(self) -> Attempt | None:
        return counted_among(self.check, self.attempts)

    @property
    def taken(self) -> bool:
        return self.counted is not None

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if not attempt.submitted_at), None)

    @property
    def attempts_left(self) -> int:
        return max(self.check.allowed_attempts - len(self.attempts), 0)

    @property
    def may_start(self) -> bool:
        """Or go on with an attempt."""
        check = self.check
        is_open = check.has_opened() and not check.has_closed() and not check.course.archived
        return is_open and bool(self.under_way or self.attempts_left)

    @property
    def is_due(self) -> bool:
        return not self.check.has_closed() and (not self.taken or self.under_way is not None)


def standing_of(student: User, check: Check) -> Standing:
    return Standing(check, student, list(check.attempts.filter(student=student)))


def standings_of(student: User, courses: Sequence[Course]) -> list[Standing]:
    """With every check of these courses, the soonest to close first."""
    attempts = defaultdict(list)
    for attempt in student.attempts.filter(course__in=courses, kind=Attempt.Kind.GRADED):
        attempts[attempt.graded_check_id].append(attempt)
    checks = Check.objects.filter(course__in=courses).select_related("course")
    return [Standing(check, student, attempts[check.pk]) for check in checks]


def class_standings(check: Check) -> list[Standing]:
    attempts = defaultdict(list)
    for attempt in check.attempts.all():
        attempts[attempt.student_id].append(attempt)
    places = check.course.enrolments.filter(rank=Enrolment.Rank.STUDENT).select_related("user")
    return [
        Standing(check, place.user, attempts[place.user_id])
        for place in places.order_by("user__name", "user__email")
    ]

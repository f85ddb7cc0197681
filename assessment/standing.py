"""Where a student stands with a graded check."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from accounts.models import User
from assessment.models import Attempt, Check
from assessment.queries import counted_among
from courses.models import Course, KeptRecord
from courses.sections import Cohort
from syllabus.exceptions import Exceptions, for_student


@dataclass(frozen=True)
class Standing:
    check: Check  # as it holds for the student
    student: User
    attempts: list[Attempt]  # the earliest first
    used_before: int = 0  # with an account that they have since deleted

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
        return max(self.check.allowed_attempts - len(self.attempts) - self.used_before, 0)

    @property
    def is_usable(self) -> bool:
        """Whether knowing the answers could still help them."""
        return not self.check.has_closed() and bool(self.under_way or self.attempts_left)

    @property
    def may_start(self) -> bool:
        """Or go on with an attempt."""
        check = self.check
        is_open = check.has_opened() and not check.has_closed() and not check.course.archived
        return is_open and bool(self.under_way or self.attempts_left)

    @property
    def is_due(self) -> bool:
        return not self.check.has_closed() and (self.is_owed or self.under_way is not None)

    @property
    def is_owed(self) -> bool:
        return not (self.taken or self.check.excused or self.used_before)


def attempts_before_deletion(student: User, checks: Sequence[Check]) -> Counter[int]:
    """By each check's id: those made with an account that the student has deleted."""
    kept = KeptRecord.objects.filter(KeptRecord.of(student)).values("holder")
    attempts = Attempt.objects.filter(graded_check__in=checks, student__in=kept)
    return Counter(pk for pk in attempts.values_list("graded_check", flat=True) if pk)


def standing_of(student: User, check: Check) -> Standing:
    attempts, before = (
        list(check.attempts.filter(student=student)),
        attempts_before_deletion(student, [check]),
    )
    return Standing(for_student(student.pk, [check])[0], student, attempts, before[check.pk])


def standings_of(student: User, courses: Sequence[Course]) -> list[Standing]:
    """With every check of these courses, the soonest to close first."""
    attempts = defaultdict(list)
    for attempt in student.attempts.filter(course__in=courses, kind=Attempt.Kind.GRADED):
        attempts[attempt.graded_check_id].append(attempt)
    checks = for_student(student.pk, Check.objects.filter(course__in=courses).select_related("course"))
    checks.sort(key=lambda check: (check.closes_at is None, check.closes_at, check.pk))
    before = attempts_before_deletion(student, checks)
    return [Standing(check, student, attempts[check.pk], before[check.pk]) for check in checks]


def class_standings(check: Check, cohort: Cohort) -> list[Standing]:
    attempts, exceptions = defaultdict(list), Exceptions([check])
    for attempt in check.attempts.all():
        attempts[attempt.student_id].append(attempt)
    return [
        Standing(exceptions.applied(check, place), place.user, attempts[place.user_id])
        for place in cohort.in_order()
    ]

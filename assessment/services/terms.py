"""Change a check's dates or exceptions without letting anyone use answers that they have been shown."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from assessment import hooks
from assessment.models import Check
from assessment.services.answering import submit_overdue
from syllabus.exceptions import Exceptions


@contextmanager
def changing_terms(check: Check) -> Iterator[None]:
    """Whoever had taken it and seen it close keeps to the attempts that they used, unless given more."""
    with transaction.atomic():
        submit_overdue(graded_check=check)
        before, granted = _by_student(check), _granted(check)
        yield
        used = Counter(check.attempts.exclude(submitted_at=None).values_list("student", flat=True))
        named = {student for student, terms in _granted(check).items() if terms != granted.get(student)}
        for student_id, own in _by_student(check).items():
            was = before.get(student_id, own)
            is_reopened = was.has_closed() and not own.has_closed() and not own.show_answers
            is_reopened &= student_id not in named
            if is_reopened and 0 < used[student_id] < own.allowed_attempts <= was.allowed_attempts:
                check.exceptions.update_or_create(
                    student_id=student_id, defaults={"allowed_attempts": used[student_id]}
                )
        hooks.terms_changed.send(Check, check_id=check.pk)


def _granted(check: Check) -> dict[int | None, dict[str, Any]]:
    """The exceptions that give one student a number of attempts."""
    rows = check.exceptions.filter(student__isnull=False, allowed_attempts__isnull=False)
    return {row.student_id: row.terms for row in rows}


def _by_student(check: Check) -> dict[int, Check]:
    stored = Check.objects.get(pk=check.pk)
    exceptions = Exceptions([stored])
    places = stored.course.enrolments.filter(
        user__in=stored.attempts.filter(rehearsal=False).values("student")
    )
    return {place.user_id: exceptions.applied(stored, place) for place in places}

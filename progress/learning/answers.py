"""The answers that count towards a student's progress, and those whose results they may not see yet."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessment.models import TELLING, Answer, Check
from assessment.secrecy import withheld_among


def counted_answers(student_id: int) -> QuerySet[Answer]:
    """In the order in which they were given."""
    answers = Answer.objects.filter(attempt__student=student_id, attempt__rehearsal=False)
    return answers.filter(TELLING).order_by("attempt__submitted_at", "attempt_id", "position")


def withheld_answers(student_id: int, now: datetime | None = None) -> list[Answer]:
    """In all of the student's courses."""
    now = now or timezone.now()
    unclosed = Check.objects.filter(
        Q(closes_at=None) | Q(closes_at__gt=now) | Q(exceptions__closes_at__gt=now)
    )
    at_stake = Answer.objects.filter(
        Exists(unclosed.filter(course=OuterRef("attempt__course"))),
        attempt__student=student_id,
        attempt__submitted_at__isnull=False,
    )
    answers = list(at_stake.select_related("attempt__graded_check"))
    by_course: dict[int, dict[Check | None, list[Answer]]] = defaultdict(lambda: defaultdict(list))
    for answer in answers:
        by_course[answer.attempt.course_id][answer.attempt.graded_check].append(answer)
    withheld = {
        pk
        for course, by_check in by_course.items()
        for pk in withheld_among(student_id, course, by_check, now)
    }
    return [answer for answer in answers if answer.pk in withheld]

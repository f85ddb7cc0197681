"""The answers that count towards a student's progress, and those whose results they may not see yet."""

from collections import defaultdict
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from assessment.models import Answer, Check
from assessment.secrecy import withheld_from


def counted_answers(student_id: int) -> QuerySet[Answer]:
    """In the order in which they were given."""
    answers = Answer.objects.filter(attempt__student=student_id, attempt__rehearsal=False)
    return answers.exclude(score=None).order_by("attempt__submitted_at", "attempt_id", "position")


def withheld_answers(student_id: int, now: datetime | None = None) -> list[Answer]:
    """In all of the student's courses. The queries grow with the open checks, and not with the attempts."""
    now = now or timezone.now()
    unclosed = Check.objects.filter(Q(closes_at=None) | Q(closes_at__gt=now))
    at_stake = Answer.objects.filter(
        Exists(unclosed.filter(course=OuterRef("attempt__course"))),
        attempt__student=student_id,
        attempt__submitted_at__isnull=False,
    )
    # Secrecy treats a course's attempts alike, but for those at a check that is still open.
    alike: dict[tuple[int, int | None], list[Answer]] = defaultdict(list)
    for answer in at_stake.select_related("attempt__graded_check"):
        check = answer.attempt.graded_check
        open_check = check.pk if check and not check.has_closed(now) else None
        alike[answer.attempt.course_id, open_check].append(answer)
    withheld = []
    for answers in alike.values():
        ids = withheld_from(answers[0].attempt, answers, now)
        withheld += [answer for answer in answers if answer.pk in ids]
    return withheld

"""Keep the answers of graded checks from those who could still use them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from assessment.models import Answer, Attempt, Check, Kind, Question


@dataclass(frozen=True)
class Reserve:
    """Some checks' questions, and the sentences that they rest on: another question on one is a hint."""

    questions: frozenset[int]
    sentences: frozenset[str]

    @classmethod
    def of(cls, checks: QuerySet[Check]) -> "Reserve":
        questions = Question.objects.filter(checks__in=checks.values("pk")).only("kind", "evidence")
        # An essay ranges over a whole unit, and no one sentence answers it.
        pointed = [question for question in questions if question.kind != Kind.ESSAY]
        return cls(
            frozenset(question.pk for question in questions),
            frozenset(sentence for question in pointed for sentence in question.evidence_ids),
        )

    def covers(self, question_id: int, evidence_ids: Iterable[str]) -> bool:
        return question_id in self.questions or not self.sentences.isdisjoint(evidence_ids)


def unclosed_checks(course_id: int, now: datetime | None = None) -> QuerySet[Check]:
    """Those that are open, and those that have yet to open."""
    return Check.objects.filter(Q(closes_at=None) | Q(closes_at__gt=now or timezone.now()), course=course_id)


def free_for_practice(questions: Iterable[Question], course_id: int, now: datetime | None) -> list[Question]:
    reserve = Reserve.of(unclosed_checks(course_id, now))
    return [question for question in questions if not reserve.covers(question.pk, question.evidence_ids)]


def withheld_from(attempt: Attempt, answers: Iterable[Answer], now: datetime | None = None) -> set[int]:
    """The ids of the answers whose results would help the student in an attempt that they can still make."""
    return withheld_among(attempt.student_id, attempt.course_id, {attempt.graded_check: list(answers)}, now)


def withheld_among(
    student_id: int, course_id: int, by_check: Mapping[Check | None, Sequence[Answer]], now: datetime | None
) -> set[int]:
    """The same for a student's answers in a course, by the graded check that they were given in."""
    mine = Q(attempts__student=student_id)
    usable = set(
        unclosed_checks(course_id, now)
        .alias(
            used=Count("attempts", filter=mine),
            under_way=Count("attempts", filter=mine & Q(attempts__submitted_at=None)),
        )
        .filter(Q(used__lt=F("allowed_attempts")) | Q(under_way__gt=0))
        .values_list("pk", flat=True)
    )

    @cache
    def reserve_of(checks: frozenset[int]) -> Reserve:
        return Reserve.of(Check.objects.filter(pk__in=checks))

    withheld: set[int] = set()
    for own, answers in by_check.items():
        if own and own.pk in usable and not own.show_answers:
            withheld.update(answer.pk for answer in answers)
        elif others := frozenset(usable - {own.pk} if own else usable):
            reserve = reserve_of(others)
            withheld.update(
                each.pk for each in answers if reserve.covers(each.question_id, each.evidence_ids)
            )
    return withheld

"""Keep the answers of graded checks from those who could still use them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from assessment.models import Answer, Attempt, Check, Kind, Question
from syllabus.exceptions import for_student


@dataclass(frozen=True)
class Reserve:
    """Some checks' questions, and the sentences that they rest on: another question on one is a hint."""

    questions: frozenset[int]
    sentences: frozenset[str]

    @classmethod
    def of(cls, checks: Iterable[Check]) -> "Reserve":
        questions = Question.objects.filter(checks__in=[check.pk for check in checks]).only(
            "kind", "evidence"
        )
        # An essay ranges over a whole unit, and no one sentence answers it.
        pointed = [question for question in questions if question.kind != Kind.ESSAY]
        return cls(
            frozenset(question.pk for question in questions),
            frozenset(sentence for question in pointed for sentence in question.evidence_ids),
        )

    def covers(self, question_id: int, evidence_ids: Iterable[str]) -> bool:
        return question_id in self.questions or not self.sentences.isdisjoint(evidence_ids)


def unclosed_checks(student_id: int, course_id: int, now: datetime | None = None) -> list[Check]:
    """Those that are open to the student, and those that have yet to open."""
    checks = for_student(student_id, Check.objects.filter(course=course_id))
    return [check for check in checks if not check.has_closed(now)]


def free_for_practice(
    questions: Iterable[Question], student_id: int, course_id: int, now: datetime | None
) -> list[Question]:
    """A check that the student has missed stays in reserve, as they may yet be given an extension."""
    checks = for_student(student_id, Check.objects.filter(course=course_id))
    attempts = Attempt.objects.filter(student=student_id, graded_check__in=checks)
    tried = set(attempts.values_list("graded_check", flat=True))
    reserve = Reserve.of(
        check for check in checks if not (check.has_closed(now) and (check.pk in tried or check.excused))
    )
    return [question for question in questions if not reserve.covers(question.pk, question.evidence_ids)]


def withheld_from(attempt: Attempt, answers: Iterable[Answer], now: datetime | None = None) -> set[int]:
    """The ids of the answers whose results would help the student in an attempt that they can still make."""
    return withheld_among(attempt.student_id, attempt.course_id, {attempt.graded_check: list(answers)}, now)


def withheld_among(
    student_id: int, course_id: int, by_check: Mapping[Check | None, Sequence[Answer]], now: datetime | None
) -> set[int]:
    """The same for a student's answers in a course, by the graded check that they were given in."""
    unclosed = unclosed_checks(student_id, course_id, now)
    mine = list(
        Attempt.objects.filter(student=student_id, graded_check__in=unclosed).values_list(
            "graded_check", "submitted_at"
        )
    )
    used = Counter(check_id for check_id, _ in mine)
    usable = {
        check for check in unclosed if used[check.pk] < check.allowed_attempts or (check.pk, None) in mine
    }

    @cache
    def reserve_of(checks: frozenset[Check]) -> Reserve:
        return Reserve.of(checks)

    withheld: set[int] = set()
    for own, answers in by_check.items():
        if own and own in usable and not own.show_answers:
            withheld.update(answer.pk for answer in answers)
        elif others := frozenset(usable - {own}):
            reserve = reserve_of(others)
            withheld.update(
                each.pk for each in answers if reserve.covers(each.question_id, each.evidence_ids)
            )
    return withheld

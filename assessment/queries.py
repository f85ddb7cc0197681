from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from assessment.models import Answer, Attempt, Check, Question
from assessment.secrecy import withheld_from
from courses.access import Rank, Visitor, fetch
from courses.models import Course
from courses.sections import Cohort
from documents.models import Reading
from documents.queries import readings_for, text_of
from syllabus.models import AssignedReading
from syllabus.opening import open_among, open_units
from syllabus.queries import outlines_of, positions_of


def fetch_attempt(user: Visitor, pk: int) -> Attempt:
    """The user's own attempt."""
    return fetch(Attempt.objects.filter(student=user.pk).select_related("course", "graded_check"), user, pk)


def fetch_answer(user: Visitor, pk: int) -> Answer:
    """The user's own answer, whether or not its result may be shown: see `shown_answers`."""
    rows = Answer.objects.filter(attempt__student=user.pk).select_related("attempt__course")
    return fetch(rows, user, pk, through="attempt__course")


def class_answers() -> QuerySet[Answer]:
    """What those who teach may read: all that was submitted, except on a student's private reading."""
    return Answer.objects.filter(reading__private_to=None).exclude(state=Answer.State.OPEN)


def fetch_answer_to_mark(user: Visitor, course: Course, pk: int) -> Answer:
    rows = (
        class_answers().filter(attempt__course=course).select_related("attempt__course", "attempt__student")
    )
    return fetch(rows, user, pk, rank=Rank.ASSISTANT, through="attempt__course")


def fetch_attempt_to_mark(user: Visitor, pk: int) -> Attempt:
    rows = Attempt.objects.exclude(submitted_at=None).exclude(answers__reading__private_to__isnull=False)
    return fetch(rows.select_related("course", "student"), user, pk, rank=Rank.ASSISTANT)


def fetch_check(user: Visitor, pk: int, *, rank: Rank = Rank.STUDENT) -> Check:
    return fetch(Check.objects.select_related("course"), user, pk, rank=rank)


def fetch_question(user: Visitor, pk: int) -> Question:
    rows = Question.objects.filter(reading__private_to=None).select_related("reading__course")
    return fetch(rows, user, pk, rank=Rank.INSTRUCTOR, through="reading__course")


def shown_answers(attempt: Attempt, now: datetime | None = None) -> list[Answer]:
    """The answers whose results the student may see."""
    if not attempt.submitted_at:
        return []
    answers = list(attempt.answers.all())
    withheld = withheld_from(attempt, answers, now)
    return [answer for answer in answers if answer.pk not in withheld]


def misses_of(attempt: Attempt, now: datetime | None = None) -> list[Answer]:
    """The answers below the pass mark, among those whose results the student may see."""
    return [answer for answer in shown_answers(attempt, now) if answer.is_miss]


def counted_among(check: Check, attempts: Sequence[Attempt]) -> Attempt | None:
    """`attempts` are one student's, the earliest first."""
    submitted = [attempt for attempt in attempts if attempt.submitted_at]
    if not submitted:
        return None
    if check.counts == Check.Counts.BEST:
        return max(submitted, key=lambda attempt: (attempt.score is not None, attempt.score or 0))
    return submitted[0 if check.counts == Check.Counts.FIRST else -1]


def may_yet_change(check: Check, attempts: Sequence[Attempt]) -> bool:
    """Whether an attempt that counts, or may yet count, is unmarked or waits for a person to confirm."""
    counted = counted_among(check, attempts)
    deciding = attempts if check.counts == Check.Counts.BEST or not counted else [counted]
    return any(each.submitted_at and (each.score is None or each.provisional) for each in deciding)


def to_confirm(cohort: Cohort) -> QuerySet[Answer]:
    """The marking queue. Answers to one question stand together, so that they are marked alike."""
    waits = Q(provisional=True, attempt__kind=Attempt.Kind.GRADED) | Q(review_wanted=True)
    return (
        class_answers()
        .filter(waits, cohort.narrows("attempt__student"), attempt__course=cohort.course_id)
        .filter(attempt__rehearsal=False, dropped=False)
        .order_by("question_id", "pk")
    )


def sure_marks(cohort: Cohort) -> QuerySet[Answer]:
    return to_confirm(cohort).filter(sure=True, review_wanted=False).exclude(score=None)


def questions_on(readings: Iterable[Reading], assigned: AssignedReading | None = None) -> list[Question]:
    """The current questions. Of the assigned reading, only those within the assigned range."""
    questions = Question.objects.filter(reading__in=readings).current()
    if assigned:
        version_id = assigned.reading.version.pk
        units = text_of(version_id).units
        in_range = [units[position].id for position in positions_of(assigned, version_id)]
        questions = questions.filter(Q(unit__in=in_range) | ~Q(reading=assigned.reading_id))
    return list(questions)


def open_to(student: User, questions: Sequence[Question]) -> list[Question]:
    """Those that are on text that the student may read, and show them no other."""
    readings = Reading.objects.filter(pk__in={question.reading_id for question in questions})
    found = open_units(
        student, list(readings.select_related("current_version").defer("current_version__outline"))
    )
    shown = {reading.pk: _Shown(reading, {unit.id for unit in units}) for reading, units in found.items()}
    return [each for each in questions if each.reading_id in shown and shown[each.reading_id].admits(each)]


@dataclass
class _Shown:
    reading: Reading
    units: set[str]

    def admits(self, question: Question) -> bool:
        # The rules take wrong options from anywhere in the reading.
        is_partial = len(self.units) < self.reading.version.unit_count
        borrowed = question.options if is_partial and question.author == Question.Author.RULES else []
        return question.units <= self.units and not any(self._hides(each["text"]) for each in borrowed)

    def _hides(self, option: str) -> bool:
        (shown, closed), words = self._texts, option.casefold().rstrip(".")
        return words in closed and words not in shown

    @cached_property
    def _texts(self) -> tuple[str, str]:
        parts: dict[bool, list[str]] = {True: [], False: []}
        for unit in text_of(self.reading.version.pk).units:
            parts[unit.id in self.units] += [*unit.heading_path, unit.text]
        return "\n".join(parts[True]).casefold(), "\n".join(parts[False]).casefold()


def open_for(check: Check, readings: Iterable[Reading]) -> dict[int, set[str]]:
    """The ids of each reading's units that the class will have when the check opens."""
    found, starts = {}, max(check.opens_at or timezone.now(), timezone.now())
    for reading in readings:
        required = check.required_by if check.required_by and check.required_by.reading == reading else None
        at = max(starts, (required and required.opens_at) or starts)
        units = outlines_of([reading.version.pk])[reading.version.pk]
        found[reading.pk] = {unit.id for unit in open_among(units, reading, reading.assignments.all(), at)}
    return found


def asked_in(check: Check) -> QuerySet[Question]:
    """What an attempt at the check asks. Once a student has begun, that is what they were asked."""
    questions = Question.objects.filter(checks=check)
    first = check.attempts.filter(rehearsal=False).first()
    return questions.filter(answers__attempt=first) if first else questions.approved()


def question_tallies(course: Course) -> dict[int, dict[str, int]]:
    """For each reading that has current questions, their `total` and how many are `approved`."""
    questions = Question.objects.filter(reading__course=course).current().order_by().values_list("reading")
    rows = questions.annotate(
        total=Count("pk"), approved=Count("pk", filter=Q(status=Question.Status.APPROVED))
    )
    return {reading: {"total": total, "approved": approved} for reading, total, approved in rows}


def times_asked(student: User, course_id: int) -> dict[int, int]:
    answers = Answer.objects.filter(attempt__student=student, attempt__course=course_id)
    return dict(answers.order_by().values_list("question").annotate(Count("pk")))


def readings_to_practise(user: User, course: Course) -> list[Reading]:
    return list(open_units(user, list(readings_for(user, course))))

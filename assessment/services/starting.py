"""Start an attempt, which keeps its own copy of every question."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from assessment import queries, trials
from assessment.blueprint import QUICK, Blueprint, Part
from assessment.drawing import Draw, in_asking_order, part_of
from assessment.models import Answer, Attempt, Bank, Check, Kind, Question
from assessment.secrecy import free_for_practice
from assessment.services.refusal import Refused, Withdrawn
from assessment.standing import attempts_before_deletion
from courses.access import Rank, holds, require_active
from courses.models import Enrolment
from documents.models import Reading, ReadingVersion
from documents.queries import text_of
from documents.rows import clipped
from syllabus.aims import aimed_sentences, corrected_sentences
from syllabus.exceptions import for_student
from syllabus.models import AssignedReading
from syllabus.opening import may_study

ASKED = ("prompt", "key", "model_answer", "evidence", "rubric", "difficulty")


def start_quick_check(
    *,
    student: User,
    reading: Reading,
    assigned: AssignedReading | None = None,
    now: datetime | None = None,
    rng: random.Random | None = None,
) -> Attempt:
    """An unfinished one on the same range is resumed."""
    return _start_practice(student, Attempt.Kind.QUICK, [reading], assigned, QUICK, now, rng)


def start_exam(
    *,
    student: User,
    readings: Sequence[Reading],
    blueprint: Blueprint,
    now: datetime | None = None,
    rng: random.Random | None = None,
) -> Attempt:
    blueprint.validate()
    if len({reading.course_id for reading in readings}) != 1:
        raise Refused(_("Choose readings from one course."))
    return _start_practice(student, Attempt.Kind.EXAM, readings, None, blueprint, now, rng)


def retake(*, attempt: Attempt, now: datetime | None = None, rng: random.Random | None = None) -> Attempt:
    """Practice asks the misses again, and new questions in place of the rest where there are any."""
    if attempt.graded_check:
        return start_check(student=attempt.student, check=attempt.graded_check, now=now, rng=rng)
    if not attempt.plan:
        return start_quick_check(
            student=attempt.student, reading=attempt.answers.get().reading, now=now, rng=rng
        )
    readings = list(Reading.objects.filter(pk__in=attempt.plan["readings"]))
    assigned = AssignedReading.objects.filter(pk=attempt.plan["assigned"]).first()
    blueprint = Blueprint(**attempt.plan["blueprint"])
    return _start_practice(attempt.student, attempt.kind, readings, assigned, blueprint, now, rng, attempt)


@transaction.atomic
def start_check(
    *, student: User, check: Check, now: datetime | None = None, rng: random.Random | None = None
) -> Attempt:
    """An unfinished attempt is resumed."""
    now, rng = now or timezone.now(), rng or random.SystemRandom()
    require_active(check.course)
    _lock_enrolment(student, check.course_id)
    (check,) = for_student(student.pk, [Check.objects.get(pk=check.pk)])
    if not check.has_opened(now):
        raise Refused(_("This check has not opened yet."))
    if check.has_closed(now):
        raise Refused(_("This check has closed."))
    mine = check.attempts.filter(student=student)
    if under_way := mine.filter(submitted_at=None).first():
        return under_way
    if mine.count() + attempts_before_deletion(student, [check])[check.pk] >= check.allowed_attempts:
        raise Refused(_("You have used all your attempts at this check."))
    questions = list(queries.asked_in(check).select_related("reading"))
    if not questions:
        raise Refused(_("This check has no approved questions. Tell your instructor."))
    for reading in {question.reading for question in questions}:
        if not may_study(student, reading):
            raise Refused(_("This check covers a reading that has not opened yet."))
    attempt = Attempt(student=student, course=check.course, graded_check=check, retake_of=mine.last())
    attempt.kind, attempt.title, attempt.started_at = Attempt.Kind.GRADED, check.title, now
    return _ask(attempt, in_asking_order(rng.sample(questions, len(questions))), rng)


def section_question(
    *, student: User, version: ReadingVersion, first: int, last: int, now: datetime | None = None
) -> Question | None:
    """One question on these units. It stays the same until the student has answered it."""
    reading = version.reading
    units = [unit.id for unit in text_of(version.pk).units[first : last + 1]]
    pool = Question.objects.filter(reading=reading, unit__in=units).current().exclude(kind=Kind.ESSAY)
    rng = random.Random(f"{student.pk} {version.pk} {first}")
    draw = Draw(QUICK, rng, queries.times_asked(student, reading.course_id))
    ready, untried = trials.sifted(_for_practice(student, pool, reading.course_id, now))
    trials.want_now(untried)
    return next(iter(draw.take(1, ready)), None)


def preview_of(question: Question, choice: str = "", text: str = "") -> Answer:
    """An unsaved answer, for showing a question before there is an attempt."""
    asked = _as_asked(question, random.SystemRandom())
    return Answer(question=question, kind=question.kind, asked=asked, choice=choice, text=text)


@transaction.atomic
def start_section_question(*, student: User, question: Question, now: datetime | None = None) -> Attempt:
    reading = question.reading
    _require_readings(student, [reading])
    pool = _for_practice(student, Question.objects.filter(pk=question.pk).current(), reading.course_id, now)
    if not pool or not (question.awaits_trial or trials.sifted(pool)[0]):
        raise Withdrawn(_("This question is no longer in use."))
    attempt = Attempt(student=student, course=reading.course, kind=Attempt.Kind.SECTION, title=reading.title)
    attempt.started_at = now or timezone.now()
    return _ask(attempt, [question], random.SystemRandom())


def _start_practice(
    student: User,
    kind: str,
    readings: Sequence[Reading],
    assigned: AssignedReading | None,
    blueprint: Blueprint,
    now: datetime | None,
    rng: random.Random | None,
    retake_of: Attempt | None = None,
) -> Attempt:
    course, rng = readings[0].course, rng or random.SystemRandom()
    plan = {
        "readings": sorted(reading.pk for reading in readings),
        "assigned": assigned.pk if assigned else None,
        "blueprint": asdict(blueprint),
    }
    with transaction.atomic():
        _require_readings(student, readings)
        for under_way in student.attempts.filter(course=course, kind=kind, submitted_at=None):
            if under_way.plan == plan and retake_of in (None, under_way.retake_of):
                return under_way
        missed = [answer.question_id for answer in queries.misses_of(retake_of, now)] if retake_of else []
        pool = _for_practice(student, queries.questions_on(readings, assigned), course.pk, now)
        if kind == Attempt.Kind.QUICK:
            pool = [question for question in pool if question.kind != Kind.ESSAY]
        ready, untried = trials.sifted(pool)
        trials.want_now(rng.sample(untried, min(len(untried), blueprint.length)))
        if ready and (not untried or sum(not each.is_keyless for each in ready) >= QUICK.length):
            attempt = Attempt(student=student, course=course, kind=kind, plan=plan, retake_of=retake_of)
            attempt.title = clipped(str(assigned) if assigned else ", ".join(map(str, readings)))
            attempt.started_at = now or timezone.now()
            aimed = aimed_sentences(reading.pk for reading in readings)
            draw = Draw(blueprint, rng, queries.times_asked(student, course.pk), missed, aimed)
            return _ask(attempt, draw.by_blueprint(ready), rng)
    if untried or Bank.objects.filter(reading__in=readings, pending=True).exists():
        raise Refused(_("The questions are still being written. Try again in a minute."))
    raise Refused(_("There are no practice questions on this reading at present."))


def _for_practice(
    student: User, questions: Iterable[Question], course_id: int, now: datetime | None
) -> list[Question]:
    questions = queries.open_to(student, list(questions))
    corrected = corrected_sentences({question.reading_id for question in questions})
    sound = [each for each in questions if each.edited or corrected.isdisjoint(each.evidence_ids)]
    return free_for_practice(sound, student.pk, course_id, now)


def _require_readings(student: User, readings: Sequence[Reading]) -> None:
    require_active(readings[0].course)
    _lock_enrolment(student, readings[0].course_id)
    if not all(may_study(student, reading) for reading in readings):
        raise PermissionDenied(_("This reading has not opened yet."))


def _lock_enrolment(student: User, course_id: int) -> None:
    """So that a double click starts one attempt."""
    if not Enrolment.objects.select_for_update().filter(user=student, course=course_id).first():
        raise PermissionDenied


def _ask(attempt: Attempt, questions: Sequence[Question], rng: random.Random) -> Attempt:
    attempt.rehearsal = holds(attempt.student, attempt.course_id, Rank.ASSISTANT)
    readings = Reading.objects.filter(pk__in={question.reading_id for question in questions})
    versions = dict(readings.values_list("pk", "current_version"))
    answers = [
        Answer(
            attempt=attempt,
            position=position,
            question=question,
            reading_id=question.reading_id,
            reading_version_id=versions[question.reading_id],
            unit=question.unit,
            kind=question.kind,
            dimension=question.dimension,
            asked=_as_asked(question, rng),
            open_book=_is_open_book(attempt, question),
        )
        for position, question in enumerate(questions)
    ]
    if all(answer.open_book for answer in answers):
        attempt.book_opened_at = attempt.started_at
    attempt.save()
    Answer.objects.bulk_create(answers)
    return attempt


def _as_asked(question: Question, rng: random.Random) -> dict[str, Any]:
    options = rng.sample(question.options, len(question.options))
    return {name: getattr(question, name) for name in ASKED} | {"options": options}


def _is_open_book(attempt: Attempt, question: Question) -> bool:
    if attempt.kind == Attempt.Kind.SECTION:
        return True  # it is asked beside the text
    check = attempt.own_check
    if check and (check.open_book or check.closed_book):
        return check.open_book
    return part_of(question) != Part.RECALL

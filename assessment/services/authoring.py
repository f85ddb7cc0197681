"""An instructor's work on questions and graded checks."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from assessment import hooks, queries
from assessment.drawing import Draw, part_counts, part_of
from assessment.models import Bank, Check, Question, QuestionJob
from assessment.services.correcting import corrections_for
from assessment.services.refusal import Refused
from assessment.services.terms import changing_terms
from assessment.tasks import queue_bank
from courses.access import require_active
from documents.models import Reading
from syllabus.aims import aimed_sentences


@transaction.atomic
def save_question(*, question: Question, approve: bool = False) -> Question:
    """A question that an instructor adds is approved. One that they edit keeps its status by default."""
    require_active(question.reading.course)
    if question.pk:
        question.edited, question.has_old_marks = True, bool(corrections_for(question))
    else:
        question.author = Question.Author.INSTRUCTOR
    if approve or not question.pk:
        question.status = Question.Status.APPROVED
    question.save()
    hooks.question_edited.send(Question, question=question)
    return question


def set_status(*, reading: Reading, question_ids: Iterable[int], status: str) -> int:
    """Approve, retire or bring back. Returns how many changed."""
    require_active(reading.course)
    return reading.questions.filter(pk__in=question_ids).exclude(status=status).update(status=status)


def resume_bank(*, reading: Reading) -> None:
    require_active(reading.course)
    queue_bank(reading.pk)


@transaction.atomic
def copy_bank(*, reading: Reading, twin: Reading) -> dict[int, Question]:
    """Give a copy of a reading the original's questions. Returns the new ones by their originals' ids."""
    copies = {question.pk: question for question in reading.questions.all()}
    for question in copies.values():
        question.pk, question._state.adding, question.reading = None, True, twin
        question.has_old_marks = False
    Question.objects.bulk_create(copies.values())
    written = Bank.objects.filter(reading=reading).values_list("written_units", flat=True).first()
    Bank.objects.update_or_create(reading=twin, defaults={"written_units": written or []})
    jobs = QuestionJob.objects.filter(reading=reading, needed_at=None).values("unit", "written")
    QuestionJob.objects.bulk_create([QuestionJob(reading=twin, **job) for job in jobs], ignore_conflicts=True)
    return copies


@transaction.atomic
def save_check(*, check: Check, readings: Sequence[Reading], rng: random.Random | None = None) -> Check:
    """Questions are drawn when what the check covers changes, which it cannot once students have begun.

    Raises ValidationError if the approved questions cannot fill a mix that the instructor set.
    """
    require_active(check.course)
    check.blueprint.validate()
    if check.opens_at and check.closes_at and check.closes_at <= check.opens_at:
        raise ValidationError(_("The check must close after it opens."))
    if check.required_by and check.required_by.reading not in readings:
        raise ValidationError(_("A check that is required to finish a reading must cover that reading."))
    before = Check.objects.filter(pk=check.pk).first()
    same = before and (before.blueprint, set(before.readings.all())) == (check.blueprint, set(readings))
    if before and has_begun(before):
        if not same:
            raise ValidationError(_("Students have begun this check, so its questions cannot change."))
        with changing_terms(before):
            check.save()
        return check
    if not (before and same and before.required_by_id == check.required_by_id):
        questions = _drawn(check, readings, rng or random.SystemRandom())
        check.save()
        check.readings.set(readings)
        check.questions.set(questions)
    check.save()
    return check


@transaction.atomic
def swap_question(*, check: Check, question: Question, rng: random.Random | None = None) -> Question:
    """Replace a question by another approved one of the same part."""
    require_active(check.course)
    if has_begun(check):
        raise Refused(_("Students have begun this check, so its questions cannot change."))
    asked = list(check.questions.all())
    pool = _approved(check, list(check.readings.all()))
    pool = [other for other in pool if other not in asked and part_of(other) == part_of(question)]
    if not pool:
        raise Refused(_("No other approved question could take its place. Approve or add one first."))
    kept = [other for other in asked if other != question]
    [replacement] = Draw(check.blueprint, rng or random.SystemRandom(), chosen=kept).take(1, pool)
    check.questions.remove(question)
    check.questions.add(replacement)
    return replacement


@transaction.atomic
def delete_check(*, check: Check) -> None:
    require_active(check.course)
    if has_begun(check):
        raise Refused(_("Students have begun this check, so it is kept. Set a closing date to end it."))
    check.attempts.all().delete()
    check.delete()


def copy_check(*, check: Check, readings: Sequence[Reading], questions: Sequence[Question]) -> Check:
    """Save an altered check as a new one, on the copies of its readings and questions."""
    twin = copy(check)
    twin.pk, twin._state.adding = None, True
    twin.save()
    twin.readings.set(readings)
    twin.questions.set(questions)
    return twin


def has_begun(check: Check) -> bool:
    return check.attempts.filter(rehearsal=False).exists()


def _approved(check: Check, readings: Sequence[Reading]) -> list[Question]:
    """Of a reading that students will have only in part, those on that part."""
    shown = queries.open_for(check, readings)
    return [
        question
        for question in queries.questions_on(readings, check.required_by)
        if question.status == Question.Status.APPROVED
        and (question.unit in shown[question.reading_id] or not shown[question.reading_id])
    ]


def _drawn(check: Check, readings: Sequence[Reading], rng: random.Random) -> list[Question]:
    pool = _approved(check, readings)
    supply = part_counts(pool)
    message = _("%(part)s needs %(count)d, and has %(supply)d approved. Approve more, or lower its share.")
    shortfalls = [
        ValidationError(message, params={"part": part.label, "count": count, "supply": supply[part]})
        for part, count in check.blueprint.counts.items()
        if supply[part] < count and check.has_own_mix
    ]
    if not pool:
        raise ValidationError(_("These readings have no approved question yet. Approve some first."))
    if shortfalls:
        raise ValidationError(shortfalls)
    others = Check.questions.through.objects.filter(check__course=check.course).exclude(check=check.pk)
    asked, aimed = (
        Counter(others.values_list("question", flat=True)),
        aimed_sentences(each.pk for each in readings),
    )
    return Draw(check.blueprint, rng, asked, aimed=aimed).by_blueprint(pool)

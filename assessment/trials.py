"""Which questions practice may use, and which units the language model should turn to next."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from assessment.models import Bank, Question, QuestionJob
from assessment.question_jobs import work_on_questions
from documents.models import Reading
from documents.queries import text_of
from inference.purposes import available, expected
from syllabus.upcoming import upcoming

OPENING_UNITS = 12  # of a new reading; the rest wait until they are assigned or asked for
FIRST_STUDENT = timedelta(hours=1)


def sifted(questions: Sequence[Question]) -> tuple[list[Question], list[Question]]:
    """Those that may be asked, and those that wait for their trial. With no model to hold one, none waits."""
    fit = [each for each in questions if each.is_vouched_for or each.trial != Question.Trial.FAILED]
    reading_ids = {each.reading_id for each in fit if each.awaits_trial}
    if not reading_ids or not available():
        return fit, []
    tried = Bank.objects.filter(reading__in=reading_ids, model_failure="")
    if not available(consented=False):
        tried = tried.filter(reading__private_to=None)
    with_model = set(tried.values_list("reading", flat=True))
    waiting = [each for each in fit if each.awaits_trial and each.reading_id in with_model]
    return [each for each in fit if not (each.awaits_trial and each.reading_id in with_model)], waiting


def want_now(questions: Iterable[Question]) -> None:
    places, now = {(each.reading_id, each.unit) for each in questions}, timezone.now()
    if jobs := [
        QuestionJob(reading_id=reading, unit=unit, needed_at=now) for reading, unit in sorted(places)
    ]:
        QuestionJob.objects.bulk_create(
            jobs, update_conflicts=True, unique_fields=["reading", "unit"], update_fields=["needed_at"]
        )
        work_on_questions.delay_on_commit()


def want_opening(reading: Reading) -> None:
    if expected():
        _want(reading, range(min(OPENING_UNITS, reading.version.unit_count)), timezone.now() + FIRST_STUDENT)
        work_on_questions.delay_on_commit()


def want_assigned() -> None:
    for assigned, units, needed_at in upcoming():
        _want(assigned.reading, units, needed_at)


def _want(reading: Reading, positions: Iterable[int], needed_at: datetime) -> None:
    units = text_of(reading.version.pk).units
    jobs = [QuestionJob(reading=reading, unit=units[each].id, needed_at=needed_at) for each in positions]
    QuestionJob.objects.bulk_create(jobs, ignore_conflicts=True)

from collections.abc import Iterable
from typing import Any

from celery import shared_task

from assessment import bank, marking, trials
from assessment.following import follow_text
from assessment.models import Answer, Bank
from assessment.question_jobs import work_on_questions
from documents.models import ReadingVersion
from inference.purposes import available

SWEEP_BATCH = 200


@shared_task
def write_bank(reading_id: int) -> None:
    bank.write(reading_id)


@shared_task
def mark_next() -> None:
    """The answer is chosen when a worker is free, so that the order of the broker's queue decides nothing."""
    if answer_id := marking.next_in_line():
        marking.mark_by_rubric(answer_id)
        mark_next.delay_on_commit()


def queue_marking(answers: Iterable[Answer]) -> None:
    for answer in answers:
        if answer.state == Answer.State.WAITING and not answer.held_until:
            mark_next.delay_on_commit()


def queue_bank(reading_id: int) -> None:
    Bank.objects.update_or_create(reading_id=reading_id, defaults={"pending": True, "failed": False})
    write_bank.delay_on_commit(reading_id)


def on_version_ready(*, version_id: int, **_hook: Any) -> None:
    reading_id = ReadingVersion.objects.values_list("reading", flat=True).get(pk=version_id)
    follow_text(reading_id, version_id)
    queue_bank(reading_id)


def queue_unfinished() -> None:
    for _ in range(marking.IN_HAND_WITH_A_PROVIDER if marking.next_in_line() else 0):
        mark_next.delay_on_commit()
    if available():
        trials.want_assigned()
        work_on_questions.delay_on_commit()
    for reading_id in bank.unheld().values_list("reading", flat=True)[:SWEEP_BATCH]:
        write_bank.delay_on_commit(reading_id)

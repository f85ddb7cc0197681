from typing import Any

from celery import shared_task

from assessment import bank, marking
from assessment.models import Bank
from documents.models import ReadingVersion

SWEEP_BATCH = 200


@shared_task
def write_bank(reading_id: int) -> None:
    bank.write(reading_id)


@shared_task
def grade_answer(answer_id: int) -> None:
    marking.mark_by_rubric(answer_id)


def queue_bank(reading_id: int) -> None:
    Bank.objects.update_or_create(reading_id=reading_id, defaults={"pending": True, "failed": False})
    write_bank.delay_on_commit(reading_id)


def on_version_ready(*, version_id: int, **_hook: Any) -> None:
    queue_bank(ReadingVersion.objects.values_list("reading", flat=True).get(pk=version_id))


def queue_unfinished() -> None:
    for answer_id in marking.unheld().values_list("pk", flat=True)[:SWEEP_BATCH]:
        grade_answer.delay_on_commit(answer_id)
    for reading_id in bank.unheld().values_list("reading", flat=True)[:SWEEP_BATCH]:
        write_bank.delay_on_commit(reading_id)

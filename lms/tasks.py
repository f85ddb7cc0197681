from collections.abc import Iterable
from typing import Any

from celery import shared_task

from assessment.models import Answer
from lms import grades, launches, rosters
from lms.models import Column

SWEEP_BATCH = 500


@shared_task
def send_grade(grade_id: int) -> None:
    if grades.due().filter(pk=grade_id, column__linked__platform__enabled=True).exists():
        grades.send(grade_id)


@shared_task
def sync_course(linked_id: int) -> None:
    if linked := rosters.claim(linked_id):
        rosters.sync(linked)
        # For new members, and for a check whose rule about which attempt counts has changed.
        queue_scores(linked.columns.all())


def queue_scores(columns: Iterable[Column], student_id: int | None = None) -> None:
    for column in columns:
        for grade in grades.note_scores(column=column, student_id=student_id):
            send_grade.delay_on_commit(grade.pk)


def on_answer_graded(*, answer_id: int, **_hook: Any) -> None:
    """The job is written in the transaction that gives the score, so that a crash cannot lose it."""
    attempt = Answer.objects.values_list("attempt__graded_check", "attempt__student")
    check_id, student_id = attempt.get(pk=answer_id)
    if check_id:
        queue_scores(Column.objects.filter(graded_check=check_id).order_by("pk"), student_id)


def sweep() -> None:
    launches.forget_old()
    waiting = grades.due().filter(column__linked__platform__enabled=True).order_by("due_at")
    for grade_id in waiting.values_list("pk", flat=True)[:SWEEP_BATCH]:
        send_grade.delay_on_commit(grade_id)
    for linked_id in rosters.due().order_by("sync_due_at").values_list("pk", flat=True)[:SWEEP_BATCH]:
        sync_course.delay_on_commit(linked_id)

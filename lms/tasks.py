from collections.abc import Iterable
from typing import Any

from celery import shared_task

from assessment.models import Attempt
from documents.anchors import from_runs
from lms import grades, launches, rosters
from lms.models import Column
from syllabus.models import Effort

SWEEP_BATCH = 500


@shared_task
def send_grade(grade_id: int) -> None:
    if grades.due().filter(pk=grade_id, column__linked__platform__enabled=True).exists():
        grades.send(grade_id)


@shared_task
def sync_course(linked_id: int) -> None:
    if linked := rosters.claim(linked_id):
        rosters.sync(linked)
        # For new members, and for the noughts of assignments that have fallen due.
        queue_scores(linked.columns.all())


def queue_scores(columns: Iterable[Column], student_id: int | None = None) -> None:
    for column in columns:
        for grade in grades.note_scores(column=column, student_id=student_id):
            send_grade.delay_on_commit(grade.pk)


def on_answers_graded(*, attempt: Attempt, **_hook: Any) -> None:
    """The job is written in the transaction that gives the score, so that a crash cannot lose it."""
    if check_id := attempt.graded_check_id:
        queue_scores(Column.objects.filter(graded_check=check_id).order_by("pk"), attempt.student_id)


def on_credit_changed(*, reading_id: int, effort: Effort | None = None, **_hook: Any) -> None:
    columns = Column.objects.filter(assigned__reading=reading_id).select_related("assigned").order_by("pk")
    for column in columns:
        anchors = column.assigned.anchors if column.assigned else None
        if not effort or anchors is None or not anchors.isdisjoint(from_runs(effort.runs)):
            queue_scores([column], effort.student_id if effort else None)


def on_terms_changed(*, check_id: int, **_hook: Any) -> None:
    queue_scores(Column.objects.filter(graded_check=check_id).order_by("pk"))


def on_sections_changed(*, course_id: int, **_hook: Any) -> None:
    queue_scores(Column.objects.filter(linked__course=course_id).order_by("pk"))


def sweep() -> None:
    launches.forget_old()
    waiting = grades.due().filter(column__linked__platform__enabled=True).order_by("due_at")
    for grade_id in waiting.values_list("pk", flat=True)[:SWEEP_BATCH]:
        send_grade.delay_on_commit(grade_id)
    for linked_id in rosters.due().order_by("sync_due_at").values_list("pk", flat=True)[:SWEEP_BATCH]:
        sync_course.delay_on_commit(linked_id)

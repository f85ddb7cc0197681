from datetime import timedelta

from celery import shared_task

from background import leases
from classroom.drafting import drafted
from syllabus.models import AimsDraft
from syllabus.queries import assignments

CLAIM = timedelta(minutes=10)


@shared_task
def draft_aims(assigned_id: int) -> None:
    row = AimsDraft.objects.filter(assigned=assigned_id).exclude(due_at=None)
    if leases.claim(row, CLAIM):
        try:
            goals, questions = drafted(assignments().get(pk=assigned_id))
            row.update(goals=goals, questions=questions)
        finally:  # A fault leaves an empty draft, which the instructor can ask for again.
            row.update(due_at=None, held_until=None)


def queue_unfinished() -> None:
    for assigned_id in leases.unheld(AimsDraft.objects.exclude(due_at=None)).values_list(
        "assigned", flat=True
    ):
        draft_aims.delay_on_commit(assigned_id)

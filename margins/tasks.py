from celery import shared_task
from django.db.models import Exists, OuterRef
from django.utils import timezone

from background import leases
from margins import answering, news
from margins.models import Post, Thread

SWEEP_BATCH = 2  # each may hold a worker for half a minute


@shared_task
def answer_thread(thread_id: int) -> None:
    if following := answering.answer(thread_id):
        answer_thread.delay_on_commit(following)


def sweep() -> None:
    due = leases.unheld(Thread.objects.filter(panel_due_at__lte=timezone.now())).order_by(
        "-panel_asked", "panel_due_at"
    )
    for thread_id in due.values_list("pk", flat=True)[:SWEEP_BATCH]:
        answer_thread.delay_on_commit(thread_id)
    # Its people have deleted their accounts, and the panel's reply may repeat their words.
    Thread.objects.exclude(Exists(Post.objects.filter(thread=OuterRef("pk")).exclude(author=None))).delete()
    news.mail_digests()

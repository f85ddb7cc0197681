from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from progress.models import Ask
from progress.teaching import topics

ASK_IS_LATE = timedelta(minutes=1)
SWEEP_BATCH = 200


@shared_task
def analyse_ask(ask_id: int) -> None:
    topics.analyse(ask_id)


def queue_unfinished() -> None:
    late = Ask.objects.filter(pending=True, created_at__lt=timezone.now() - ASK_IS_LATE)
    for ask_id in late.values_list("pk", flat=True)[:SWEEP_BATCH]:
        analyse_ask.delay_on_commit(ask_id)

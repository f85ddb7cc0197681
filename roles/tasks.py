from dataclasses import asdict
from typing import Any

from celery import shared_task
from django.db import transaction

from documents.models import ReadingVersion
from roles import hooks, queries
from roles.models import PanelVersion, StoredQueues


@shared_task
def store_queues(panel_version_id: int, reading_version_id: int) -> None:
    """Scoring takes a fraction of a second and always gives the same answer, so it needs no lease."""
    pair = {"panel_version_id": panel_version_id, "reading_version_id": reading_version_id}
    try:
        queues = queries.queues_for(**pair)
    except (PanelVersion.DoesNotExist, ReadingVersion.DoesNotExist):
        return  # deleted while this waited
    scores = [[asdict(score) for score in queue] for queue in queues]
    with transaction.atomic():
        _, created = StoredQueues.objects.get_or_create(**pair, defaults={"scores": scores})
        if created:
            hooks.queues_ready.send(StoredQueues, **pair)


def queue_missing(**readings: Any) -> None:
    """Queue what the readings that match lack. With no filter, this is the sweep."""
    for panel_version_id, reading_version_id in queries.pairs_without_queues(**readings):
        store_queues.delay_on_commit(panel_version_id, reading_version_id)


def on_version_ready(*, version_id: int, **_hook: Any) -> None:
    queue_missing(current_version=version_id)

from celery import shared_task

from rqsm_site.wiring import SWEEPS


@shared_task
def sweep() -> None:
    """Queue unfinished jobs again, so that no broker has to be durable."""
    for queue_unfinished in SWEEPS:
        queue_unfinished()

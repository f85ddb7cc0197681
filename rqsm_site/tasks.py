import logging

from celery import shared_task

from rqsm_site.wiring import SWEEPS

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    """Queue unfinished jobs again, so that no broker has to be durable."""
    for queue_unfinished in SWEEPS:
        try:
            queue_unfinished()
        except Exception:
            # One app's fault must not strand the jobs of those after it.
            logger.exception("The sweep of %s failed.", queue_unfinished.__module__)

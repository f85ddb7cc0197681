from celery import shared_task

from documents import ingestion, leases
from documents.sources import discard_unused

SWEEP_BATCH = 4


@shared_task
def read_next_upload() -> None:
    """The file is chosen when a worker is free, so that the order of the broker's queue decides nothing."""
    if upload_id := leases.next_in_line():
        ingestion.process(upload_id)
        read_next_upload.delay_on_commit()


def sweep() -> None:
    """Queue the unfinished uploads that no worker holds, and delete the files that nothing needs."""
    for _ in range(leases.unheld()[:SWEEP_BATCH].count()):
        read_next_upload.delay_on_commit()
    discard_unused()

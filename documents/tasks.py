from celery import shared_task

from documents import ingestion, leases
from documents.sources import discard_unused


@shared_task
def process_upload(upload_id: int) -> None:
    for waiting in ingestion.process(upload_id):
        process_upload.delay_on_commit(waiting)


def sweep() -> None:
    """Queue the unfinished uploads that no worker holds, and delete the files that nothing needs."""
    for upload_id in leases.unheld().values_list("pk", flat=True):
        process_upload.delay_on_commit(upload_id)
    discard_unused()

"""One worker at a time holds an upload, and shows that it lives by a heartbeat."""

import contextlib
from collections.abc import Iterator
from datetime import timedelta
from threading import Event, Thread

from django.db import DatabaseError, connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from documents.models import Upload

HEARTBEAT_SECONDS = 10
LEASE = timedelta(seconds=60)


class LeaseLost(Exception):
    """The job was cancelled, or given to another worker."""


def unheld() -> QuerySet[Upload]:
    """The jobs that wait for a worker: new ones, and those whose worker has died."""
    silent = Q(heartbeat_at=None) | Q(heartbeat_at__lt=timezone.now() - LEASE)
    return Upload.objects.filter(silent, stage__in=Upload.WORKING)


def claim(upload: Upload) -> bool:
    won = (
        unheld()
        .filter(pk=upload.pk, attempts=upload.attempts)
        .update(attempts=upload.attempts + 1, heartbeat_at=timezone.now())
    )
    upload.attempts += won
    return bool(won)


def write(upload: Upload, **fields: object) -> None:
    """Update the job and renew its lease, if this attempt still holds it."""
    held = Upload.objects.filter(pk=upload.pk, attempts=upload.attempts, stage__in=Upload.WORKING)
    if not held.update(heartbeat_at=timezone.now(), **fields):
        raise LeaseLost


@contextlib.contextmanager
def heartbeat(upload: Upload) -> Iterator[None]:
    """Renew the lease from a thread, since OCR can keep the worker's own busy for an hour."""
    stopped = Event()

    def beat() -> None:
        while not stopped.wait(HEARTBEAT_SECONDS):
            with contextlib.suppress(LeaseLost, DatabaseError):
                write(upload)
            connection.close()

    thread = Thread(target=beat, name=f"upload-{upload.pk}-heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()

"""One worker at a time holds an upload, and shows that it lives by a heartbeat."""

import contextlib
from collections.abc import Iterator
from datetime import timedelta
from threading import Event, Thread

from django.db import DatabaseError, connection
from django.db.models import Count, Exists, Min, OuterRef, QuerySet

from background import leases
from documents.models import Upload

HEARTBEAT_SECONDS = 10
LEASE = timedelta(seconds=60)


class LeaseLost(Exception):
    """The job was cancelled, or given to another worker."""


def unheld() -> QuerySet[Upload]:
    """The jobs that wait for a worker: new ones, and those whose worker has died."""
    return leases.unheld(Upload.objects.filter(stage__in=Upload.WORKING))


def next_in_line() -> int | None:
    """Teachers' files before students' own, which take one worker at most. Whoever has fewest goes first."""
    working = Upload.objects.filter(stage__in=Upload.WORKING)
    # Of several uploads of one file, the first does the work and the others take its result.
    twins = working.filter(
        source__digest=OuterRef("source__digest"), pk__lt=OuterRef("pk"), private__lte=OuterRef("private")
    )
    ready = unheld().exclude(source=None).exclude(Exists(twins))
    if leases.held(working.filter(private=True)).exists():
        ready = ready.filter(private=False)
    heads = ready.values("user", "private").annotate(waiting=Count("pk"), head=Min("pk"))
    return heads.order_by("private", "waiting", "head").values_list("head", flat=True).first()


def claim(upload: Upload) -> bool:
    row = Upload.objects.filter(pk=upload.pk, attempts=upload.attempts, stage__in=Upload.WORKING)
    won = bool(leases.claim(row, LEASE, attempts=upload.attempts + 1))
    upload.attempts += won
    return won


def write(upload: Upload, **fields: object) -> None:
    """Update the job and renew its lease, if this attempt still holds it."""
    held = Upload.objects.filter(pk=upload.pk, attempts=upload.attempts, stage__in=Upload.WORKING)
    if not leases.renew(held, LEASE, **fields):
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

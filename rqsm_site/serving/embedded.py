"""Celery workers on threads of the server process, for a site with no Redis."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from celery.worker import WorkController
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from filelock import FileLock, Timeout

from background import leases
from rqsm_site.celery import app
from rqsm_site.serving import priority

THREADS = {"live": 4, "writing": 1, "bulk": 2}
START_SECONDS = 60
STOP_SECONDS = 3
SHARING = (
    "Without Redis, its queue and its sockets cannot be shared: "
    "stop it, or set DATABASE_URL and REDIS_URL to run several."
)


@contextmanager
def only_process(advice: str = SHARING) -> Iterator[None]:
    lock = FileLock(settings.DATA_DIR / "server.lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout:
        raise ImproperlyConfigured(
            f"Another RQSM process is already serving {settings.DATA_DIR}. {advice}"
        ) from None
    try:
        yield
    finally:
        lock.release()


def start_worker(queue: str) -> WorkController:
    ready = threading.Event()
    controller = WorkController(
        app=app,
        hostname=f"{queue}@embedded",
        queues=[queue],
        pool_cls="threads",
        concurrency=THREADS[queue],
        # On the memory transport a full prefetch window reopens only every two seconds.
        prefetch_multiplier=0,
        ready_callback=lambda consumer: ready.set(),
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )

    def work() -> None:
        priority.yield_to_students([queue])
        controller.start()

    threading.Thread(target=work, name=f"celery-{queue}", daemon=True).start()
    # The app holds one selection of queues, so this worker must have read it before the next one is made.
    if not ready.wait(START_SECONDS):
        raise RuntimeError(f"The embedded {queue} worker did not start.")
    return controller


def stop_workers(controllers: list[WorkController]) -> None:
    """Give running tasks a moment. What stays unfinished is a row, which the next start sweeps up."""
    stoppers = [threading.Thread(target=controller.stop, daemon=True) for controller in controllers]
    for stopper in stoppers:
        stopper.start()
    for stopper in stoppers:
        stopper.join(STOP_SECONDS)


@contextmanager
def sqlite_held_open() -> Iterator[None]:
    """SQLite removes its log with the last connection. Making it again is slow, and fails on a full disk."""
    if connection.vendor != "sqlite":
        yield
        return
    with closing(sqlite3.connect(connection.settings_dict["NAME"], check_same_thread=False)) as idle:
        idle.execute("PRAGMA schema_version").fetchall()
        yield


@contextmanager
def workers() -> Iterator[None]:
    with only_process(), sqlite_held_open():
        leases.end_all()
        connection.close()
        controllers = [start_worker(queue) for queue in THREADS]
        try:
            yield
        finally:
            stop_workers(controllers)

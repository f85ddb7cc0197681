import logging
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery import Celery, bootsteps, signals
from celery.contrib.django.task import DjangoTask
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from kombu.exceptions import OperationalError
from redis import RedisError

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")

QUEUES = ("live", "writing", "bulk")
# What each kind of worker takes. Writing turns holds one thread at most, and never waits behind a textbook.
TAKEN_BY = {"live": ("live", "writing"), "bulk": ("bulk",)}
PULSE_SECONDS = 5
PULSES_BETWEEN_SWEEPS = 12

logger = logging.getLogger(__name__)
_publisher = ThreadPoolExecutor(1, "publisher")


class Job(DjangoTask):
    def delay_on_commit(self, *args: Any, **kwargs: Any) -> None:
        """What was committed stands even if the broker is down, as the sweep finds the job's row."""

        def queue() -> None:
            try:
                self.delay(*args, **kwargs)
            except (OperationalError, RedisError):
                logger.warning("The broker is down, so %s waits for the sweep.", self.name)

        def queue_apart() -> None:
            try:
                queue()
            except Exception:
                logger.exception("Could not queue %s, which waits for the sweep.", self.name)

        if settings.REDIS_URL and not self.app.conf.task_always_eager:
            # So that a reply waits for no round trip to Redis, and no time-out when it is down.
            transaction.on_commit(lambda: _publisher.submit(queue_apart))
        else:
            transaction.on_commit(queue)


app = Celery("rqsm", task_cls=Job)
app.config_from_object("django.conf:settings", namespace="CELERY")
# Without this, a task queued from a pool thread goes to Celery's default broker and is lost.
app.set_default()
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_site_logging(**_signal: Any) -> None:
    """With a receiver here, Celery leaves the site's logging as it is."""


def pulse_key(queue: str) -> str:
    return f"worker-pulse:{queue}"


class Pulse(bootsteps.StartStopStep):
    """Tells /healthz that this worker is alive, and queues the sweep for unfinished jobs."""

    def start(self, worker: Any) -> None:
        self.stopped = threading.Event()
        queues = list(worker.app.amqp.queues.consume_from)
        threading.Thread(target=self.beat, args=[queues], name="pulse", daemon=True).start()

    def stop(self, worker: Any) -> None:
        self.stopped.set()

    def beat(self, queues: list[str]) -> None:
        pulses = 0
        while not self.stopped.is_set():
            try:
                cache.set_many({pulse_key(queue): True for queue in queues}, timeout=4 * PULSE_SECONDS)
                if pulses == 0 or ("live" in queues and pulses % PULSES_BETWEEN_SWEEPS == 0):
                    app.send_task("rqsm_site.tasks.sweep", queue="live")
                pulses += 1
            except Exception:
                logger.warning("The worker could not reach the broker")
                pulses = 0  # The broker may come back empty.
            self.stopped.wait(PULSE_SECONDS)


app.steps["worker"].add(Pulse)

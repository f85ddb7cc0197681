import logging
import os
import threading
from typing import Any

from celery import Celery, bootsteps
from django.core.cache import cache

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")

QUEUES = ("live", "bulk")
PULSE_SECONDS = 5
PULSES_BETWEEN_SWEEPS = 12

logger = logging.getLogger(__name__)

app = Celery("rqsm")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Without this, a task queued from a pool thread goes to Celery's default broker and is lost.
app.set_default()
app.autodiscover_tasks()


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
                if "live" in queues and pulses % PULSES_BETWEEN_SWEEPS == 0:
                    app.send_task("rqsm_site.tasks.sweep", queue="live")
                pulses += 1
            except Exception:
                logger.exception("The worker could not reach the broker")
            self.stopped.wait(PULSE_SECONDS)


app.steps["worker"].add(Pulse)

import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from rqsm_site.celery import QUEUES, TAKEN_BY, app
from rqsm_site.serving import priority, server, warming


class Command(BaseCommand):
    help = "Run a Celery worker on Redis."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", choices=TAKEN_BY, help="take only this work (default: both)")
        parser.add_argument("--threads", type=int, default=4)

    def handle(self, *args: Any, queue: str | None, threads: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs DATABASE_URL and REDIS_URL. Without them, `rqsm serve` does the work."
            )
        queues = TAKEN_BY[queue] if queue else QUEUES
        server.become_service()
        server.migrate()
        priority.yield_to_students(queues)
        if settings.RQSM_WARM_UP:
            warming.start(warming.analyses, *([warming.entailment] if "live" in queues else []))
        # Threads share one copy of each model. Parsing, which can crash, has its own subprocess.
        app.worker_main(
            [
                "--quiet",
                "worker",
                "--pool=threads",
                f"--concurrency={threads}",
                f"--queues={','.join(queues)}",
                f"--hostname=rqsm-{os.getpid()}@%h",
                "--without-gossip",
                "--without-heartbeat",
                "--without-mingle",
            ]
        )

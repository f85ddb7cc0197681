from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from rqsm_site import server


class Command(BaseCommand):
    help = "Migrate the database and serve the site. Without REDIS_URL, the workers run in this process too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        server.migrate()
        listener = server.listen(host, port)
        self.stderr.write(f"Listening on {host}:{listener.getsockname()[1]} for {settings.RQSM_URL}", str)
        server.serve(listener)

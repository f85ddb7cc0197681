import logging
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from rqsm_site.serving import server

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrate the database and serve the site. Without REDIS_URL, the workers run in this process too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        server.become_service()
        server.migrate()
        listener = server.listen(host, port)
        logger.warning("Listening on %s:%s for %s", host, listener.getsockname()[1], settings.RQSM_URL)
        if not settings.RQSM_URL_IS_SET:
            logger.warning("Set RQSM_URL to the site's public address. To try the site, run `rqsm demo`.")
        server.serve(listener)

import threading
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from classroom import demo
from rqsm_site.monitoring import health
from rqsm_site.serving import server

DEFAULT_PORT = 8000


class Command(BaseCommand):
    help = "Serve a demo course on loopback, with a sample reading, a simulated class and any files given."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
        parser.add_argument(
            "--port", type=int, help=f"default: {DEFAULT_PORT}, or a free one if that is taken"
        )

    def handle(self, *args: Any, files: list[Path], port: int | None, **options: Any) -> None:
        if missing := [str(path) for path in files if not path.is_file()]:
            raise CommandError(f"There is no such file: {', '.join(missing)}")
        server.migrate()
        try:
            listener = server.listen("127.0.0.1", DEFAULT_PORT if port is None else port)
        except CommandError:
            if port is not None:
                raise
            listener = server.listen("127.0.0.1", 0)
        # Links that the site hands out, such as invitations, are built on this.
        settings.RQSM_URL = f"http://127.0.0.1:{listener.getsockname()[1]}"
        call_command("fetch_models", small=True)
        health.seeding.set()
        threading.Thread(target=self.seed, args=[demo.seed_people(), files], daemon=True).start()
        server.serve(listener)

    def seed(self, seeded: demo.Demo, files: list[Path]) -> None:
        for upload in demo.seed_readings(seeded, files):
            self.stderr.write(f"{upload}: {upload.error or upload.get_stage_display()}", str)
        self.stdout.write(f"\nRQSM is running at {settings.RQSM_URL}/  (Ctrl+C stops it)\n\n")
        for kind, account in (("Instructor", seeded.instructor), ("Student", seeded.student)):
            password = account.password or "(changed by you)"
            self.stdout.write(f"  {kind:<11} {account.user.email:<23} password: {password}")
        self.stdout.write(f"\nIts data is kept in {settings.DATA_DIR}")
        self.stdout.flush()
        demo.seed_class()
        connection.close()
        health.seeding.clear()

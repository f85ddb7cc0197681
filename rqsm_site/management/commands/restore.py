from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rqsm_site import environment as env
from rqsm_site.backups.archive import BackupError
from rqsm_site.backups.restoring import restore_backup
from rqsm_site.serving import server


class Command(BaseCommand):
    help = "Make this site the one in a backup, on whichever database is set. Stop the site first."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="replace all that the site holds now")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        server.require_database()
        try:
            manifest, secret = restore_backup(file, overwrite=overwrite)
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot restore {file}: {error.strerror}.") from None
        self.stdout.write(f"Restored {manifest.summary}, as of {manifest.made_at:%Y-%m-%d %H:%M} UTC.")
        if env.text("RQSM_SECRET_KEY", secret) != secret:
            self.stderr.write("RQSM_SECRET_KEY is not the backup's key. Unset it, or everyone is signed out.")

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rqsm_site.backups.archive import BackupError
from rqsm_site.backups.writing import write_backup
from rqsm_site.serving import server


class Command(BaseCommand):
    help = "Write the database, the uploads and the secret key to one file. The site may be running."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        server.require_database()
        try:
            manifest = write_backup(file.resolve())
        except BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        for name in manifest.missing_files:
            self.stderr.write(
                f"The upload {name} is missing from the data directory, and so from the backup."
            )
        self.stdout.write(f"Wrote {manifest.summary} to {file}.")

"""Write a backup of one moment, while the site goes on."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.conf import settings
from django.db import connection, models, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from rqsm_site.backups import archive
from rqsm_site.backups.archive import BackupError, Manifest, Table

MOST_TRIES = 3


def write_backup(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read it."""
    missing: list[str] = []
    with TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        for _ in range(MOST_TRIES):
            with draft.open("wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED) as backup:
                    manifest = _fill(backup)
                file.flush()
                os.fsync(file.fileno())
            # A reading deleted meanwhile takes its file along. One that stays missing was lost before.
            if set(manifest.missing_files) <= set(missing):
                draft.replace(path)
                return manifest
            missing = manifest.missing_files
    raise BackupError("Uploads kept being deleted while they were copied. Try again.")


def _fill(backup: ZipFile) -> Manifest:
    files: set[str] = set()
    with _one_moment():
        made_at, loader = timezone.now(), MigrationLoader(connection)
        migrations = sorted(loader.applied_migrations)
        if not migrations:
            raise BackupError("There is no site here. Check RQSM_DATA_DIR and DATABASE_URL.")
        tables = {}
        for name, model in archive.tables_after(migrations).items():
            tables[name] = _write_table(backup, model, files)
        if left_out := set(connection.introspection.table_names()) - {*tables, "django_migrations"}:
            raise BackupError(f"This release does not know these tables: {', '.join(sorted(left_out))}.")
    missing = {name for name in files if not _copy_upload(backup, name)}
    manifest = Manifest(
        format=archive.FORMAT,
        made_at=made_at,
        migrations=migrations,
        tables=tables,
        files=sorted(files - missing),
        missing_files=sorted(missing),
    )
    backup.writestr(archive.SECRET_KEY, settings.SECRET_KEY)
    backup.writestr(archive.MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every query inside sees the same database, and no writer waits."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write_table(backup: ZipFile, model: type[models.Model], files: set[str]) -> Table:
    fields = archive.stored_fields(model)
    file_columns = [place for place, field in enumerate(fields) if isinstance(field, models.FileField)]
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in fields))
    count = 0
    with backup.open(archive.member_for(model._meta.db_table), "w", force_zip64=True) as member:
        for row in rows.iterator(archive.BATCH_ROWS):
            member.write(json.dumps(row, default=archive.as_text).encode() + b"\n")
            files.update(row[place] for place in file_columns if row[place])
            count += 1
    return Table(columns=[field.column for field in fields], rows=count)


def _copy_upload(backup: ZipFile, name: str) -> bool:
    try:
        backup.write(Path(settings.MEDIA_ROOT, name), archive.UPLOADS + name, ZIP_STORED)
    except FileNotFoundError:
        return False
    return True

"""Put a backup in the site's place. The database changes in one transaction, and the files only after it."""

import json
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from accounts.models import User
from courses.models import Course
from rqsm_site.backups import archive
from rqsm_site.backups.archive import BackupError, Manifest
from rqsm_site.serving import embedded

DAMAGE = (BadZipFile, EOFError, KeyError, TypeError, ValidationError, ValueError, zlib.error)


def restore_backup(path: Path, *, overwrite: bool) -> tuple[Manifest, str]:
    """Returns what the backup held, and its secret key."""
    with _site_stopped(), TemporaryDirectory(dir=settings.DATA_DIR, prefix="restoring-") as folder:
        if _has_data() and not overwrite:
            raise BackupError("This site already has data. To replace all of it, add --overwrite.")
        try:
            with ZipFile(path) as backup:
                manifest = _read_manifest(backup)
                secret = backup.read(archive.SECRET_KEY).decode()
                _unpack(backup, manifest, Path(folder), secret)
                _replace_database(backup, manifest)
        except DAMAGE as error:
            cause = type(error).__name__
            raise BackupError(f"{path} is damaged, or is no backup ({cause}). Nothing was changed.") from None
        except DatabaseError as error:
            cause = str(error).partition("\n")[0]
            raise BackupError(f"The database refused the backup: {cause} Nothing was changed.") from None
        _replace_files(Path(folder), manifest)
    return manifest, secret


@contextmanager
def _site_stopped() -> Iterator[None]:
    """A running process keeps readings and panels in memory by ids that are about to change meaning."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT DISTINCT application_name FROM pg_stat_activity WHERE datname = current_database() "
                "AND application_name LIKE 'rqsm %' "
                "AND application_name <> current_setting('application_name')"
            )
            if running := [name for (name,) in cursor.fetchall()]:
                raise BackupError(f"Stop the site first. These still use its database: {', '.join(running)}.")
    with embedded.only_process("Stop it before you restore a backup."):
        yield


def _has_data() -> bool:
    """A site that has only been migrated holds the built-in panels, and nothing worth keeping."""
    present = set(connection.introspection.table_names()) - {"django_migrations"}
    if present - set(archive.tables_after(MigrationLoader(connection).applied_migrations)):
        return True
    return any(model._meta.db_table in present and model.objects.exists() for model in (User, Course))


def _read_manifest(backup: ZipFile) -> Manifest:
    stored = json.loads(backup.read(archive.MANIFEST))
    later = BackupError("The backup was made by a later release. Upgrade RQSM, and then restore it.")
    if stored["format"] > archive.FORMAT:
        raise later
    manifest, loader = Manifest.model_validate(stored), MigrationLoader(None)
    squashed = {old for migration in loader.replacements.values() for old in migration.replaces}
    if set(manifest.migrations) - set(loader.graph.nodes) - squashed:
        raise later
    return manifest


def _unpack(backup: ZipFile, manifest: Manifest, folder: Path, secret: str) -> None:
    for name in manifest.files:
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise ValueError("A file's name leads out of the uploads.")
        backup.extract(archive.UPLOADS + name, folder)
    key = folder / archive.SECRET_KEY
    key.touch(mode=0o600)
    key.write_text(secret)


def _replace_database(backup: ZipFile, manifest: Manifest) -> None:
    # Keys may be circular, so they are checked at the end. SQLite must be told before the transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables()
        executor = MigrationExecutor(connection)
        graph = executor.loader.graph
        wanted = [node for node in manifest.migrations if node in graph.nodes]
        latest = [
            node for node in wanted if not any(child.key in wanted for child in graph.node_map[node].children)
        ]
        executor.migrate(latest)
        tables = archive.tables_after(wanted)
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # Migrating has made some immediate.
            for name, model in tables.items():
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")  # what a migration put there
                _load_table(backup, model, manifest.tables[name])
            connection.check_constraints()
            for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
                cursor.execute(statement)
            if connection.vendor == "postgresql":
                # It refuses to alter a table on which a migration has left a check waiting.
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        ContentType.objects.clear_cache()
        call_command("migrate", verbosity=0, skip_checks=True)


def _drop_tables() -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for name in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(name)}{cascade}")


def _load_table(backup: ZipFile, model: type[models.Model], table: archive.Table) -> None:
    """By SQL, since saving a model would set its `auto_now` fields afresh."""
    by_column = {field.column: field for field in archive.stored_fields(model)}
    fields = [by_column[column] for column in table.columns]
    quote = connection.ops.quote_name
    columns, slots = ", ".join(map(quote, table.columns)), ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    count = 0
    with backup.open(archive.member_for(model._meta.db_table)) as member, connection.cursor() as cursor:
        while lines := list(islice(member, archive.BATCH_ROWS)):
            rows = [zip(fields, json.loads(line), strict=True) for line in lines]
            cursor.executemany(insert, [[archive.for_database(*cell) for cell in row] for row in rows])
            count += len(lines)
    if count != table.rows:
        raise ValueError("A table lacks rows.")


def _replace_files(folder: Path, manifest: Manifest) -> None:
    """File by file, as the uploads may be a volume of their own."""
    uploads = Path(settings.MEDIA_ROOT)
    unwanted = {path for path in uploads.rglob("*") if path.is_file()}
    for name in manifest.files:
        (uploads / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / archive.UPLOADS / name, uploads / name)
        unwanted.discard(uploads / name)
    (folder / archive.SECRET_KEY).replace(settings.DATA_DIR / "secret_key")
    for path in unwanted:
        path.unlink()
    shutil.rmtree(settings.DATA_DIR / "pages", ignore_errors=True)  # pictures of the files that were here

"""What writing and restoring agree on."""

import base64
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.utils.duration import duration_iso_string
from pydantic import BaseModel

FORMAT = 1
MANIFEST = "manifest.json"
SECRET_KEY = "secret_key"
UPLOADS = "uploads/"
BATCH_ROWS = 500

Migration = tuple[str, str]


class BackupError(Exception):
    """Its message is for the administrator."""


class Table(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: int
    made_at: datetime
    migrations: list[Migration]
    tables: dict[str, Table]
    files: list[str]
    missing_files: list[str] = []

    @property
    def summary(self) -> str:
        return f"{sum(table.rows for table in self.tables.values())} rows and {len(self.files)} files"


def member_for(table: str) -> str:
    return f"tables/{table}.jsonl"


def tables_after(migrations: Iterable[Migration]) -> dict[str, type[models.Model]]:
    graph = MigrationLoader(connection).graph
    known = [migration for migration in migrations if migration in graph.nodes]
    described = graph.make_state(nodes=known, real_apps=set()).apps.get_models(include_auto_created=True)
    return {
        model._meta.db_table: model for model in described if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: type[models.Model]) -> list[Any]:
    return [field for field in model._meta.local_fields if field.concrete and not field.generated]


def as_text(value: object) -> str:
    """For what JSON lacks. Unlike Django's encoder, it keeps microseconds."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, date | time):
        return value.isoformat()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def for_database(field: Any, value: Any) -> Any:
    if isinstance(field, models.JSONField) and value is None and not field.null:
        return connection.ops.adapt_json_value(None, field.encoder)
    return field.get_db_prep_save(None if value is None else field.to_python(value), connection)

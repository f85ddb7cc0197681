"""Statements that run for every event. Building one costs the ORM more than running it costs the database."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)


def built_once(query: Callable[..., QuerySet[Row]]) -> Callable[..., list[Row]]:
    """For a query of one table's whole rows, whose only parameters are the ids that it is given."""

    @cache
    def statement(count: int) -> tuple[type[Row], str, tuple[int, ...]]:
        # Each id stands for its own place, so the parameters come back as the order in which to pass them.
        rows = query(*range(count))
        return rows.model, *rows.query.sql_with_params()

    def run(*ids: int) -> list[Row]:
        model, sql, places = statement(len(ids))
        return list(model._default_manager.raw(sql, [ids[place] for place in places]))

    return run


def insert(row: Model) -> None:
    """As `save` does a new row, but it sends no signal and does not learn its id."""
    fields = [field for field in row._meta.concrete_fields if field is not row._meta.auto_field]
    columns = ", ".join(_quoted(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {_quoted(row._meta.db_table)} ({columns}) VALUES ({places})"
    _execute(sql, _values(row, fields, adding=True))


def update(row: Model, names: Sequence[str]) -> None:
    """As `save(update_fields=names)` does, but it sends no signal."""
    fields = [field for field in row._meta.concrete_fields if field.name in names]
    columns = ", ".join(f"{_quoted(field.column)} = %s" for field in fields)
    sql = f"UPDATE {_quoted(row._meta.db_table)} SET {columns} WHERE {_quoted(row._meta.pk.column)} = %s"
    _execute(sql, [*_values(row, fields, adding=False), row.pk])


def _quoted(name: str | None) -> str:
    return f'"{name}"'


def _values(row: Model, fields: Sequence["Field[Any, Any]"], *, adding: bool) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every attribute
    return [field.get_db_prep_save(field.pre_save(row, adding), database) for field in fields]


def _execute(sql: str, values: list[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)

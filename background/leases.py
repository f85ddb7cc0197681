"""A job is a row, and one worker at a time holds it. A worker that dies loses it by falling silent."""

from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.apps import apps
from django.db import models
from django.utils import timezone


class Leased(models.Model):
    held_until = models.DateTimeField(null=True, blank=True, editable=False)

    class Meta:
        abstract = True


Row = TypeVar("Row", bound=Leased)


def held(rows: models.QuerySet[Row]) -> models.QuerySet[Row]:
    return rows.filter(held_until__gte=timezone.now())


def unheld(rows: models.QuerySet[Row]) -> models.QuerySet[Row]:
    return rows.filter(models.Q(held_until=None) | models.Q(held_until__lt=timezone.now()))


def claim(row: models.QuerySet[Row], lease: timedelta, **changes: Any) -> datetime | None:
    """When the lease ends, if it was won.

    The filter must join no other table: PostgreSQL does not test a subquery again after waiting for the row.
    """
    until = timezone.now() + lease
    return until if unheld(row).update(held_until=until, **changes) else None


def renew(row: models.QuerySet[Row], lease: timedelta, **changes: Any) -> bool:
    return bool(row.update(held_until=timezone.now() + lease, **changes))


def end_all() -> None:
    """Only a site that knows that it is alone may do this."""
    for model in apps.get_models():
        if issubclass(model, Leased):
            held(model._default_manager.all()).update(held_until=None)

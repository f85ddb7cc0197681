"""The one way in which a version is written."""

from copy import copy

from django.db import transaction

from accounts.models import User
from documents import hooks
from documents.held import held_text
from documents.models import Passage, Reading, ReadingVersion, Unit
from documents.rows import clipped


class Conflict(Exception):
    """Someone else changed the reading after the version that an edit was made to."""


@transaction.atomic
def publish(
    *,
    reading: Reading,
    like: ReadingVersion,
    units: list[Unit],
    change: ReadingVersion.Change,
    subject: str = "",
    user: User | None = None,
    replaces: ReadingVersion | None = None,
) -> ReadingVersion:
    """Write copies of `like` and `units` as the next version, if `replaces` is still the current one."""
    locked = Reading.objects.select_for_update().get(pk=reading.pk)
    if replaces and replaces.pk != locked.current_version_id:
        raise Conflict
    studied = [unit for unit in units if not unit.skipped]
    version = copy(like)
    version.pk, version._state.adding = None, True
    version.reading, version.number = reading, reading.versions.count() + 1
    version.change, version.subject, version.created_by = change, clipped(subject), user
    version.unit_count, version.word_count = len(studied), sum(unit.passage.word_count for unit in studied)
    version.save()
    _save_units(version, units)
    reading.current_version, reading.title = version, version.title
    reading.save(update_fields=["current_version", "title"])

    held_text.cache_clear()  # SQLite gives out the ids of rolled-back rows again
    hooks.version_ready.send(ReadingVersion, version_id=version.pk)
    return version


def _save_units(version: ReadingVersion, units: list[Unit]) -> None:
    new_passages = [unit.passage for unit in units if unit.passage.pk is None]
    for passage in new_passages:
        passage.source_id = version.source_id
    Passage.objects.bulk_create(new_passages, batch_size=100)
    positions = iter(range(len(units)))
    rows = [copy(unit) for unit in units]
    for order, row in enumerate(rows):
        row.pk, row.version, row.order = None, version, order
        row.position = None if row.skipped else next(positions)
    Unit.objects.bulk_create(rows)

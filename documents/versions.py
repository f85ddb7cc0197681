"""The one way in which a version is written."""

import hashlib
import json
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from django.db import transaction

from accounts.models import User
from documents import held, hooks
from documents.lineage import give_anchors
from documents.models import Passage, Reading, ReadingVersion, Unit
from documents.rows import clipped


class Conflict(Exception):
    """Someone else changed the reading after the version that an edit was made to."""


class Unaccepted(Exception):
    """Assignments would gain or lose text. Show the changes, and call `accept` if they are agreed to."""

    def __init__(self, changes: list[Any], accept: Callable[[], ReadingVersion]) -> None:
        super().__init__(changes)
        self.changes, self.accept = changes, accept


def digest_of(changes: list[Any]) -> str:
    """It goes with the page that shows them, so that nobody accepts what they have not seen."""
    return hashlib.sha256(json.dumps(changes, sort_keys=True).encode()).hexdigest()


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
    accepted: str = "",
) -> ReadingVersion:
    """Write copies of `like` and `units` as the next version, if `replaces` is still the current one."""
    locked = Reading.objects.select_for_update().get(pk=reading.pk)
    if replaces and replaces.pk != locked.current_version_id:
        raise Conflict
    before = list(Unit.objects.filter(version=locked.current_version_id))
    give_anchors(locked, before, units, is_upload=change == ReadingVersion.Change.UPLOAD)
    is_new_file = bool(replaces and replaces.source_id != like.source_id)
    answers: Any = hooks.changes_wanted.send(
        Reading, reading=locked, before=before, after=units, is_new_file=is_new_file
    )
    if (changes := [each for _, answer in answers for each in answer]) and digest_of(changes) != accepted:
        again = partial(publish, reading=reading, like=like, units=units, change=change, subject=subject)
        raise Unaccepted(changes, partial(again, user=user, replaces=replaces, accepted=digest_of(changes)))
    studied = [unit for unit in units if not unit.skipped]
    version = copy(like)
    version.pk, version._state.adding = None, True
    version.reading, version.number = reading, reading.versions.count() + 1
    version.change, version.subject, version.created_by = change, clipped(subject), user
    version.unit_count, version.word_count = len(studied), sum(unit.passage.word_count for unit in studied)
    version.save()
    _save_units(version, units)
    given = [anchor + 1 for unit in units for anchor in unit.anchors if anchor is not None]
    reading.current_version, reading.title = version, version.title
    reading.anchors_given = max([locked.anchors_given, *given])
    reading.save(update_fields=["current_version", "title", "anchors_given"])

    held.forget(version.pk)
    hooks.version_ready.send(ReadingVersion, version_id=version.pk, previous_id=locked.current_version_id)
    return version


def save_passages(source_id: int, units: list[Unit]) -> None:
    new_passages = [unit.passage for unit in units if unit.passage.pk is None]
    for passage in new_passages:
        passage.source_id = source_id
    Passage.objects.bulk_create(new_passages, batch_size=100)


def _save_units(version: ReadingVersion, units: list[Unit]) -> None:
    save_passages(version.source_id, units)
    positions = iter(range(len(units)))
    rows = [copy(unit) for unit in units]
    for order, row in enumerate(rows):
        row.pk, row.version, row.order = None, version, order
        row.position = None if row.skipped else next(positions)
    Unit.objects.bulk_create(rows)

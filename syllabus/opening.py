"""Which units of a reading are open to whom. Nothing is, until an instructor opens or assigns it."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Max

from accounts.models import User
from courses.access import Rank, courses_of, rank_of
from documents.models import Reading, ReadingVersion
from syllabus.exceptions import for_student
from syllabus.models import AssignedReading
from syllabus.outline import UnitOutline, parts_of
from syllabus.queries import outlines_of


def open_among(
    units: Sequence[UnitOutline],
    reading: Reading,
    assignments: Iterable[AssignedReading],
    at: datetime | None = None,
) -> list[UnitOutline]:
    """Given assignments as they hold for a student. One that has yet to open keeps its text closed."""
    shown: set[int] = set()
    waiting: set[int] = set()
    for assigned in assignments:
        if assigned.reading_id == reading.pk:
            (shown if assigned.has_opened(at) else waiting).update(parts_of(units, assigned.anchors))
    is_whole = reading.opened or reading.private_to_id
    return [unit for unit in units if unit.position in shown or (is_whole and unit.position not in waiting)]


def open_units(user: User, readings: Sequence[Reading]) -> dict[Reading, list[UnitOutline]]:
    """Of the current versions, in a fixed number of queries. A reading with none is left out."""
    outlines = outlines_of({reading.version.pk for reading in readings})
    taught = set(courses_of(user, Rank.ASSISTANT).values_list("pk", flat=True))
    assignments = for_student(user.pk, AssignedReading.objects.filter(reading__in=readings))
    found = {}
    for reading in readings:
        units = outlines[reading.version.pk]
        found[reading] = units if reading.course_id in taught else open_among(units, reading, assignments)
    return {reading: units for reading, units in found.items() if units}


def closed_units(user: User, version: ReadingVersion, **_hook: Any) -> list[int]:
    """The positions of those that the user may not see."""
    reading, everything = version.reading, range(version.unit_count)
    rank = (
        rank_of(user, reading.course_id) if user.is_active and reading.private_to_id in (None, user.pk) else 0
    )
    if rank != Rank.STUDENT:
        return [] if rank else list(everything)
    assignments = for_student(user.pk, reading.assignments.all())
    shown = {
        unit.position for unit in open_among(outlines_of([version.pk])[version.pk], reading, assignments)
    }
    return [position for position in everything if position not in shown]


def closed_to_anyone(reading: Reading) -> list[int]:
    """The positions of the units that any of the class may not see yet."""
    assignments = list(reading.assignments.annotate(last_opens_at=Max("exceptions__opens_at")))
    for assigned in assignments:
        assigned.opens_at = max(filter(None, (assigned.opens_at, assigned.last_opens_at)), default=None)
    units = outlines_of([reading.version.pk])[reading.version.pk]
    shown = {unit.position for unit in open_among(units, reading, assignments)}
    return [unit.position for unit in units if unit.position not in shown]


def may_study(user: User, reading: Reading) -> bool:
    """Whether any of it is open to them."""
    return len(closed_units(user, reading.version)) < reading.version.unit_count

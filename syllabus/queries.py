from collections import defaultdict
from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from courses.access import Rank, Visitor, fetch, holds
from documents.models import Reading, Unit
from syllabus.models import AssignedReading
from syllabus.outline import UnitOutline
from syllabus.sections import positions


def assignments() -> QuerySet[AssignedReading]:
    rows = AssignedReading.objects.select_related("reading__course", "reading__current_version", "panel")
    return rows.defer("reading__current_version__outline")


def fetch_assigned(user: Visitor, pk: int, *, rank: Rank = Rank.STUDENT) -> AssignedReading:
    """Students get it only once it is open."""
    assigned = fetch(assignments(), user, pk, rank=rank, through="reading__course")
    if not assigned.is_open and not holds(user, assigned.reading.course_id, Rank.ASSISTANT):
        raise PermissionDenied(_("This reading has not opened yet."))
    return assigned


def outlines_of(version_ids: Iterable[int]) -> dict[int, list[UnitOutline]]:
    """The studied units of each version, in one query."""
    rows = Unit.objects.filter(version__in=version_ids, skipped="").values_list(
        "version", "key", "title", "heading_path", "passage__word_count", "passage__complexity"
    )
    outlines: dict[int, list[UnitOutline]] = defaultdict(list)
    for version_id, key, title, path, words, complexity in rows:
        units = outlines[version_id]
        units.append(UnitOutline(key, len(units), title, tuple(path), words, complexity))
    return outlines


def positions_of(assigned: AssignedReading, version_id: int) -> list[int]:
    """The assigned units in any version of the reading. Never empty."""
    return positions(outlines_of([version_id])[version_id], assigned.start, assigned.end)


def is_released(reading: Reading) -> bool:
    """A reading is open to the class unless every assignment of it opens in the future."""
    assigned = reading.assignments.all()
    return not assigned or any(each.is_open for each in assigned)


def may_study(user: Visitor, reading: Reading, **hook: object) -> bool:
    if reading.private_to_id not in (None, user.pk):
        return False
    return holds(user, reading.course_id, Rank.STUDENT if is_released(reading) else Rank.ASSISTANT)

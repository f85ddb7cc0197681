from collections import defaultdict
from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from courses.access import Rank, Visitor, fetch, holds
from documents.models import Unit
from syllabus.exceptions import for_student
from syllabus.models import AssignedReading
from syllabus.outline import UnitOutline, parts_of


def assignments() -> QuerySet[AssignedReading]:
    rows = AssignedReading.objects.select_related("reading__course", "reading__current_version", "panel")
    return rows.defer("reading__current_version__outline")


def fetch_assigned(user: Visitor, pk: int, *, rank: Rank = Rank.STUDENT) -> AssignedReading:
    """Students get it as it holds for them, and only once it is open."""
    assigned = fetch(assignments(), user, pk, rank=rank, through="reading__course")
    if rank > Rank.STUDENT or holds(user, assigned.course_id, Rank.ASSISTANT):
        return assigned
    (own,) = for_student(user.pk or 0, [assigned])
    if not own.is_open:
        raise PermissionDenied(_("This reading has not opened yet."))
    return own


def outlines_of(version_ids: Iterable[int]) -> dict[int, list[UnitOutline]]:
    """The studied units of each version, in one query."""
    rows = Unit.objects.filter(version__in=version_ids, skipped="").values_list(
        "version", "key", "title", "heading_path", "passage__word_count", "passage__complexity", "anchors"
    )
    outlines: dict[int, list[UnitOutline]] = defaultdict(list)
    for version_id, key, title, path, words, complexity, anchors in rows:
        units = outlines[version_id]
        units.append(UnitOutline(key, len(units), title, tuple(path), words, complexity, tuple(anchors)))
    return outlines


def positions_of(assigned: AssignedReading, version_id: int) -> list[int]:
    """The assigned units in any version of the reading. Empty if it has none of the text."""
    return list(parts_of(outlines_of([version_id])[version_id], assigned.anchors))

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction

from documents.anchors import as_runs
from documents.lineage import Line
from documents.models import Reading
from documents.rows import clipped
from documents.services import open_reading
from syllabus import hooks
from syllabus.models import AssignedReading
from syllabus.opening import open_among
from syllabus.outline import parts_of
from syllabus.queries import outlines_of

End = tuple[int, str]  # a line's index, and the title that names that end


def set_range(assigned: AssignedReading, lines: Sequence[Line], first: End | None, last: End | None) -> None:
    """None stands for that end of the reading. Skipped parts between the ends join it if they come back."""
    within = lines[first[0] if first else 0 : last[0] + 1 if last else None]
    assigned.runs = as_runs(line.anchor for line in within) if first or last else None
    assigned.first_title, assigned.last_title = (clipped(end[1]) if end else "" for end in (first, last))


def save_assignment(*, assigned: AssignedReading) -> AssignedReading:
    with changing_terms(assigned), _showing_nothing_unasked(assigned.reading):
        assigned.save()
    return assigned


@transaction.atomic
def withdraw_assignment(*, assigned: AssignedReading) -> None:
    with _showing_nothing_unasked(assigned.reading):
        assigned.delete()


@contextmanager
def _showing_nothing_unasked(reading: Reading) -> Iterator[None]:
    """A reading that is open to the class is closed, rather than show text that an assignment kept back."""
    units = outlines_of([reading.version.pk])[reading.version.pk]
    rows = AssignedReading.objects.filter(reading=reading)
    before = {unit.position for unit in open_among(units, reading, rows.all())}
    yield
    assignments = list(rows)
    assigned = {position for each in assignments for position in parts_of(units, each.anchors)}
    if {unit.position for unit in open_among(units, reading, assignments)} - before - assigned:
        open_reading(reading=reading, opened=False)


@contextmanager
def changing_terms(assigned: AssignedReading) -> Iterator[None]:
    with transaction.atomic():
        yield
        terms_changed(assigned)


def terms_changed(assigned: AssignedReading) -> None:
    hooks.credit_changed.send(AssignedReading, reading_id=assigned.reading_id)

"""The assigned text that is worth preparing for, a bounded amount at a time."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from syllabus.models import AssignedReading
from syllabus.queries import positions_of

# What is assigned waits behind where students are, and what has no date behind that.
LEAST_NOTICE, NO_DATE = timedelta(hours=1), timedelta(days=365)
UNITS, ASSIGNMENTS = 40, 10


def upcoming() -> Iterator[tuple[AssignedReading, list[int], datetime]]:
    """Those due soonest, and others by lot, each with its units and when they are needed."""
    now = timezone.now()
    open_ = AssignedReading.objects.filter(Q(due_at=None) | Q(due_at__gt=now), reading__archived=False)
    open_ = open_.filter(reading__course__archived=False).exclude(reading__current_version=None)
    open_ = open_.select_related("reading__course", "panel")
    for assigned in dict.fromkeys((*open_[:ASSIGNMENTS], *open_.order_by("?")[:ASSIGNMENTS])):
        units = positions_of(assigned, assigned.reading.current_version_id or 0)[:UNITS]
        yield assigned, units, max(assigned.due_at or now + NO_DATE, now + LEAST_NOTICE)

"""Carry mastery, cards and the class's questions through a new version of a reading."""

from typing import Any

from documents.lineage import Lineage
from documents.models import ReadingVersion
from progress.models import Ask, Card, Mastery
from progress.tasks import queue_catching_up


def on_version_ready(*, version_id: int, **_hook: Any) -> None:
    reading_id = ReadingVersion.objects.values_list("reading", flat=True).get(pk=version_id)
    cards, asks = Card.objects.filter(reading=reading_id), Ask.objects.filter(reading=reading_id)
    masteries = Mastery.objects.filter(reading=reading_id)
    keys = {
        key for rows in (cards, asks, masteries) for key in rows.values_list("unit", flat=True).distinct()
    }
    lineage = Lineage(version_id, keys)
    moves = {key: lineage.unit(key) for key in lineage.gone if lineage.unit(key) != key}
    students = set(masteries.filter(unit__in=moves).values_list("student", flat=True))
    for old, new in moves.items():
        cards.filter(unit=old).update(unit=new)
        asks.filter(unit=old).update(unit=new)
        # It stands in until a worker has counted the answers again, each for the unit that has its sentence.
        masteries.filter(unit=old).exclude(student__in=masteries.filter(unit=new).values("student")).update(
            unit=new
        )
    for student_id in students:
        queue_catching_up(student_id, reading_id)

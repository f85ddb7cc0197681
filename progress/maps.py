"""A reading as it stands for one student, unit by unit."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from assessment.models import Answer
from documents.models import Reading
from progress.mastery import covered_units, masteries_of
from progress.models import Mastery
from progress.tracing import Level
from syllabus.outline import UnitOutline
from syllabus.queries import outlines_of

MOST_TITLED = 36  # a longer reading is drawn as small squares
UNSEEN, COVERED = "unseen", "covered"
STATES = {
    UNSEEN: _("Not yet"),
    COVERED: _("Covered, not checked"),
    Level.SHAKY.value: _("Shaky"),
    Level.GROWING.value: _("Getting there"),
    Level.MASTERED.value: _("Mastered"),
}


@dataclass(frozen=True)
class Tile:
    unit: UnitOutline
    covered: bool
    mastery: Mastery | None

    @property
    def state(self) -> str:
        if self.mastery:
            return self.mastery.level.value
        return COVERED if self.covered else UNSEEN

    @property
    def label(self) -> str:
        return str(STATES[self.state])


@dataclass(frozen=True)
class ReadingMap:
    reading: Reading
    tiles: list[Tile]

    @property
    def begun(self) -> bool:
        return any(tile.state != UNSEEN for tile in self.tiles)

    @property
    def is_long(self) -> bool:
        return len(self.tiles) > MOST_TITLED

    @property
    def covered(self) -> int:
        return sum(tile.covered for tile in self.tiles)

    @property
    def masteries(self) -> list[Mastery]:
        return [tile.mastery for tile in self.tiles if tile.mastery]

    @property
    def shaky(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile.state == Level.SHAKY]


def maps_of(student_id: int, readings: Sequence[Reading], *, withheld: Sequence[Answer]) -> list[ReadingMap]:
    """Of their current versions. Work on an earlier one counts wherever a unit's text is unchanged."""
    course_ids = {reading.course_id for reading in readings}
    masteries = masteries_of(student_id, course_ids, withheld=withheld)
    covered = covered_units(student_id, course_ids)
    outlines = outlines_of({reading.version.pk for reading in readings})
    maps = []
    for reading in readings:
        tiles = [
            Tile(unit, (reading.pk, unit.id) in covered, masteries.get((reading.pk, unit.id)))
            for unit in outlines[reading.version.pk]
        ]
        maps.append(ReadingMap(reading, tiles))
    return maps

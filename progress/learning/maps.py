"""A reading as it stands for one student, unit by unit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from assessment.models import Answer
from documents.models import Reading
from progress.learning.mastery import masteries_of
from progress.learning.tracing import Level
from progress.models import Mastery
from syllabus.coverage import State, Walks
from syllabus.outline import UnitOutline, anchors_of

MOST_TITLED = 36  # a longer reading is drawn as small squares
UNSEEN, SKIPPED, COVERED = "unseen", "skipped", "covered"
STATES = {
    UNSEEN: _("Not yet"),
    SKIPPED: _("Skipped"),
    COVERED: _("Covered, not checked"),
    Level.SHAKY.value: _("Shaky"),
    Level.GROWING.value: _("Getting there"),
    Level.MASTERED.value: _("Mastered"),
}


@dataclass(frozen=True)
class Tile:
    unit: UnitOutline
    walked: State
    mastery: Mastery | None

    @property
    def covered(self) -> bool:
        return self.walked == State.COVERED

    @property
    def state(self) -> str:
        if self.mastery:
            return self.mastery.level.value
        return UNSEEN if self.walked == State.LEFT else self.walked.value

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


def maps_of(
    student_id: int, units: Mapping[Reading, Sequence[UnitOutline]], *, withheld: Sequence[Answer]
) -> list[ReadingMap]:
    """`units` are of the readings' current versions. Work on an earlier one counts too."""
    masteries = masteries_of(student_id, {reading.course_id for reading in units}, withheld=withheld)
    walks = Walks(Q(student=student_id), [reading.pk for reading in units])
    maps = []
    for reading, shown in units.items():
        walked = walks[student_id, reading.pk]
        tiles = [
            Tile(unit, walked.state_of(anchors_of(unit)), masteries.get((reading.pk, unit.id)))
            for unit in shown
        ]
        maps.append(ReadingMap(reading, tiles))
    return maps

"""How far a student has got with some text. The home page, the class pages and credit all ask here."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import lru_cache

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from documents.anchors import Anchors, from_runs
from syllabus.models import Coverage
from syllabus.outline import Parts

# Of a unit's sentences. An edit that adds a few undoes nobody's work.
MOST = 0.75
SETS_KEPT = 512


class State(StrEnum):
    COVERED = "covered"
    SKIPPED = "skipped"
    LEFT = "left"


@dataclass(frozen=True)
class Extent:
    """Numbers of units."""

    covered: int = 0
    skipped: int = 0
    left: int = 0

    @property
    def units(self) -> int:
        return self.covered + self.skipped + self.left

    @property
    def is_begun(self) -> bool:
        return self.left < self.units

    @property
    def is_complete(self) -> bool:
        return 0 < self.covered == self.units


@dataclass(frozen=True)
class Walked:
    """One student's sentences of one reading."""

    covered: Anchors = frozenset()
    skipped: Anchors = frozenset()
    active_at: datetime | None = None

    def state_of(self, part: Anchors) -> State:
        if share_of(part, self.covered) == 1:
            return State.COVERED
        return State.SKIPPED if not self.skipped.isdisjoint(part) else State.LEFT

    def covered_among(self, parts: Parts) -> list[int]:
        return [position for position, part in parts.items() if self.state_of(part) == State.COVERED]

    def extent_in(self, parts: Parts) -> Extent:
        states = [self.state_of(part) for part in parts.values()]
        return Extent(*map(states.count, State))


class Walks(dict[tuple[int, int], Walked]):
    """By the ids of the student and the reading, in one query."""

    def __init__(self, whose: Q, reading_ids: Iterable[int]) -> None:
        rows = Coverage.objects.filter(whose, reading__in=reading_ids)
        runs = (Cast(name, TextField()) for name in ("covered", "skipped"))
        for student, reading, active_at, covered, skipped in rows.values_list(
            "student", "reading", "active_at", *runs
        ):
            self[student, reading] = Walked(_shared(covered), _shared(skipped), active_at)

    def __missing__(self, key: tuple[int, int]) -> Walked:
        return Walked()


def walked_by(student_id: int, reading_id: int) -> Walked:
    return Walks(Q(student=student_id), [reading_id])[student_id, reading_id]


def seconds_in(parts: Parts, seconds: dict[str, float]) -> float:
    """From a `Coverage`'s."""
    return sum(
        spent for anchor, spent in seconds.items() if any(int(anchor) in part for part in parts.values())
    )


def share_of(part: Anchors, done: Anchors) -> float:
    share = len(part & done) / len(part) if part else 0
    return 1 if share >= MOST else share


@lru_cache(maxsize=SETS_KEPT)
def _shared(runs: str) -> Anchors:
    """Most of a class has got equally far, so a thousand students need only a few sets."""
    return from_runs(json.loads(runs))

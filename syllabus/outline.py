from collections.abc import Iterable
from dataclasses import dataclass

from documents.anchors import Anchors
from documents.text import UnitText

Parts = dict[int, Anchors]  # by the position of each unit, those of its sentences that are meant


@dataclass(frozen=True, slots=True)
class UnitOutline:
    """What ranges and estimates need of a UnitText. A list page can afford these for every reading."""

    id: str
    position: int
    title: str
    heading_path: tuple[str, ...]
    word_count: int
    complexity: str
    anchors: tuple[int | None, ...] = ()


def anchors_of(unit: UnitOutline | UnitText) -> Anchors:
    return frozenset(anchor for anchor in unit.anchors if anchor is not None)


def parts_of(units: Iterable[UnitOutline | UnitText], meant: Anchors | None = None) -> Parts:
    """The units that hold any of these sentences; with None, all. A session takes such a unit whole."""
    held = {
        unit.position: anchors_of(unit) if meant is None else meant.intersection(unit.anchors)
        for unit in units
    }
    return {position: anchors for position, anchors in held.items() if anchors}

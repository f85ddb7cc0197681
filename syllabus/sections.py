"""The sections of a reading, and bookmarks that find a section again in a later version."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from syllabus.outline import UnitOutline

Edge = Literal["first", "last"]


@dataclass(frozen=True)
class Section:
    path: tuple[str, ...]  # its heading, after those above it
    first: int  # positions of its units, subsections included
    last: int

    @property
    def title(self) -> str:
        return self.path[-1]

    def position(self, edge: Edge) -> int:
        return self.first if edge == "first" else self.last


class Bookmark(TypedDict):
    """One end of a range, said in three ways, since a new version may change any of them."""

    path: list[str]
    unit: str  # the id of the unit at that end
    share: float  # how far through the reading that unit is


def sections_of(units: Sequence[UnitOutline]) -> list[Section]:
    """In reading order, each before its subsections. A unit under no heading is a section of its own."""
    sections: list[Section] = []
    open_at: dict[tuple[str, ...], int] = {}
    for unit in units:
        path = unit.heading_path or (unit.title,)
        running, open_at = open_at if unit.heading_path else {}, {}
        for depth in range(1, len(path) + 1):
            prefix = path[:depth]
            if prefix in running:
                index = running[prefix]
                sections[index] = Section(prefix, sections[index].first, unit.position)
            else:
                index = len(sections)
                sections.append(Section(prefix, unit.position, unit.position))
            open_at[prefix] = index
    return sections


def bookmark(units: Sequence[UnitOutline], section: Section, edge: Edge) -> Bookmark:
    position = section.position(edge)
    return {"path": list(section.path), "unit": units[position].id, "share": position / len(units)}


def find(units: Sequence[UnitOutline], mark: Bookmark, edge: Edge) -> Section:
    """The section with the same headings, else with the same text, else at the same place."""
    sections = sections_of(units)
    twins = [unit.position for unit in units if unit.id == mark["unit"]]
    expected = mark["share"] * len(units)
    place = min(twins, key=lambda position: abs(position - expected), default=expected)
    path = tuple(mark["path"])
    candidates = (
        [section for section in sections if section.path == path]
        or [section for section in sections if section.title == path[-1] and not twins]
        or sections
    )
    return min(
        candidates,
        key=lambda section: (abs(section.position(edge) - place), abs(len(section.path) - len(path))),
    )


def positions(units: Sequence[UnitOutline], start: Bookmark | None, end: Bookmark | None) -> list[int]:
    """The units from one bookmark to the other. A missing one stands for that end of the reading."""
    first = find(units, start, "first") if start else None
    last = find(units, end, "last") if end else None
    if first and last and first.first > last.last:
        first, last = last, first
    return list(range(first.first if first else 0, last.last + 1 if last else len(units)))

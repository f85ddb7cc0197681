"""The sections of a reading, which are the ends that an instructor gives a range."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from documents.anchors import Anchors
from documents.lineage import Line

Edge = Literal["first", "last"]


@dataclass(frozen=True)
class Section:
    path: tuple[str, ...]  # its heading, after those above it
    first: int  # indexes of its studied lines, subsections included
    last: int

    @property
    def title(self) -> str:
        return self.path[-1]

    def at(self, edge: Edge) -> int:
        return self.first if edge == "first" else self.last


def sections_of(lines: Sequence[Line]) -> list[Section]:
    """In reading order, each before its subsections. A unit under no heading is a section of its own."""
    spans: list[tuple[tuple[str, ...], list[int]]] = []
    open_at: dict[tuple[str, ...], list[int]] = {}
    for index, line in enumerate(lines):
        if line.unit.skipped:
            continue
        path = line.path or (line.unit.title,)
        goes_on = line.path or (index and lines[index - 1].unit is line.unit)
        running, open_at = open_at if goes_on else {}, {}
        for prefix in (path[:depth] for depth in range(1, len(path) + 1)):
            if prefix not in running:
                spans.append((prefix, running.setdefault(prefix, [index, index])))
            open_at[prefix] = running[prefix]
            open_at[prefix][1] = index
    return [Section(path, *span) for path, span in spans]


def ends_of(lines: Sequence[Line], anchors: Anchors) -> dict[Edge, int]:
    """The first and last studied lines of a range. Empty if it has none."""
    held = [index for index, line in enumerate(lines) if line.anchor in anchors and not line.unit.skipped]
    return {"first": held[0], "last": held[-1]} if held else {}


def section_at(
    sections: Sequence[Section], ends: dict[Edge, int], edge: Edge, title: str = ""
) -> Section | None:
    """Of those that share an end with a range, the one of that title, else the widest that lies within it."""
    sharing = [each for each in sections if ends and each.at(edge) == ends[edge]]
    within = [each for each in sharing if ends["first"] <= each.first and each.last <= ends["last"]]
    return next((each for each in sharing if each.title == title), next(iter(within), None))

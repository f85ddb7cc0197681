"""Figures as templates/progress/charts/ draws them. Places are percentages, so text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise


def percent(share: float) -> str:
    """For SVG, which takes no decimal comma."""
    return f"{share * 100:.2f}%"


@dataclass(frozen=True)
class Datum:
    label: str
    share: float  # 0 to 1
    note: str = ""
    url: str = ""
    flag: str = ""  # a word that singles it out

    @property
    def length(self) -> str:
        return percent(self.share)


@dataclass(frozen=True)
class Point:
    datum: Datum
    x: str
    y: str


@dataclass(frozen=True)
class Line:
    """Shares in order, evenly spaced."""

    data: Sequence[Datum]

    @property
    def points(self) -> list[Point]:
        gaps = len(self.data) - 1
        return [
            Point(datum, percent(index / gaps if gaps else 1 / 2), percent(1 - datum.share))
            for index, datum in enumerate(self.data)
        ]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class UnitOutline:
    """What ranges and estimates need of a UnitText. A list page can afford these for every reading."""

    id: str
    position: int
    title: str
    heading_path: tuple[str, ...]
    word_count: int
    complexity: str

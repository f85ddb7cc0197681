"""What a mode's lead is told, beyond the brief that every voice gets."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any


class Stage(Enum):
    OPENING = auto()
    UNDER_WAY = auto()
    CLOSING = auto()


@dataclass(frozen=True)
class Miss:
    """A question of a check, whose answer the student has been shown."""

    prompt: str
    response: str
    model_answer: str
    evidence: tuple[str, ...]  # sentence ids; never empty
    feedback: str = ""
    options: tuple[str, ...] = ()
    right: str = ""  # the right option
    was_right: bool = False  # a student may also discuss an answer that earned its marks


@dataclass(frozen=True)
class Result:
    unit: int
    dimension: str
    missed: bool


@dataclass(frozen=True)
class Record:
    """The student's earlier work on this reading."""

    scores: tuple[float, ...] = ()  # of each attempt, oldest first, from 0 to 1
    results: tuple[Result, ...] = ()  # of each answer
    covered: frozenset[int] = frozenset()  # the units that some session has walked through
    confusions: tuple[int, ...] = ()  # the unit of each request to explain


@dataclass(frozen=True)
class Tutorial:
    mode: str
    stage: Stage
    units: tuple[int, ...]  # the positions that it may draw on
    memo: dict[str, Any] = field(default_factory=dict)
    misses: tuple[Miss, ...] = ()  # taken up before anything else
    record: Record = Record()
    is_excerpt: bool = False  # questions too are answered from `units` alone
    examined: frozenset[str] = frozenset()  # sentences that graded work asks about, its answers not yet out
    resumes: int | None = None  # the unit at which the panel would go on
    follows_check: bool = False

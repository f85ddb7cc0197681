"""The tutor's working memory. The log carries it from turn to turn as plain data."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter


@dataclass(frozen=True)
class Point:
    """One thing to work on."""

    evidence: tuple[str, ...]  # sentence ids, the one that matters most first
    answer: str  # what the student's words are compared with
    question: str = ""  # empty where the mode words its own
    term: str = ""  # what it is about
    options: tuple[str, ...] = ()
    right: str = ""  # the right option


class Outcome(StrEnum):
    ALONE = "alone"
    HELPED = "helped"
    UNSETTLED = "unsettled"
    HEARD = "heard"  # explained, with nothing to show whether it landed


# Stored as pairs, since PostgreSQL sorts the keys of an object.
InOrder = Annotated[
    dict[str, Outcome],
    BeforeValidator(lambda pairs: dict(pairs)),
    PlainSerializer(lambda by_id: list(by_id.items())),
]


@dataclass
class Memo:
    mode: str = ""
    unit: int | None = None
    point: Point | None = None  # the open one
    step: int = 0  # hints, rounds or sentences so far on that point
    asked: str = ""  # the question that waits for an answer
    said: str = ""  # the student's tries at it
    gaps: tuple[str, ...] = ()  # the words that the last hint left out
    objects: bool = False  # the student has taken sides against the open point
    used: dict[str, list[str]] = field(default_factory=dict)  # what each mode has taken up
    spent: list[str] = field(default_factory=list)  # the modes that have run out
    outcomes: InOrder = field(default_factory=dict)  # by sentence id, since the panel last spoke


MEMO = TypeAdapter(Memo)

"""What the tutors remember from turn to turn. The log carries it as plain data."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, TypeAdapter


@dataclass(frozen=True)
class Point:
    """One thing that a tutor has asked about, and what a good answer holds."""

    evidence: tuple[str, ...]  # sentence ids, the one that matters most first
    answer: str  # empty for a question that has no one answer
    question: str = ""  # empty where the tutor words its own
    term: str = ""  # what it is about
    options: tuple[str, ...] = ()
    right: str = ""  # the right option
    hidden: bool = False  # its sentence is not to be shown until the hints run out
    guiding: int | None = None  # the id of the instructor's question, to whom the answer goes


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
    role: str = ""  # who asked
    asked: str = ""  # the question as it was worded
    step: int = 0  # rounds or sentences so far on that point
    hints: int = 0
    said: str = ""  # the student's earlier tries at it
    gaps: tuple[str, ...] = ()  # the words that the last hint left out
    objects: bool = False  # the student has taken sides against the point
    used: dict[str, list[str]] = field(default_factory=dict)  # what each mode has taken up
    spent: list[str] = field(default_factory=list)  # the modes that have run out
    outcomes: InOrder = field(default_factory=dict)  # by sentence id, since the mode began

    def drop(self) -> None:
        self.point, self.role, self.asked, self.said = None, "", "", ""
        self.step, self.hints, self.gaps, self.objects = 0, 0, (), False


def _upgraded(stored: Any) -> Any:
    """0.2.0 counted hints as steps, and went by the mode to know whether a sentence might be shown."""
    if not isinstance(stored, dict) or "hints" in stored or not stored.get("point"):
        return stored
    gives_hints = stored["mode"] in ("socratic", "quiz", "review")
    point = {**stored["point"], "hidden": gives_hints or stored["mode"] == "teach"}
    return {**stored, "point": point, "hints": stored["step"] if gives_hints else 0}


MEMO: TypeAdapter[Memo] = TypeAdapter(Annotated[Memo, BeforeValidator(_upgraded)])

"""Everything that the engine knows about a session, as frozen values."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

RULES_VERSION = 1
OTHER = "other"
TOPIC_PIVOT = "topic_pivot"
PANEL = "panel"  # in place of a mode: the panel's own walk


class Pace(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    FULL = "full"

    def turns(self, panel_size: int) -> int:
        return min(panel_size, {Pace.QUICK: 1, Pace.STANDARD: 3, Pace.FULL: panel_size}[self])


@dataclass(frozen=True)
class Seat:
    """The numbers of one role."""

    role: str
    weight: float
    alignment: dict[str, float]  # a value for every intent but `other`


@dataclass(frozen=True)
class Rules:
    confidence_threshold: float = 0.7
    alignment_factor: float = 5.0
    use_penalty: float = 0.2
    use_window: int = 10
    hold_turns: int = 3
    lock_turns: int = 7
    lock_share: float = 0.4


@dataclass(frozen=True)
class Setup:
    """What a session takes from its pinned reading and panel."""

    seats: tuple[Seat, ...]
    queues: dict[int, tuple[str, ...]]  # by the position of each assigned unit
    rules: Rules = Rules()
    version: int = RULES_VERSION
    leads: dict[str, str] = field(default_factory=dict)  # the role that leads each mode

    @property
    def units(self) -> list[int]:
        return sorted(self.queues)


@dataclass(frozen=True)
class Message:
    number: int  # of the event that brought it
    text: str
    intent: str = ""  # set by a chip or by the student's correction, and then not classified
    selection: str = ""
    corrects: int | None = None  # the message that was misread


class Kind(StrEnum):
    TURN = "turn"
    REPLY = "reply"
    INTERJECTION = "interjection"


class Reason(StrEnum):
    QUEUE = "queue"  # next in the unit's own queue
    REORDERED = "reordered"  # next in an order that a message brought about
    ALIGNED = "aligned"  # best aligned with the intent
    LAST_SPEAKER = "last_speaker"
    CORRECTS_PANEL = "corrects_panel"
    CORRECTS_STUDENT = "corrects_student"
    OPENS_MODE = "opens_mode"
    LEADS_MODE = "leads_mode"
    CLOSES_MODE = "closes_mode"


@dataclass(frozen=True)
class Cue:
    """The decision that a role speaks, with the facts behind it."""

    number: int  # of the event that led to it, which is also its place in the transcript
    kind: Kind
    role: str
    unit: int
    reason: Reason
    round: int = 0
    topic: int = 0
    opens_unit: bool = False
    shared: bool = False  # the student has not spoken in this unit, so the class's prepared turn fits
    locked: tuple[str, ...] = ()
    mode: str = PANEL
    follows: int | None = None  # the unit that this turn's Continue finished
    # A reply
    message: Message | None = None
    intent: str = ""
    confidence: float = 0.0
    ranking: tuple[tuple[str, float], ...] = ()  # the reallocation that it caused
    held: bool = False  # it would have reallocated, but the last order was still held
    moved: bool = False  # a pivot led to this unit
    offered: tuple[int, ...] = ()  # the units nearest to a pivot that led nowhere
    # A correction
    claim: str = ""
    sentence: str = ""


@dataclass(frozen=True)
class Place:
    """Where the session stands in its walk through the units."""

    unit: int
    queue: tuple[str, ...]
    spoken: tuple[str, ...] = ()  # in this unit
    turns: int = 0  # of the pace, in this unit
    announced: bool = False
    interrupted: bool = False  # the student has spoken in this unit
    reordered: bool = False
    hold: int = 0  # turns or replies for which the queue is still held
    locks: dict[str, int] = field(default_factory=dict)  # turns or replies left, by role


@dataclass(frozen=True)
class Detour:
    """A mode under way. It has a unit of its own, so that the walk's place waits untouched."""

    mode: str
    unit: int
    silent: int = 0  # Continues since the student last wrote
    spent: bool = False  # the lead has no further step


@dataclass(frozen=True)
class State:
    setup: Setup
    place: Place
    pace: Pace = Pace.FULL
    number: int = 0  # of the last event
    covered: tuple[int, ...] = ()
    skipped: tuple[int, ...] = ()
    recent: tuple[str, ...] = ()  # who gave the last turns and replies, oldest first
    round: int = 0
    topic: int = 0
    speaking: Cue | None = None
    stopping: bool = False  # a message has interrupted the turn being spoken
    inbox: tuple[Message, ...] = ()  # unanswered, oldest first
    agenda: tuple[Cue, ...] = ()  # interjections, and a mode's first or last turn, that wait for the floor
    before_reply: tuple[int, Place] | None = (
        None  # the last message, and the place to restore if it was misread
    )
    ended: int | None = None  # the event that completed the session
    detour: Detour | None = None
    memo: dict[str, Any] = field(default_factory=dict)  # the tutor's working memory, which no rule reads

    @property
    def mode(self) -> str:
        return self.detour.mode if self.detour else PANEL

    @property
    def unit(self) -> int:
        """The unit under discussion."""
        return self.detour.unit if self.detour else self.place.unit

    @property
    def idle(self) -> bool:
        return not (self.speaking or self.inbox or self.agenda)

    @property
    def remaining(self) -> list[int]:
        done = {*self.covered, *self.skipped}
        return [unit for unit in self.setup.units if unit not in done]

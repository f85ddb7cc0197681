"""Everything that the engine knows about a session, as frozen values."""

from dataclasses import dataclass, field
from enum import StrEnum

RULES_VERSION = 1
OTHER = "other"
TOPIC_PIVOT = "topic_pivot"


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
    agenda: tuple[Cue, ...] = ()  # interjections that wait for the floor
    before_reply: tuple[int, Place] | None = (
        None  # the last message, and the place to restore if it was misread
    )
    ended: int | None = None  # the event that completed the session

    @property
    def idle(self) -> bool:
        return not (self.speaking or self.inbox or self.agenda)

    @property
    def remaining(self) -> list[int]:
        done = {*self.covered, *self.skipped}
        return [unit for unit in self.setup.units if unit not in done]

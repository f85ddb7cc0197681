"""Everything that the engine knows about a session, as frozen values."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from dialogue.engine.meaning import Act, Understanding

OTHER = "other"
TOPIC_PIVOT = "topic_pivot"
PANEL = "panel"  # in place of a mode: the panel's own walk
COLLEGIAL, DEBATE = REGISTERS = ("collegial", "debate")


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
    faction: str = ""
    traits: dict[str, float] = field(default_factory=dict)  # added to its chance, by kind of interjection
    relationships: dict[str, float] = field(default_factory=dict)  # by role, from -1 (rival) to 1 (ally)


@dataclass(frozen=True)
class Rules:
    confidence_threshold: float = 0.7
    alignment_factor: float = 5.0
    use_penalty: float = 0.2
    use_window: int = 10
    hold_turns: int = 3
    lock_turns: int = 7
    lock_share: float = 0.4
    interjection_chance: float = 0.15
    relationship_factor: float = 0.2
    interjections_per_unit: int = 1
    debate_interjections_per_unit: int = 3


@dataclass(frozen=True)
class Setup:
    """What a session takes from its pinned reading and panel."""

    seats: tuple[Seat, ...]
    queues: dict[int, tuple[str, ...]]  # by the position of each assigned unit
    rules: Rules = Rules()
    leads: dict[str, str] = field(default_factory=dict)  # the role that leads each mode
    panel: int = 0  # names the panel's version for the transcript; no rule reads it
    chair: str = ""
    interjects: bool = False  # the panel asks for interjections

    @property
    def units(self) -> list[int]:
        return sorted(self.queues)

    def seat(self, role: str) -> Seat:
        return next(seat for seat in self.seats if seat.role == role)


@dataclass(frozen=True)
class Message:
    number: int  # of the event that brought it
    text: str
    intent: str = ""  # set by a chip or by the student's correction, and then not classified
    selection: str = ""
    corrects: int | None = None  # the message that was misread
    to: str = ""  # the role whose reply button was used
    act: Act | None = None  # set by a chip or a command
    again: int | None = None  # the message whose quoted reply the student wants in the model's words


@dataclass(frozen=True)
class Plan:
    """The units still to study, and how fast."""

    units: tuple[int, ...]
    pace: Pace
    minutes: int = 0
    met: bool = True  # if not, it is the nearest to what was asked for, and is only offered


@dataclass(frozen=True)
class Work:
    """What a message needs beyond a plain reply. Of all this, the rules read only the plan."""

    # One of about, compare, extend, constraint, what_if, goal and view; or plain, under a constraint.
    kind: str
    aspect: str = ""
    constraint: dict[str, Any] = field(default_factory=dict)
    plan: Plan | None = None


@dataclass(frozen=True)
class Reaction:
    """The facts of an interjection. The ruling on it and the response to it repeat them."""

    kind: str  # acclamation, objection, procedural, emotional or collective
    cause: str
    source: str
    target: str
    intensity: float
    timing: str  # start, middle or end
    chorus: tuple[str, ...] = ()  # who joins in a collective one
    chance: float = 1.0
    upheld: bool = False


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
    ADDRESSED = "addressed"
    ANSWERED = "answered"  # the message answers its open question
    REFERRED_TO = "referred_to"
    WEIGHS = "weighs"  # the message states a view, and this role is the panel's corrector
    FIRST_OF_TWO = "first_of_two"
    SECOND_OF_TWO = "second_of_two"
    TAKES_FOCUS = "takes_focus"
    RETURNS_TO_FOCUS = "returns_to_focus"
    GUIDES = "guides"
    TAKES_OVER = "takes_over"  # for a new panel
    OPENS_TRACK = "opens_track"
    FOR_INSTRUCTOR = "for_instructor"
    INTERJECTS = "interjects"
    RULES = "rules"
    RESPONDS = "responds"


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
    panel: int = 0  # the setup's
    sharpness: int = 0  # rounds of debate so far; 0 in the collegial register
    advised_by: str = ""  # the guide before this one
    errand: str = ""
    # A reply
    route: str = ""
    asked: str = ""  # the message without the name that it was addressed to
    work: Work | None = None
    understanding: Understanding = field(default_factory=Understanding)
    message: Message | None = None
    intent: str = ""
    confidence: float = 0.0
    ranking: tuple[tuple[str, float], ...] = ()  # the reallocation that it caused
    held: bool = False  # it would have reallocated, but the last order was still held
    moved: bool = False  # a pivot led to this unit
    offered: tuple[int, ...] = ()  # the units nearest to a pivot that led nowhere
    # An interjection
    reaction: Reaction | None = None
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
    interjections: int = 0  # in this unit


@dataclass(frozen=True)
class Seminar:
    """How the student has arranged the conversation, and how the roles have come to stand with each other."""

    seed: int = 0
    muted: bool = False
    debate_since: int | None = None  # a round; None in the collegial register
    guide: str = ""  # the role in focus
    guides: tuple[str, ...] = ()  # those in focus on this topic so far
    guided: int = 0  # the guide's steps since the student last wrote
    shifts: dict[str, dict[str, float]] = field(default_factory=dict)  # to relationships, by role and role
    since: int = 0  # the event that seated this panel, which is told nothing said before it
    table: dict[str, Any] = field(default_factory=dict)  # the comparison that "add D" extends
    limits: dict[str, Any] = field(default_factory=dict)  # the constraints that the plan was made for
    set_aside: tuple[int, ...] = ()  # skipped by the plan, and so free for the next one
    offer: Plan | None = None

    @property
    def register(self) -> str:
        return COLLEGIAL if self.debate_since is None else DEBATE


@dataclass(frozen=True)
class ModeUnderWay:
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
    agenda: tuple[Cue, ...] = ()  # what waits for the floor with no Continue: an interjection, an opening
    # The last message, and the place to restore if it was misread.
    before_reply: tuple[int, Place] | None = None
    ended: int | None = None  # the event that completed the session
    detour: ModeUnderWay | None = None
    memo: dict[str, Any] = field(default_factory=dict)  # the tutor's working memory, which no rule reads
    seminar: Seminar = Seminar()
    errands: tuple[str, ...] = ()  # those that have been run

    def arranged(self, **changes: Any) -> "State":
        return replace(self, seminar=replace(self.seminar, **changes))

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

    @property
    def plannable(self) -> list[int]:
        """The units that a new plan may choose from."""
        return sorted({*self.remaining, *self.seminar.set_aside})

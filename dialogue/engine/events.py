"""What can happen to a session, and what the engine asks for in return.

Whatever a model returns enters as an event, so a replay calls no model. Events are stored under their class
names: never rename one, and give every new field a default.
"""

from dataclasses import dataclass, field
from typing import Any

from dialogue.engine.meaning import Act, Understanding, Verdict
from dialogue.engine.state import COLLEGIAL, Cue, Message, Pace, Plan, Setup, Work


@dataclass(frozen=True)
class Started:
    setup: Setup
    pace: Pace = Pace.FULL
    seed: int = 0
    register: str = COLLEGIAL
    muted: bool = False
    covered: tuple[int, ...] = ()  # in earlier sessions


@dataclass(frozen=True)
class Continued:
    errand: str = ""  # something of the instructor's that is due here, and goes before the next turn


@dataclass(frozen=True)
class PaceChanged:
    pace: Pace


@dataclass(frozen=True)
class ModeSwitched:
    mode: str  # or PANEL, to go back to the walk


@dataclass(frozen=True)
class Focused:
    role: str  # empty to go back to the whole panel


@dataclass(frozen=True)
class PanelSwitched:
    setup: Setup


@dataclass(frozen=True)
class RegisterChanged:
    register: str


@dataclass(frozen=True)
class Muted:
    muted: bool


@dataclass(frozen=True)
class Replanned:
    plan: Plan


@dataclass(frozen=True)
class Forked:
    """In a side track's log, where it parts from the copy of its parent's."""

    role: str = ""  # who invites a question, if the student has brought none


@dataclass(frozen=True)
class Jumped:
    """The student chose a unit from the outline."""

    unit: int


@dataclass(frozen=True)
class Skipped:
    units: tuple[int, ...]


@dataclass(frozen=True)
class MessageSent:
    text: str
    intent: str = ""
    selection: str = ""
    corrects: int | None = None
    to: str = ""
    act: Act | None = None
    again: int | None = None


@dataclass(frozen=True)
class MessageHeard:
    """What the oldest unanswered message was taken to mean."""

    message: int
    intent: str
    confidence: float
    target: int | None = None  # the unit that a pivot asks for
    nearest: tuple[int, ...] = ()
    route: str = "intent"  # or addressed, answer, reference, view, panel or remark
    role: str = ""  # whom the route names
    asked: str = ""
    work: Work | None = None
    new_topic: bool = False
    understanding: Understanding = field(default_factory=Understanding)


@dataclass(frozen=True)
class ReasonToReact:
    """A reason in the text that a role has to react to a turn."""

    role: str
    kind: str
    cause: str
    strength: float
    sentence: str
    unit: int  # the sentence's


@dataclass(frozen=True)
class Spoke:
    """The words of a cue. It repeats the cue, so that a transcript can be read without the rules."""

    cue: Cue
    parts: tuple[dict[str, Any], ...]
    voice: str = "quoting"  # or generative, or prepared
    cut: bool = False
    fallback: str = ""  # why the generative voice was not used
    # In a mode, the lead chooses its own material, and so may have changed the cue's unit.
    memo: dict[str, Any] | None = None  # None keeps the last one
    spent: bool = False  # the lead has no further step
    grounds: tuple[ReasonToReact, ...] = ()
    table: dict[str, Any] | None = None  # the comparison that it made or extended
    move: str = ""
    focus: str = ""  # the sentence that best settles the question or view
    covered: bool = True  # false if the student was told that the reading does not say
    verdict: Verdict | None = None  # on the student's view or answer
    chance: float | None = None  # that the view or answer is right, or that the reading covers the question
    may_retry: bool = False  # the model was busy, and the student may ask it to word this after all


@dataclass(frozen=True)
class ContradictionFound:
    """A correction that came after its claim. Only logs stored by 0.2.0 hold one."""

    role: str
    claim: str
    sentence: str
    by_student: bool = False
    speaker: str = ""  # the role that made the claim


Event = (
    Started
    | Continued
    | PaceChanged
    | ModeSwitched
    | Focused
    | PanelSwitched
    | RegisterChanged
    | Muted
    | Replanned
    | Forked
    | Jumped
    | Skipped
    | MessageSent
    | MessageHeard
    | Spoke
    | ContradictionFound
)


@dataclass(frozen=True)
class Hear:
    message: Message


@dataclass(frozen=True)
class Speak:
    cue: Cue


@dataclass(frozen=True)
class Stop:
    cue: Cue


@dataclass(frozen=True)
class End:
    pass


Effect = Hear | Speak | Stop | End


class Refused(Exception):
    """The event makes no sense in this state, and must not be logged. `makemessages` collects the words."""

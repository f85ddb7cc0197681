"""A session's log as a conversation. It reads recorded facts alone, and needs none of the rules."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from dialogue.engine import events
from dialogue.engine.state import Cue, Reason
from dialogue.models import Session
from dialogue.sessions import log
from dialogue.sessions.labels import VERDICTS
from dialogue.sessions.live import LiveSession
from dialogue.sessions.notebook import is_lasting
from dialogue.voices.speech import Speech
from documents.text import UnitText
from roles.spec import ModeSpec, PanelSpec, RoleSpec

CLASSIFIED = (
    Reason.ALIGNED,
    Reason.LAST_SPEAKER,
    Reason.QUEUE,
    Reason.ANSWERED,
    Reason.REFERRED_TO,
    Reason.WEIGHS,
)


@dataclass(frozen=True)
class StudentEntry:
    template = "dialogue/entries/student.html"

    order: int
    sent: events.MessageSent

    def as_json(self) -> dict[str, Any]:
        return {"kind": "message", "order": self.order, "text": self.sent.text}


@dataclass(frozen=True)
class Section:
    """A run of units under one heading."""

    title: str
    first: int
    last: int


@dataclass(frozen=True)
class RoleEntry:
    template = "dialogue/entries/role.html"

    cue: Cue
    panel: PanelSpec
    unit: UnitText
    offered: tuple[UnitText, ...]
    speech: Speech
    spoke: events.Spoke | None  # None while it is being spoken
    finished: Section | None = None  # the one that ended just before it

    @property
    def role(self) -> RoleSpec:
        return self.panel.role(self.cue.role)

    @property
    def mode(self) -> ModeSpec | None:
        return self.panel.modes.get(self.cue.mode)

    @property
    def target(self) -> RoleSpec | None:
        """Whose turn an interjection is about."""
        return self.panel.role(self.cue.reaction.target) if self.cue.reaction else None

    @property
    def chorus(self) -> list[RoleSpec]:
        reaction = self.cue.reaction if self.cue.reason == Reason.INTERJECTS else None
        return [self.panel.role(role) for role in reaction.chorus] if reaction else []

    @property
    def may_be_misread(self) -> bool:
        """Whether the classifier chose what to do, and not a chip, a name or a plain request."""
        cue = self.cue
        is_classified = cue.reason in CLASSIFIED and not cue.work
        return is_classified and bool(cue.message and not cue.message.intent and not cue.message.act)

    @property
    def verdict(self) -> str:
        return str(VERDICTS[self.spoke.verdict]) if self.spoke and self.spoke.verdict else ""

    @property
    def is_noted(self) -> bool:
        return bool(self.cue.work and is_lasting(self.cue.work))

    @property
    def opens_mode(self) -> bool:
        return self.cue.reason == Reason.OPENS_MODE

    @property
    def order(self) -> int:
        return self.cue.number

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.cue.kind,
            "order": self.order,
            "unit": self.cue.unit,
            "role": self.role.name,
            "mode": self.cue.mode,
            "reason": self.cue.reason,
            "reaction": self.cue.reaction and asdict(self.cue.reaction),
            "text": self.speech.text,
            "intent": self.cue.intent or None,
            "citations": [
                {"quote": cited.quote, "page": cited.page, "sentence": cited.sentence}
                for cited in self.speech.citations
            ],
            "finished": bool(self.spoke),
            "voice": self.spoke and self.spoke.voice,
            "cut": bool(self.spoke and self.spoke.cut),
            "verdict": self.spoke and self.spoke.verdict,
            "covered": not self.spoke or self.spoke.covered,
            "may_explain": bool(self.spoke and self.spoke.may_retry),
            "fallback": self.spoke.fallback if self.spoke else "",
        }


Entry = StudentEntry | RoleEntry


def role_entry(live: LiveSession, cue: Cue, parts: Any, spoke: events.Spoke | None = None) -> RoleEntry:
    units = live.reading.units
    offered = tuple(units[position] for position in cue.offered)
    panel, speech = live.panel_of(cue), log.load_speech(parts)
    finished = None if cue.follows is None else section_ending_at(live, cue.follows)
    return RoleEntry(cue, panel, units[cue.unit], offered, speech, spoke, finished)


def section_ending_at(live: LiveSession, last: int) -> Section | None:
    units, assigned = live.reading.units, live.state.setup.queues
    path = units[last].heading_path

    def belongs(position: int) -> bool:
        return position in assigned and units[position].heading_path == path

    if live.session.kind != Session.Kind.STUDY or belongs(last + 1):
        return None
    first = last
    while belongs(first - 1):
        first -= 1
    return Section(path[-1] if path else "", first, last)


def last_section(live: LiveSession) -> Section | None:
    return section_ending_at(live, live.state.covered[-1]) if live.state.covered else None


def entries(live: LiveSession, numbered: Iterable[tuple[int, events.Event]]) -> list[Entry]:
    """In the order in which they began: a turn comes before the message that cut it short."""
    found: list[Entry] = []
    for number, event in numbered:
        if number <= live.session.erased_through:
            continue
        if isinstance(event, events.MessageSent):
            found.append(StudentEntry(number, event))
        elif isinstance(event, events.Spoke):
            found.append(role_entry(live, event.cue, event.parts, event))
    return sorted(found, key=lambda entry: entry.order)

"""A session's log as a conversation. It reads recorded facts alone, and needs none of the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from dialogue import log
from dialogue.engine import events
from dialogue.engine.state import Cue
from dialogue.live import Live
from dialogue.voices.speech import Speech
from documents.text import UnitText
from roles.spec import RoleSpec


@dataclass(frozen=True)
class StudentEntry:
    template = "dialogue/entries/student.html"

    order: int
    sent: events.MessageSent

    def as_json(self) -> dict[str, Any]:
        return {"kind": "message", "order": self.order, "text": self.sent.text}


@dataclass(frozen=True)
class RoleEntry:
    template = "dialogue/entries/role.html"

    cue: Cue
    role: RoleSpec
    unit: UnitText
    offered: tuple[UnitText, ...]
    speech: Speech
    spoke: events.Spoke | None  # None while it is being spoken

    @property
    def order(self) -> int:
        return self.cue.number

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.cue.kind,
            "order": self.order,
            "unit": self.cue.unit,
            "role": self.role.name,
            "text": self.speech.text,
            "intent": self.cue.intent or None,
            "citations": [
                {"quote": cited.quote, "page": cited.page, "sentence": cited.sentence}
                for cited in self.speech.citations
            ],
            "finished": bool(self.spoke),
            "voice": self.spoke and self.spoke.voice,
            "cut": bool(self.spoke and self.spoke.cut),
            "fallback": self.spoke.fallback if self.spoke else "",
        }


Entry = StudentEntry | RoleEntry


def role_entry(live: Live, cue: Cue, parts: Any, spoke: events.Spoke | None = None) -> RoleEntry:
    units = live.reading.units
    offered = tuple(units[position] for position in cue.offered)
    return RoleEntry(cue, live.panel.role(cue.role), units[cue.unit], offered, log.load_speech(parts), spoke)


def entries(live: Live, numbered: Iterable[tuple[int, events.Event]]) -> list[Entry]:
    """In the order in which they began: a turn comes before the message that cut it short."""
    found: list[Entry] = []
    for number, event in numbered:
        if isinstance(event, events.MessageSent):
            found.append(StudentEntry(number, event))
        elif isinstance(event, events.Spoke):
            found.append(role_entry(live, event.cue, event.parts, event))
    return sorted(found, key=lambda entry: entry.order)

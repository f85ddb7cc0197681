"""Where a conversation stands. Each of the four steps is given this."""

from dataclasses import dataclass, field
from functools import cached_property

from dialogue.engine.meaning import Understanding
from dialogue.engine.state import PANEL
from dialogue.understanding.memo import Memo, Point
from dialogue.understanding.requests import Constraint
from dialogue.understanding.staff import Staff
from documents.rhetoric import Rhetoric, rhetoric_of
from documents.text import ReadingText, Sentence, UnitText
from roles.spec import PanelSpec


@dataclass(frozen=True, slots=True)
class Said:
    """One earlier turn, or one reply with the message that it answered."""

    role: str  # a key
    text: str
    unit: int
    cited: tuple[str, ...] = ()  # sentence ids
    move: str = ""
    focus: str = ""  # the sentence that settled a question or a view
    message: str = ""
    is_anchor: bool = False  # a bare request, but on a selection or in a new place
    understanding: Understanding | None = None


@dataclass(frozen=True)
class Scene:
    reading: ReadingText
    unit: UnitText
    panel: PanelSpec
    language: str = "en"  # the course's
    history: tuple[Said, ...] = ()  # oldest first; empty for a turn that a class shares
    memo: Memo = field(default_factory=Memo)
    mode: str = PANEL
    constraint: Constraint = field(default_factory=Constraint)  # how the student likes to be answered
    staff: Staff = field(default_factory=Staff)

    @property
    def rhetoric(self) -> Rhetoric:
        return rhetoric_of(self.reading)

    @cached_property
    def heard(self) -> frozenset[str]:
        """The sentences that have been cited so far."""
        return frozenset(id_ for said in self.history for id_ in said.cited)

    @property
    def last_cited(self) -> tuple[Sentence, ...]:
        """Those of the latest entry that cited any, unless the student has moved since."""
        cited = next((said for said in reversed(self.history) if said.cited), None)
        ids = cited.cited if cited and cited.unit == self.unit.position else ()
        return tuple(self.reading.sentences[id_] for id_ in ids if id_ in self.reading.sentences)

    @property
    def open_point(self) -> Point | None:
        """What a tutor has asked, here and in this mode, and is waiting to hear."""
        memo = self.memo
        return memo.point if (memo.mode, memo.unit) == (self.mode, self.unit.position) else None

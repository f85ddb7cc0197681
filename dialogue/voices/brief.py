"""What a voice is told. The engine has already decided who speaks, and about which unit."""

from dataclasses import dataclass

from documents.text import ReadingText, UnitText
from roles.spec import PanelSpec, RoleSpec


@dataclass(frozen=True, slots=True)
class Said:
    """One earlier entry of the conversation."""

    role: str  # a role's name; empty for the student
    text: str
    unit: int
    round: int  # one unit's turns, or one message and its replies
    topic: int  # a run of rounds about one thing
    cited: tuple[str, ...] = ()  # sentence ids


@dataclass(frozen=True)
class Brief:
    reading: ReadingText
    unit: UnitText
    panel: PanelSpec
    role: RoleSpec
    language: str = "en"
    history: tuple[Said, ...] = ()  # oldest first; empty for a turn that a class shares
    # A reply has these; a turn of the queue does not.
    message: str = ""
    intent: str = ""
    selection: str = ""  # text of the reading that the student selected and asks about
    moved: bool = False  # the message was a topic pivot, and `unit` is where it led
    offered: tuple[int, ...] = ()  # the message was a topic pivot that led nowhere: the nearest units
    notes: str = ""  # in a mode: what code has decided to say, which a model only rewords

    @property
    def heard(self) -> set[str]:
        """The sentences that have been cited so far."""
        return {id_ for said in self.history for id_ in said.cited}

    @property
    def last_cited(self) -> tuple[str, ...]:
        """The sentences of the latest entry that cited any."""
        return next((said.cited for said in reversed(self.history) if said.cited), ())

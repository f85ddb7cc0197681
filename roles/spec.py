"""A version of a panel as plain values: what the engine, the voices and assignment read.

A field's metadata holds its limits, which both roles.serialization and the studio's forms enforce.
Give a new field a default, so that the versions stored before it still open.
"""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import yaml

INTENTS = ("clarification", "objection", "topic_pivot", "depth_request", "example_request", "summary_request")
OTHER = "other"
MOVES = ("explain", "challenge", "summarize", "exemplify", "contrast")
MODES = ("socratic", "clarify", "challenge", "teach", "quiz", "technical", "review")
MODE_FILES = Path(__file__).parent / "data" / "modes"
DUTIES = ("corrector", "chair")
INTERJECTIONS = ("acclamation", "objection", "procedural", "emotional", "collective")
CRIES = (*INTERJECTIONS, "upheld", "overruled")  # the last two are the chair's
REGISTERS = ("collegial", "debate")
MIN_TRAIT, MAX_TRAIT = -0.15, 0.5
RIVAL, ALLY = -1, 1
DEFAULT_ALIGNMENT = 0.5
MAX_SECTION_BONUS = 10
MIN_ROLES, MAX_ROLES = 2, 8


def between(low: float, high: float) -> dict[str, float]:
    return {"ge": low, "le": high}


def sized(most: int, least: int = 0) -> dict[str, int]:
    """Characters of a text, or entries of a list."""
    return {"min_length": least, "max_length": most}


@dataclass(frozen=True)
class RoleSpec:
    key: str = field(metadata=sized(50, least=1))  # a slug, unique in its panel, that survives a rename
    name: str = field(metadata=sized(40, least=1))
    description: str = field(default="", metadata=sized(300))
    system_prompt: str = field(default="", metadata=sized(4000))
    guidelines: tuple[str, ...] = field(default=(), metadata=sized(20))
    weight: float = field(default=5.0, metadata=between(0, 10))
    triggers: tuple[str, ...] = field(default=(), metadata=sized(100))
    affinities: tuple[str, ...] = ()
    colour: str = "#555555"
    mark: str = field(default="", metadata=sized(2))  # so that colour is never the only signal
    move: str = "explain"  # one of MOVES: what it does in the quoting voice
    # Sentences that hold these are preferred by its move.
    cue_words: tuple[str, ...] = field(default=(), metadata=sized(100))
    # Its own phrases, used in place of the move's.
    openers: tuple[str, ...] = field(default=(), metadata=sized(30))
    closers: tuple[str, ...] = field(default=(), metadata=sized(30))
    alignment: dict[str, float] = field(default_factory=dict)  # by intent
    section_bonuses: dict[str, float] = field(default_factory=dict)  # by document section
    complexity_bonus: float = field(default=0.0, metadata=between(0, 10))
    faction: str = field(default="", metadata=sized(40))  # roles that share one react together
    traits: dict[str, float] = field(default_factory=dict)  # by kind of interjection: added to its chance
    relationships: dict[str, float] = field(default_factory=dict)  # by role key: from RIVAL to ALLY

    def aligned(self, intent: str) -> float:
        return self.alignment.get(intent, DEFAULT_ALIGNMENT)


@dataclass(frozen=True)
class Tuning:
    # Assignment
    weight_share: float = field(default=0.2, metadata=between(0, 1))
    structural_share: float = field(default=0.4, metadata=between(0, 1))
    lexical_share: float = field(default=0.3, metadata=between(0, 1))
    topic_share: float = field(default=0.3, metadata=between(0, 1))
    lexical_factor: float = field(default=2.0, metadata=between(0, 10))
    lexical_cap: float = field(default=10.0, metadata=between(0, 20))
    affinity_bonus: float = field(default=1.5, metadata=between(0, 10))
    # The live session
    confidence_threshold: float = field(default=0.7, metadata=between(0, 1))
    alignment_factor: float = field(default=5.0, metadata=between(0, 20))
    use_penalty: float = field(default=0.2, metadata=between(0, 5))
    use_window: int = field(default=10, metadata=between(1, 50))
    hold_turns: int = field(default=3, metadata=between(0, 20))
    lock_turns: int = field(default=7, metadata=between(0, 50))
    lock_share: float = field(default=0.4, metadata=between(0, 0.5))
    context_turns: int = field(default=10, metadata=between(1, 50))
    # Interjections
    interjection_chance: float = field(default=0.15, metadata=between(0, 1))
    relationship_factor: float = field(default=0.2, metadata=between(0, 1))
    interjections_per_unit: int = field(default=1, metadata=between(0, 8))
    debate_interjections_per_unit: int = field(default=3, metadata=between(0, 8))


@dataclass(frozen=True)
class ModeSpec:
    """A way for one role to tutor the student, beside the panel's walk."""

    name: str = field(metadata=sized(40, least=1))
    description: str = field(metadata=sized(300))
    lead: str  # a role's key
    intent: str  # where the panel lacks that role, the one best aligned with this leads
    instructions: str = field(metadata=sized(2000))
    opening: str = field(metadata=sized(300))


@cache
def default_mode(key: str) -> ModeSpec:
    return ModeSpec(**yaml.safe_load((MODE_FILES / f"{key}.yaml").read_text(encoding="utf-8")))


def default_modes() -> dict[str, ModeSpec]:
    return {key: default_mode(key) for key in MODES}


@dataclass(frozen=True)
class PanelSpec:
    name: str = field(metadata=sized(100, least=1))
    roles: tuple[RoleSpec, ...]  # in tie-breaking order
    description: str = field(default="", metadata=sized(500))
    tuning: Tuning = field(default_factory=Tuning)
    duties: dict[str, str] = field(default_factory=dict)  # duty -> role key
    intent_examples: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the panel's own phrases
    modes: dict[str, ModeSpec] = field(default_factory=default_modes)  # one for each of MODES
    register: str = "collegial"  # one of REGISTERS: how a session opens
    interjects: bool = False  # its roles react to each other from the start, as they always do in debate
    cries: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by CRIES: in place of the usual ones

    def role(self, key: str) -> RoleSpec:
        return next(role for role in self.roles if role.key == key)

    def best_aligned(self, intent: str) -> RoleSpec:
        return max(self.roles, key=lambda role: (role.aligned(intent), role.weight))

    def on_duty(self, duty: str, intent: str) -> RoleSpec:
        """The role that holds a duty, or else the one best aligned with the intent."""
        return self._named_or_aligned(self.duties.get(duty), intent)

    def lead_of(self, mode: str) -> RoleSpec:
        return self._named_or_aligned(self.modes[mode].lead, self.modes[mode].intent)

    def _named_or_aligned(self, key: str | None, intent: str) -> RoleSpec:
        return next((role for role in self.roles if role.key == key), None) or self.best_aligned(intent)

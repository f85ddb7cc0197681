"""A version of a panel as plain values: what the engine, the voices and assignment read."""

from dataclasses import dataclass, field

INTENTS = ("clarification", "objection", "topic_pivot", "depth_request", "example_request", "summary_request")
OTHER = "other"
MOVES = ("explain", "challenge", "summarize", "exemplify", "contrast")
DEFAULT_ALIGNMENT = 0.5


@dataclass(frozen=True)
class RoleSpec:
    key: str  # a slug, unique in its panel, that survives a rename
    name: str
    description: str = ""
    system_prompt: str = ""
    guidelines: tuple[str, ...] = ()
    weight: float = 5.0
    triggers: tuple[str, ...] = ()
    affinities: tuple[str, ...] = ()
    colour: str = "#555555"
    mark: str = ""  # one or two characters, so that colour is never the only signal
    move: str = "explain"  # one of MOVES: what it does in the quoting voice
    cue_words: tuple[str, ...] = ()  # sentences that hold these are preferred by its move
    openers: tuple[str, ...] = ()  # its own phrases, used in place of the move's
    closers: tuple[str, ...] = ()
    alignment: dict[str, float] = field(default_factory=dict)  # by intent
    section_bonuses: dict[str, float] = field(default_factory=dict)  # by document section
    complexity_bonus: float = 0.0

    def aligned(self, intent: str) -> float:
        return self.alignment.get(intent, DEFAULT_ALIGNMENT)


@dataclass(frozen=True)
class Tuning:
    # Assignment
    weight_share: float = 0.2
    structural_share: float = 0.4
    lexical_share: float = 0.3
    topic_share: float = 0.3
    lexical_factor: float = 2.0
    lexical_cap: float = 10.0
    affinity_bonus: float = 1.5
    # The live session
    confidence_threshold: float = 0.7
    alignment_factor: float = 5.0
    use_penalty: float = 0.2
    use_window: int = 10
    hold_turns: int = 3
    lock_turns: int = 7
    lock_share: float = 0.4
    context_turns: int = 10


@dataclass(frozen=True)
class PanelSpec:
    name: str
    roles: tuple[RoleSpec, ...]  # in tie-breaking order
    description: str = ""
    tuning: Tuning = field(default_factory=Tuning)
    duties: dict[str, str] = field(default_factory=dict)  # duty -> role key
    intent_examples: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the panel's own phrases

    def role(self, key: str) -> RoleSpec:
        return next(role for role in self.roles if role.key == key)

    def best_aligned(self, intent: str) -> RoleSpec:
        return max(self.roles, key=lambda role: (role.aligned(intent), role.weight))

    def on_duty(self, duty: str, intent: str) -> RoleSpec:
        """The role that holds a duty, or else the one best aligned with the intent."""
        holders = (role for role in self.roles if role.key == self.duties.get(duty))
        return next(holders, None) or self.best_aligned(intent)

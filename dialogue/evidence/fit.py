"""How well a passage suits a role's move."""

import re
from collections.abc import Callable
from typing import NamedTuple

from documents.rhetoric import Excerpt, gist
from roles.spec import RoleSpec

CUE_WORD_BONUS = 2.5
# A passage with nothing for the move can still be the subject of a task, but only if no other role wants it.
TASK_SHARE = 0.25
FULL_EXAMPLES = frozenset({"stated", "scenario", "display"})


class Worth(NamedTuple):
    """What a passage earns for having what a move needs, for how marked that is, and for being central."""

    base: float
    strength: float
    centrality: float

    def of(self, passage: Excerpt, strength: float) -> float:
        return passage.quality * (self.base + self.strength * strength + self.centrality * passage.centrality)


# The scarcer a move's material, the more it earns, since a sentence goes to the role that values it most.
DEFINITION = Worth(base=1.6, strength=0.0, centrality=0.8)
EXAMPLE = Worth(base=0.6, strength=0.9, centrality=0.3)
CONTRAST = Worth(base=0.4, strength=0.8, centrality=0.4)
CLAIM = Worth(base=0.25, strength=0.45, centrality=0.8)
PLAIN_EXPLANATION_SHARE = 0.95
EXAMPLE_STRENGTH = {"display": 1.2, "stated": 1.0, "scenario": 1.0, "instances": 0.3, "particular": 0.1}


def fit(role: RoleSpec, passage: Excerpt) -> float:
    cued = CUE_WORD_BONUS * passage.quality if holds_cue_word(role, passage) else 0.0
    return BY_MOVE[role.move](passage) + cued


def as_explanation(passage: Excerpt) -> float:
    return DEFINITION.of(passage, 1) if passage.defines else PLAIN_EXPLANATION_SHARE * gist(passage)


def as_claim(passage: Excerpt) -> float:
    # A definition is not open to challenge in the way that its wording suggests, nor is a supposed case.
    if passage.claim is None or passage.defines or passage.example in FULL_EXAMPLES:
        return TASK_SHARE * gist(passage)
    return CLAIM.of(passage, passage.claim.strength)


def as_example(passage: Excerpt) -> float:
    if not passage.example:
        return TASK_SHARE * gist(passage)
    return EXAMPLE.of(passage, EXAMPLE_STRENGTH[passage.example])


def as_contrast(passage: Excerpt) -> float:
    if passage.contrast is None or passage.defines:
        return TASK_SHARE * gist(passage)
    return CONTRAST.of(passage, passage.contrast.strength)


def holds_cue_word(role: RoleSpec, passage: Excerpt) -> bool:
    cues = "|".join(re.escape(word.strip()) for word in role.cue_words if word.strip())
    return bool(cues and re.search(rf"(?<!\w)(?:{cues})(?!\w)", passage.sentence.text, re.IGNORECASE))


BY_MOVE: dict[str, Callable[[Excerpt], float]] = {
    "explain": as_explanation,
    "challenge": as_claim,
    "summarize": gist,
    "exemplify": as_example,
    "contrast": as_contrast,
}

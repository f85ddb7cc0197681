"""How well a passage suits a role's move."""

import re
from collections.abc import Callable

from documents.rhetoric import Passage, gist
from roles.spec import RoleSpec

CUE_WORD_BONUS = 1.5
# A passage with nothing for the move can still be the subject of a task, but only if no other role wants it.
TASK_SHARE = 0.25
EXAMPLE_WORTH = {"stated": 1.5, "scenario": 1.5, "display": 1.7, "instances": 0.85, "particular": 0.7}
FULL_EXAMPLES = frozenset({"stated", "scenario", "display"})


def fit(role: RoleSpec, passage: Passage) -> float:
    cued = CUE_WORD_BONUS * passage.quality if _holds_cue_word(role, passage) else 0.0
    return BY_MOVE[role.move](passage) + cued


def as_explanation(passage: Passage) -> float:
    if passage.defines:
        return passage.quality * (1.8 + 0.4 * passage.centrality)
    return 0.6 * gist(passage)


def as_claim(passage: Passage) -> float:
    # A definition is not open to challenge in the way that its wording suggests, nor is a supposed case.
    if passage.claim is None or passage.defines or passage.example in ("scenario", "display"):
        return TASK_SHARE * gist(passage)
    aside = 0.3 if passage.example == "stated" else 0.0
    return passage.quality * (0.25 + 0.45 * passage.claim.strength + 0.7 * passage.centrality - aside)


def as_example(passage: Passage) -> float:
    if not passage.example:
        return TASK_SHARE * gist(passage)
    return passage.quality * (EXAMPLE_WORTH[passage.example] + 0.3 * passage.centrality)


def as_contrast(passage: Passage) -> float:
    if passage.contrast is None:
        return TASK_SHARE * gist(passage)
    return passage.quality * (0.4 + 0.8 * passage.contrast.strength + 0.4 * passage.centrality)


def _holds_cue_word(role: RoleSpec, passage: Passage) -> bool:
    cues = "|".join(re.escape(word.strip()) for word in role.cue_words if word.strip())
    return bool(cues and re.search(rf"(?<!\w)(?:{cues})(?!\w)", passage.sentence.text, re.IGNORECASE))


BY_MOVE: dict[str, Callable[[Passage], float]] = {
    "explain": as_explanation,
    "challenge": as_claim,
    "summarize": gist,
    "exemplify": as_example,
    "contrast": as_contrast,
}

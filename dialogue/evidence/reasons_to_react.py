"""The reasons in the text that the other roles have to react to a turn."""

import re
from collections.abc import Iterator, Sequence

from dialogue.engine.events import ReasonToReact
from dialogue.engine.state import State
from dialogue.evidence.facets import CAVEATS
from dialogue.evidence.fit import FULL_EXAMPLES, holds_cue_word
from dialogue.evidence.related import bearing, passages_cited
from dialogue.evidence.shares import MIN_QUALITY
from dialogue.understanding.scene import Scene
from documents.rhetoric import Excerpt

KINDS = {
    "support": "acclamation",
    "qualification": "objection",
    "contrast": "objection",
    "striking": "emotional",
    "outside_unit": "procedural",
    "long_floor": "procedural",
}
# How much each move cares about each cause.
CARES = {
    "explain": {"support": 0.9, "qualification": 0.6, "contrast": 0.6, "striking": 0.5, "outside_unit": 0.5},
    "challenge": {
        "support": 0.5,
        "qualification": 1.0,
        "contrast": 0.8,
        "striking": 0.7,
        "outside_unit": 0.9,
    },
    "summarize": {
        "support": 0.8,
        "qualification": 0.6,
        "contrast": 0.5,
        "striking": 0.4,
        "outside_unit": 0.7,
    },
    "exemplify": {
        "support": 0.9,
        "qualification": 0.5,
        "contrast": 0.5,
        "striking": 1.0,
        "outside_unit": 0.4,
    },
    "contrast": {"support": 0.5, "qualification": 0.8, "contrast": 1.0, "striking": 0.6, "outside_unit": 0.7},
}
CUE_WORD_BONUS = 0.15
HEARD_SHARE = 0.6
APART_SHARE = 0.7  # the very next sentence is far the likeliest to be about the one quoted
ELSEWHERE_IN_UNIT_BEARING, MIN_BEARING = 0.66, 0.55
STRIKING_STRENGTH, OUTSIDE_STRENGTH = 0.6, 0.8
# A role holds the floor too long with this many words, or this many turns and replies in a row.
LONG_WORDS, LONG_RUN = 170, 3
CENTRAL = 0.6  # an "every" in a passing remark amazes nobody
MIN_LIKENESS = 0.45
MAX_WORDS = 55
CONTRASTS = frozenset({"mistake", "replacement", "distinction"})
STRIKING_CLAIMS = frozenset({"superlative", "universal"})
FIGURE = re.compile(r"\d ?(?:%|per ?cent)|\d{1,3}(?:,\d{3})+|[$€£]\d")


def reasons_to_react(
    speaker: str, cited: Sequence[str], words: int, scene: Scene, state: State
) -> tuple[ReasonToReact, ...]:
    """Each listening role's best reason of each cause to react to a turn, the strongest first."""
    reasons = list(_reasons(scene, cited))
    if words >= LONG_WORDS or state.recent[-LONG_RUN:] == (speaker,) * LONG_RUN:
        reasons += [
            ("long_floor", passage, OUTSIDE_STRENGTH) for passage in passages_cited(scene.reading, cited[-1:])
        ]
    best: dict[tuple[str, str], ReasonToReact] = {}
    for role in scene.panel.roles:
        for cause, passage, weight in reasons:
            # The chair rules on points of order, so it raises none.
            if role.key == speaker or (KINDS[cause] == "procedural" and role.key == state.setup.chair):
                continue
            strength = weight * CARES[role.move].get(cause, 1) + CUE_WORD_BONUS * holds_cue_word(
                role, passage
            )
            sentence = passage.sentence
            grounds = ReasonToReact(
                role.key, KINDS[cause], cause, round(min(strength, 1), 3), sentence.id, sentence.unit
            )
            if grounds.strength > best.setdefault((role.key, cause), grounds).strength:
                best[role.key, cause] = grounds
    return tuple(sorted(best.values(), key=lambda grounds: -grounds.strength))


def _reasons(scene: Scene, cited: Sequence[str]) -> Iterator[tuple[str, Excerpt, float]]:
    quoted, heard = passages_cited(scene.reading, cited), scene.heard
    for passage in quoted:
        if passage.sentence.unit != scene.unit.position:
            yield "outside_unit", passage, OUTSIDE_STRENGTH
        if _is_striking(passage) and passage.sentence.id not in heard:
            yield "striking", passage, STRIKING_STRENGTH * passage.quality
    for anchor in quoted:
        for passage in scene.rhetoric.passages(anchor.sentence.unit):
            cause = _cause(scene, anchor, passage) if passage.sentence.id not in cited else ""
            weight = bearing(scene.rhetoric, anchor, passage) if cause else 0
            shares_paragraph = passage.sentence.block == anchor.sentence.block
            is_stale = cause == "support" and passage.sentence.id in heard
            if not is_stale and weight >= (MIN_BEARING if shares_paragraph else ELSEWHERE_IN_UNIT_BEARING):
                weight = min(weight, 1) * (1 if _is_next(scene, anchor, passage) else APART_SHARE)
                yield cause, passage, weight * (HEARD_SHARE if passage.sentence.id in heard else 1)


def _cause(scene: Scene, anchor: Excerpt, passage: Excerpt) -> str:
    """What a passage does to the one that was quoted, going by its cue words and its place."""
    text = passage.sentence.text
    is_usable = (
        passage.sentence.is_prose and passage.quality >= MIN_QUALITY and len(text.split()) <= MAX_WORDS
    )
    stands_alone = "leans_back" not in passage.signals or anchor.sentence in passage.sentences
    if not is_usable or not stands_alone or passage.asks or passage.defines or text.endswith(":"):
        return ""
    follows = scene.rhetoric.order(passage) > scene.rhetoric.order(anchor)
    # "However" and "for example" answer the sentence before them, so that has to be the one quoted.
    answers_last = "continues" in passage.signals or passage.sentences[0] != passage.sentence
    if not _is_next(scene, anchor, passage) and (answers_last or passage.likeness(anchor) < MIN_LIKENESS):
        return ""
    if "signposts" in passage.signals:
        return ""
    if passage.contrast and passage.contrast.kind in CONTRASTS:
        return "contrast"
    if passage.contrast and passage.contrast.kind in (*CAVEATS, "turn"):
        return "qualification"
    illustrates = passage.example in FULL_EXAMPLES and follows and passage.sentences[-1] == passage.sentence
    return "support" if illustrates or "reasons" in passage.signals else ""


def _is_next(scene: Scene, anchor: Excerpt, passage: Excerpt) -> bool:
    order = scene.rhetoric.order
    return order(passage) == order(scene.rhetoric.passage(anchor.sentences[-1])) + 1


def _is_striking(passage: Excerpt) -> bool:
    if not passage.sentence.is_prose or passage.defines or passage.asks:
        return False
    is_sweeping = passage.claim is not None and passage.claim.form in STRIKING_CLAIMS
    return (is_sweeping and passage.centrality >= CENTRAL and not passage.example) or bool(
        FIGURE.search(passage.sentence.text)
    )

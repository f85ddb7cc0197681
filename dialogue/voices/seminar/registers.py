"""A panel's register: the same roles advise, or argue hard against claims and never the student."""

from dataclasses import replace

from dialogue.voices.brief import Brief
from dialogue.voices.seminar.work import SeminarDraft, direction
from dialogue.voices.speech import Part, PartKind, Speech

DEBATE = "debate"
SHARPEST = 3
ATTACKING_MOVES = ("challenge", "contrast")


def register_directions(register: str, sharpness: int) -> tuple[str, ...]:
    return (direction(DEBATE), direction(f"debate_{_level(sharpness)}")) if register == DEBATE else ()


def in_register(speech: Speech, brief: Brief, register: str, sharpness: int) -> Speech:
    """A quoting turn as a debater gives it. One that quotes nothing has no claim to argue about."""
    if register != DEBATE or not any(part.kind == PartKind.QUOTE for part in speech.parts):
        return speech
    draft, level = SeminarDraft(brief), _level(sharpness)
    side = "attack" if brief.role.move in ATTACKING_MOVES else "defend"
    opening = _pick_up(draft, side, level)
    # A reply is help that the student asked for, so it gets no parting shot.
    parting = "" if brief.message or brief.selection else draft.word(f"debate.{side}_close_{level}")
    parts = list(speech.parts)
    if opening:
        parts[:1] = _joined(Part(PartKind.PROSE, opening), parts[0])
    if parting:
        is_question = parts[-1].kind == PartKind.PROSE
        shot = Part(PartKind.PROSE, parting)
        parts[-1:] = _joined(shot, parts[-1]) if is_question else [parts[-1], shot]
    return Speech(tuple(parts))


def _pick_up(draft: SeminarDraft, side: str, level: int) -> str:
    brief = draft.brief
    last = brief.history[-1] if brief.history else None
    previous = next((role for role in brief.panel.roles if last and role.name == last.role), None)
    is_reply = bool(brief.message or brief.selection)
    if last is None or previous is None or previous.key == brief.role.key or last.unit != brief.unit.position:
        return "" if is_reply else draft.word(f"debate.{side}_first_{level}")
    if is_reply and not any(
        said.round == last.round and said.text == brief.message for said in brief.history
    ):
        return ""
    term = next((term for passage in draft.passages_of(last.cited) for term in draft.terms_of(passage)), "")
    same_side = (previous.move in ATTACKING_MOVES) == (side == "attack")
    standing = brief.role.relationships.get(previous.key, 0)
    stance = "ally" if standing > 0 or (same_side and not standing) else side
    return draft.word(f"debate.{stance}_after_{level}", role=previous.name, term=term)


def _joined(words: Part, part: Part) -> list[Part]:
    return [replace(part, text=f"{words.text} {part.text}")] if part.kind == PartKind.PROSE else [words, part]


def _level(sharpness: int) -> int:
    return min(max(sharpness, 1), SHARPEST)

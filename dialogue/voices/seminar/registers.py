"""A panel's register: the same roles advise, or argue hard against claims and never the student."""

from dataclasses import replace
from itertools import takewhile

from dialogue.voices.brief import Brief
from dialogue.voices.seminar.work import SeminarDraft, direction
from dialogue.voices.speech import Part, PartKind, Speech
from roles.spec import RoleSpec

DEBATE = "debate"
SHARPEST = 3
ATTACKING_MOVES = ("challenge", "contrast")


def register_directions(register: str, sharpness: int) -> tuple[str, ...]:
    return (direction(DEBATE), direction(f"debate_{_level(sharpness)}")) if register == DEBATE else ()


def in_register(speech: Speech, brief: Brief, register: str, sharpness: int) -> Speech:
    """A quoting turn as a debater gives it. One that quotes nothing has no claim to argue about."""
    if register != DEBATE or not any(part.kind == PartKind.QUOTE for part in speech.parts):
        return speech
    # A reply is help that the student asked for, and nobody should be argued with for asking.
    if brief.message or brief.selection or _presides(brief, brief.role):
        return speech
    draft, level = SeminarDraft(brief), _level(sharpness)
    parts = list(speech.parts)
    if opening := _pick_up(draft, level):
        parts[:1] = _joined(Part(PartKind.PROSE, opening), parts[0])
    if brief.role.closers or parts[-1].kind != PartKind.PROSE:
        return Speech(tuple(parts))
    move = brief.role.move
    closing = draft.word(f"debate.{move if move in ATTACKING_MOVES else 'defend'}_close_{level}")
    parts[-1] = replace(parts[-1], text=f"{closing} {parts[-1].text}" if move == "challenge" else closing)
    return Speech(tuple(parts))


def _presides(brief: Brief, role: RoleSpec) -> bool:
    """A chair who belongs to no faction takes no side."""
    return role.key == brief.panel.duties.get("chair") and not role.faction


def _side(role: RoleSpec) -> str:
    return "attack" if role.move in ATTACKING_MOVES else "defend"


def _pick_up(draft: SeminarDraft, level: int) -> str:
    brief, side = draft.brief, _side(draft.brief.role)
    others = [role for role in brief.panel.roles if role.key != brief.role.key and not _presides(brief, role)]
    debaters = {role.name: role for role in others}
    run = takewhile(lambda said: said.role and said.unit == brief.unit.position, reversed(brief.history))
    last = next((said for said in run if said.role in debaters), None)
    if last is None:
        return "" if brief.role.openers else draft.word(f"debate.{side}_first_{level}")
    previous = debaters[last.role]
    term = next((term for passage in draft.passages_of(last.cited) for term in draft.terms_of(passage)), "")
    standing = brief.role.relationships.get(previous.key, 0)
    is_ally = standing > 0 or (not standing and _side(previous) == side)
    return draft.word(f"debate.{'ally' if is_ally else side}_after_{level}", role=previous.name, term=term)


def _joined(words: Part, part: Part) -> list[Part]:
    return [replace(part, text=f"{words.text} {part.text}")] if part.kind == PartKind.PROSE else [words, part]


def _level(sharpness: int) -> int:
    return min(max(sharpness, 1), SHARPEST)

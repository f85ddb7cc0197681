"""The debate register: the same roles argue hard, against claims and never against the student."""

from itertools import takewhile

from dialogue.moves.sketch import Sketch
from roles.spec import PanelSpec, RoleSpec

SHARPEST = 3
ATTACKING_MOVES = ("challenge", "contrast")


def take_side(sketch: Sketch) -> None:
    level = min(sketch.cue.sharpness, SHARPEST)
    if not level or _presides(sketch.scene.panel, sketch.role):
        return
    _pick_up(sketch, level)
    if _side(sketch.role) == "attack" and not sketch.role.closers:
        sketch.say(f"debate.challenge_close_{level}")


def _presides(panel: PanelSpec, role: RoleSpec) -> bool:
    """A chair who belongs to no faction takes no side."""
    return role.key == panel.duties.get("chair") and not role.faction


def _side(role: RoleSpec) -> str:
    return "attack" if role.move in ATTACKING_MOVES else "defend"


def _pick_up(sketch: Sketch, level: int) -> None:
    panel, role, side = sketch.scene.panel, sketch.role, _side(sketch.role)
    debaters = {other.key for other in panel.roles if other.key != role.key and not _presides(panel, other)}
    run = takewhile(
        lambda said: not said.message and said.unit == sketch.unit, reversed(sketch.scene.history)
    )
    last = next((said for said in run if said.role in debaters), None)
    if last is None:
        if not role.openers:
            sketch.begin(f"debate.{side}_first_{level}")
        return
    previous = panel.role(last.role)
    term = next(filter(None, map(sketch.term_of, sketch.passages_of(last.cited))), "")
    standing = role.relationships.get(previous.key, 0)
    is_ally = standing > 0 or (not standing and _side(previous) == side)
    sketch.begin(f"debate.{'ally' if is_ally else side}_after_{level}", role=previous.name, term=term)

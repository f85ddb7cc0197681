"""Keep the answer to an open question out of a reply about something else, whichever role gives it."""

from dataclasses import replace

from dialogue.engine.state import PANEL
from dialogue.evidence.evidence import Evidence
from dialogue.moves.move import Line, MoveKind, Quotation, Table
from dialogue.moves.sketch import Sketch
from dialogue.understanding.scene import Scene


def secret_in(scene: Scene) -> frozenset[str]:
    """The ids of the sentences that would answer it. A role that a student turns to is outside the mode."""
    memo = scene.memo
    is_open = scene.mode in (memo.mode, PANEL) and memo.unit == scene.unit.position
    return frozenset(memo.point.evidence if memo.point and memo.point.hidden and is_open else ())


def asks_for_secret(scene: Scene, evidence: Evidence) -> bool:
    secret = secret_in(scene)
    return any(each.best.id in secret and each.covered is not False for each in evidence.findings)


def withhold(sketch: Sketch, evidence: Evidence) -> None:
    """Leave those sentences out; or the whole reply, if it cannot stand without them."""
    secret = secret_in(sketch.scene)
    tables = [line for line in sketch.lead if isinstance(line, Table)]
    cells = [cell for table in tables for row in table.rows.values() for cell in row]
    first = next((line.sentences for line in sketch.body if isinstance(line, Quotation)), ())
    if (
        asks_for_secret(sketch.scene, evidence)
        or any(each.id in secret for sentences in (sketch.context, *cells) for each in sentences)
        or (first and all(each.id in secret for each in first))
    ):
        sketch.lead, sketch.body, sketch.close = [], [], []
        sketch.context, sketch.table, sketch.verdict = (), None, None
        sketch.does(MoveKind.REMARK)
        sketch.say("hint.withheld")
    else:
        sketch.body = list(filter(None, (_without(secret, line) for line in sketch.body)))


def _without(secret: frozenset[str], line: Line) -> Line | None:
    if not isinstance(line, Quotation):
        return line
    kept = tuple(sentence for sentence in line.sentences if sentence.id not in secret)
    return replace(line, sentences=kept) if kept else None

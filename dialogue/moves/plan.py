"""Choose the move for a cue."""

from dialogue.engine.state import PANEL, Cue, Kind, Reason
from dialogue.evidence.evidence import Evidence
from dialogue.moves import debating, guiding, instructor, interjections, modes, replies, turns
from dialogue.moves.move import Move
from dialogue.moves.record import Record
from dialogue.moves.sketch import Sketch
from dialogue.understanding.scene import Scene


def plan(cue: Cue, scene: Scene, evidence: Evidence, record: Record) -> Move:
    sketch = Sketch(scene, cue)
    if cue.kind == Kind.INTERJECTION:
        interjections.interject(sketch)
    elif cue.errand:
        instructor.run_errand(sketch)
        return sketch.move()
    elif cue.mode != PANEL:
        modes.lead(sketch, evidence, record)
    elif cue.reason == Reason.SECOND_OF_TWO:
        guiding.second_view(sketch)
    elif cue.kind == Kind.REPLY:
        replies.reply(sketch, evidence, record)
    else:
        sketch.memo.drop()
        _take_turn(sketch, evidence, record)
    instructor.respect(sketch, evidence)
    return sketch.move()


def _take_turn(sketch: Sketch, evidence: Evidence, record: Record) -> None:
    match sketch.cue.reason:
        case Reason.TAKES_FOCUS | Reason.RETURNS_TO_FOCUS:
            guiding.take_focus(sketch)
        case Reason.GUIDES:
            guiding.go_deeper(sketch)
        case Reason.TAKES_OVER:
            guiding.take_over(sketch, record)
        case Reason.OPENS_TRACK:
            guiding.open_track(sketch, evidence)
        case _:
            turns.take_turn(sketch, list(evidence.in_view))
            debating.take_side(sketch)

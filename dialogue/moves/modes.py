"""The seven modes. Each is a choice of how a point is begun, answered and gone on from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assessment.writing.drafts import Kind
from dialogue.engine.meaning import Act
from dialogue.engine.state import Reason
from dialogue.evidence.evidence import Evidence
from dialogue.moves import explaining, hints, points, probing, replies, reviewing, teaching, withholding
from dialogue.moves.move import MoveKind
from dialogue.moves.record import Record
from dialogue.moves.sketch import Sketch, echo
from dialogue.understanding.memo import Point


def ask_question(kinds: tuple[Kind, ...], sketch: Sketch, record: Record) -> None:
    mode, miss = sketch.scene.mode, points.next_miss(sketch, record)
    asked = (
        (points.as_asked(sketch, miss), miss.prompt) if miss else points.next_question(sketch, record, kinds)
    )
    if not asked:
        points.run_out(sketch, record)
        return
    point, question = asked
    points.take_up(sketch, point)
    if not sketch.body:
        sketch.does(MoveKind.ASK)
    if miss and not miss.was_right:
        sketch.end(f"{mode}.missed", response=echo(miss.response))
    elif mode == "socratic":
        sketch.end("socratic.find", title=sketch.place(sketch.unit))
    sketch.ask(question)
    sketch.close += hints.lettered(point).values()


def next_hint(sketch: Sketch, point: Point, record: Record) -> None:
    teaching.help_with(sketch, point, may_tell=True)


@dataclass(frozen=True)
class Mode:
    begin: Callable[[Sketch, Record], None]  # take up the next point
    respond: Callable[[Sketch, Point, Evidence], None] = teaching.mark  # to the student's try at it
    go_on: Callable[[Sketch, Point, Record], None] | None = (
        None  # on Continue; without it, the next point begins
    )
    is_brisk: bool = False  # a right answer leads straight to the next point


MODES = {
    "socratic": Mode(partial(ask_question, (Kind.SHORT_ANSWER,)), go_on=next_hint),
    "quiz": Mode(
        partial(ask_question, (Kind.MULTIPLE_CHOICE, Kind.SHORT_ANSWER)), go_on=next_hint, is_brisk=True
    ),
    "clarify": Mode(explaining.clarify),
    "technical": Mode(explaining.dissect, explaining.check_step, explaining.next_step),
    "challenge": Mode(probing.challenge, probing.weigh_reasoning, probing.press),
    "teach": Mode(probing.be_taught, probing.puzzle, probing.prompt_teacher),
    "review": Mode(reviewing.review),
}


def lead(sketch: Sketch, evidence: Evidence, record: Record) -> None:
    cue, mode, point = sketch.cue, MODES[sketch.cue.mode], sketch.scene.open_point
    act = cue.understanding.act
    if cue.reason == Reason.CLOSES_MODE:
        reviewing.sum_up(sketch, record)
    elif cue.reason == Reason.OPENS_MODE:
        _open(sketch, mode, record)
    elif cue.moved:
        sketch.begin("moved", title=sketch.place(sketch.unit))
        mode.begin(sketch, record)
    elif not cue.message or act in (Act.ASSENT, cue.mode):
        _go_on(sketch, mode, record)
    elif point and act == Act.ANSWER:
        mode.respond(sketch, point, evidence)
        if mode.is_brisk and sketch.kind == MoveKind.CONFIRM:
            mode.begin(sketch, record)
    elif point and point.hidden and _wants_help_with_it(sketch, evidence):
        # Asking the question back is no way round the hints.
        teaching.help_with(sketch, point, may_tell=(act, cue.intent) == (Act.REQUEST, "clarification"))
    else:
        replies.reply(sketch, evidence, record)
        if sketch.memo.point and sketch.memo.asked and sketch.kind != MoveKind.HINT and not sketch.close:
            sketch.end("back_to", question=sketch.memo.asked)


def _open(sketch: Sketch, mode: Mode, record: Record) -> None:
    name, memo = sketch.scene.mode, sketch.memo
    if opening := sketch.scene.panel.modes[name].opening:
        sketch.lead.append(opening)
    memo.drop()
    # A review is of the record as it now stands, and a mode that ran out starts over.
    if name == "review" or name in memo.spent:
        sketch.used.clear()
    memo.spent = [other for other in memo.spent if other != name]
    mode.begin(sketch, record)


def _go_on(sketch: Sketch, mode: Mode, record: Record) -> None:
    if sketch.memo.point and mode.go_on:
        mode.go_on(sketch, sketch.memo.point, record)
    else:
        mode.begin(sketch, record)


def _wants_help_with_it(sketch: Sketch, evidence: Evidence) -> bool:
    """A bare request is about the open question, unless it is about the session or the whole unit."""
    cue = sketch.cue
    if cue.understanding.act != Act.REQUEST:
        return withholding.asks_for_secret(sketch.scene, evidence)
    is_arranging = cue.work and cue.work.kind in replies.ARRANGING
    return not is_arranging and cue.intent not in ("summary_request", "topic_pivot")

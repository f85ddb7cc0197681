"""The move that a message calls for. That follows what the student is doing, whichever role replies."""

from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL
from dialogue.evidence.evidence import Evidence
from dialogue.moves import (
    answering,
    arranging,
    comparing,
    follow_ups,
    instructor,
    summaries,
    teaching,
    withholding,
)
from dialogue.moves.move import MoveKind
from dialogue.moves.record import Record
from dialogue.moves.sketch import Sketch

ARRANGING = ("about", "constraint", "goal")
ABOUT_THE_QUESTION = (Act.STUCK, Act.HINT)


def reply(sketch: Sketch, evidence: Evidence, record: Record) -> None:
    cue, point = sketch.cue, sketch.scene.open_point
    act, work = cue.understanding.act, cue.work.kind if cue.work else ""
    if point and point.guiding and act in (Act.ANSWER, *ABOUT_THE_QUESTION):
        instructor.take_answer(sketch, point, evidence)
    elif point and act == Act.ANSWER:
        teaching.mark(sketch, point, evidence)
    elif point and act in ABOUT_THE_QUESTION:
        teaching.help_with(sketch, point, may_tell=act == Act.STUCK)
    else:
        # In the walk, a student who goes on to something else has passed the question by.
        if cue.mode == PANEL and act != Act.REQUEST:
            sketch.memo.drop()
        _take_up(sketch, evidence, record, act, work)
        withholding.withhold(sketch, evidence)
        if cue.understanding.untranslated and not sketch.covered:
            sketch.end("social.untranslated")
        if point and point.guiding and not cue.moved:
            instructor.keep_open(sketch)


def _take_up(sketch: Sketch, evidence: Evidence, record: Record, act: Act, work: str) -> None:
    cue = sketch.cue
    if cue.moved or cue.offered:
        arranging.pivot(sketch)
    elif work in ARRANGING:
        arranging.arrange(sketch, evidence)
    elif work in ("compare", "extend"):
        comparing.compare(sketch, evidence)
    elif act == Act.HINT or act == Act.STUCK:
        answering.nudge(sketch, evidence)
    elif act in (Act.VIEW, Act.ANSWER):
        teaching.weigh_view(sketch, evidence)
    elif evidence.findings:
        answering.answer(sketch, evidence, record)
    elif act == Act.REQUEST:
        follow_ups.follow_up(sketch, evidence)
    elif act in (Act.OVERVIEW, Act.GUIDE):
        summaries.sum_up_reading(sketch, record)
        if act == Act.GUIDE:
            sketch.does(MoveKind.GUIDE)
            sketch.end("social.guide")
    else:
        _chat(sketch, act)


def _chat(sketch: Sketch, act: Act) -> None:
    reading = sketch.scene.reading
    if act == Act.AUTHOR:
        sketch.does(MoveKind.ANSWER if reading.byline else MoveKind.DECLINE)
        sketch.covered = bool(reading.byline)
        sketch.say(
            "social.author" if reading.byline else "social.no_author",
            reading=reading.title,
            byline=reading.byline,
        )
        return
    sketch.covered = act != Act.COURSE
    is_small_talk = act in (Act.THANKS, Act.GREETING, Act.FAREWELL, Act.ASSENT, Act.COURSE, Act.HELP)
    is_setting = act in (Act.FASTER, Act.SLOWER, Act.MUTE, Act.UNMUTE)
    sketch.say(f"social.{act if is_small_talk or is_setting else 'assent'}", reading=reading.title)

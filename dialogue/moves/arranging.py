"""Replies about the conversation itself: a move to another part, a plan, a style, a goal, what was said."""

from dialogue.engine.state import Plan
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.related import related_to
from dialogue.moves import follow_ups
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.sketch import Sketch, echo
from dialogue.moves.trimming import has_maths
from dialogue.understanding.requests import Constraint
from documents.rhetoric import gist
from roles.spec import MOVES

NAMED_UNITS = 6


def pivot(sketch: Sketch) -> None:
    cue, units = sketch.cue, sketch.scene.reading.units
    if cue.moved:
        sketch.does(MoveKind.EXPLAIN, "explain")
        heart = max(sketch.rhetoric.passages(sketch.unit), key=gist)
        sketch.show("pivot.moved", heart, located=False, title=units[sketch.unit].title)
    else:
        titles = tuple(dict.fromkeys(units[position].title for position in cue.offered))
        heart = max(sketch.rhetoric.passages(cue.offered[0]), key=gist)
        sketch.show("pivot.offered", heart, located=False, titles=titles)
        sketch.end("pivot.choose")


def arrange(sketch: Sketch, evidence: Evidence) -> None:
    work = sketch.cue.work
    assert work
    if work.plan:
        _announce(sketch, work.plan)
    elif work.kind == "constraint":
        _redo(sketch, evidence, Constraint(**work.constraint))
    elif work.kind == "goal":
        sketch.say("noted.goal")
    elif work.aspect == "student":
        last = next((said.message for said in reversed(sketch.scene.history) if said.message), "")
        sketch.say("about.message" if last else "about.no_message", words=echo(last))
    else:
        _look_back(sketch)


def _announce(sketch: Sketch, plan: Plan) -> None:
    if not plan.units:
        sketch.say("plan.empty")
        return
    counts = {
        "parts": len(plan.units),
        "turns": plan.pace.turns(len(sketch.scene.panel.roles)),
        "minutes": plan.minutes,
    }
    counted = {
        name: Phrase(f"plan.{name}_{'one' if count == 1 else 'many'}", {"count": str(count)})
        for name, count in counts.items()
    }
    sketch.say("plan.met" if plan.met else "plan.nearest")
    sketch.say("plan.size", **counted)
    titles = tuple(dict.fromkeys(map(sketch.place, plan.units)))
    if len(titles) <= NAMED_UNITS:
        sketch.say("plan.titles", titles=titles)
    else:
        sketch.say("plan.span", first=titles[0], last=titles[-1])


def _redo(sketch: Sketch, evidence: Evidence, constraint: Constraint) -> None:
    """The last turn again, in the way that the student has asked for."""
    passages = evidence.in_view
    if not sketch.scene.last_cited:
        sketch.say("redo.onward")
    elif constraint.shorter:
        sketch.does(MoveKind.SUMMARIZE, "shorter")
        sketch.context = tuple(passage.sentence for passage in passages)
        sketch.show("redo.shorter", evidence.focus)
    elif constraint.simpler:
        follow_ups.clarify(sketch, evidence)
    elif constraint.longer:
        follow_ups.deepen(sketch, evidence)
    elif not any(map(has_maths, sketch.scene.last_cited)):
        sketch.say("redo.had_no_maths")
    else:
        nearby = [
            each for each in related_to(sketch.rhetoric, passages[0]) if each.sentence.unit == sketch.unit
        ]
        in_words = [each for each in (*passages, *nearby) if not any(map(has_maths, each.sentences))]
        sketch.does(MoveKind.EXPLAIN, "simpler")
        sketch.show("redo.no_maths" if in_words else "redo.only_maths", *(in_words or passages)[:1])


def _look_back(sketch: Sketch) -> None:
    """What the last turn was getting at: this role's own, if it has spoken."""
    point = sketch.scene.open_point
    if point and point.hidden and sketch.memo.asked:  # It quoted nothing: the question was all of it.
        sketch.end("about.still_open", words=sketch.memo.asked)
        return
    turns = [said for said in reversed(sketch.scene.history) if said.cited]
    turn = next((said for said in turns if said.role == sketch.role.key), next(iter(turns), None))
    if turn is None:
        sketch.say("about.nothing")
        return
    whose = "own" if turn.role == sketch.role.key else "their"
    what = turn.move if turn.move in MOVES and not turn.message else "reply"
    sketch.does(MoveKind.EXPLAIN, "explain")
    name = sketch.scene.panel.role(turn.role).name
    sketch.show(f"about.{whose}_{what}", *sketch.passages_of(turn.cited)[:1], role=name)
    if point and sketch.memo.asked:
        sketch.end("about.still_open", words=sketch.memo.asked)

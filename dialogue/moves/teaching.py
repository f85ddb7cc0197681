"""Give a verdict on what a student says. A wrong answer gets hints before it gets the answer."""

from dialogue.engine.meaning import Verdict
from dialogue.evidence.evidence import Evidence
from dialogue.moves import answering, follow_ups, hints
from dialogue.moves.move import MoveKind
from dialogue.moves.sketch import Sketch, echo
from dialogue.understanding.memo import Outcome, Point

NAMED_PHRASES = 2
REMEMBERED_CHARACTERS = 2000


def weigh_view(sketch: Sketch, evidence: Evidence) -> None:
    """A statement that answers no question, or one that has no single answer."""
    finding, claim = evidence.findings[0], sketch.cue.understanding.claim
    sketch.verdict = evidence.verdict
    if sketch.cue.work and sketch.cue.work.kind == "view":
        sketch.end("noted.view")
    if not finding.is_near:
        if sketch.cue.intent == "objection":
            follow_ups.defend(sketch, evidence)
        else:
            sketch.say("verdict.beyond")
        return
    objects = sketch.cue.intent == "objection"
    if evidence.swapped:
        sketch.does(MoveKind.CORRECT, "define", term=evidence.swapped[1])
        sketch.begin("verdict.swapped", said=evidence.swapped[0], meant=evidence.swapped[1])
        answering.show_passage(sketch, "verdict.source", finding)
        return
    if evidence.verdict == Verdict.RIGHT:
        sketch.does(MoveKind.CONFIRM, "confirm", claim=claim)
    elif evidence.verdict != Verdict.UNSETTLED:
        sketch.does(MoveKind.CORRECT, "correct", claim=claim)
    elif objects:
        sketch.does(MoveKind.CHALLENGE, "objection", claim=claim)
    else:
        sketch.does(MoveKind.EXPLAIN)  # The student is to check it against the author's words, not a model's.
    # To dispute the reading is no mistake.
    sketch.begin(
        "verdict.disputes" if objects and evidence.verdict == Verdict.WRONG else f"verdict.{evidence.verdict}"
    )
    answering.show_passage(sketch, "verdict.source", finding)


def mark(sketch: Sketch, point: Point, evidence: Evidence) -> None:
    """An answer to the open question."""
    if not point.answer:
        sketch.memo.drop()
        weigh_view(sketch, evidence)
        return
    understanding, memo = sketch.cue.understanding, sketch.memo
    chosen = "" if understanding.option is None else point.options[understanding.option]
    memo.said = f"{memo.said} {chosen or understanding.claim}".strip()[-REMEMBERED_CHARACTERS:]
    sketch.verdict = evidence.verdict
    match evidence.verdict:
        case Verdict.RIGHT:
            sketch.does(MoveKind.CONFIRM)
            show_point(sketch, "hint.right_helped" if memo.hints else "hint.right", point)
            sketch.settle(point, Outcome.HELPED if memo.hints else Outcome.ALONE)
        case Verdict.PARTLY if not memo.hints:
            memo.hints += 1
            sketch.does(MoveKind.HINT)
            sketch.say("verdict.partly")
            sketch.say("hint.missing", covered=named(evidence.held), missing=named(evidence.missing[:1]))
            sketch.end("hint.try_again")
        case Verdict.PARTLY | Verdict.UNSETTLED:
            sketch.does(MoveKind.EXPLAIN, "explain")
            sketch.begin(f"verdict.{evidence.verdict}")
            show_point(sketch, "feedback.compare", point)
            sketch.settle(point, Outcome.HELPED if evidence.verdict == Verdict.PARTLY else Outcome.UNSETTLED)
        case _:
            sketch.begin("hint.wrong_option" if chosen else "verdict.wrong", option=echo(chosen))
            help_with(sketch, point, may_tell=True)


def help_with(sketch: Sketch, point: Point, *, may_tell: bool) -> None:
    """The next hint. Once they have run out, the answer, unless the student has asked not to be told."""
    if point.answer and sketch.memo.hints < hints.most_for(point):
        hints.give_hint(sketch, point)
    elif not may_tell and point.answer:
        sketch.does(MoveKind.HINT)
        sketch.say("hint.no_more")
    else:
        sketch.does(MoveKind.EXPLAIN, "explain")
        sketch.begin("hint.answer_is", right=point.right.rstrip("."))
        show_point(sketch, "hint.answer", point)
        sketch.settle(point, Outcome.UNSETTLED)


def show_point(sketch: Sketch, key: str, point: Point) -> None:
    sketch.show(key, *sorted(map(sketch.passage, point.evidence), key=sketch.rhetoric.order), located=False)


def named(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """The weightiest phrases. Beside a real phrase, a lone word says little."""
    return (tuple(phrase for phrase in phrases if " " in phrase) or phrases)[:NAMED_PHRASES]

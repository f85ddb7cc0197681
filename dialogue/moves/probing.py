"""The challenge and teach modes, in which the student does the talking."""

from dialogue.engine.meaning import Verdict
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.fit import FULL_EXAMPLES, as_claim
from dialogue.evidence.overlap import Overlap
from dialogue.evidence.related import related_to
from dialogue.moves import points, teaching
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.record import Record
from dialogue.moves.sketch import Sketch, echo
from dialogue.moves.turns import weak_point
from dialogue.understanding.memo import Outcome, Point
from documents.rhetoric import Excerpt

CLOSEST = 6
FOLLOW_UPS = 2
MIN_REASON_WORDS = 3
RESTATED_SHARE = 0.7
EXAMPLE_STEP = -1  # the explanation is done, and the novice has asked for a case


def challenge(sketch: Sketch, record: Record) -> None:
    miss = points.next_miss(sketch, record)
    passage = sketch.passage(miss.evidence[0]) if miss else points.next_passage(sketch, record, as_claim)
    if not passage:
        points.run_out(sketch, record)
        return
    points.take_up(sketch, Point((passage.sentence.id,), passage.sentence.text, term=sketch.term_of(passage)))
    sketch.does(MoveKind.CHALLENGE)
    if miss and miss.response and not miss.was_right:
        sketch.begin("miss.asked", prompt=miss.prompt)
        sketch.show("strain.missed", passage, located=False, response=echo(miss.response))
        sketch.ask(Phrase("strain.defend"))
    else:
        sketch.show("strain.claim", passage, located=False)
        sketch.ask(Phrase("strain.position"))


def press(sketch: Sketch, point: Point, record: Record) -> None:
    """With no answer to work on, test the reading's claim instead."""
    passage = sketch.passage(point.evidence[0])
    sketch.memo.step += 1
    sketch.does(MoveKind.CHALLENGE)
    if sketch.memo.step == 1:
        sketch.about = passage.sentence
        sketch.body.append(weak_point(sketch, passage))
        sketch.ask(Phrase("strain.position"))
    elif sketch.memo.step > FOLLOW_UPS or not _confront(sketch, passage):
        challenge(sketch, record)


def weigh_reasoning(sketch: Sketch, point: Point, evidence: Evidence) -> None:
    """A position gets no verdict. It gets the next question that a critic would ask."""
    passage, claim, memo = sketch.passage(point.evidence[0]), sketch.cue.understanding.claim, sketch.memo
    memo.objects |= evidence.verdict == Verdict.WRONG
    memo.step += 1
    sketch.does(MoveKind.CHALLENGE)
    if memo.step == 1:
        _find_weak_spot(sketch, passage, claim)
    elif memo.step == FOLLOW_UPS:
        sketch.say("strain.noted", reason=echo(claim))
        if not _confront(sketch, passage):
            sketch.ask(Phrase("strain.change_mind"))
    else:
        sketch.say("strain.tested", words=echo(claim))
        sketch.settle(point, Outcome.HEARD)


def _find_weak_spot(sketch: Sketch, passage: Excerpt, claim: str) -> None:
    stems = Overlap(sketch.scene.reading.language).stems
    used = stems(claim)
    if len(used) < MIN_REASON_WORDS:
        sketch.say("strain.bare", words=echo(claim))
        sketch.ask(Phrase("strain.why"))
    elif not sketch.memo.objects and len(used & stems(passage.sentence.text)) >= RESTATED_SHARE * len(used):
        sketch.say("strain.circular")
        sketch.ask(Phrase("strain.why"))
    else:
        sketch.does(MoveKind.CHALLENGE, "press", claim=claim)
        sketch.about = passage.sentence
        sketch.say("strain.rests_on", reason=echo(claim))
        sketch.ask(Phrase("strain.burden" if sketch.memo.objects else "strain.suppose"))


def _confront(sketch: Sketch, claim: Excerpt) -> bool:
    """Bring in what the reading offers against the student's side: its reasons, or its limits."""
    related = related_to(sketch.rhetoric, claim, claim.ids)
    related = [passage for passage in related if passage.sentence.unit == claim.sentence.unit][:CLOSEST]
    signal = "reasons" if sketch.memo.objects else "limits"
    pointed = next((passage for passage in related if signal in passage.signals), None)
    cases = (passage for passage in related if passage.example in FULL_EXAMPLES or passage.contrast)
    if not (found := pointed or next(cases, None)):
        return False
    sketch.show(f"strain.{signal}" if pointed else "strain.context", found, located=False)
    sketch.ask(Phrase("strain.square"))
    return True


def be_taught(sketch: Sketch, record: Record) -> None:
    passage = points.next_passage(
        sketch, record, lambda p: points.as_key_idea(p) + points.has_pointed_question(p)
    )
    if not passage:
        points.run_out(sketch, record)
        return
    point, question = points.question_on(sketch, passage, "novice")
    points.take_up(sketch, point)
    sketch.does(MoveKind.ASK)
    sketch.ask(question)


def prompt_teacher(sketch: Sketch, point: Point, record: Record) -> None:
    if sketch.memo.step == EXAMPLE_STEP:
        be_taught(sketch, record)
        return
    overlap = Overlap(sketch.scene.reading.language)
    unsaid = overlap.stems(point.answer) - overlap.stems(f"{sketch.memo.asked} {sketch.memo.said}")
    sketch.memo.step += 1
    if sketch.memo.step == 1 and unsaid:
        sketch.does(MoveKind.HINT)
        sketch.end("novice.nudge", missing=teaching.named(overlap.phrases(point.answer, unsaid)))
    else:
        _look_it_up(sketch, point)


def puzzle(sketch: Sketch, point: Point, evidence: Evidence) -> None:
    claim, memo = sketch.cue.understanding.claim, sketch.memo
    if memo.step == EXAMPLE_STEP:
        teaching.show_point(sketch, "novice.own_example", point)
        memo.drop()
        return
    sketch.verdict = evidence.verdict
    memo.said = f"{memo.said} {claim}".strip()[-teaching.REMEMBERED_CHARACTERS :]
    if evidence.verdict == Verdict.RIGHT:
        sketch.does(MoveKind.CONFIRM)
        sketch.say("novice.understood", words=echo(claim))
        memo.outcomes[point.evidence[0]] = Outcome.HELPED if memo.step else Outcome.ALONE
        memo.step = EXAMPLE_STEP
        sketch.ask(Phrase("novice.example"))
        return
    memo.step += 1
    if memo.step > FOLLOW_UPS or not evidence.missing:
        _look_it_up(sketch, point)
        return
    follows = evidence.held and evidence.verdict != Verdict.WRONG
    sketch.does(MoveKind.HINT)
    sketch.say("novice.followed" if follows else "novice.lost", covered=teaching.named(evidence.held))
    sketch.end(
        "novice.left_out",
        missing=teaching.named(evidence.missing[memo.step - 1 :][:1] or evidence.missing[:1]),
    )


def _look_it_up(sketch: Sketch, point: Point) -> None:
    sketch.does(MoveKind.EXPLAIN)
    teaching.show_point(sketch, "novice.look", point)
    sketch.settle(point, Outcome.UNSETTLED)

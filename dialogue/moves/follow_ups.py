"""Replies about what is in view: make it clearer, defend it, go deeper or illustrate it."""

from collections.abc import Callable, Iterator
from itertools import takewhile

from dialogue.engine.meaning import Act
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.fit import FULL_EXAMPLES
from dialogue.evidence.related import related_to
from dialogue.evidence.shares import MIN_QUALITY, free, words_in
from dialogue.moves import summaries
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.sketch import Sketch
from dialogue.understanding.scene import Said
from documents.rhetoric import Excerpt, most_central, steps_of

REPLY_WORDS = 85
CLOSEST, ARGUMENT_REACH = 6, 4
MOST_STEPS = 4
# What a model is to do for a student who is lost for the first time, the second, and from then on.
EVER_SMALLER = ("simpler", "analogy", "one_step")


def follow_up(sketch: Sketch, evidence: Evidence) -> None:
    intent = sketch.cue.intent
    if intent == "topic_pivot":
        sketch.say("pivot.stay")
    elif intent == "summary_request" and not evidence.is_selection:
        summaries.sum_up_unit(sketch)
    else:
        FOLLOW_UPS.get(intent, clarify)(sketch, evidence)


def _asked_before(sketch: Sketch) -> list[Said]:
    """The replies to the unbroken run of bare requests that this one continues."""

    def is_bare(said: Said) -> bool:
        return bool(said.understanding and said.understanding.act in (Act.REQUEST, Act.STUCK, Act.HINT))

    return list(takewhile(is_bare, reversed(sketch.scene.history)))


def _told(sketch: Sketch) -> set[str]:
    return {id_ for said in _asked_before(sketch) for id_ in said.cited}


def say_steps(sketch: Sketch, passage: Excerpt) -> bool:
    """Take a sentence clause by clause, if it has a few."""
    steps = steps_of(passage.sentence.text, sketch.rhetoric.lexicon) if passage.sentence.is_prose else []
    if not 1 < len(steps) <= MOST_STEPS:
        return False
    sketch.say("clarify.steps")
    sketch.body += [
        Phrase("clarify.step", {"number": str(n), "step": step}) for n, step in enumerate(steps, 1)
    ]
    return True


def clarify(sketch: Sketch, evidence: Evidence) -> None:
    """Each time that the student is lost, a different and smaller step."""
    times = sum(said.move == MoveKind.EXPLAIN for said in _asked_before(sketch))
    focus = evidence.focus
    sketch.context = tuple(passage.sentence for passage in evidence.in_view)
    sketch.does(MoveKind.EXPLAIN, EVER_SMALLER[min(times, len(EVER_SMALLER) - 1)])
    aid = next(_aids(sketch, focus, _told(sketch) | focus.ids), None)
    if not times:
        sketch.show("clarify.again", focus)
        if say_steps(sketch, focus):
            return
    if aid:
        sketch.show(aid[0], aid[1], term=aid[1].defines)
    else:
        sketch.say("clarify.spent")


def _aids(sketch: Sketch, focus: Excerpt, used: set[str]) -> Iterator[tuple[str, Excerpt]]:
    """What might make a passage plainer, most promising first, each with the key of its frame."""
    rhetoric = sketch.rhetoric
    related = related_to(rhetoric, focus, used)[:CLOSEST]
    aids = [("clarify.term", rhetoric.definition(term)) for term in rhetoric.terms_in(focus.sentence)]
    aids += [("clarify.example", passage) for passage in related if passage.example in FULL_EXAMPLES][:1]
    before = rhetoric.before(focus)
    if before and before.sentence.block == focus.sentence.block:
        aids.append(("clarify.lead_up", before))
    aids += [("clarify.related", passage) for passage in related[:1]]
    return (
        (key, aid) for key, aid in aids if aid and aid.quality >= MIN_QUALITY and aid.sentence.id not in used
    )


def defend(sketch: Sketch, evidence: Evidence) -> None:
    claim, told = evidence.focus, _told(sketch)
    sketch.does(MoveKind.CHALLENGE, "defend")
    # A reason or a limit from another part would be a reason or a limit for something else.
    related = [
        each for each in related_to(sketch.rhetoric, claim, told) if each.sentence.unit == claim.sentence.unit
    ]
    related = related[:ARGUMENT_REACH]
    if claim.sentence.id in told and not related:
        sketch.does(MoveKind.CHALLENGE)
        sketch.show("object.spent", claim)
        return
    sketch.show("object.claim", claim)
    support = next((passage for passage in related if "reasons" in passage.signals), None)
    limit = next(
        (passage for passage in related if "limits" in passage.signals and passage is not support), None
    )
    context = next(iter(related), None) if not support and not limit else None
    for key, passage in (("support", support), ("limit", limit), ("context", context)):
        if passage:
            sketch.show(f"object.{key}", passage)
    if not related and "reasons" not in claim.signals:
        sketch.say("object.bare")
    sketch.end("object.close")


def deepen(sketch: Sketch, evidence: Evidence) -> None:
    focus, heard = evidence.focus, sketch.scene.heard
    related = related_to(sketch.rhetoric, focus, heard)[:CLOSEST]
    related.sort(key=lambda passage: "reasons" not in passage.signals)
    sketch.does(MoveKind.EXPLAIN, "deepen")
    if related:
        chosen = related[:2] if words_in(related[:2]) <= REPLY_WORDS else related[:1]
        sketch.show("deepen.open", *sorted(chosen, key=sketch.rhetoric.order), term=sketch.term_of(focus))
        return
    unheard = free(sketch.rhetoric.passages(focus.sentence.unit), heard | focus.ids)
    rest = most_central([passage for passage in unheard if passage.quality >= MIN_QUALITY], 1)
    sketch.show("deepen.wider" if rest else "deepen.spent", *(rest or [focus]))


def illustrate(sketch: Sketch, evidence: Evidence) -> None:
    focus = evidence.focus
    shown = _told(sketch) | focus.ids
    # What shares a point's paragraph illustrates it more surely than what merely resembles it.
    around = related_to(sketch.rhetoric, focus, shown)
    around.sort(
        key=lambda each: (
            (each.sentence.unit, each.sentence.block) != (focus.sentence.unit, focus.sentence.block)
        )
    )
    example = next((passage for passage in around if passage.example in FULL_EXAMPLES), None)
    sketch.does(MoveKind.EXEMPLIFY, "exemplify")
    sketch.context = tuple(passage.sentence for passage in evidence.in_view)
    others = free(sketch.rhetoric.passages(focus.sentence.unit), shown)
    if example:
        sketch.show("example.found", example)
    elif cases := [passage for passage in others if passage.example in FULL_EXAMPLES]:
        sketch.show("example.near", max(cases, key=focus.likeness))
    else:
        sketch.show("example.none", focus)


FOLLOW_UPS: dict[str, Callable[[Sketch, Evidence], None]] = {
    "objection": defend,
    "depth_request": deepen,
    "example_request": illustrate,
}

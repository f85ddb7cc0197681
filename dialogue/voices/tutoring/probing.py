"""The challenge and teach modes, in which the student does the talking."""

from dataclasses import replace

from dialogue.voices.phrases import cue_in
from dialogue.voices.quoting.fit import FULL_EXAMPLES, as_claim
from dialogue.voices.quoting.moves import question_on_claim
from dialogue.voices.quoting.related import related_to
from dialogue.voices.tutoring import points
from dialogue.voices.tutoring.comparing import Comparison, Verdict
from dialogue.voices.tutoring.memo import Outcome, Point
from dialogue.voices.tutoring.script import Script
from documents.rhetoric import Passage

CLOSEST = 6
FOLLOW_UPS = 2
MIN_REASON_WORDS = 3
RESTATED_SHARE = 0.7
EXAMPLE_STEP = -1  # the explanation is done, and the novice has asked for a case


def challenge(script: Script) -> None:
    miss = points.next_miss(script)
    passage = script.passage(miss.evidence[0]) if miss else points.next_passage(script, as_claim)
    if not passage:
        script.run_out()
        return
    point = points.point_of(script, passage)
    if miss and miss.response and not miss.was_right:
        script.take_up(replace(point, question=miss.prompt))
        script.say("miss.asked", prompt=miss.prompt)
        script.say("strain.missed", response=script.echo(miss.response))
        script.ask("strain.defend")
    else:
        script.take_up(point)
        script.say("strain.claim")
        script.ask("strain.position")
    script.quote(passage, located=False)


def press(script: Script, point: Point) -> None:
    """With no answer to work on, test the reading's claim instead."""
    passage = script.passage(point.evidence[0])
    script.memo.step += 1
    if script.memo.step == 1:
        key, values = question_on_claim(script, passage)
        script.ask(key, term=point.term, **values)
    elif script.memo.step > FOLLOW_UPS or not _confront(script, passage):
        challenge(script)


def weigh_reasoning(script: Script, point: Point) -> None:
    passage, message = script.passage(point.evidence[0]), script.request.message
    comparison = script.compare(point.answer, message, point.term)
    script.memo.objects |= bool(script.hears("dissent")) or comparison.verdict == Verdict.REVERSED
    script.step = "press"
    script.memo.step += 1
    if script.memo.step == 1:
        _find_weak_spot(script, point, comparison)
        return
    if script.memo.step == FOLLOW_UPS:
        script.say("strain.noted", reason=script.echo(_reason_in(script) or message))
        if not _confront(script, passage):
            script.ask("strain.change_mind")
        return
    _conclude(script, point)


def _reason_in(script: Script) -> str:
    message = script.request.message
    found = cue_in(message, "reason", script.brief.language)
    reason = message[found.end() :].strip(" ,.") if found else ""
    return reason if len(reason.split()) >= MIN_REASON_WORDS else ""


def _find_weak_spot(script: Script, point: Point, comparison: Comparison) -> None:
    message, reason = script.request.message, _reason_in(script)
    used, absolute = script.comparer.stems(reason or message), script.hears("absolute")
    if comparison.verdict == Verdict.REVERSED:
        script.say("strain.reversed", clause=script.echo(comparison.reversed))
        script.ask("strain.burden")
    elif point.question and comparison.verdict == Verdict.RIGHT:
        script.say("strain.conceded")
        script.ask("strain.tempting")
    elif len(used) < MIN_REASON_WORDS:
        script.say("strain.bare", words=script.echo(message))
        script.ask("strain.why")
    elif len(used & script.comparer.stems(point.answer)) >= RESTATED_SHARE * len(used):
        script.say("strain.circular")
        script.ask("strain.why")
    elif absolute and not script.comparer.holds(point.answer, absolute):
        script.say("strain.absolute", cue=absolute)
        script.ask("strain.exception")
    else:
        script.say("strain.rests_on", reason=script.echo(reason or message))
        script.ask("strain.suppose")


def _confront(script: Script, claim: Passage) -> bool:
    """Bring in what the reading offers against the student's side: its reasons, or its limits."""
    related = related_to(script.rhetoric, claim, claim.ids)
    related = [passage for passage in related if passage.sentence.unit == claim.sentence.unit][:CLOSEST]
    signal = "reasons" if script.memo.objects else "limits"
    pointed = next((passage for passage in related if signal in passage.signals), None)
    cases = (passage for passage in related if passage.example in FULL_EXAMPLES or passage.contrast)
    if not (found := pointed or next(cases, None)):
        return False
    script.say(f"strain.{signal}" if pointed else "strain.context")
    script.quote(found, located=False)
    script.memo.said = found.sentence.text
    script.ask("strain.square")
    return True


def _conclude(script: Script, point: Point) -> None:
    """`said` holds the sentence that they were asked to deal with, if there was one."""
    if not script.memo.said:
        script.say("strain.tested", words=script.echo(script.request.message))
        script.settle(point, Outcome.HEARD)
        return
    comparison = script.compare(script.memo.said, script.request.message)
    if comparison.covered or comparison.verdict != Verdict.OFF:
        script.say("strain.engaged", covered=script.named(comparison.covered))
        script.settle(point, Outcome.ALONE)
    else:
        script.say("strain.evaded", missing=script.named(comparison.missing[:1]))
        script.settle(point, Outcome.UNSETTLED)


def be_taught(script: Script) -> None:
    miss = points.next_miss(script)
    passage = script.passage(miss.evidence[0]) if miss else points.next_passage(script, _as_lesson)
    if not passage:
        script.run_out()
        return
    point = points.with_question(script, passage, "novice")
    script.take_up(point)
    script.pose(point.question)


def _as_lesson(passage: Passage) -> float:
    return points.as_key_idea(passage) + bool(passage.defines or points.claim_before_reason(passage))


def prompt_teacher(script: Script, point: Point) -> None:
    if script.memo.step == EXAMPLE_STEP:
        be_taught(script)
        return
    unsaid = script.comparer.stems(point.answer) - script.comparer.stems(
        f"{point.question} {script.memo.said}"
    )
    script.memo.step += 1
    if script.memo.step == 1 and unsaid:
        script.ask("novice.nudge", missing=script.named(script.comparer.phrases(point.answer, unsaid)))
    else:
        _look_it_up(script, point)


def puzzle(script: Script, point: Point) -> None:
    script.step = "puzzle"
    if script.memo.step == EXAMPLE_STEP:
        _take_example(script, point)
        return
    told_before = script.comparer.stems(script.memo.said)
    comparison = script.weigh(point)
    if comparison.verdict == Verdict.RIGHT:
        script.say("novice.understood", words=script.echo(script.request.message))
        script.memo.outcomes[point.evidence[0]] = Outcome.HELPED if script.memo.step else Outcome.ALONE
        script.memo.step = EXAMPLE_STEP
        script.ask("novice.example")
        return
    script.memo.step += 1
    has_asked = any(phrase in script.memo.asked for phrase in comparison.missing[:1])
    is_still_lost = script.memo.step > 1 and (comparison.verdict == Verdict.OFF or has_asked)
    if script.memo.step > FOLLOW_UPS or is_still_lost or not (comparison.missing or comparison.reversed):
        _look_it_up(script, point)
    elif comparison.verdict == Verdict.REVERSED:
        script.say("novice.reversed", clause=script.echo(comparison.reversed))
        script.show(point)
        script.ask("novice.which")
    else:
        news = [phrase for phrase in comparison.covered if not script.comparer.stems(phrase) <= told_before]
        if comparison.verdict == Verdict.OFF and (term := script.term_mistaken()):
            script.say("novice.mistaken", term=term)
        else:
            script.say("novice.followed" if news else "novice.lost", covered=script.named(news))
        script.ask("novice.left_out", missing=script.named(comparison.missing[:1]))


def _look_it_up(script: Script, point: Point) -> None:
    script.say("novice.look")
    script.show(point)
    script.settle(point, Outcome.UNSETTLED)


def _take_example(script: Script, point: Point) -> None:
    passage, message = script.passage(point.evidence[0]), script.request.message
    examples = [
        other
        for other in related_to(script.rhetoric, passage)
        if other.example in FULL_EXAMPLES
        and (other.sentence.unit, other.sentence.block) == (passage.sentence.unit, passage.sentence.block)
    ]
    if examples and script.compare(examples[0].sentence.text, message).verdict == Verdict.RIGHT:
        script.say("novice.same_example")
    elif examples:
        script.say("novice.other_example", words=script.echo(message))
        script.quote(examples[0], located=False)
    else:
        script.say("novice.own_example", words=script.echo(message))
        script.show(point)
    script.drop()

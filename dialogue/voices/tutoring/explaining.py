"""The clarify and technical modes, which explain first and ask afterwards."""

from itertools import groupby

from dialogue.voices.quoting.deal import MIN_QUALITY
from dialogue.voices.quoting.fit import FULL_EXAMPLES
from dialogue.voices.quoting.related import related_to
from dialogue.voices.tutoring import points
from dialogue.voices.tutoring.comparing import Verdict
from dialogue.voices.tutoring.memo import Outcome, Point
from dialogue.voices.tutoring.script import Script
from dialogue.voices.tutoring.tutorial import Miss, Stage
from documents.parsers.document import BlockKind
from documents.rhetoric import Passage
from documents.text import VERBATIM

CLOSEST = 4
MAX_STEPS = 4  # sentences of one passage
LONG_SENTENCE_WORDS = 20
MAX_STEP_WORDS = 90
PER_TERM, PER_DISPLAY = 0.5, 2.0
OUTCOMES = {Verdict.RIGHT: Outcome.ALONE, Verdict.PARTLY: Outcome.HELPED}


def clarify(script: Script) -> None:
    miss = points.next_miss(script)
    passage = script.passage(miss.evidence[0]) if miss else _to_clarify(script)
    if not passage:
        script.run_out()
        return
    point = points.point_of(script, passage)
    script.take_up(point)
    script.step = "explain"
    if miss:
        _go_over(script, miss)
    else:
        script.say("explain_mode.term" if passage.defines else "explain_mode.point", term=passage.defines)
        script.quote(passage, located=False)
    _split(script, passage)
    _add_aid(script, passage)
    script.ask("explain_mode.check_term" if passage.defines else "explain_mode.check", term=passage.defines)


def check(script: Script, point: Point) -> None:
    """The light check gets one answer, and no second round."""
    comparison = script.weigh(point)
    script.step = "feedback"
    script.give_feedback(comparison)
    if comparison.verdict != Verdict.RIGHT:
        script.say("feedback.compare")
        script.show(point)
    script.settle(point, OUTCOMES.get(comparison.verdict, Outcome.UNSETTLED))


def reveal(script: Script, point: Point) -> None:
    script.step = "explain"
    script.say("feedback.stuck")
    script.show(point)
    script.settle(point, Outcome.UNSETTLED)


def _to_clarify(script: Script) -> Passage | None:
    """On entering, what was just said is most likely what puzzled the student."""
    if script.tutorial.stage == Stage.OPENING and script.left_open:
        return script.passage(script.left_open.evidence[0])
    if script.tutorial.stage == Stage.OPENING and script.brief.history:
        fresh = points.fresh_passages(script, script.unit)
        if in_view := [passage for passage in script.request.in_view if passage in fresh]:
            return max(in_view, key=points.as_key_idea)
    return points.next_passage(script, points.as_key_idea)


def _go_over(script: Script, miss: Miss) -> None:
    script.say("miss.asked", prompt=miss.prompt)
    if miss.response:
        script.say("miss.answered", response=script.echo(miss.response))
    else:
        script.say("miss.blank")
    if miss.was_right:
        script.say("miss.was_right")
    elif miss.right:
        script.say("hint.answer_is", right=miss.right.rstrip("."))
    elif miss.feedback:
        script.say("miss.feedback", feedback=miss.feedback)
    elif miss.response:
        missing = script.compare(miss.model_answer, miss.response, miss.prompt).missing
        script.say("miss.lacks", missing=script.named(missing))
    script.say_apart("miss.evidence")
    script.show(points.as_asked(script, miss))
    chosen = miss.response.rstrip(".")
    if not miss.was_right and (confused := script.rhetoric.definition(chosen)):
        script.say("miss.confused", term=confused.defines)
        script.quote(confused)


def _split(script: Script, passage: Passage) -> None:
    if len(passage.sentence.text.split()) >= LONG_SENTENCE_WORDS:
        script.say_steps(passage.sentence)


def _add_aid(script: Script, passage: Passage) -> None:
    related = related_to(script.rhetoric, passage, script.quoted)[:CLOSEST]
    after = [
        p for p in related if (p.sentence.unit, p.sentence.block) == (script.unit, passage.sentence.block)
    ]
    examples = [
        p
        for p in after
        if p.example in FULL_EXAMPLES and script.rhetoric.order(p) > script.rhetoric.order(passage)
    ]
    if examples:
        script.say("clarify.example")
        script.quote(examples[0], located=False)
    elif not _recall_term(script, passage) and after:
        script.say("clarify.related")
        script.quote(after[0], located=False)


def _recall_term(script: Script, passage: Passage, known: tuple[str, ...] = ()) -> bool:
    """Quote the definition of a term that the passage relies on."""
    for term in script.rhetoric.terms_in(passage.sentence):
        definition = script.rhetoric.definition(term)
        if (
            definition
            and definition.quality >= MIN_QUALITY
            and definition.sentence.id not in (*script.quoted, *known)
        ):
            script.say("explain_mode.relies", term=definition.defines)
            script.quote(definition)
            return True
    return False


def dissect(script: Script) -> None:
    miss = points.next_miss(script)
    steps = _paragraph_of(script, script.passage(miss.evidence[0])) if miss else _densest(script)
    if not steps:
        script.run_out()
        return
    point = Point(tuple(passage.sentence.id for passage in steps), "")
    script.take_up(point)
    script.say("technical.missed" if miss else "technical.chosen", title=script.place(script.unit))
    _take_step(script, point)


def next_step(script: Script, point: Point) -> None:
    script.memo.step += 1
    if script.memo.step < len(point.evidence):
        _take_step(script, point)
    else:
        dissect(script)


def check_step(script: Script, point: Point) -> None:
    sentence = script.passage(point.evidence[script.memo.step]).sentence
    script.step = "feedback"
    if sentence.is_prose:
        comparison = script.compare(sentence.text, script.request.message)
        script.give_feedback(comparison)
        script.memo.outcomes[sentence.id] = OUTCOMES.get(comparison.verdict, Outcome.UNSETTLED)
        if comparison.verdict == Verdict.REVERSED:
            script.quote_sentences([sentence], located=False)
            script.ask("technical.again")
            return
    else:
        script.say("technical.unchecked")
    if script.memo.step + 1 < len(point.evidence):
        next_step(script, point)
    else:
        script.say("technical.done")
        script.drop()


def _take_step(script: Script, point: Point) -> None:
    passage = script.passage(point.evidence[script.memo.step])
    script.step = "explain"
    script.say_apart("technical.step", number=str(script.memo.step + 1), count=str(len(point.evidence)))
    script.quote_sentences([passage.sentence], located=False)
    if not passage.sentence.is_prose:
        script.ask("explain.read_display")
        return
    _split(script, passage)
    if passage.defines:
        script.say("technical.defines", term=passage.defines)
    elif passage.example in FULL_EXAMPLES:
        script.say("technical.example")
    elif passage.contrast:
        script.say("technical.contrast", cue=passage.contrast.cue.lower())
    elif passage.claim and f"technical.{passage.claim.form}" in script.phrasebook.says:
        cue = script.rhetoric.vocabulary.uncapitalised(passage.claim.cue)
        script.say(f"technical.{passage.claim.form}", cue=cue, detail=passage.claim.detail)
    _recall_term(script, passage, (*point.evidence, *script.request.heard))
    script.ask("technical.restate")


def _density(script: Script, passage: Passage) -> float:
    words = min(len(passage.sentence.text.split()), MAX_STEP_WORDS) / LONG_SENTENCE_WORDS
    terms = len(script.rhetoric.terms_in(passage.sentence))
    density = words + PER_TERM * terms + PER_DISPLAY * (passage.sentence.kind in VERBATIM)
    return density * points.weight_of(script, passage)


def _steps_in(script: Script, unit: int) -> list[Passage]:
    return [
        passage
        for passage in script.rhetoric.passages(unit)
        if (passage.sentence.is_prose or passage.sentence.kind in (BlockKind.CODE, BlockKind.FORMULA))
        and not passage.asks
        and len(passage.sentence.text.split()) <= MAX_STEP_WORDS
    ]


def _paragraphs(script: Script, unit: int) -> list[list[Passage]]:
    """A formula or a piece of code goes with the paragraph that leads up to it."""
    paragraphs: list[list[Passage]] = []
    for _, group in groupby(_steps_in(script, unit), key=lambda passage: passage.sentence.block):
        block = list(group)
        if paragraphs and not block[0].sentence.is_prose:
            paragraphs[-1] += block
        else:
            paragraphs.append(block)
    return paragraphs


def _paragraph_of(script: Script, focus: Passage) -> list[Passage]:
    paragraph = next((each for each in _paragraphs(script, focus.sentence.unit) if focus in each), [focus])
    start = max(0, min(paragraph.index(focus) - 1, len(paragraph) - MAX_STEPS))
    return paragraph[start : start + MAX_STEPS]


def _densest(script: Script) -> list[Passage]:
    for unit in points.units_ahead(script):
        runs = [
            paragraph[start : start + MAX_STEPS]
            for paragraph in _paragraphs(script, unit)
            for start in range(max(1, len(paragraph) - MAX_STEPS + 1))
            if start == 0 or paragraph[start].sentences[0] == paragraph[start].sentence
        ]
        runs = [run for run in runs if not any(passage.sentence.id in script.used for passage in run)]
        if runs:
            return max(runs, key=lambda run: sum(_density(script, passage) for passage in run))
    return []

"""The clarify and technical modes, which explain first and ask afterwards."""

from itertools import groupby

from dialogue.engine.meaning import Verdict
from dialogue.engine.state import Reason
from dialogue.evidence.evidence import Evidence
from dialogue.evidence.fit import FULL_EXAMPLES
from dialogue.evidence.related import related_to
from dialogue.evidence.shares import MIN_QUALITY
from dialogue.moves import points, teaching
from dialogue.moves.follow_ups import say_steps
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.record import Miss, Record
from dialogue.moves.sketch import Sketch, echo
from dialogue.moves.turns import ask_for_it_back, weak_point
from dialogue.understanding.memo import Outcome, Point
from documents.parsers.document import BlockKind
from documents.rhetoric import Excerpt
from documents.text import VERBATIM

CLOSEST = 4
MAX_STEPS = 4  # sentences of one passage
LONG_SENTENCE_WORDS, MAX_STEP_WORDS = 20, 90
PER_TERM, PER_DISPLAY = 0.5, 2.0
OUTCOMES = {Verdict.RIGHT: Outcome.ALONE, Verdict.PARTLY: Outcome.HELPED}


def clarify(sketch: Sketch, record: Record) -> None:
    miss = points.next_miss(sketch, record)
    passage = sketch.passage(miss.evidence[0]) if miss else _to_clarify(sketch, record)
    if not passage:
        points.run_out(sketch, record)
        return
    points.take_up(sketch, Point((passage.sentence.id,), passage.sentence.text))
    sketch.does(MoveKind.EXPLAIN, "simpler")
    if miss:
        _go_over(sketch, miss)
    else:
        key = "explain_mode.term" if passage.defines else "explain_mode.point"
        sketch.show(key, passage, located=False, term=passage.defines)
    _split(sketch, passage)
    _add_aid(sketch, passage)
    ask_for_it_back(sketch, passage)


def _to_clarify(sketch: Sketch, record: Record) -> Excerpt | None:
    """On entering, what was just said is most likely what puzzled the student."""
    if sketch.cue.reason == Reason.OPENS_MODE:
        left_open, fresh = sketch.scene.memo.point, points.fresh_passages(sketch, sketch.unit)
        if left_open and sketch.scene.memo.unit == sketch.unit:
            return sketch.passage(left_open.evidence[0])
        if in_view := [each for each in fresh if each.sentence in sketch.scene.last_cited]:
            return max(in_view, key=points.as_key_idea)
    return points.next_passage(sketch, record, points.as_key_idea)


def _go_over(sketch: Sketch, miss: Miss) -> None:
    sketch.begin("miss.asked", prompt=miss.prompt)
    sketch.begin("miss.answered" if miss.response else "miss.blank", response=echo(miss.response))
    if miss.was_right:
        sketch.begin("miss.was_right")
    elif miss.right:
        sketch.begin("hint.answer_is", right=miss.right.rstrip("."))
    elif miss.feedback:
        sketch.begin("miss.feedback", feedback=miss.feedback)
    teaching.show_point(sketch, "miss.evidence", points.as_asked(sketch, miss))
    if not miss.was_right and (confused := sketch.rhetoric.definition(miss.response.rstrip("."))):
        sketch.show("miss.confused", confused, term=confused.defines)


def _split(sketch: Sketch, passage: Excerpt) -> None:
    if len(passage.sentence.text.split()) >= LONG_SENTENCE_WORDS:
        say_steps(sketch, passage)


def _add_aid(sketch: Sketch, passage: Excerpt) -> None:
    rhetoric, place = sketch.rhetoric, (passage.sentence.unit, passage.sentence.block)
    related = related_to(rhetoric, passage, sketch.quoted)[:CLOSEST]
    beside = [each for each in related if (each.sentence.unit, each.sentence.block) == place]
    examples = [
        p for p in beside if p.example in FULL_EXAMPLES and rhetoric.order(p) > rhetoric.order(passage)
    ]
    if examples:
        sketch.show("clarify.example", examples[0], located=False)
    elif not _recall_term(sketch, passage) and beside:
        sketch.show("clarify.related", beside[0], located=False)


def _recall_term(sketch: Sketch, passage: Excerpt, known: frozenset[str] = frozenset()) -> bool:
    """Quote the definition of a term that the passage relies on."""
    for definition in filter(
        None, map(sketch.rhetoric.definition, sketch.rhetoric.terms_in(passage.sentence))
    ):
        if definition.quality >= MIN_QUALITY and definition.sentence.id not in known | sketch.quoted:
            sketch.show("explain_mode.relies", definition, term=definition.defines)
            return True
    return False


def dissect(sketch: Sketch, record: Record) -> None:
    miss = points.next_miss(sketch, record)
    steps = _paragraph_of(sketch, sketch.passage(miss.evidence[0])) if miss else _densest(sketch, record)
    if not steps:
        points.run_out(sketch, record)
        return
    point = Point(tuple(passage.sentence.id for passage in steps), steps[0].sentence.text)
    points.take_up(sketch, point)
    sketch.begin("technical.missed" if miss else "technical.chosen", title=sketch.place(sketch.unit))
    _take_step(sketch, point)


def next_step(sketch: Sketch, point: Point, record: Record) -> None:
    if len(point.evidence) > 1:
        _step_on(sketch, point)
    else:
        dissect(sketch, record)


def check_step(sketch: Sketch, point: Point, evidence: Evidence) -> None:
    is_prose = sketch.passage(point.evidence[0]).sentence.is_prose
    if is_prose and evidence.verdict == Verdict.WRONG:
        teaching.mark(sketch, point, evidence)
        return
    sketch.verdict = evidence.verdict if is_prose else Verdict.UNSETTLED
    sketch.memo.outcomes[point.evidence[0]] = OUTCOMES.get(
        sketch.verdict or Verdict.UNSETTLED, Outcome.UNSETTLED
    )
    sketch.begin(f"verdict.{sketch.verdict}" if is_prose else "technical.unchecked")
    if sketch.verdict == Verdict.PARTLY:
        sketch.begin("hint.missing", missing=teaching.named(evidence.missing[:1]))
    if len(point.evidence) > 1:
        _step_on(sketch, point)
    else:
        sketch.say("technical.done")
        sketch.memo.drop()


def _step_on(sketch: Sketch, point: Point) -> None:
    """The open point holds the steps that are left, the one in hand first."""
    done, rest = sketch.memo.step + 1, point.evidence[1:]
    point = Point(rest, sketch.passage(rest[0]).sentence.text)
    sketch.open(point)
    sketch.memo.step = done
    _take_step(sketch, point)


def _take_step(sketch: Sketch, point: Point) -> None:
    passage, done = sketch.passage(point.evidence[0]), sketch.memo.step
    sketch.does(MoveKind.EXPLAIN, "explain" if passage.sentence.is_prose else "display")
    sketch.begin("technical.step", number=str(done + 1), count=str(done + len(point.evidence)))
    sketch.show("", passage.sentence, located=False)
    if not passage.sentence.is_prose:
        return
    _split(sketch, passage)
    if passage.defines:
        sketch.say("technical.defines", term=passage.defines)
    elif passage.example in FULL_EXAMPLES:
        sketch.say("technical.example")
    elif passage.claim:
        sketch.body.append(weak_point(sketch, passage))
    _recall_term(sketch, passage, sketch.scene.heard | set(point.evidence))
    sketch.ask(Phrase("technical.restate"))


def _density(sketch: Sketch, passage: Excerpt) -> float:
    words = min(len(passage.sentence.text.split()), MAX_STEP_WORDS) / LONG_SENTENCE_WORDS
    terms = len(sketch.rhetoric.terms_in(passage.sentence))
    density = words + PER_TERM * terms + PER_DISPLAY * (passage.sentence.kind in VERBATIM)
    return density * points.weight_of(sketch, passage)


def _paragraphs(sketch: Sketch, unit: int) -> list[list[Excerpt]]:
    """A formula or a piece of code goes with the paragraph that leads up to it."""
    steps = [
        passage
        for passage in sketch.rhetoric.passages(unit)
        if (passage.sentence.is_prose or passage.sentence.kind in (BlockKind.CODE, BlockKind.FORMULA))
        and not passage.asks
        and len(passage.sentence.text.split()) <= MAX_STEP_WORDS
    ]
    paragraphs: list[list[Excerpt]] = []
    for _, group in groupby(steps, key=lambda passage: passage.sentence.block):
        block = list(group)
        if paragraphs and not block[0].sentence.is_prose:
            paragraphs[-1] += block
        else:
            paragraphs.append(block)
    return paragraphs


def _paragraph_of(sketch: Sketch, focus: Excerpt) -> list[Excerpt]:
    paragraph = next((each for each in _paragraphs(sketch, focus.sentence.unit) if focus in each), [focus])
    start = max(0, min(paragraph.index(focus) - 1, len(paragraph) - MAX_STEPS))
    return paragraph[start : start + MAX_STEPS]


def _densest(sketch: Sketch, record: Record) -> list[Excerpt]:
    for unit in points.units_ahead(sketch, record):
        runs = [
            paragraph[start : start + MAX_STEPS]
            for paragraph in _paragraphs(sketch, unit)
            for start in range(max(1, len(paragraph) - MAX_STEPS + 1))
            if start == 0 or paragraph[start].sentences[0] == paragraph[start].sentence
        ]
        runs = [run for run in runs if not any(passage.sentence.id in sketch.used for passage in run)]
        if runs:
            return max(runs, key=lambda run: sum(_density(sketch, passage) for passage in run))
    return []

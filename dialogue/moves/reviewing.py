"""Looking back: the review mode, and the summary with which any mode is left."""

from collections import Counter
from collections.abc import Callable

from dialogue.moves import points
from dialogue.moves.move import MoveKind
from dialogue.moves.record import Past, Record
from dialogue.moves.sketch import Sketch
from dialogue.understanding.memo import Outcome

PATTERN = 2  # misses, or requests to explain, before they are called one
NAMED_TOPICS, NAMED_PARTS = 8, 2
PERCENT = 100


def review(sketch: Sketch, record: Record) -> None:
    """The next finding that the record bears out. No model words it: it could only get the figures wrong."""
    sketch.memo.drop()
    for name, finding in FINDINGS.items():
        if name not in sketch.used:
            sketch.used.append(name)
            finding(sketch, record)
            if sketch.body:
                return
    points.run_out(sketch, record)


def _overview(sketch: Sketch, record: Record) -> None:
    past, units = record.past, [unit for unit in sketch.scene.reading.units if unit.sentences]
    percents = [str(round(PERCENT * score)) for score in past.scores]
    key = "review.walked" if past.covered else "review.not_walked"
    sketch.say(key, covered=str(len(past.covered)), units=str(len(units)))
    if len(percents) > 1:
        change = int(percents[-1]) - int(percents[0])
        trend = "rising" if change > 0 else "falling" if change < 0 else "level"
        sketch.say(f"review.{trend}", count=str(len(percents)), first=percents[0], last=percents[-1])
    else:
        sketch.say("review.one_check" if percents else "review.no_check", last="".join(percents))
    _weakest_part(sketch, record)


def _trouble(past: Past) -> Counter[int]:
    return Counter([*(result.unit for result in past.results if result.missed), *past.confusions])


def _weakest_part(sketch: Sketch, record: Record) -> None:
    """Name the part that has given most trouble, and ask for its main point from memory."""
    past, trouble = record.past, _trouble(record.past)
    unit = max(record.units, key=lambda unit: (trouble[unit], unit == sketch.unit))
    here, title = [result.missed for result in past.results if result.unit == unit], sketch.place(unit)
    if any(here):
        sketch.say("review.missed_part", title=title, missed=str(sum(here)), asked=str(len(here)))
    if unit in past.confusions:
        sketch.say("review.confusing_part", title=title)
    missed = [sketch.passage(miss.evidence[0]) for miss in record.misses]
    if passages := [each for each in missed if each.sentence.unit == unit] or points.fresh_passages(
        sketch, unit
    ):
        point, question = points.question_on(sketch, max(passages, key=points.as_key_idea), "question")
        points.take_up(sketch, point)
        sketch.end("review.recall")
        sketch.ask(question)


def _weakest_skill(sketch: Sketch, record: Record) -> None:
    asked = Counter(result.dimension for result in record.past.results)
    missed = Counter(result.dimension for result in record.past.results if result.missed)
    if patterns := [dimension for dimension, count in missed.items() if count >= PATTERN]:
        worst = max(patterns, key=lambda dimension: (missed[dimension] / asked[dimension], missed[dimension]))
        sketch.say(f"review.{worst}", missed=str(missed[worst]), asked=str(asked[worst]))


def _plan(sketch: Sketch, record: Record) -> None:
    past, trouble = record.past, _trouble(record.past)
    unread = [
        unit.position
        for unit in sketch.scene.reading.units
        if unit.sentences and unit.position not in past.covered
    ]
    sketch.say("review.plan")
    if trouble:
        titles = tuple(dict.fromkeys(sketch.place(unit) for unit, _ in trouble.most_common()))
        sketch.say("review.reread", titles=titles[:NAMED_PARTS])
    elif unread:
        sketch.say("review.read_on", title=sketch.place(unread[0]))
    has_missed = any(result.missed for result in past.results)
    sketch.say("review.retake" if has_missed else "review.wait" if past.scores else "review.take_check")
    sketch.spent = True


# In order, by the names that stored memos have for them.
FINDINGS: dict[str, Callable[[Sketch, Record], None]] = {
    "_overview": _overview,
    "_weakest_skill": _weakest_skill,
    "_plan": _plan,
}


def sum_up(sketch: Sketch, record: Record) -> None:
    """What was covered since the panel last spoke, and what comes next."""
    outcomes = sketch.memo.outcomes
    topics = {
        _topic(sketch, sentence): outcome for sentence, outcome in list(outcomes.items())[-NAMED_TOPICS:]
    }
    sketch.does(MoveKind.SUMMARIZE)
    sketch.say("leaving.covered" if topics else "leaving.nothing", topics=tuple(topics))
    for outcome in (Outcome.ALONE, Outcome.HELPED, Outcome.UNSETTLED):
        sketch.say(
            f"leaving.{outcome}",
            topics=tuple(topic for topic, reached in topics.items() if reached == outcome),
        )
    unsettled = [
        sentence
        for sentence, outcome in outcomes.items()
        if outcome == topics.get(_topic(sketch, sentence)) == Outcome.UNSETTLED
    ]
    sketch.show("leaving.keep", *map(sketch.passage, unsettled[-1:]), located=False)
    if record.follows_check:
        sketch.end("leaving.retake")
    elif record.resumes is None:
        sketch.end("leaving.check")
    else:
        sketch.end("leaving.resume", title=sketch.place(record.resumes))
    sketch.memo.drop()
    outcomes.clear()


def _topic(sketch: Sketch, sentence_id: str) -> str:
    passage = sketch.passage(sentence_id)
    return sketch.term_of(passage) or sketch.place(passage.sentence.unit)

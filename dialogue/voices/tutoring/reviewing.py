"""Looking back: the review mode, and the summary with which any mode is left."""

from collections import Counter
from collections.abc import Callable

from dialogue.voices.tutoring import points
from dialogue.voices.tutoring.memo import Outcome
from dialogue.voices.tutoring.script import Script

PATTERN = 2  # misses, or requests to explain, before they are called one
NAMED_TOPICS = 8
PERCENT = 100


def review(script: Script) -> None:
    """The next finding that the record bears out."""
    script.drop()
    script.step = "review"
    for name, finding in FINDINGS.items():
        if name not in script.used:
            script.used.append(name)
            finding(script)
            if script.parts:
                return
    script.run_out()


def _overview(script: Script) -> None:
    record, units = script.tutorial.record, script.brief.reading.units
    percents = [str(round(PERCENT * score)) for score in record.scores]
    script.say(
        "review.walked" if record.covered else "review.not_walked",
        covered=str(len(record.covered)),
        units=str(len(units)),
    )
    if len(percents) > 1:
        change = int(percents[-1]) - int(percents[0])
        trend = "rising" if change > 0 else "falling" if change < 0 else "level"
        script.say(f"review.{trend}", count=str(len(percents)), first=percents[0], last=percents[-1])
    else:
        script.say("review.one_check" if percents else "review.no_check", last="".join(percents))
    _weakest_part(script)


def _trouble(script: Script) -> Counter[int]:
    record = script.tutorial.record
    return Counter([*(result.unit for result in record.results if result.missed), *record.confusions])


def _weakest_part(script: Script) -> None:
    """Name the part that has given most trouble, and ask for its main point from memory."""
    record, trouble = script.tutorial.record, _trouble(script)
    unit = max(script.tutorial.units, key=lambda unit: (trouble[unit], unit == script.unit))
    here = [result.missed for result in record.results if result.unit == unit]
    title = script.place(unit)
    if any(here):
        script.say("review.missed_part", title=title, missed=str(sum(here)), asked=str(len(here)))
    if unit in record.confusions:
        script.say("review.confusing_part", title=title)
    missed = [script.passage(miss.evidence[0]) for miss in script.tutorial.misses]
    passages = [p for p in missed if p.sentence.unit == unit] or points.fresh_passages(script, unit)
    if passages:
        point = points.with_question(script, max(passages, key=points.as_key_idea), "question")
        script.take_up(point)
        script.add_closing(script.word("review.recall"))
        script.pose(point.question)


def _weakest_skill(script: Script) -> None:
    results = script.tutorial.record.results
    asked = Counter(result.dimension for result in results)
    missed = Counter(result.dimension for result in results if result.missed)
    patterns = [dimension for dimension, count in missed.items() if count >= PATTERN]
    if patterns:
        worst = max(patterns, key=lambda dimension: (missed[dimension] / asked[dimension], missed[dimension]))
        script.say(f"review.{worst}", missed=str(missed[worst]), asked=str(asked[worst]))


def _plan(script: Script) -> None:
    record, trouble = script.tutorial.record, _trouble(script)
    unread = [unit.position for unit in script.brief.reading.units if unit.position not in record.covered]
    script.say("review.plan")
    if trouble:
        titles = dict.fromkeys(script.place(unit) for unit, _ in trouble.most_common())
        script.say("review.reread", titles=script.named(list(titles)))
    elif unread:
        script.say("review.read_on", title=script.place(unread[0]))
    has_missed = any(result.missed for result in record.results)
    script.say("review.retake" if has_missed else "review.wait" if record.scores else "review.take_check")
    script.spent = True


# In order, by the names that stored memos have for them.
FINDINGS: dict[str, Callable[[Script], None]] = {
    "_overview": _overview,
    "_weakest_skill": _weakest_skill,
    "_plan": _plan,
}


def sum_up(script: Script) -> None:
    """What was covered since the panel last spoke, and what comes next."""
    outcomes, tutorial = script.memo.outcomes, script.tutorial
    topics = {
        _topic(script, sentence): outcome for sentence, outcome in list(outcomes.items())[-NAMED_TOPICS:]
    }
    script.say("leaving.covered" if topics else "leaving.nothing", topics=script.listing(list(topics)))
    for outcome in (Outcome.ALONE, Outcome.HELPED, Outcome.UNSETTLED):
        named = [topic for topic, reached in topics.items() if reached == outcome]
        script.say(f"leaving.{outcome}", topics=script.listing(named))
    if unsettled := [
        sentence
        for sentence, outcome in outcomes.items()
        if outcome == topics.get(_topic(script, sentence)) == Outcome.UNSETTLED
    ]:
        script.say("leaving.keep")
        script.quote(script.passage(unsettled[-1]), located=False)
    if tutorial.follows_check:
        script.add_closing(script.word("leaving.retake"))
    elif tutorial.resumes is None:
        script.add_closing(script.word("leaving.check"))
    else:
        script.add_closing(script.word("leaving.resume", title=script.place(tutorial.resumes)))
    script.drop()
    outcomes.clear()


def _topic(script: Script, sentence_id: str) -> str:
    passage = script.passage(sentence_id)
    return script.term_of(passage) or script.place(passage.sentence.unit)

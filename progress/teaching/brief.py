"""What to bring to the next class on one reading. Nothing in it names a student."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Avg, Count, IntegerField, Min
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from assessment.models import Question
from courses.sections import Cohort
from documents.models import Reading
from inference.redaction import redact
from progress.teaching.heat import Heat, heat_of
from progress.teaching.items import Item, items_of

MOST_UNITS, MOST_TOPICS, MOST_GAPS, MOST_CLAIMS, MOST_LURES = 20, 6, 5, 3, 3
WORDINGS = 2
HALF = 0.5
FEWEST_LURED, LURE_SHARE = 3, 0.3
SHORTEST_NAME = 3  # letters


class Said(NamedTuple):
    name: str
    text: str


@dataclass(frozen=True)
class Topic:
    students: int
    wordings: list[str]
    unit: Heat | None  # where it came up most


@dataclass(frozen=True)
class Misconception:
    students: int
    wordings: list[str]
    correction: str
    page: int | None
    question: Question | None = None  # where it is a wrong option


def brief_on(reading: Reading, cohort: Cohort) -> dict[str, Any]:
    items = items_of(reading, cohort)
    heats = heat_of(reading, cohort, items)
    answered, gaps = _topics_of(reading, cohort, heats)
    warmest = sorted(heats, key=lambda heat: (not heat.stands_out, -heat.warmth))[:MOST_UNITS]
    return {
        "has_work": any(rate.trials for heat in heats for rate in heat.rates),
        "heats": heats,
        "charted": sorted(warmest, key=lambda heat: heat.number),
        "standouts": [heat for heat in heats if heat.stands_out],
        "topics": answered,
        "gaps": gaps,
        "misconceptions": [*_claims_against(reading, cohort), *_lures_among(items)],
        "flagged": sum(bool(item.flag) and item.question.status != Question.Status.RETIRED for item in items),
    }


def _topics_of(reading: Reading, cohort: Cohort, heats: Sequence[Heat]) -> tuple[list[Topic], list[Topic]]:
    """The commonest among those that the reading answers, and among those that it does not."""
    asks = reading.asks.filter(cohort.has(), topic__isnull=False)
    sizes = asks.values_list("topic").annotate(
        students=Count("student", distinct=True), answered=Avg(Cast("covered", IntegerField()))
    )
    ranked = list(sizes.order_by("-students", "topic"))
    common = [(topic, students) for topic, students, answered in ranked if answered >= HALF][:MOST_TOPICS]
    gaps = [(topic, students) for topic, students, answered in ranked if answered < HALF][:MOST_GAPS]
    shown = asks.filter(topic__in=[topic for topic, _size in common + gaps]).values_list(
        "topic", "unit", "text"
    )
    said: dict[object, list[Said]] = defaultdict(list)
    units: dict[object, Counter[str]] = defaultdict(Counter)
    wordings = shown.annotate(name=Min("student__name"), times=Count("pk")).order_by("-times", "text")
    for topic, unit_id, text, name, times in wordings:
        said[topic].append(Said(name, text))
        units[topic][unit_id] += times
    by_id = {heat.unit.key: heat for heat in heats}

    def topic_of(topic: object, students: int) -> Topic:
        unit_id = max(units[topic], key=units[topic].__getitem__, default="")
        return Topic(students, _wordings(said[topic]), by_id.get(unit_id))

    return [topic_of(*each) for each in common], [topic_of(*each) for each in gaps]


def _claims_against(reading: Reading, cohort: Cohort) -> list[Misconception]:
    """Claims belong together when one sentence corrects them."""
    found = reading.contradictions.filter(
        cohort.has("session__student"), speaker="", session__rehearsal=False
    )
    claims, believers = defaultdict(list), defaultdict(set)
    columns = ("quote", "page", "session__student", "session__student__name", "claim")
    for quote, page, student_id, name, claim in found.values_list(*columns):
        claims[quote, page].append(Said(name, claim))
        believers[quote, page].add(student_id)
    commonest = sorted(claims, key=lambda key: -len(believers[key]))[:MOST_CLAIMS]
    return [Misconception(len(believers[key]), _wordings(claims[key]), *key) for key in commonest]


def _lures_among(items: Iterable[Item]) -> list[Misconception]:
    found = []
    for item in items:
        lure, evidence = item.lure, item.question.evidence
        if lure and evidence and not item.flag and lure.count >= FEWEST_LURED and lure.share >= LURE_SHARE:
            correction = " ".join(sentence["text"] for sentence in evidence)
            found.append(
                Misconception(lure.count, [lure.text], correction, evidence[0]["page"], item.question)
            )
    return sorted(found, key=lambda each: -each.students)[:MOST_LURES]


def _wordings(said: Sequence[Said]) -> list[str]:
    """The first few that differ by more than case and punctuation, as their students typed them."""
    distinct: dict[tuple[str, ...], Said] = {}
    for each in said:
        distinct.setdefault(tuple(re.findall(r"\w+", each.text.casefold())), each)
        if len(distinct) == WORDINGS:
            break
    return [unnamed(each.text, each.name) for each in distinct.values()]


def unnamed(text: str, name: str) -> str:
    """Without contact details or the writer's name. A part of it needs its capital, as "will" is no name."""
    parts = [part for part in name.split() if len(part) >= SHORTEST_NAME]
    if not parts:
        return redact(text)
    whole = f"(?i:{re.escape(name)})"
    pattern = "|".join([whole, *map(re.escape, parts)])
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", _("(name)"), redact(text))

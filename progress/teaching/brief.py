"""What to bring to the next class on one reading. Nothing in it names a student."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from assessment.models import Question
from documents.models import Reading
from inference.redaction import redact
from progress.teaching import roster
from progress.teaching.heat import Heat, heat_of
from progress.teaching.items import Item, items_of

# As much as prints on two pages.
MOST_UNITS, MOST_TOPICS, MOST_GAPS, MOST_CLAIMS, MOST_LURES = 20, 6, 5, 3, 3
WORDINGS = 2
FEWEST_LURED, LURE_SHARE = 3, 0.3
SHORTEST_NAME = 3  # letters


class Said(NamedTuple):
    student_id: int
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


def brief_on(reading: Reading) -> dict[str, Any]:
    items = items_of(reading)
    heats = heat_of(reading, items)
    answered, gaps = _topics_of(reading, heats)
    warmest = sorted(heats, key=lambda heat: (not heat.stands_out, -heat.warmth))[:MOST_UNITS]
    return {
        "has_work": any(rate.trials for heat in heats for rate in heat.rates),
        "heats": heats,
        "charted": sorted(warmest, key=lambda heat: heat.number),
        "standouts": [heat for heat in heats if heat.stands_out],
        "topics": answered,
        "gaps": gaps,
        "misconceptions": [*_claims_against(reading), *_lures_among(items)],
        "flagged": sum(bool(item.flag) and item.question.status != Question.Status.RETIRED for item in items),
    }


def _topics_of(reading: Reading, heats: Sequence[Heat]) -> tuple[list[Topic], list[Topic]]:
    """The commonest among those that the reading answers, and among those that it does not."""
    asks = reading.asks.filter(roster.in_class(reading.course_id), topic__isnull=False).order_by("pk")
    said: dict[object, list[Said]] = defaultdict(list)
    units, covered = defaultdict(list), defaultdict(list)
    columns = ("topic", "unit", "covered", "student", "student__name", "text")
    for topic, unit_id, is_covered, student_id, name, text in asks.values_list(*columns):
        said[topic].append(Said(student_id, name, text))
        units[topic].append(unit_id)
        covered[topic].append(is_covered)
    by_id = {heat.unit.key: heat for heat in heats}

    def topic_of(key: Any) -> Topic:
        [(unit_id, _count)] = Counter(units[key]).most_common(1)
        return Topic(_students(said[key]), _wordings(said[key]), by_id.get(unit_id))

    commonest = sorted(said, key=lambda key: -_students(said[key]))
    gaps = {key for key, votes in covered.items() if votes.count(False) > votes.count(True)}
    return (
        list(map(topic_of, [key for key in commonest if key not in gaps][:MOST_TOPICS])),
        list(map(topic_of, [key for key in commonest if key in gaps][:MOST_GAPS])),
    )


def _claims_against(reading: Reading) -> list[Misconception]:
    """Claims belong together when one sentence corrects them."""
    found = reading.contradictions.filter(
        roster.in_class(reading.course_id, "session__student"), speaker="", session__rehearsal=False
    )
    claims = defaultdict(list)
    columns = ("quote", "page", "session__student", "session__student__name", "claim")
    for quote, page, student_id, name, claim in found.values_list(*columns):
        claims[quote, page].append(Said(student_id, name, claim))
    commonest = sorted(claims, key=lambda key: -_students(claims[key]))[:MOST_CLAIMS]
    return [Misconception(_students(claims[key]), _wordings(claims[key]), *key) for key in commonest]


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


def _students(said: Iterable[Said]) -> int:
    return len({each.student_id for each in said})


def _wordings(said: Sequence[Said]) -> list[str]:
    """The most often used, as their students typed them."""
    alike = defaultdict(list)
    for each in said:
        alike[" ".join(re.findall(r"\w+", each.text.casefold()))].append(each)
    commonest = sorted(alike.values(), key=len, reverse=True)[:WORDINGS]
    return [unnamed(first.text, first.name) for first, *_others in commonest]


def unnamed(text: str, name: str) -> str:
    """Without contact details or the writer's name. A part of it needs its capital, as "will" is no name."""
    parts = [part for part in name.split() if len(part) >= SHORTEST_NAME]
    if not parts:
        return redact(text)
    whole = f"(?i:{re.escape(name)})"
    pattern = "|".join([whole, *map(re.escape, parts)])
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", _("(name)"), redact(text))

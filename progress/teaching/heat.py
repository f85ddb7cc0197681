"""Where in a reading the class had trouble."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median_low

from courses.sections import Cohort
from documents.models import Reading, Unit
from progress.teaching import statistics
from progress.teaching.items import Item
from syllabus.coverage import Walked, Walks
from syllabus.outline import parts_of
from syllabus.queries import outlines_of

SIGNALS = ("clarification", "objection", "wrong")  # the first two are intents
FEWEST_TRIALS = 5  # for a unit to count towards what is typical
FEWEST_TROUBLED = 3
LOWEST_TYPICAL = 0.05  # so that one question does not stand out against a silent class
CLEAR_EXCESS = 0.2  # over the typical share: in a large class, any difference is significant
FALSE_ALARM = 0.05  # for a whole reading
SHADES = 4
DARKEST_SHARE = 0.6


@dataclass(frozen=True)
class Rate:
    count: int
    trials: int

    @property
    def share(self) -> float:
        return self.count / self.trials if self.trials else 0.0

    @property
    def shade(self) -> int:
        return min(SHADES, ceil(SHADES * self.share / DARKEST_SHARE))


@dataclass
class Heat:
    unit: Unit
    rates: list[Rate]  # one for each of SIGNALS
    stands_out: bool = False

    @property
    def number(self) -> int:
        return (self.unit.position or 0) + 1

    @property
    def warmth(self) -> float:
        return sum(rate.share for rate in self.rates)


def heat_of(reading: Reading, cohort: Cohort, items: Sequence[Item]) -> list[Heat]:
    """Requests count students, so that one keen student does not colour a unit."""
    reached = _readers_of(reading, cohort)
    askers: dict[tuple[str, str], set[int]] = defaultdict(set)
    asks = reading.asks.filter(cohort.has())
    for unit_id, intent, student_id in asks.values_list("unit", "intent", "student").distinct():
        askers[unit_id, intent].add(student_id)
        reached[unit_id].add(student_id)
    wrong: Counter[str] = Counter()
    answered: Counter[str] = Counter()
    # A broken question says nothing about its unit.
    for item in (item for item in items if not item.flag):
        wrong[item.question.unit] += item.wrong
        answered[item.question.unit] += item.size
    heats = []
    for unit in reading.version.units.filter(skipped=""):
        requests = [Rate(len(askers[unit.key, intent]), len(reached[unit.key])) for intent in SIGNALS[:-1]]
        heats.append(Heat(unit, [*requests, Rate(wrong[unit.key], answered[unit.key])]))
    mark_standouts(heats)
    return heats


def mark_standouts(heats: Sequence[Heat]) -> None:
    """A unit stands out if it is well above the reading's median unit, by more than chance explains."""
    typical = [_typical([heat.rates[signal] for heat in heats]) for signal in range(len(SIGNALS))]
    for heat in heats:
        known = [
            (rate, usual) for rate, usual in zip(heat.rates, typical, strict=True) if rate.trials and usual
        ]
        if any(rate.count >= FEWEST_TROUBLED and rate.share - usual >= CLEAR_EXCESS for rate, usual in known):
            chances = [statistics.chance_of_at_least(rate.count, rate.trials, usual) for rate, usual in known]
            heat.stands_out = statistics.combined_chance(chances) < FALSE_ALARM / len(heats)


def _typical(rates: Sequence[Rate]) -> float:
    """0 where there is too little to say."""
    shares = [rate.share for rate in rates if rate.trials >= FEWEST_TRIALS]
    return max(LOWEST_TYPICAL, median_low(shares)) if shares else 0.0


def _readers_of(reading: Reading, cohort: Cohort) -> dict[str, set[int]]:
    units = outlines_of([reading.version.pk])[reading.version.pk]
    alike = defaultdict(list)
    for (student_id, _reading_id), walked in Walks(cohort.has(), [reading.pk]).items():
        alike[Walked(walked.covered)].append(student_id)
    parts, readers = parts_of(units), defaultdict(set)
    for walked, students in alike.items():
        for position in walked.covered_among(parts):
            readers[units[position].id].update(students)
    return readers

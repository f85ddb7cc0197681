"""Bayesian knowledge tracing: the chance that a student knows a unit, given their answers in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

PRIOR = 0.4  # knows it before any answer
LEARN = 0.1  # comes to know it from a question and its feedback
SLIP = 0.1  # knows it, and still answers wrongly
# Does not know it, and still earns full marks. True or false takes an explanation as well as the choice.
GUESS = {"true_false": 0.3, "short_answer": 0.1, "essay": 0.1}
FEWEST_OPTIONS = 2
HELP = 0.35  # of those who would not have guessed it, the share who get it from the book or a fresh memory
FRESH = timedelta(days=1)
SHAKY_BELOW, MASTERED_FROM = 0.45, 0.85


class Level(StrEnum):
    SHAKY = "shaky"
    GROWING = "growing"
    MASTERED = "mastered"


class Aid(StrEnum):
    HELPED = "helped"  # with the book open, or within a day of working on the unit
    RECALLED = "recalled"  # with the book closed, a day or more later
    COLD = "cold"  # with the book closed, and no earlier work on the unit


@dataclass(frozen=True)
class Observation:
    kind: str
    score: float  # 0 to 1
    aid: Aid = Aid.COLD
    options: int = 0  # of a multiple-choice question

    @property
    def guess(self) -> float:
        unaided = GUESS.get(self.kind) or 1 / max(self.options, FEWEST_OPTIONS)
        return unaided + (1 - unaided) * HELP if self.aid == Aid.HELPED else unaided


def aid_of(answered_at: datetime, *, open_book: bool, contacts: Iterable[datetime]) -> Aid:
    """`contacts` are the moments at which the student worked on the unit."""
    latest = max((moment for moment in contacts if moment < answered_at), default=None)
    if open_book or (latest and answered_at - latest < FRESH):
        return Aid.HELPED
    return Aid.RECALLED if latest else Aid.COLD


def update(known: float, seen: Observation) -> float:
    """A partial score mixes what a right answer and a wrong one would have shown."""
    if_right = _posterior(known, if_known=1 - SLIP, if_unknown=seen.guess)
    if_wrong = _posterior(known, if_known=SLIP, if_unknown=1 - seen.guess)
    knew = seen.score * if_right + (1 - seen.score) * if_wrong
    return knew + (1 - knew) * LEARN


def trace(observations: Iterable[Observation]) -> float:
    known = PRIOR
    for seen in observations:
        known = update(known, seen)
    return known


def level_of(estimate: float) -> Level:
    if estimate < SHAKY_BELOW:
        return Level.SHAKY
    return Level.MASTERED if estimate >= MASTERED_FROM else Level.GROWING


def _posterior(known: float, *, if_known: float, if_unknown: float) -> float:
    return known * if_known / (known * if_known + (1 - known) * if_unknown)

"""The units of a reading that one student's answers show to need more work."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from assessment.models import Answer, Kind
from dialogue.models import Session
from documents.text import UnitText
from progress.answers import counted_answers, withheld_answers
from progress.mastery import covered_units, masteries_of
from progress.models import Mastery
from progress.tracing import Level

MOST_MISSES = 3  # shown for one unit


@dataclass(frozen=True)
class WeakSpot:
    unit: UnitText
    mastery: Mastery
    misses: list[Answer]


@dataclass(frozen=True)
class Standing:
    weak_spots: list[WeakSpot]  # the weakest first
    checked: int
    not_covered: int


def standing_in(session: Session, units: Sequence[UnitText]) -> Standing:
    """A result that is still withheld counts for nothing here."""
    student, reading = session.student_id, session.reading_id
    withheld = withheld_answers(student)
    masteries = masteries_of(student, [session.course_id], withheld=withheld)
    checked = [(unit, mastery) for unit in units if (mastery := masteries.get((reading, unit.id)))]
    misses = _misses(session, withheld)
    spots = [
        WeakSpot(unit, mastery, misses[unit.id][-MOST_MISSES:])
        for unit, mastery in checked
        if mastery.level == Level.SHAKY or (misses[unit.id] and mastery.level != Level.MASTERED)
    ]
    covered = covered_units(student, [session.course_id])
    return Standing(
        sorted(spots, key=lambda spot: spot.mastery.estimate),
        len(checked),
        sum((reading, unit.id) not in covered for unit in units),
    )


def _misses(session: Session, withheld: Sequence[Answer]) -> dict[str, list[Answer]]:
    """By unit, the questions that were missed the last time that they were asked."""
    answers = counted_answers(session.student_id).filter(reading=session.reading_id).exclude(kind=Kind.ESSAY)
    latest = {answer.question_id: answer for answer in answers.exclude(pk__in=[each.pk for each in withheld])}
    by_unit = defaultdict(list)
    for answer in latest.values():
        if answer.is_miss:
            by_unit[answer.unit].append(answer)
    return by_unit

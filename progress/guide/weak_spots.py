"""The units of a reading that one student's answers show to need more work."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from assessment.models import Answer, Kind
from dialogue.models import Session
from documents.lineage import Lineage
from documents.text import UnitText
from progress.learning.answers import counted_answers, withheld_answers
from progress.learning.mastery import masteries_of
from progress.learning.tracing import Level
from progress.models import Mastery
from syllabus.coverage import walked_by
from syllabus.outline import parts_of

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
    # The session may be of an earlier version than the one that mastery is kept for.
    answers = _misses(session, withheld)
    lineage = Lineage(
        session.reading.version.pk, {*(unit.id for unit in units), *(each.unit for each in answers)}
    )
    misses = defaultdict(list)
    for answer in answers:
        misses[lineage.unit(answer.unit, answer.evidence_ids)].append(answer)
    checked = [
        (unit, mastery) for unit in units if (mastery := masteries.get((reading, lineage.unit(unit.id))))
    ]
    spots = [
        WeakSpot(unit, mastery, misses[mastery.unit][-MOST_MISSES:])
        for unit, mastery in checked
        if mastery.level == Level.SHAKY or (misses[mastery.unit] and mastery.level != Level.MASTERED)
    ]
    extent = walked_by(student, reading).extent_in(parts_of(units))
    return Standing(
        sorted(spots, key=lambda spot: spot.mastery.estimate), len(checked), extent.units - extent.covered
    )


def _misses(session: Session, withheld: Sequence[Answer]) -> list[Answer]:
    """The questions that were missed the last time that they were asked."""
    answers = counted_answers(session.student_id).filter(reading=session.reading_id).exclude(kind=Kind.ESSAY)
    latest = {answer.question_id: answer for answer in answers.exclude(pk__in=[each.pk for each in withheld])}
    return [answer for answer in latest.values() if answer.is_miss]

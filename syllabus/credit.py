"""The rule by which an assignment earns its points. No model's opinion of an answer enters it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from django.db.models import Q

from documents.anchors import Anchors, Runs, from_runs
from documents.text import UnitText
from syllabus.coverage import share_of
from syllabus.models import AssignedReading, Effort
from syllabus.models.assignments import WHOLE
from syllabus.outline import Parts, UnitOutline

SKIMMED_WORDS_A_SECOND = 10  # about three times an ordinary reader's speed
FEWEST_WORDS = 4  # different ones, in an answer
FEWEST_POST_WORDS = 10


class Kind(Enum):
    READING, ANSWER, POST = range(3)


class Deed(NamedTuple):
    runs: Runs
    kind: Kind
    made_at: datetime


@dataclass(frozen=True)
class Credit:
    assigned: AssignedReading  # as it holds for the student
    read: list[int]  # the positions of the units
    answers: int
    posts: int
    earned: float
    lost_to_lateness: float
    is_late: bool  # a unit was read, or points were earned, after the due date

    @property
    def points(self) -> float | None:
        """None for a student who is excused."""
        if self.assigned.excused:
            return None
        return self.earned if self.assigned.awarded is None else self.assigned.awarded


def seconds_for(unit: UnitText | UnitOutline) -> float:
    """The least time in which a unit counts as read."""
    return unit.word_count / SKIMMED_WORDS_A_SECOND


def deeds_of(whose: Q, reading_ids: Iterable[int]) -> dict[tuple[int, int], list[Deed]]:
    """By the ids of the student and the reading."""
    found = defaultdict(list)
    rows = Effort.objects.filter(whose, reading__in=reading_ids)
    for student, reading, runs, answer, post, made_at in rows.values_list(
        "student", "reading", "runs", "answer", "post", "made_at"
    ):
        kind = Kind.POST if post else Kind.ANSWER if answer else Kind.READING
        found[student, reading].append(Deed(runs, kind, made_at))
    return found


def credit_for(assigned: AssignedReading, parts: Parts, deeds: Sequence[Deed]) -> Credit:
    """What was done by the due date counts in full, whatever follows."""
    in_time = [deed for deed in deeds if not assigned.due_at or deed.made_at <= assigned.due_at]
    read, answers, posts, in_all = earned = _earned(assigned, parts, deeds)
    read_in_time, *_, on_time = earned if len(in_time) == len(deeds) else _earned(assigned, parts, in_time)
    lost = (in_all - on_time) * (1 - assigned.late_percent / WHOLE)
    is_late = in_all > on_time or read != read_in_time
    return Credit(assigned, read, answers, posts, round(in_all - lost, 2), round(lost, 2), is_late)


def _earned(
    assigned: AssignedReading, parts: Parts, deeds: Sequence[Deed]
) -> tuple[list[int], int, int, float]:
    """Units count by their sentences, so that to split or merge them changes nobody's points."""
    read = from_runs(run for deed in deeds if deed.kind == Kind.READING for run in deed.runs)
    shares = {position: share_of(part, read) for position, part in parts.items()}
    meant: Anchors = frozenset().union(*parts.values())
    reading = sum(shares[position] * len(part) for position, part in parts.items()) / max(len(meant), 1)
    answers = sum(
        deed.kind == Kind.ANSWER and not (meant & read).isdisjoint(from_runs(deed.runs)) for deed in deeds
    )
    posts = sum(deed.kind == Kind.POST and not meant.isdisjoint(from_runs(deed.runs)) for deed in deeds)
    points = assigned.reading_points * reading
    points += assigned.answer_points * min(answers / max(assigned.answers_wanted, 1), 1)
    points += assigned.post_points * min(posts / max(assigned.posts_wanted, 1), 1)
    return [position for position, share in shares.items() if share == 1], answers, posts, points

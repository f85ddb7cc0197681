"""Item analysis: how each question on a reading has behaved."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median
from typing import NamedTuple

from django.db import models
from django.db.models import F
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext_lazy as _

from assessment.models import PASS_MARK, TELLING, Answer, Kind, Question
from assessment.models.questions import TRUTH_LABELS
from courses.sections import Cohort
from documents.models import Reading
from progress.teaching import statistics

FEWEST_ANSWERS = 10
FEWEST_OTHER_ANSWERS = 3  # to say how strong a student is
# A bank has dozens of questions, so the usual one in twenty would flag a sound one on most readings.
FLAG_CHANCE = 0.005
BACKWARDS = -0.2  # discrimination
HARDLY_ANYONE = 0.25  # the share who pass
NEARLY_EVERYONE = 0.95


class Flag(models.TextChoices):
    WRONG_KEY = "wrong_key", _("Even the stronger students prefer another option. Is the key right?")
    BACKWARDS = "backwards", _("Students who do well on the other questions do worse on this one.")
    UNANSWERABLE = "unanswerable", _("Hardly anyone passes it. Check its wording and its answer.")


class Response(NamedTuple):
    student_id: int
    choice: str
    score: float


@dataclass(frozen=True)
class Option:
    text: str
    count: int
    share: float
    is_key: bool


@dataclass(frozen=True)
class Item:
    question: Question
    responses: Sequence[Response]
    strengths: dict[int, float]  # each student's mean score on the reading's other questions

    @property
    def size(self) -> int:
        return len(self.responses)

    @property
    def is_judged(self) -> bool:
        return self.size >= FEWEST_ANSWERS

    @cached_property
    def mean_score(self) -> float:
        return fmean(response.score for response in self.responses)

    @property
    def is_too_easy(self) -> bool:
        return self.is_judged and self.mean_score >= NEARLY_EVERYONE

    @cached_property
    def wrong(self) -> int:
        """A right choice with a weak explanation is not a wrong answer."""
        key = self.question.key
        return sum(given.choice != key if key else given.score < PASS_MARK for given in self.responses)

    @cached_property
    def discrimination(self) -> float | None:
        pairs = [(given.score, self.strengths[given.student_id]) for given in self._ranked]
        return statistics.correlation(pairs) if len(pairs) >= FEWEST_ANSWERS else None

    @cached_property
    def options(self) -> list[Option]:
        question = self.question
        texts = {option["id"]: option["text"] for option in question.options}
        if question.kind == Kind.TRUE_FALSE:
            texts = dict(TRUTH_LABELS)
        return [
            Option(str(text), self._chosen[name], self._chosen[name] / self.size, name == question.key)
            for name, text in texts.items()
        ]

    @property
    def lure(self) -> Option | None:
        """The wrong option that was chosen most."""
        wrong = [option for option in self.options if option.count and not option.is_key]
        return max(wrong, key=lambda option: option.count, default=None)

    @cached_property
    def flag(self) -> Flag | None:
        if not self.is_judged:
            return None
        if self._has_wrong_key():
            return Flag.WRONG_KEY
        if self._runs_backwards():
            return Flag.BACKWARDS
        fails = statistics.chance_of_at_least(self.wrong, self.size, 1 - HARDLY_ANYONE)
        return Flag.UNANSWERABLE if fails < FLAG_CHANCE else None

    @cached_property
    def _chosen(self) -> Counter[str]:
        return Counter(response.choice for response in self.responses)

    @cached_property
    def _ranked(self) -> list[Response]:
        return [response for response in self.responses if response.student_id in self.strengths]

    def _has_wrong_key(self) -> bool:
        """A hard question also has a popular wrong option, but the stronger half see through it."""
        lure, key = self.lure, self.question.key
        if not lure:
            return False
        beats_key = statistics.chance_of_at_least(lure.count, lure.count + self._chosen[key], 0.5)
        middle = median(self.strengths.values()) if self.strengths else 0
        stronger = [given for given in self._ranked if self.strengths[given.student_id] >= middle]
        chosen = Counter(given.choice for given in stronger or self.responses if given.choice)
        return beats_key < FLAG_CHANCE and chosen[key] < max(chosen.values(), default=0)

    def _runs_backwards(self) -> bool:
        if self.discrimination is None or self.discrimination > BACKWARDS:
            return False
        return statistics.chance_of_correlation_below(self.discrimination, len(self._ranked)) < FLAG_CHANCE


def items_of(reading: Reading, cohort: Cohort) -> list[Item]:
    """Every question that has been answered: the flagged first, and then the hardest."""
    responses = _first_responses(reading, cohort)
    totals: dict[int, float] = defaultdict(float)
    counts: Counter[int] = Counter()
    for given in responses.values():
        for student_id, _choice, score in given:
            totals[student_id] += score
            counts[student_id] += 1

    def strengths(given: Sequence[Response]) -> dict[int, float]:
        return {
            student_id: (totals[student_id] - score) / (counts[student_id] - 1)
            for student_id, _choice, score in given
            if counts[student_id] > FEWEST_OTHER_ANSWERS
        }

    items = [
        Item(question, responses[question.pk], strengths(responses[question.pk]))
        for question in reading.questions.all()
        if question.pk in responses
    ]
    return sorted(items, key=lambda item: (not item.flag, not item.is_judged, item.mean_score))


def _first_responses(reading: Reading, cohort: Cohort) -> dict[int, list[Response]]:
    """Each student's first answer to each question as it now stands, so that a mended one starts afresh."""
    answers = (
        Answer.objects.filter(cohort.has("attempt__student"))
        .filter(TELLING, reading=reading, attempt__rehearsal=False)
        .alias(
            asked_key=Cast(KT("asked__key"), models.TextField()),
            asked_prompt=Cast(KT("asked__prompt"), models.TextField()),
        )
        .filter(asked_key=F("question__key"), asked_prompt=F("question__prompt"))
        .order_by("pk")
    )
    first: dict[int, dict[int, Response]] = defaultdict(dict)
    for question_id, *given in answers.values_list("question", "attempt__student", "choice", "score"):
        response = Response(*given)  # type: ignore[arg-type]
        first[question_id].setdefault(response.student_id, response)
    return {question_id: list(by_student.values()) for question_id, by_student in first.items()}

"""What the class makes of discussions, roles and modes, and what the language model costs."""

from collections import defaultdict
from dataclasses import dataclass, replace
from statistics import fmean, median
from typing import Any

from django.db.models import Avg, Count, F, Q, Sum
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from courses.models import Course
from courses.sections import Cohort
from inference.models import ModelCall
from progress.models import Miss, RoleUse, Tally
from progress.teaching import roster
from progress.teaching.experiments import PERCENT, mode_names
from progress.teaching.statistics import GroupComparison, compare
from roles.phrases import text_in

# By the names under which calls are billed.
PURPOSES = {
    "turn": gettext_lazy("Turns"),
    "reply": gettext_lazy("Replies"),
    "prepared": gettext_lazy("Turns prepared for the class"),
    "speaking": gettext_lazy("Turns and replies"),
    "judging": gettext_lazy("Judging statements"),
    "prepared_ahead": gettext_lazy("Turns prepared ahead of the class"),
    "titles": gettext_lazy("Titling units"),
    "intent": gettext_lazy("Reading messages"),
    "questions": gettext_lazy("Writing questions"),
    "trying_questions": gettext_lazy("Trying questions"),
    "grading": gettext_lazy("Grading"),
    "grading_practice": gettext_lazy("Grading practice"),
}


@dataclass(frozen=True)
class Discussions:
    attempts: int
    followed: int  # attempts that a discussion followed
    mean_messages: float
    median_seconds: float
    misses: list[int]  # that came up again: those not discussed, and those discussed
    gains: GroupComparison  # in the same order, in points; each student's mean counts once in each

    @property
    def share(self) -> float:
        return self.followed / self.attempts if self.attempts else 0.0


def discussions_in(course: Course, cohort: Cohort) -> Discussions:
    attempts = roster.class_attempts(cohort)
    held = Tally.objects.filter(course=course, discusses__in=attempts.values("pk"), actions__gt=0)
    talks = list(held.values_list("discusses", "messages", "seconds"))
    repeated = Miss.objects.filter(cohort.has(), course=course, later_score__isnull=False)
    gain = Avg(F("later_score") - F("score")) * PERCENT
    gains, misses = defaultdict(list), [0, 0]
    for row in repeated.values("student", "discussed").annotate(gain=gain, count=Count("pk")):
        gains[row["discussed"]].append(row["gain"])
        misses[row["discussed"]] += row["count"]
    return Discussions(
        attempts=attempts.count(),
        followed=len({attempt_id for attempt_id, _messages, _seconds in talks}),
        mean_messages=fmean(messages for _attempt, messages, _seconds in talks) if talks else 0,
        median_seconds=median(seconds for _attempt, _messages, seconds in talks) if talks else 0,
        misses=misses,
        gains=compare(gains[False], gains[True]),
    )


@dataclass(frozen=True)
class Use:
    name: str
    students: int
    turns: int
    replies: int

    def __str__(self) -> str:
        return _("turns: %(turns)d · replies: %(replies)d · students: %(students)d") % vars(self)

    @property
    def total(self) -> int:
        return self.turns + self.replies


def use_of_roles(course: Course, cohort: Cohort) -> list[Use]:
    language = get_language() or course.language
    return [replace(use, name=text_in(use.name, language)) for use in _use_by(course, cohort, "role", {})]


def use_of_modes(course: Course, cohort: Cohort) -> list[Use]:
    return _use_by(course, cohort, "mode", mode_names(course))


def _use_by(course: Course, cohort: Cohort, column: str, names: dict[str, str]) -> list[Use]:
    counts = RoleUse.objects.filter(cohort.has(), course=course).values_list(column)
    rows = counts.annotate(Count("student", distinct=True), Sum("turns"), Sum("replies"))
    uses = [Use(names.get(key, key), *figures) for key, *figures in rows]
    return sorted(uses, key=lambda use: (-use.total, use.name))


@dataclass(frozen=True)
class Spending:
    purpose: str
    mode: str
    calls: int
    estimated: int  # calls whose server reported no usage
    input_tokens: int
    cached_tokens: int
    output_tokens: int

    @property
    def cache_share(self) -> float | None:
        return self.cached_tokens / self.input_tokens if self.input_tokens else None


def spending_in(course: Course) -> tuple[list[Spending], Spending]:
    """By purpose and mode, and in all. Rehearsals are in it, since they are paid for too."""
    sums: list[Any] = [
        Count("pk"),
        *(Sum(column) for column in ("input_tokens", "cached_tokens", "output_tokens")),
    ]
    calls = ModelCall.objects.filter(course_id=course.pk).values_list("purpose", "mode")
    rows = calls.annotate(*sums, guessed=Count("pk", filter=Q(estimated=True))).order_by("purpose", "mode")
    names = mode_names(course)
    parts = [
        Spending(str(PURPOSES.get(purpose, purpose)), names.get(mode, mode), count, guessed, *tokens)
        for purpose, mode, count, *tokens, guessed in rows
    ]
    columns = ("calls", "estimated", "input_tokens", "cached_tokens", "output_tokens")
    return parts, Spending("", "", *(sum(getattr(part, column) for part in parts) for column in columns))

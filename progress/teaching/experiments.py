"""Split a class between two values of a setting, tell sessions which one applies, and compare the groups."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Avg, Count, Q, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from courses.access import require_active
from courses.models import Course
from courses.sections import Cohort
from dialogue.engine.state import PANEL
from dialogue.sessions import choices
from progress.models import Experiment, Placement, Tally
from progress.teaching import roster
from progress.teaching.statistics import GroupComparison, compare
from roles.queries import default_panel_for, panels_for, shown_spec

GROUPS = (0, 1)
SECONDS_A_MINUTE = 60
PERCENT = 100


def options_for(course: Course, factor: str) -> dict[str, str]:
    """The values that a setting can take in this course, each with its label."""
    match factor:
        case Experiment.Factor.PANEL:
            return {str(panel.pk): str(panel) for panel in panels_for(course)}
        case Experiment.Factor.OPENING_MODE:
            return mode_names(course)
        case Experiment.Factor.CONTEXT:
            return {
                Course.Context.EXCERPT.value: _("Excerpt"),
                Course.Context.WHOLE.value: _("Whole reading"),
            }
        case Experiment.Factor.DISCUSS:
            return {choices.HIDDEN: _("No Discuss button"), choices.SHOWN: _("Discuss button")}
    return {}


def mode_names(course: Course) -> dict[str, str]:
    modes = shown_spec(default_panel_for(course)).modes
    return {PANEL: _("The whole panel")} | {key: mode.name for key, mode in modes.items()}


@transaction.atomic
def start(
    *, course: Course, factor: str, values: Sequence[str], rng: random.Random | None = None
) -> Experiment:
    """Shuffle the class into two halves. Raises ValidationError."""
    require_active(course)
    options = options_for(course, factor)
    if len(values) != len(GROUPS) or len(set(values) & set(options)) != len(GROUPS):
        raise ValidationError(_("Choose something different for each group."))
    Course.objects.select_for_update(no_key=True).get(pk=course.pk)
    if course.experiments.filter(ended_at=None).exists():
        raise ValidationError(_("An experiment is already running. End it first."))
    labels = [options[value] for value in values]
    experiment = course.experiments.create(
        factor=factor, values=list(values), labels=labels, started_at=timezone.now()
    )
    students = list(Cohort(course.pk).students.order_by("pk").values_list("pk", flat=True))
    groups = [place % len(GROUPS) for place in range(len(students))]
    (rng or random.SystemRandom()).shuffle(groups)
    Placement.objects.bulk_create(
        Placement(experiment=experiment, student_id=student_id, group=group)
        for student_id, group in zip(students, groups, strict=True)
    )
    return experiment


def end(*, experiment: Experiment) -> None:
    require_active(experiment.course)
    Experiment.objects.filter(pk=experiment.pk, ended_at=None).update(ended_at=timezone.now())


def on_setting_wanted(name: str, course_id: int, student_id: int, **_hook: Any) -> str | None:
    running = Experiment.objects.filter(course=course_id, factor=name, ended_at=None).first()
    if not running or not Cohort(course_id).students.filter(pk=student_id).exists():
        return None
    return running.values[_group_of(running, student_id)]


def _group_of(experiment: Experiment, student_id: int) -> int:
    """Someone who joined after the start goes to the smaller group, or else by the toss of a coin."""
    if placement := experiment.placements.filter(student=student_id).first():
        return placement.group
    with transaction.atomic():
        Experiment.objects.select_for_update(no_key=True).get(pk=experiment.pk)
        sizes = dict(experiment.placements.values_list("group").annotate(Count("pk")))
        shuffled = random.SystemRandom().sample(GROUPS, len(GROUPS))
        smaller = min(shuffled, key=lambda group: sizes.get(group, 0))
        placement, _new = experiment.placements.get_or_create(
            student_id=student_id, defaults={"group": smaller}
        )
    return placement.group


@dataclass(frozen=True)
class Outcome:
    name: str
    comparison: GroupComparison


@dataclass(frozen=True)
class Results:
    sizes: list[int]
    main: Outcome  # named beforehand, so that chance has one try
    others: list[Outcome]


def results_of(experiment: Experiment, cohort: Cohort) -> Results:
    """Each student counts once, in the group that was drawn, for what they began while it ran."""
    placed = experiment.placements.filter(cohort.has())
    group_of = dict(placed.values_list("student", "group"))
    meanwhile = Q(started_at__range=(experiment.started_at, experiment.ended_at or timezone.now()))
    attempts = roster.class_attempts(cohort).filter(meanwhile, score__isnull=False)
    scores = dict(attempts.values_list("student").annotate(percent=Avg("score") * PERCENT))
    tallies = Tally.objects.filter(meanwhile, course=experiment.course_id).values("student")
    finished = Count("pk", filter=Q(completed=True, is_study=True))
    totals: list[Any] = list(
        tallies.annotate(done=finished, time=Sum("seconds") / SECONDS_A_MINUTE, said=Sum("messages"))
    )

    def outcome(name: str, values: dict[int, float]) -> Outcome:
        first, second = (
            [value for student, value in values.items() if group_of.get(student) == group] for group in GROUPS
        )
        return Outcome(name, compare(first, second))

    def total(column: str) -> dict[int, float]:
        return dict.fromkeys(group_of, 0.0) | {row["student"]: row[column] for row in totals}

    return Results(
        sizes=[list(group_of.values()).count(group) for group in GROUPS],
        main=outcome(_("Mean score on checks, in percent"), scores),
        others=[
            outcome(_("Sessions completed"), total("done")),
            outcome(_("Minutes on task"), total("time")),
            outcome(_("Messages sent"), total("said")),
        ],
    )

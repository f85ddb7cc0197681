"""What someone has to study, how far they have got, and what comes next."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from assessment.standing import Standing, standings_of
from courses.models import Course
from dialogue.engine.state import Pace
from dialogue.models import Session
from documents.models import Reading
from progress.learning.suggestions import Step, suggest
from roles.defaults import DEFAULT
from roles.models import Panel
from roles.queries import spec_of
from roles.spec import ModeSpec
from syllabus import estimate
from syllabus.coverage import Extent, Walks
from syllabus.credit import Credit, credit_for, deeds_of
from syllabus.exceptions import for_student
from syllabus.models import AssignedReading
from syllabus.opening import open_among
from syllabus.outline import UnitOutline, parts_of
from syllabus.queries import outlines_of

PRESSING = timedelta(days=2)


@dataclass
class Item:
    """An assignment, or a whole reading with no assignment, as it stands for one user."""

    reading: Reading
    assigned: AssignedReading | None = None
    units: Sequence[UnitOutline] = ()
    is_open: bool = True  # to a student
    extent: Extent = field(default_factory=Extent)
    credit: Credit | None = None
    active_at: datetime | None = None  # on any part of the reading
    sessions: list[Session] = field(default_factory=list)  # the latest first
    checks: list[Standing] = field(default_factory=list)  # those that the assignment requires
    minutes: int = 0
    modes: dict[str, ModeSpec] = field(default_factory=dict)

    @property
    def studied(self) -> bool:
        return self.extent.is_complete

    @property
    def checks_owed(self) -> list[Standing]:
        return [standing for standing in self.checks if standing.is_owed]

    @property
    def finished(self) -> bool:
        return self.studied and not self.checks_owed

    @property
    def is_owed(self) -> bool:
        return not self.studied and not (self.assigned and self.assigned.excused)

    @property
    def under_way(self) -> bool:
        is_unended = bool(self.sessions) and not self.sessions[0].completed_at
        return is_unended or (self.extent.is_begun and not self.studied)

    @property
    def overdue(self) -> bool:
        return bool(
            self.assigned and self.assigned.is_past_due and not (self.finished or self.assigned.excused)
        )

    @property
    def stands_alone(self) -> bool:
        """False for a reading that the student knows only through its assignments."""
        return bool(self.assigned or self.sessions or not self.reading.assignments.all())

    @property
    def worked_at(self) -> datetime | None:
        return (
            self.sessions[0].updated_at if self.sessions else self.active_at if self.extent.is_begun else None
        )

    @property
    def study_url(self) -> str:
        if self.assigned:
            return reverse("study-assigned", args=[self.assigned.pk])
        return reverse("study-reading", args=[self.reading.pk])


def items_for(user: User, courses: Sequence[Course]) -> list[Item]:
    """Every assignment, soonest due first, and then every reading. Those not yet open are included."""
    readings = (
        Reading.objects.filter(Q(private_to=None) | Q(private_to=user), course__in=courses, archived=False)
        .select_related("course", "current_version")
        .defer("current_version__outline")
        .prefetch_related("assignments")
    )
    assignments = for_student(user.pk, (each for reading in readings for each in reading.assignments.all()))
    assignments.sort(key=lambda assigned: (assigned.due_at is None, assigned.due_at, assigned.pk))
    outlines = outlines_of({reading.version.pk for reading in readings})
    items = [assigned_item(each, outlines[each.reading.version.pk]) for each in assignments]
    for reading in readings:
        units = outlines[reading.version.pk]
        shown = open_among(units, reading, assignments) if reading.opened or reading.private_to_id else []
        items.append(Item(reading, None, shown or units, is_open=bool(shown)))
    _add_progress(user, courses, items)
    add_estimates(items)
    return items


def assigned_item(assigned: AssignedReading, units: Sequence[UnitOutline]) -> Item:
    within = [units[position] for position in parts_of(units, assigned.anchors)]
    return Item(assigned.reading, assigned, within, is_open=assigned.is_open and bool(within))


def _add_progress(user: User, courses: Sequence[Course], items: Sequence[Item]) -> None:
    sessions, required = defaultdict(list), defaultdict(list)
    mine = Session.objects.filter(student=user, course__in=courses, kind=Session.Kind.STUDY, rehearsal=False)
    for session in mine.order_by("-pk").defer("setup", "snapshot", "partial", "closed"):
        sessions[session.reading_id, session.assigned_id].append(session)
    for standing in standings_of(user, courses):
        required[standing.check.required_by_id].append(standing)
    walks = Walks(Q(student=user), {item.reading.pk for item in items})
    deeds = deeds_of(
        Q(student=user), {item.reading.pk for item in items if item.assigned and item.assigned.points}
    )
    for item in items:
        assigned, key = item.assigned, (user.pk, item.reading.pk)
        parts = parts_of(item.units, assigned.anchors if assigned else None)
        item.extent, item.active_at = walks[key].extent_in(parts), walks[key].active_at
        item.sessions = sessions[item.reading.pk, assigned.pk if assigned else None]
        if assigned:
            item.checks = required[assigned.pk]
            item.credit = credit_for(assigned, parts, deeds[key]) if assigned.points else None


def next_up(items: Sequence[Item]) -> Item | None:
    """Assignments come before other readings. Among either, the one last worked on, or else the first.

    One of which the student has only what they skipped left comes last.
    """
    left = [item for item in items if item.is_open and item.is_owed]
    candidates = [item for item in left if item.assigned] or [
        item for item in left if item.extent.left and item.stands_alone
    ]
    candidates = [item for item in candidates if item.extent.left] or candidates
    return next(iter(last_studied(candidates, 1) or candidates), None)


def better_step(user: User, items: Sequence[Item], checks_due: Sequence[Standing]) -> Step | None:
    """What to suggest in place of `next_up`, if anything. A deadline comes first, then work under way."""
    now, reading = timezone.now(), next_up(items)
    unstudied = {item.assigned.pk for item in items if item.assigned and item.is_owed}
    ready = [each for each in checks_due if each.may_start and each.check.required_by_id not in unstudied]
    soon = now + PRESSING
    due_at = (reading and reading.assigned and reading.assigned.due_at) or soon
    for standing in ready:
        closes_at = standing.check.closes_at
        if standing.under_way or (closes_at and closes_at < soon and not now < due_at < closes_at):
            return _check_step(standing)
    if reading and (reading.under_way or due_at < soon):
        return None
    if owed := [each for each in ready if each.check.required_by_id or not reading]:
        return _check_step(owed[0])
    studied = {item.reading: item.assigned for item in items if item.studied and item.is_open}
    step = suggest(user, studied, now)
    return step if step and (step.timely or not reading) else None


def _check_step(standing: Standing) -> Step:
    check = standing.check
    reason = _("A graded check in %(course)s.") % {"course": check.course}
    return Step(check.title, reason, _("Go to the check"), check.get_absolute_url())


def last_studied(items: Sequence[Item], count: int) -> list[Item]:
    begun = [(at, item) for item in items if item.is_open and item.stands_alone and (at := item.worked_at)]
    return [item for _, item in sorted(begun, key=lambda pair: pair[0], reverse=True)[:count]]


def add_estimates(items: Sequence[Item]) -> None:
    for item, version_id in zip(items, _panel_versions(items), strict=True):
        pace = Pace(item.assigned.pace) if item.assigned else Pace.FULL
        item.minutes = estimate.minutes(item.units, pace.turns(len(spec_of(version_id).roles)))


def add_modes(items: Sequence[Item]) -> None:
    """As the panel that would lead them names them."""
    for item, version_id in zip(items, _panel_versions(items), strict=True):
        seated = item.sessions[0].panel_version_id if item.sessions else version_id
        item.modes = spec_of(seated, get_language()).modes


def _panel_versions(items: Sequence[Item]) -> list[int]:
    """The version that a new session on each would seat, in one query."""
    courses = {item.reading.course_id for item in items}
    panels = Panel.objects.filter(Q(course__in=courses) | Q(course=None), retired=False)
    versions: dict[int | None, int] = {}  # by the panel's id
    defaults: dict[int | None, int] = {}  # by the course's id; None for the built-in default
    for panel in panels:
        assert panel.current_version_id, "A panel is created together with its first version."
        versions[panel.pk] = panel.current_version_id
        if panel.is_default or panel.builtin == DEFAULT:
            defaults[panel.course_id] = panel.current_version_id
    return [
        versions.get(item.assigned.panel_id if item.assigned else None)
        or defaults.get(item.reading.course_id, defaults[None])
        for item in items
    ]

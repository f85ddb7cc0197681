"""What someone has to study, how far they have got, and what comes next."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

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
from progress.suggestions import Step, suggest
from roles.defaults import DEFAULT
from roles.models import Panel
from roles.queries import spec_of
from roles.spec import ModeSpec
from syllabus import estimate
from syllabus.models import AssignedReading
from syllabus.queries import is_released, outlines_of
from syllabus.sections import positions

PRESSING = timedelta(days=2)


@dataclass
class Item:
    """An assignment, or a whole reading with no assignment, as it stands for one user."""

    reading: Reading
    assigned: AssignedReading | None = None
    sessions: list[Session] = field(default_factory=list)  # the latest first
    checks: list[Standing] = field(default_factory=list)  # those that the assignment requires
    minutes: int = 0
    modes: dict[str, ModeSpec] = field(default_factory=dict)

    @property
    def studied(self) -> bool:
        return any(session.completed_at for session in self.sessions)

    @property
    def checks_owed(self) -> list[Standing]:
        return [standing for standing in self.checks if not standing.taken]

    @property
    def finished(self) -> bool:
        """Studying it again does not undo it."""
        return self.studied and not self.checks_owed

    @property
    def under_way(self) -> Session | None:
        return self.sessions[0] if self.sessions and not self.sessions[0].completed_at else None

    @property
    def is_open(self) -> bool:
        return self.assigned.is_open if self.assigned else is_released(self.reading)

    @property
    def overdue(self) -> bool:
        due_at = self.assigned and self.assigned.due_at
        return bool(due_at and due_at < timezone.now() and not self.finished)

    @property
    def starts_afresh(self) -> bool:
        """Whether Study must pass over an earlier session: a finished one, or one on an assigned part."""
        may_have_others = not self.assigned and bool(self.reading.assignments.all())
        return not self.under_way and (bool(self.sessions) or may_have_others)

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
    sessions = defaultdict(list)
    mine = Session.objects.filter(student=user, course__in=courses, kind=Session.Kind.STUDY, rehearsal=False)
    for session in mine.order_by("-pk").defer("setup", "snapshot", "partial"):
        sessions[session.reading_id, session.assigned_id].append(session)
    assignments = [assigned for reading in readings for assigned in reading.assignments.all()]
    assignments.sort(key=lambda assigned: (assigned.due_at is None, assigned.due_at, assigned.pk))
    required = defaultdict(list)
    for standing in standings_of(user, courses):
        required[standing.check.required_by_id].append(standing)
    items = [
        Item(each.reading, each, sessions[each.reading_id, each.pk], required[each.pk])
        for each in assignments
    ]
    items += [Item(reading, None, sessions[reading.pk, None]) for reading in readings]
    add_estimates(items)
    return items


def next_up(items: Sequence[Item]) -> Item | None:
    """Assignments come before other readings. Among either, the one last worked on, or else the first."""
    left = [item for item in items if item.is_open and not item.studied]
    candidates = [item for item in left if item.assigned] or [
        item for item in left if item.under_way or not item.reading.assignments.all()
    ]
    begun = [item for item in candidates if item.under_way]
    if begun:
        return max(begun, key=lambda item: item.sessions[0].updated_at)
    return next(iter(candidates), None)


def better_step(user: User, items: Sequence[Item], checks_due: Sequence[Standing]) -> Step | None:
    """What to suggest in place of `next_up`, if anything. A deadline comes first, then work under way."""
    now, reading = timezone.now(), next_up(items)
    unstudied = {item.assigned.pk for item in items if item.assigned and not item.studied}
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
    begun = [item for item in items if item.is_open and item.sessions]
    return sorted(begun, key=lambda item: item.sessions[0].updated_at, reverse=True)[:count]


def add_estimates(items: Sequence[Item]) -> None:
    outlines = outlines_of({item.reading.version.pk for item in items})
    for item, version_id in zip(items, _panel_versions(items), strict=True):
        units = outlines[item.reading.version.pk]
        assigned = item.assigned or AssignedReading()
        turns = Pace(assigned.pace).turns(len(spec_of(version_id).roles))
        in_range = [units[position] for position in positions(units, assigned.start, assigned.end)]
        item.minutes = estimate.minutes(in_range, turns)


def add_modes(items: Sequence[Item]) -> None:
    """As the panel that would lead them names them."""
    for item, version_id in zip(items, _panel_versions(items), strict=True):
        seated = item.sessions[0].panel_version_id if item.sessions else version_id
        item.modes = spec_of(seated, get_language()).modes


def _panel_versions(items: Sequence[Item]) -> list[int]:
    """The version that a new session on each would seat, in one query."""
    courses = {item.reading.course_id for item in items}
    panels = Panel.objects.filter(Q(course__in=courses) | Q(course=None))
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

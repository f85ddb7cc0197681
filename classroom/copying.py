"""Copy a course for a new term. To bring something more along, add a step to STEPS."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from assessment.models import Question
from assessment.services import copy_bank, copy_check
from courses.models import Course
from courses.services import create_course
from documents.models import Reading
from documents.services import copy_reading
from roles.models import Panel
from roles.services import copy_panel, make_default
from syllabus.forms import CREDIT_FIELDS
from syllabus.models import AssignedReading, GuidingQuestion, Pin, StandingAnswer

SETTINGS = ["language", "context", "redact", "shares_transcripts", "daily_tokens", "student_daily_tokens"]
ASSIGNED = [
    "runs",
    "first_title",
    "last_title",
    "pace",
    "reminds",
    "instructions",
    "goals",
    "aimed",
    *CREDIT_FIELDS,
]


@dataclass
class Copy:
    source: Course
    target: Course
    by: User
    shift: timedelta
    # What earlier steps made, by the id of the original.
    panels: dict[int | None, Panel] = field(default_factory=dict)
    readings: dict[int, Reading] = field(default_factory=dict)
    assignments: dict[int, AssignedReading] = field(default_factory=dict)
    questions: dict[int, Question] = field(default_factory=dict)

    def shifted(self, moment: datetime | None) -> datetime | None:
        """At the same time on the user's clock, whatever summer time does in between."""
        return moment and timezone.localtime(moment) + self.shift


def _assignments_of(course: Course) -> QuerySet[AssignedReading]:
    return AssignedReading.objects.filter(reading__course=course, reading__archived=False)


def first_day(course: Course) -> date | None:
    """The earliest date in the course, from which all others are measured."""
    pairs = [
        *_assignments_of(course).values_list("opens_at", "due_at"),
        *course.checks.values_list("opens_at", "closes_at"),
    ]
    return min((timezone.localdate(moment) for pair in pairs for moment in pair if moment), default=None)


def _copy_settings(copy: Copy) -> None:
    for name in SETTINGS:
        setattr(copy.target, name, getattr(copy.source, name))
    copy.target.save(update_fields=SETTINGS)


def _copy_panels(copy: Copy) -> None:
    for panel in copy.source.panels.filter(retired=False):
        twin = copy.panels[panel.pk] = copy_panel(panel=panel, course=copy.target, author=copy.by)
        if panel.is_default:
            make_default(panel=twin)
    withheld = copy.source.withheld_panels.filter(retired=False)
    copy.target.withheld_panels.set(copy.panels.get(panel.pk, panel) for panel in withheld)


def _copy_readings(copy: Copy) -> None:
    for reading in copy.source.readings.filter(private_to=None, archived=False):
        copy.readings[reading.pk] = copy_reading(reading=reading, course=copy.target)


def _copy_assignments(copy: Copy) -> None:
    for assigned in _assignments_of(copy.source):
        is_builtin = assigned.panel and assigned.panel.is_builtin
        copy.assignments[assigned.pk] = AssignedReading.objects.create(
            reading=copy.readings[assigned.reading_id],
            **{name: getattr(assigned, name) for name in ASSIGNED},
            panel=assigned.panel if is_builtin else copy.panels.get(assigned.panel_id),
            opens_at=copy.shifted(assigned.opens_at),
            due_at=copy.shifted(assigned.due_at),
        )


def _copy_aims(copy: Copy) -> None:
    """A copied reading keeps its anchors."""
    for question in GuidingQuestion.objects.filter(assigned__in=copy.assignments):
        question.pk, question.assigned = None, copy.assignments[question.assigned_id]
        question.save()
    for notes in (Pin.objects.all(), StandingAnswer.objects.filter(carried=True)):
        for note in notes.filter(reading__in=copy.readings):
            note.pk, note.reading = None, copy.readings[note.reading_id]
            note.save()


def _copy_questions(copy: Copy) -> None:
    for reading in copy.source.readings.filter(pk__in=copy.readings):
        copy.questions |= copy_bank(reading=reading, twin=copy.readings[reading.pk])


def _copy_checks(copy: Copy) -> None:
    """A check is left behind with any archived reading that it covers."""
    for check in copy.source.checks.exclude(readings__archived=True):
        readings = [copy.readings[reading.pk] for reading in check.readings.all()]
        questions = [copy.questions[question.pk] for question in check.questions.all()]
        check.course, check.required_by = copy.target, copy.assignments.get(check.required_by_id or 0)
        check.opens_at, check.closes_at = copy.shifted(check.opens_at), copy.shifted(check.closes_at)
        copy_check(check=check, readings=readings, questions=questions)


STEPS: list[Callable[[Copy], None]] = [
    _copy_settings,
    _copy_panels,
    _copy_readings,
    _copy_assignments,
    _copy_aims,
    _copy_questions,
    _copy_checks,
]


@transaction.atomic
def copy_course(*, course: Course, title: str, by: User, starts: date | None = None) -> Course:
    """The user owns the copy and is alone in it. `starts` is what the course's first date becomes."""
    started = first_day(course)
    shift = starts - started if starts and started else timedelta()
    copy = Copy(course, create_course(title=title, owner=by), by, shift)
    for step in STEPS:
        step(copy)
    return copy.target

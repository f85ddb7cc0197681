"""A student's own dates, for the calendar program of their choice."""

from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from accounts.models import User
from assessment.models import Check
from courses.access import Rank
from courses.models import Course
from syllabus.exceptions import for_student
from syllabus.queries import assignments

REFRESH = timedelta(hours=1)


def feed_of(student: User) -> bytes:
    calendar = Calendar.new(name="RQSM", uid=f"student-{student.pk}@{_host()}", refresh_interval=REFRESH)
    courses = Course.objects.filter(enrolments__user=student, enrolments__rank=Rank.STUDENT, archived=False)
    for assigned in for_student(
        student.pk, assignments().filter(reading__course__in=courses, reading__archived=False)
    ):
        if assigned.due_at and not assigned.excused:
            title, course = _("Due: %(work)s") % {"work": assigned}, assigned.reading.course
            calendar.add_component(_event(f"assigned-{assigned.pk}", title, assigned.due_at, course))
    for check in for_student(student.pk, Check.objects.filter(course__in=courses).select_related("course")):
        if check.closes_at and not check.excused:
            title = _("Closes: %(work)s") % {"work": check}
            calendar.add_component(_event(f"check-{check.pk}", title, check.closes_at, check.course))
    return calendar.to_ical()


def _event(name: str, title: str, moment: datetime, course: Course) -> Event:
    """Its id stays the same, so that a calendar moves it when the date changes."""
    event = Event.new(
        uid=f"{name}@{_host()}",
        summary=title,
        description=course.title,
        start=moment,
        end=moment,
        stamp=timezone.now(),
    )
    event.add("url", settings.RQSM_URL + course.get_absolute_url())
    return event


def _host() -> str:
    return urlsplit(settings.RQSM_URL).netloc

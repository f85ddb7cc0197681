from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from courses.access import Rank, Visitor, fetch, holds
from courses.models import Course
from documents import hooks
from documents.held import held_text
from documents.models import Reading, ReadingVersion, Unit, Upload
from documents.text import ReadingText


def text_of(version_id: int, closed: Collection[int] = ()) -> ReadingText:
    """A process reads a version once. Titles that are written later reach it within seconds.

    The units at the `closed` positions are empty, so that nothing can quote them or show them.
    """
    held = held_text(version_id)
    held.take_new_titles()
    return held.without(frozenset(closed)) if closed else held.text


def units_of(version: ReadingVersion) -> list[Unit]:
    """Every part in order, skipped ones too. Sentences and vectors are read only when asked for."""
    return list(version.units.select_related("passage").defer("passage__pieces", "passage__vectors"))


def queues_of(version: ReadingVersion) -> list[list[str]]:
    """The names of the roles in each studied unit's queue."""
    answers = hooks.queues_wanted.send(
        ReadingVersion, course_id=version.reading.course_id, version_id=version.pk
    )
    return next((queues for _, queues in answers), [])  # type: ignore[misc]


def _visible(user: Visitor) -> QuerySet[Reading]:
    """A private reading is hidden from everyone else, instructors included."""
    return Reading.objects.filter(Q(private_to=None) | Q(private_to=user.pk))


def readings_for(user: Visitor, course: Course, *, archived: bool = False) -> QuerySet[Reading]:
    """The course's readings and the user's private ones; none for an outsider."""
    rows = _visible(user).filter(course=course, archived=archived).select_related("current_version")
    rows = rows.defer("current_version__outline")
    return rows if holds(user, course.pk, Rank.STUDENT) else rows.none()


def fetch_reading(user: Visitor, pk: int, *, rank: Rank = Rank.STUDENT) -> Reading:
    """An archived reading is found too, since sessions under way still need it."""
    return fetch(_visible(user).select_related("course", "current_version"), user, pk, rank=rank)


def fetch_own_reading(user: Visitor, pk: int) -> Reading:
    """One that the user may archive or delete: their private reading, or any in a course that they teach."""
    reading = fetch_reading(user, pk)
    return reading if reading.private_to_id else fetch_reading(user, pk, rank=Rank.INSTRUCTOR)


def fetch_version(user: Visitor, pk: int) -> tuple[ReadingVersion, frozenset[int]]:
    """With the positions of the units that are not open to the user. Some must be."""
    rows = ReadingVersion.objects.filter(reading__in=_visible(user)).select_related("source", "reading")
    version = fetch(rows.defer("outline"), user, pk, through="reading__course")
    answers: Any = hooks.closed_units_wanted.send(Reading, user=user, version=version)
    closed = frozenset(position for _, answer in answers for position in answer)
    if len(closed) == version.unit_count:
        raise PermissionDenied(gettext("This reading has not opened yet."))
    return version, closed


def fetch_upload(user: Visitor, pk: int) -> Upload:
    return fetch(Upload.objects.filter(user=user.pk), user, pk)


def uploads_for(user: Visitor, course: Course) -> QuerySet[Upload]:
    rows = Upload.objects.filter(course=course, user=user.pk).select_related("reading__current_version")
    return rows.defer("reading__current_version__outline").order_by("-pk")


def may_upload(user: Visitor, course: Course, *, private: bool) -> bool:
    if private:
        return settings.RQSM_PRIVATE_READINGS and holds(user, course.pk, Rank.STUDENT)
    return holds(user, course.pk, Rank.INSTRUCTOR)

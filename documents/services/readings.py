from contextlib import suppress

from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.utils import timezone

from courses.models import Course
from documents.models import Reading, ReadingVersion
from documents.queries import units_of
from documents.versions import publish


@transaction.atomic
def copy_reading(*, reading: Reading, course: Course) -> Reading:
    """The current version, edits included, as a new reading. It shares the file and the vectors."""
    version = ReadingVersion.objects.get(pk=reading.version.pk)
    twin = Reading.objects.create(
        course=course,
        title=reading.title,
        private_to=reading.private_to,
        opened=reading.opened and not reading.assignments.exists(),  # else its assignments open it
        anchors_given=reading.anchors_given,
    )
    publish(reading=twin, like=version, units=units_of(version), change=ReadingVersion.Change.COPY)
    return twin


def open_reading(*, reading: Reading, opened: bool = True) -> None:
    reading.opened = opened
    reading.save(update_fields=["opened"])


def archive_reading(*, reading: Reading, archived: bool = True) -> None:
    """Take it off the course's list, or put it back. Sessions keep their versions."""
    if archived and not reading.archived:
        reading.archived_at = timezone.now()
    reading.archived = archived
    reading.save(update_fields=["archived", "archived_at"])


def delete_reading(*, reading: Reading) -> bool:
    """Delete it, unless it is assigned or one of its versions is pinned: then archive it. False if so."""
    with suppress(ProtectedError, RestrictedError), transaction.atomic():
        if not reading.assignments.exists():
            reading.delete()
            return True
    archive_reading(reading=reading)
    return False

"""Which session Study leads to."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from courses import access
from dialogue.engine import events
from dialogue.engine.state import Pace
from dialogue.models import Session
from dialogue.sessions import choices, log, queries, services
from documents.models import Reading
from syllabus.coverage import share_of, walked_by
from syllabus.models import AssignedReading
from syllabus.opening import open_units
from syllabus.outline import Parts, anchors_of, parts_of
from syllabus.queries import outlines_of


def open_session(
    *, student: User, reading: Reading, assigned: AssignedReading | None = None, again: bool = False
) -> Session:
    """The student's latest on it, if that will still do. A new one goes on from what they have covered."""
    with transaction.atomic():
        # So that a double click starts one.
        list(student.enrolments.select_for_update().filter(course=reading.course_id))
        parts = parts_for(student, reading, assigned)
        covered = walked_by(student.pk, reading.pk).covered_among(parts)
        has_more, latest = len(covered) < len(parts), queries.latest_session(student, reading, assigned)
        may_start = bool(parts) and not reading.archived and not reading.course.archived
        if (
            latest
            and not again
            and (not may_start or (holds(latest, parts) and not (has_more and latest.snapshot["ended"])))
        ):
            return latest
        access.require_active(reading.course)
        if not may_start:
            raise PermissionDenied(_("This reading is not open for study."))
        panels = (choices.panel_for(reading.course_id, student.pk), assigned and assigned.panel)
        session = services.start_session(
            student=student,
            reading=reading,
            panel=next((panel for panel in panels if panel and not panel.retired), None),
            pace=Pace(assigned.pace) if assigned else Pace.FULL,
            assigned=assigned,
            covered=covered if has_more and not again else (),
        )
    if mode := choices.opening_mode_for(reading.course_id, student.pk):
        return services.append(session_id=session.pk, event=events.ModeSwitched(mode)).session
    return session


def parts_for(student: User, reading: Reading, assigned: AssignedReading | None) -> Parts:
    return parts_of(open_units(student, [reading]).get(reading, ()), assigned.anchors if assigned else None)


def holds(session: Session, parts: Parts) -> bool:
    """Whether it is a way through this text, in whichever version."""
    units = outlines_of([session.reading_version_id])[session.reading_version_id]
    own = [
        anchors
        for position in log.load_setup(session.setup).units
        if (anchors := anchors_of(units[position]))
    ]
    wanted, held = frozenset().union(*parts.values()), frozenset().union(*own)
    return all(share_of(part, held) == 1 for part in parts.values()) and not any(map(wanted.isdisjoint, own))

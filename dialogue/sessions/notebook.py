"""The notebook: what lasts from a student's sessions. Every role is told it, and the student can edit it."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from dialogue.engine import events
from dialogue.engine.state import State, Work
from dialogue.models import Note, Session
from dialogue.sessions.live import LiveSession
from dialogue.understanding.requests import Constraint, merged, read_request

MOST_NOTES = 100
MOST_CHARACTERS = 1000


def notes_of(session: Session) -> list[Note]:
    return list(Note.objects.filter(student=session.student_id, course=session.course_id))


def standing_constraint(live: LiveSession, notes: Sequence[Note]) -> Constraint:
    """Read from the notes' own words, so that editing or deleting one changes how the panel answers."""
    language = live.session.course.language
    constraints = (
        read_request(note.text, comparing=False, panel=live.panel, language=language).constraint
        for note in notes
        if note.kind == Note.Kind.CONSTRAINT
    )
    return reduce(merged, constraints, Constraint())


def write(*, session: Session, kind: str, text: str) -> bool:
    """False if the notebook is full. A note that is written again moves to the end, where it counts most."""
    text, notes = (
        text[:MOST_CHARACTERS],
        Note.objects.filter(student=session.student_id, course=session.course_id),
    )
    notes.filter(kind=kind, text__iexact=text).delete()
    if notes.count() >= MOST_NOTES:
        return False
    Note.objects.create(student_id=session.student_id, course_id=session.course_id, kind=kind, text=text)
    return True


def is_lasting(work: Work) -> bool:
    """A time limit is not, as it holds for one sitting."""
    is_for_today = work.kind == Note.Kind.CONSTRAINT and not Constraint(**work.constraint).touches_turn
    return work.kind in Note.Kind.values and not is_for_today


def on_event_appended(live: LiveSession, event: events.Event, before: State, **hook: Any) -> None:
    """What is said on a side track is noted only if the student keeps it."""
    if (
        isinstance(event, events.MessageHeard)
        and event.work
        and is_lasting(event.work)
        and not live.session.parent_id
    ):
        write(session=live.session, kind=event.work.kind, text=event.asked or before.inbox[0].text)

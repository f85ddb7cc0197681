"""Who may read a whole transcript."""

from typing import Any

from django.db.models import QuerySet

from courses.access import Rank, Visitor, holds
from courses.models import Course
from dialogue.engine import events
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from progress.models import SharedTranscript


def on_event_appended(*, live: LiveSession, event: events.Event, **_hook: Any) -> None:
    """In the transaction that starts the session, so that its page says so before the first word."""
    session = live.session
    if not isinstance(event, events.Started) or session.rehearsal:
        return
    if session.course.shares_transcripts and not session.reading.private_to_id:
        SharedTranscript.objects.create(session=session)


def shared_sessions(course: Course | int) -> QuerySet[Session]:
    """Those that began while the course shared transcripts, for as long as it still does."""
    return Session.objects.filter(course=course, course__shares_transcripts=True, sharing__isnull=False)


def may_read_transcript(user: Visitor, session: Session) -> bool:
    if user.pk == session.student_id:
        return holds(user, session.course_id, Rank.STUDENT)
    is_shared = shared_sessions(session.course_id).filter(pk=session.pk).exists()
    return is_shared and holds(user, session.course_id, Rank.ASSISTANT)

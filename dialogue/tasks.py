from datetime import timedelta
from typing import Any

from celery import shared_task
from django.utils import timezone

from dialogue.engine import events
from dialogue.engine.state import Pace, State
from dialogue.floor import preparing
from dialogue.floor.prepared import ClassTurns
from dialogue.sessions.live import LiveSession
from documents.models import ReadingVersion
from documents.titling import want_titles
from inference.purposes import available, expected
from roles.queries import default_panel_for

# Enough to be ready before the student is, without working through a textbook that nobody opens.
UNITS_AHEAD = 2
FIRST_STUDENT = timedelta(minutes=30)  # a guess at how soon a new reading is opened


@shared_task
def write_turns() -> None:
    if available() and preparing.write_next():
        write_turns.delay()


@shared_task
def prepare_opening(panel_version_id: int, reading_version_id: int) -> None:
    version = ReadingVersion.objects.filter(pk=reading_version_id, reading__private_to=None).first()
    # Other panels get their turns when they are assigned, or a session with them begins.
    if version and default_panel_for(version.reading.course_id).current_version_id == panel_version_id:
        turns = ClassTurns(version.reading.course, reading_version_id, panel_version_id)
        preparing.want(
            turns, range(min(UNITS_AHEAD, version.unit_count)), Pace.FULL, timezone.now() + FIRST_STUDENT
        )
        write_turns.delay()


@shared_task
def prepare_ahead(session_id: int) -> None:
    live = LiveSession.load(session_id)
    state = live.state
    later = [unit for unit in state.remaining if unit > state.place.unit][:UNITS_AHEAD]
    want_titles(live.session.reading_version_id, (state.place.unit, *later))
    if not live.session.reading.private_to_id:
        preparing.want(ClassTurns.of(live), (state.place.unit, *later), state.pace, timezone.now())
        write_turns.delay()


def on_queues_ready(panel_version_id: int, reading_version_id: int, **kwargs: Any) -> None:
    if expected():
        prepare_opening.delay_on_commit(panel_version_id, reading_version_id)


def on_event_appended(live: LiveSession, event: events.Event, before: State, **kwargs: Any) -> None:
    session = live.session
    has_moved = isinstance(event, events.Started) or live.state.place.unit != before.place.unit
    if has_moved and session.kind == session.Kind.STUDY and expected():
        prepare_ahead.delay_on_commit(session.pk)


def queue_unfinished() -> None:
    if available():
        preparing.want_assigned()
        write_turns.delay()

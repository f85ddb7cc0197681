from datetime import timedelta
from typing import Any

from celery import shared_task
from django.utils import timezone

from dialogue import checking, prepared
from dialogue.engine import events
from dialogue.engine.state import State
from dialogue.live import Live
from dialogue.models import Event, PreparedTurn
from dialogue.voices.generative import PROMPT_VERSION
from documents.models import ReadingVersion
from inference.usage import site_server
from roles.queries import default_panel_for, queues_for

# Enough to be ready before the student is, without paying for a textbook that nobody opens.
UNITS_AHEAD = 2
CHECK_IS_LATE = timedelta(seconds=45)
SWEEP_BATCH = 200


@shared_task
def prepare_turn(turn_id: int) -> None:
    if turn := prepared.claim(turn_id):
        if turn.status == PreparedTurn.Status.WANTED:
            prepared.write(turn)
        checking.check_prepared(turn_id)


@shared_task
def prepare_opening(panel_version_id: int, reading_version_id: int) -> None:
    version = ReadingVersion.objects.filter(pk=reading_version_id, reading__private_to=None).first()
    # Other panels get their turns when a session with them begins.
    if version and default_panel_for(version.reading.course_id).current_version_id == panel_version_id:
        shelf = prepared.Shelf(version.reading.course, reading_version_id, panel_version_id, PROMPT_VERSION)
        queues = queues_for(panel_version_id, reading_version_id)[:UNITS_AHEAD]
        shelf.want((unit, score.role) for unit, queue in enumerate(queues) for score in queue)


@shared_task
def prepare_ahead(session_id: int) -> None:
    live = Live.load(session_id)
    state = live.state
    later = [unit for unit in state.remaining if unit > state.place.unit][:UNITS_AHEAD]
    turns = state.pace.turns(len(state.setup.seats))
    wanted = [
        (unit, role) for unit in (state.place.unit, *later) for role in state.setup.queues[unit][:turns]
    ]
    prepared.Shelf.of(live).want(wanted)


@shared_task
def check_event(session_id: int, number: int) -> None:
    checking.check_event(session_id=session_id, number=number)


def on_queues_ready(panel_version_id: int, reading_version_id: int, **kwargs: Any) -> None:
    if site_server():
        prepare_opening.delay_on_commit(panel_version_id, reading_version_id)


def on_event_appended(live: Live, event: events.Event, before: State, **kwargs: Any) -> None:
    session, state = live.session, live.state
    if isinstance(event, events.Spoke) and checking.needs_check(event):
        session.events.filter(number=state.number).update(unchecked=True)
        check_event.delay_on_commit(session.pk, state.number)
    has_moved = isinstance(event, events.Started) or state.place.unit != before.place.unit
    is_study = session.kind == session.Kind.STUDY
    if site_server() and has_moved and is_study and not session.reading.private_to_id:
        prepare_ahead.delay_on_commit(session.pk)


def queue_unfinished() -> None:
    late = Event.objects.filter(unchecked=True, created_at__lt=timezone.now() - CHECK_IS_LATE)
    for session_id, number in late.values_list("session_id", "number")[:SWEEP_BATCH]:
        check_event.delay(session_id, number)
    for turn_id in prepared.unfinished().values_list("pk", flat=True)[:SWEEP_BATCH]:
        prepare_turn.delay(turn_id)

"""Converse with the panel from code that has no socket: commands, simulations and tests."""

from asgiref.sync import async_to_sync, sync_to_async

from dialogue.engine.events import Event
from dialogue.floor.holding import Floor, new_holder
from dialogue.sessions import services
from dialogue.sessions.live import LiveSession


def act(*, session_id: int, event: Event) -> LiveSession:
    """Append an event, and return once the panel has said all that follows from it."""
    services.append(session_id=session_id, event=event)
    return settle(session_id=session_id)


def settle(*, session_id: int) -> LiveSession:
    holder = new_holder()
    while (live := services.claim_floor(session_id=session_id, holder=holder)).session.holder == holder:
        # Plain sync_to_async comes back to this thread, and so to its transaction.
        async_to_sync(Floor(live, sync_to_async, patient=True).run)()
    return live

"""Rebuild a session's state from its log."""

from collections.abc import Iterable

from dialogue.engine.events import Event, Refused, Started
from dialogue.engine.state import State
from dialogue.engine.step import start, step


def replay(events: Iterable[Event]) -> State:
    log = iter(events)
    first = next(log, None)
    if not isinstance(first, Started):
        raise Refused("A log begins with Started.")
    state = start(first)
    for event in log:
        state, _ = step(state, event)
    return state

"""The stored form of events, snapshots and speech: JSON, to and from the frozen values."""

from typing import Any, get_args

from pydantic import TypeAdapter

from dialogue.engine.events import Event
from dialogue.engine.state import Setup, State
from dialogue.voices.speech import Part, Speech

# Raise this when an event's meaning changes, and convert the older formats in `load_event`.
FORMAT = 1

Json = dict[str, Any]

EVENTS: dict[str, TypeAdapter[Any]] = {kind.__name__: TypeAdapter(kind) for kind in get_args(Event)}
SETUP = TypeAdapter(Setup)
STATE = TypeAdapter(State)
PARTS = TypeAdapter(tuple[Part, ...])


def dump_event(event: Event) -> tuple[str, Json]:
    kind = type(event).__name__
    return kind, EVENTS[kind].dump_python(event, mode="json")


def load_event(kind: str, data: Json) -> Event:
    return EVENTS[kind].validate_python(data)


def dump_setup(setup: Setup) -> Json:
    return SETUP.dump_python(setup, mode="json")


def load_setup(data: Json) -> Setup:
    return SETUP.validate_python(data)


def dump_state(state: State) -> Json:
    """Without the setup, which is large and is stored apart."""
    return STATE.dump_python(state, mode="json", exclude={"setup"})


def load_state(data: Json, setup: Setup) -> State:
    return STATE.validate_python({**data, "setup": setup})


def dump_speech(speech: Speech) -> tuple[Json, ...]:
    return tuple(PARTS.dump_python(speech.parts, mode="json"))


def load_speech(parts: Any) -> Speech:
    return Speech(PARTS.validate_python(parts))

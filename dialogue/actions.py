"""What a student can do in a session, from a socket or a terminal, and the event that it becomes."""

from collections.abc import Callable
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from dialogue.engine import events, queue
from dialogue.engine.state import OTHER, PANEL, Pace
from dialogue.live import Live
from roles.spec import INTENTS

MOST_CHARACTERS = 4000
MOST_UNANSWERED = 10


class BadAction(Exception):
    """Its message is for the student."""


class Action(BaseModel):
    id: str = Field("", max_length=64, pattern=r"^[\w-]*$")

    def event(self, live: Live) -> events.Event:
        raise NotImplementedError


class Continue(Action):
    type: Literal["continue"] = "continue"

    def event(self, live: Live) -> events.Event:
        return events.Continued()


class Say(Action):
    type: Literal["message"] = "message"
    text: str
    intent: str = ""
    selection: str = ""

    def event(self, live: Live) -> events.Event:
        text = storable(self.text)
        name, _space, argument = text.partition(" ")
        if command := COMMANDS.get(name.lower()):
            return command(live, argument.strip())
        if not text:
            raise BadAction(_("The message is empty."))
        if len(text) > MOST_CHARACTERS:
            raise BadAction(_("A message can have up to %(most)s characters.") % {"most": MOST_CHARACTERS})
        if len(live.state.inbox) >= MOST_UNANSWERED:
            raise BadAction(_("The panel is still answering your earlier messages. Send this in a moment."))
        intent = self.intent and known_intent(self.intent)
        return events.MessageSent(text, intent, storable(self.selection)[:MOST_CHARACTERS])


class Correct(Action):
    type: Literal["correct"]
    message: int = Field(ge=0, lt=2**31)
    intent: str

    def event(self, live: Live) -> events.Event:
        return events.MessageSent("", known_intent(self.intent), corrects=self.message)


class Jump(Action):
    type: Literal["jump"]
    unit: int

    def event(self, live: Live) -> events.Event:
        return events.Jumped(self.unit)


ACTION: TypeAdapter[Action] = TypeAdapter(
    Annotated[Continue | Say | Correct | Jump, Field(discriminator="type")]
)


def parse(frame: str | bytes) -> Action:
    try:
        return ACTION.validate_json(frame)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:])) or "frame"
        raise BadAction(f"{field}: {fault['msg']}") from None


def storable(text: str) -> str:
    """PostgreSQL stores no NUL, and UTF-8 no lone surrogate."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def known_intent(intent: str) -> str:
    if intent not in (*INTENTS, OTHER):
        raise BadAction(_("The intent must be one of %(intents)s.") % {"intents": ", ".join(INTENTS)})
    return intent


def set_pace(live: Live, name: str) -> events.Event:
    if name.lower() not in list(Pace):
        raise BadAction(
            _("Choose a pace: %(names)s.") % {"names": ", ".join(f"/pace {pace}" for pace in Pace)}
        )
    return events.PaceChanged(Pace(name.lower()))


def skip(live: Live, what: str) -> events.Event:
    """`/skip` passes over the unit that would open next, and `/skip rest` over all that are left."""
    state = live.state
    upcoming = state.place.unit if state.place.unit in state.remaining else queue.next_unit(state)
    if upcoming is None:
        raise BadAction(_("There is nothing left to skip."))
    return events.Skipped(tuple(state.remaining) if what.lower() == "rest" else (upcoming,))


def switch_mode(live: Live, name: str) -> events.Event:
    """A mode goes by its key, or by the name that this panel gives it."""
    modes = live.panel.modes
    keys = {mode.name.casefold(): key for key, mode in modes.items()} | {key: key for key in (*modes, PANEL)}
    if name.casefold() not in keys:
        names = ", ".join(f"/mode {key}" for key in (*modes, PANEL))
        raise BadAction(_("Choose a mode: %(names)s.") % {"names": names})
    return events.ModeSwitched(keys[name.casefold()])


COMMANDS: dict[str, Callable[[Live, str], events.Event]] = {
    "/mode": switch_mode,
    "/pace": set_pace,
    "/skip": skip,
}

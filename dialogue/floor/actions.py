"""What a student can do in a session, from a socket or a terminal, and the event that it becomes."""

from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from dialogue.engine import events
from dialogue.engine.meaning import Act
from dialogue.engine.state import OTHER
from dialogue.floor.commands import COMMANDS, BadAction
from dialogue.sessions.labels import CHIPS
from dialogue.sessions.live import LiveSession
from roles.spec import INTENTS

MOST_CHARACTERS = 4000
MOST_UNANSWERED = 10


class Action(BaseModel):
    id: str = Field(default="", max_length=64, pattern=r"^[\w-]*$")

    def event(self, live: LiveSession) -> events.Event:
        raise NotImplementedError


class Continue(Action):
    type: Literal["continue"] = "continue"

    def event(self, live: LiveSession) -> events.Event:
        return events.Continued()


class Say(Action):
    type: Literal["message"] = "message"
    text: str
    intent: str = ""
    selection: str = ""
    to: str = Field(default="", max_length=50, pattern=r"^[\w-]*$")

    def event(self, live: LiveSession) -> events.Event:
        text = storable(self.text)
        name, _space, argument = text.partition(" ")
        if command := COMMANDS.get(name.lower()):
            return command(live, argument.strip())
        if not text:
            raise BadAction(_("The message is empty."))
        if len(text) > MOST_CHARACTERS:
            raise BadAction(_("A message can have up to %(most)s characters.") % {"most": MOST_CHARACTERS})
        _require_room(live)
        intent = self.intent and known_intent(self.intent)
        act = Act.REQUEST if intent in CHIPS and text == CHIPS[intent].chip else None
        return events.MessageSent(
            text, intent, storable(self.selection)[:MOST_CHARACTERS], to=self.to, act=act
        )


class Correct(Action):
    type: Literal["correct"]
    message: int = Field(ge=0, lt=2**31)
    intent: str

    def event(self, live: LiveSession) -> events.Event:
        return events.MessageSent("", known_intent(self.intent), corrects=self.message)


class Explain(Action):
    type: Literal["explain"]
    message: int = Field(ge=0, lt=2**31)

    def event(self, live: LiveSession) -> events.Event:
        _require_room(live)
        return events.MessageSent("", again=self.message)


class Jump(Action):
    type: Literal["jump"]
    unit: int

    def event(self, live: LiveSession) -> events.Event:
        return events.Jumped(self.unit)


ACTION: TypeAdapter[Action] = TypeAdapter(
    Annotated[Continue | Say | Correct | Explain | Jump, Field(discriminator="type")]
)


def parse(frame: str | bytes) -> Action:
    try:
        return ACTION.validate_json(frame)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"][1:])) or "frame"
        raise BadAction(f"{field}: {fault['msg']}") from None


def _require_room(live: LiveSession) -> None:
    if len(live.state.inbox) >= MOST_UNANSWERED:
        raise BadAction(_("The panel is still answering your earlier messages. Send this in a moment."))


def storable(text: str) -> str:
    """PostgreSQL stores no NUL, and UTF-8 no lone surrogate."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def known_intent(intent: str) -> str:
    if intent not in (*INTENTS, OTHER):
        raise BadAction(_("The intent must be one of %(intents)s.") % {"intents": ", ".join(INTENTS)})
    return intent

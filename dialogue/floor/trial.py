"""Take one message through the steps up to its move, with no session and no database."""

import asyncio
from contextlib import suppress

from dialogue.engine.events import MessageHeard, MessageSent, Started
from dialogue.engine.meaning import Act
from dialogue.engine.state import State
from dialogue.engine.step import start, step
from dialogue.floor.speaking import PATIENT_SECONDS
from dialogue.floor.steps import Steps
from dialogue.moves.record import Record
from dialogue.sessions.services import setup_of
from dialogue.understanding.scene import Scene
from dialogue.understanding.understand import understand
from documents.retrieval import index_of
from documents.text import ReadingText
from inference.chat import ChatFailure
from inference.purposes import Purpose, available, engage
from roles.defaults import default_panel


def heard(text: str, reading: ReadingText, act: Act | None = None) -> tuple[MessageHeard, Scene, State]:
    """As the first message of a session with the default panel, opened where the reading is nearest to it."""
    unit = index_of(reading).nearest(text, 1)[0][0].unit
    return heard_in(Scene(reading, reading.units[unit], default_panel()), MessageSent(text, act=act))


def heard_in(scene: Scene, sent: MessageSent) -> tuple[MessageHeard, Scene, State]:
    panel, unit = scene.panel, scene.unit.position
    state = start(Started(setup_of(panel, {unit: tuple(role.key for role in panel.roles)})))
    state, _ = step(state, sent)
    return understand(state.inbox[0], scene, state, [unit]), scene, state


def planned(event: MessageHeard, scene: Scene, state: State, *, redacted: bool = False) -> Steps:
    cue = step(state, event)[0].speaking
    assert cue
    return Steps(cue, scene, Record((scene.unit.position,)), redacted=redacted)


def tried(text: str, reading: ReadingText, act: Act) -> Steps:
    steps = planned(*heard(text, reading, act))
    if available():
        with suppress(ChatFailure):
            asyncio.run(_judge(steps))
    return steps


async def _judge(steps: Steps) -> None:
    async with engage(Purpose.JUDGE, None, wait=PATIENT_SECONDS) as model:
        await steps.judge(model)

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
    panel, unit = default_panel(), index_of(reading).nearest(text, 1)[0][0].unit
    state = start(Started(setup_of(panel, {unit: tuple(role.key for role in panel.roles)})))
    state, _ = step(state, MessageSent(text, act=act))
    scene = Scene(reading, reading.units[unit], panel)
    return understand(state.inbox[0], scene, state, [unit]), scene, state


def tried(text: str, reading: ReadingText, act: Act) -> Steps:
    event, scene, state = heard(text, reading, act)
    cue = step(state, event)[0].speaking
    assert cue
    steps = Steps(cue, scene, Record((scene.unit.position,)))
    if available():
        with suppress(ChatFailure):
            asyncio.run(_judge(steps))
    return steps


async def _judge(steps: Steps) -> None:
    async with engage(Purpose.JUDGE, None, wait=PATIENT_SECONDS) as model:
        await steps.judge(model)

"""Hold a session's floor: do what the engine asks for, one thing after another, until the panel is idle.

The work belongs to the process and not to a socket, so a reload does not cut a turn short.
"""

import asyncio
import logging
from functools import partial
from uuid import uuid4

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import InterfaceError, OperationalError

from dialogue.engine import events
from dialogue.engine.state import PANEL, Cue, Kind, Message
from dialogue.engine.step import due
from dialogue.floor import hearing
from dialogue.floor.allowances import Allowance, allowance_of
from dialogue.floor.scenes import Threading
from dialogue.floor.speaking import PATIENT_SECONDS, WAIT_SECONDS, Speaking
from dialogue.floor.steps import GENERATIVE, PREPARED, VOICE_FAILED, Words
from dialogue.sessions import broadcast, log, services
from dialogue.sessions.live import LiveSession
from dialogue.voices.speech import Speech
from inference.chat import ChatFailure, Outcome
from inference.purposes import available, provider

RENEW_SECONDS = 2.0

logger = logging.getLogger(__name__)

# By default, all of a process's database calls would queue for one thread.
in_pool: Threading = partial(database_sync_to_async, thread_sensitive=False)

_floors: dict[int, "Floor"] = {}
_warming: set[asyncio.Task[None]] = set()  # A loop keeps only weak references to its tasks.


def new_holder() -> str:
    return uuid4().hex


def take(live: LiveSession, holder: str) -> None:
    """Start on the session's work in the background, if the lease came to this holder."""
    if live.session.holder == holder:
        floor = _floors[live.session.pk] = Floor(live, in_pool, settings.RQSM_WORDS_PER_SECOND)
        floor.allowance = allowance_of(live.session.student_id)
        floor.task = asyncio.create_task(floor.run_in_background())


def held_here(session_id: int) -> "Floor | None":
    return _floors.get(session_id)


class Floor:
    task: asyncio.Task[None]

    def __init__(
        self, live: LiveSession, threading: Threading, words_per_second: float = 0, *, patient: bool = False
    ) -> None:
        """A `patient` floor waits for the model, so that its words do not depend on the machine's speed."""
        self.patient = patient
        self.live, self.threading, self.words_per_second = live, threading, words_per_second
        self.session_id, self.holder = live.session.pk, live.session.holder
        self.stopped, self.hurried = asyncio.Event(), asyncio.Event()
        self.so_far = Speech(())
        self.allowance = Allowance()

    def stop(self, cue: Cue) -> None:
        if self.live.state.speaking and self.live.state.speaking.number == cue.number:
            self.stopped.set()

    async def run_in_background(self) -> None:
        try:
            await self.run()
        except services.FloorLost:
            pass
        except Exception:
            logger.exception(
                "Session %s lost its floor; a socket takes it when the lease ends", self.session_id
            )
        finally:
            if _floors.get(self.session_id) is self:
                del _floors[self.session_id]

    async def run(self) -> None:
        while work := due(self.live.state):
            renewing = asyncio.create_task(self.renew())
            try:
                event = await (
                    self.hear(work.message) if isinstance(work, events.Hear) else self.speak(work.cue)
                )
            finally:
                renewing.cancel()
            # A provider can be slow, and the course's rules for what it may read can change meanwhile.
            known = None if provider() and isinstance(event, events.Spoke) else self.live
            self.live = await self.threading(services.append_from_floor)(
                session_id=self.session_id, event=event, holder=self.holder, known=known
            )
            self.stopped.clear()
            self.hurried.clear()
            self.so_far = Speech(())

    async def renew(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            words = log.dump_speech(self.so_far)
            try:
                if not await self.threading(services.renew_floor)(
                    session_id=self.session_id, holder=self.holder, words=words
                ):
                    self.stopped.set()
            except Exception:
                logger.warning("Could not renew the floor of session %s", self.session_id)

    async def hear(self, message: Message) -> events.MessageHeard:
        await asyncio.sleep(self.allowance.spend_message())
        wait = PATIENT_SECONDS if self.patient else WAIT_SECONDS
        try:
            async with self.allowance.one_at_a_time:
                return await hearing.hear(self.live, message, self.threading, wait=wait)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # A fault here would otherwise block this message, and every later one, for good.
            logger.exception("Could not hear a message in session %s", self.session_id)
            return events.MessageHeard(message.number, "other", 0.0)

    async def speak(self, cue: Cue) -> events.Spoke:
        if self.live.state.stopping:
            # It was interrupted while no process held the floor.
            return events.Spoke(cue, tuple(self.live.session.partial), cut=True)
        began = asyncio.get_running_loop().time()
        try:
            async with self.allowance.one_at_a_time:
                speaking = await self.threading(Speaking.of)(self.live, cue)
            words = await (
                self.reveal(cue, speaking.ready) if speaking.ready else self.generate(cue, speaking, began)
            )
            if words.voice == PREPARED and not self.patient and not provider() and available(consented=False):
                _warming.add(warming := asyncio.create_task(speaking.warm()))
                warming.add_done_callback(_warming.discard)
            return await self.threading(speaking.finish)(words)
        except (OperationalError, InterfaceError):
            raise  # When the database is back, a socket takes the floor and speaks this cue again.
        except Exception:
            logger.exception("Could not find the words for a cue in session %s", self.session_id)
            return events.Spoke(cue, (), fallback=VOICE_FAILED)

    async def generate(self, cue: Cue, speaking: Speaking, began: float) -> Words:
        """A message stops a turn. It, or Continue, gives up the wait for a reply that is to be explained."""

        async def show(speech: Speech) -> None:
            self.so_far = speech
            await self.show(cue)

        async def given_up() -> None:
            await self.hurried.wait()
            if not is_queued or self.so_far.text:  # There is no wait to give up.
                await self.stopped.wait()

        is_queued = bool(cue.message and cue.message.again is not None)
        writing = asyncio.create_task(
            speaking.with_model(show, patient=self.patient or is_queued, began=began)
        )
        waits = [writing, asyncio.create_task(self.stopped.wait()), asyncio.create_task(given_up())]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in waits:
                task.cancel()
        await asyncio.wait([writing])
        if not writing.cancelled():
            return writing.result()
        return (
            Words(self.so_far, GENERATIVE, cut=True)
            if self.stopped.is_set()
            else speaking.gave_up(ChatFailure(Outcome.BUSY))
        )

    async def reveal(self, cue: Cue, words: Words) -> Words:
        """Show a finished turn part by part, as if spoken. A quote is never cut in the middle."""
        if cue.kind != Kind.TURN or cue.mode != PANEL or not self.words_per_second:
            return words
        for part in words.speech.parts[:-1]:
            self.so_far = Speech((*self.so_far.parts, part))
            await self.show(cue)
            await self.pause(len(part.text.split()) / self.words_per_second)
            if self.stopped.is_set():
                return Words(self.so_far, words.voice, cut=True)
            if self.hurried.is_set():
                break
        return words

    async def pause(self, seconds: float) -> None:
        waits = [asyncio.create_task(signal.wait()) for signal in (self.stopped, self.hurried)]
        await asyncio.wait(waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()

    async def show(self, cue: Cue) -> None:
        """Each frame holds all the words so far, so a tab that joins late misses nothing."""
        frame = {"type": "session.words", "cue": cue.number, "parts": log.dump_speech(self.so_far)}
        await broadcast.send(self.session_id, frame)

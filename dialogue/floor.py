"""Hold a session's floor: do what the engine asks for, one thing after another, until the panel is idle.

The work belongs to the process and not to a socket, so a reload does not cut a turn short.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import uuid4

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext_noop

from dialogue import broadcast, hearing, log, prepared, services, speaking
from dialogue.engine import events
from dialogue.engine.reactions import may_react
from dialogue.engine.state import PANEL, Cue, Kind, Message
from dialogue.engine.step import due
from dialogue.generation import Generation
from dialogue.live import Live
from dialogue.provider import server_for
from dialogue.speaking import Words
from dialogue.voices.speech import Part, PartKind, Speech
from inference.chat import ChatFailure
from inference.usage import site_server

RENEW_SECONDS = 2.0
BATCH_SECONDS = 0.08
VOICE_FAILED = gettext_noop("Something went wrong in finding these words. Please try again.")

logger = logging.getLogger(__name__)

# Turns a function that uses the database into one that can be awaited.
Threading = Callable[[Callable[..., Any]], Callable[..., Awaitable[Any]]]
# By default, all of a process's database calls would queue for one thread.
in_pool: Threading = partial(database_sync_to_async, thread_sensitive=False)

_floors: dict[int, "Floor"] = {}


def new_holder() -> str:
    return uuid4().hex


def take(live: Live, holder: str) -> None:
    """Start on the session's work in the background, if the lease came to this holder."""
    if live.session.holder == holder:
        floor = _floors[live.session.pk] = Floor(live, in_pool, settings.RQSM_WORDS_PER_SECOND)
        floor.task = asyncio.create_task(floor.run_in_background())


def held_here(session_id: int) -> "Floor | None":
    return _floors.get(session_id)


class Floor:
    task: asyncio.Task[None]

    def __init__(self, live: Live, threading: Threading, words_per_second: float = 0) -> None:
        self.live, self.threading, self.words_per_second = live, threading, words_per_second
        self.session_id, self.holder = live.session.pk, live.session.holder
        self.stopped, self.hurried = asyncio.Event(), asyncio.Event()
        self.so_far = Speech(())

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
            # A model can be slow, and the course's rules for what it may read can change meanwhile.
            known = None if site_server() and isinstance(event, events.Spoke) else self.live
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
        threshold = self.live.state.setup.rules.confidence_threshold
        try:
            heard = await self.threading(hearing.hear)(self.live, message)
        except Exception:
            # A fault here would otherwise block this message, and every later one, for good.
            logger.exception("Could not hear a message in session %s", self.session_id)
            return events.MessageHeard(message.number, "other", 0.0)
        server = hearing.is_unsure(self.live, heard) and await self.threading(server_for)(self.live.session)
        if server and (intent := await hearing.second_opinion(self.live, message, server)):
            return await self.threading(hearing.heard_as)(self.live, message, intent, threshold)
        return heard

    async def speak(self, cue: Cue) -> events.Spoke:
        if self.live.state.stopping:
            # It was interrupted while no process held the floor.
            return events.Spoke(cue, tuple(self.live.session.partial), cut=True)
        try:
            if cue.mode != PANEL and cue.kind != Kind.INTERJECTION:
                return await self.tutor(cue)
            return await self.follow(cue, await self.threading(speaking.plan)(self.live, cue))
        except (OperationalError, InterfaceError):
            raise  # When the database is back, a socket takes the floor and speaks this cue again.
        except Exception:
            logger.exception("Could not find the words for a cue in session %s", self.session_id)
            return events.Spoke(cue, (), fallback=VOICE_FAILED)

    async def follow(self, cue: Cue, script: speaking.Script) -> events.Spoke:
        if script.generation:
            words = await self.generate(cue, script.generation, script.words.speech if script.words else None)
            if script.table and words.voice == "generative":
                words = replace(words, speech=Speech((script.table, *words.speech.parts)))
        else:
            assert script.words
            words = await self.reveal(cue, script.words)
        grounds = ()
        if not words.cut and may_react(self.live.state, cue):
            grounds = await self.threading(speaking.grounds)(self.live, cue, words.speech)
        parts = log.dump_speech(words.speech)
        return events.Spoke(
            cue, parts, words.voice, words.cut, words.fallback, grounds=grounds, table=script.memo
        )

    async def tutor(self, cue: Cue) -> events.Spoke:
        lesson, generation = await self.threading(speaking.plan_lesson)(self.live, cue)
        words = Words(lesson.speech)
        if generation:
            # While a question is open, no word is shown until all are known not to give its answer away.
            written = await self.generate(cue, generation, lesson.speech, streams=not lesson.secret)
            if written.cut:
                shown = () if lesson.secret else log.dump_speech(written.speech)
                return events.Spoke(cue, shown, written.voice, cut=True)
            if written.fallback:
                words = written
            elif reworded := lesson.reworded(written.speech):
                words = replace(written, speech=reworded)
        cue, parts = replace(cue, unit=lesson.unit), log.dump_speech(words.speech)
        return events.Spoke(
            cue, parts, words.voice, fallback=words.fallback, memo=lesson.memo, spent=lesson.spent
        )

    async def generate(
        self, cue: Cue, generation: Generation, quoted: Speech | None = None, *, streams: bool = True
    ) -> Words:
        has_grown = asyncio.Event()

        def note(text: str) -> None:
            self.so_far = Speech((Part(PartKind.MARKDOWN, text),))
            has_grown.set()

        streaming = asyncio.create_task(generation.run(note if streams else None))
        showing = asyncio.create_task(self.show_in_batches(cue, has_grown))
        stopping = asyncio.create_task(self.stopped.wait())
        stopping.add_done_callback(lambda _: streaming.cancel())
        await asyncio.wait([streaming])
        stopping.cancel()
        showing.cancel()
        if streaming.cancelled():
            return Words(await asyncio.to_thread(generation.draft.speech), "generative", cut=True)
        try:
            speech = streaming.result()
        except ChatFailure as failure:
            quoted = quoted or await self.threading(speaking.quote)(self.live, cue)
            return Words(quoted, fallback=failure.reason)
        if generation.purpose == prepared.PURPOSE:
            await self.threading(prepared.Shelf.of(self.live).keep)(cue.unit, cue.role, speech)
        return Words(speech, "generative")

    async def show_in_batches(self, cue: Cue, has_grown: asyncio.Event) -> None:
        while await has_grown.wait():
            has_grown.clear()
            await self.show(cue)
            await asyncio.sleep(BATCH_SECONDS)

    async def reveal(self, cue: Cue, words: Words) -> Words:
        """Show a finished turn part by part, as if spoken. A quote is never cut in the middle."""
        if cue.kind != Kind.TURN or not self.words_per_second:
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

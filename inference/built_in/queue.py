"""Who has the model next. A place in the queue is a connection, so a holder that dies gives it up at once."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from inference.chat import ChatFailure, Outcome

WAITING_STUDENT = 0  # the first rank, and the only one that takes the model away from another
MARKING = 1
# A mark takes a second and a turn fifteen, so background work may not slip in between two marks.
KEPT_SECONDS = 3.0
# While marks wait, a student's replies go after them once they have had more than a share of the model.
SHARE, BURST_SECONDS = 0.25, 120.0
GO, BUSY, YIELD = b"go\n", b"busy\n", b"yield\n"
ANSWER_SECONDS = 2.0  # beyond the wait, for a queue that does not answer at all


@dataclass(eq=False)
class _Place:
    writer: asyncio.StreamWriter
    rank: int
    person: int | None
    since: float = 0.0  # when it got the model


class Queue:
    """Runs in the model's process."""

    def __init__(self) -> None:
        self.holder: _Place | None = None
        self.waiting: list[_Place] = []
        self.kept: asyncio.TimerHandle | None = None  # for the next mark
        self.paid_up_at: dict[int | None, float] = {}  # by person

    async def admit(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError, ValueError):
            rank, person, wait = json.loads(await reader.readline())
            place = _Place(writer, rank, person)
            self.waiting.append(place)
            self._advance()
            patience = asyncio.get_running_loop().call_later(wait, self._turn_away, place)
            try:
                await reader.read()
            finally:
                patience.cancel()
                self._leave(place)
        writer.close()

    def _advance(self) -> None:
        if not self.waiting:
            return
        first = min(self.waiting, key=self._rank_of)
        rank = self._rank_of(first)
        if self.holder and rank == WAITING_STUDENT < self.holder.rank:
            self.holder.writer.write(YIELD)
            self.holder = None
        if not self.holder and not (self.kept and rank > MARKING):
            self.waiting.remove(first)
            self.holder, first.since = first, time.monotonic()
            first.writer.write(GO)

    def _rank_of(self, place: _Place) -> int:
        is_spent = self.paid_up_at.get(place.person, 0) > time.monotonic() + BURST_SECONDS
        if place.rank == WAITING_STUDENT and is_spent:
            marks = (each for each in (self.holder, *self.waiting) if each and each.rank == MARKING)
            return MARKING + 1 if self.kept or any(marks) else place.rank
        return place.rank

    def _charge(self, place: _Place) -> None:
        now = time.monotonic()
        owed = min(max(self.paid_up_at.get(place.person, 0) - now, 0), BURST_SECONDS)
        self.paid_up_at[place.person] = now + owed + (now - place.since) / SHARE

    def _keep(self) -> None:
        def release() -> None:
            self.kept = None
            self._advance()

        if self.kept:
            self.kept.cancel()
        self.kept = asyncio.get_running_loop().call_later(KEPT_SECONDS, release)

    def _turn_away(self, place: _Place) -> None:
        if place in self.waiting:
            self.waiting.remove(place)
            place.writer.write(BUSY)

    def _leave(self, place: _Place) -> None:
        if place in self.waiting:
            self.waiting.remove(place)
        elif place is self.holder:
            self.holder = None
            if place.rank == MARKING:
                self._keep()
            if place.person is not None:
                if place.rank == WAITING_STUDENT:
                    self._charge(place)
                # People take turns: whatever else this one asked for goes to the back of its rank.
                self.waiting.sort(key=lambda other: other.person == place.person)
            self._advance()


@asynccontextmanager
async def turn(
    socket: Path, *, rank: int, person: int | None, wait: float
) -> AsyncIterator[asyncio.Future[Outcome]]:
    """Hold the model. The future is done, with the reason, if it is lost before the block ends."""
    try:
        reader, writer = await asyncio.open_unix_connection(socket)
    except OSError:
        raise ChatFailure(Outcome.NOT_READY) from None
    try:
        writer.write(json.dumps([rank, person, wait]).encode() + b"\n")
        try:
            answer = await asyncio.wait_for(_word(reader), wait + ANSWER_SECONDS)
        except TimeoutError:
            answer = BUSY
        if answer != GO:
            raise ChatFailure(Outcome.BUSY if answer == BUSY else Outcome.NOT_READY)
        lost = asyncio.create_task(_loss(reader))
        try:
            yield lost
        finally:
            lost.cancel()
    finally:
        writer.close()


async def _loss(reader: asyncio.StreamReader) -> Outcome:
    return Outcome.PREEMPTED if await _word(reader) == YIELD else Outcome.CUT_SHORT


async def _word(reader: asyncio.StreamReader) -> bytes:
    """Empty if the model's process has ended."""
    try:
        return await reader.readline()
    except ConnectionError:
        return b""

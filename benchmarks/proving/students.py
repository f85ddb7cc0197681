"""Students on real WebSockets. Like the study page, each reconnects and resends until it is answered."""

import asyncio
import contextlib
import json
import random
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.proving.cluster import HOST

INTERRUPTING_SHARE = 0.2
INTERRUPTS_AFTER = 0.4  # seconds into a turn
LEAD_IN_ACTIONS = 10
RETRY_SECONDS = 0.5
MOST_CONNECTIONS = 600
REQUESTS = (
    "I don't understand this part, can you explain it more simply?",
    "Can you give me an example?",
    "Could you summarize the main points so far?",
    "Can you go deeper into why that is?",
    "What is the capital of Canada?",
)
# The entailment model judges a statement.
STATEMENT = "I disagree. A larger sample surely removes the bias."


@dataclass
class Tally:
    actions: int = 0
    reply_seconds: list[float] = field(default_factory=list)
    acknowledged: list[str] = field(default_factory=list)  # the messages' texts
    errors: Counter[str] = field(default_factory=Counter)
    cut_turns: int = 0


class Student:
    def __init__(self, seat: tuple[int, str], ports: Sequence[int], tally: Tally) -> None:
        self.session, self.cookie = seat
        self.ports, self.tally = ports, tally
        self.web = self.session % len(ports)
        self.random = random.Random(self.session)
        self.socket: ClientConnection | None = None
        self.outbox: dict[str, dict[str, str]] = {}
        self.asked_at: deque[float] = deque()
        self.number = self.last_reply = self.unit = 0
        self.busy = False
        self.greeted = asyncio.Event()

    @property
    def is_settled(self) -> bool:
        return bool(self.socket) and not (self.outbox or self.asked_at or self.busy)

    async def stay_connected(self, delay: float) -> None:
        await asyncio.sleep(delay)
        for _ in range(MOST_CONNECTIONS):
            with contextlib.suppress(OSError, WebSocketException):
                await self._listen()
            self.socket = None
            self.tally.errors["socket closed"] += 1
            self.web = (self.web + 1) % len(self.ports)  # as a load balancer would
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self) -> None:
        address = f"ws://{HOST}:{self.ports[self.web]}/ws/sessions/{self.session}/?after={self.number}"
        headers = {"Cookie": f"sessionid={self.cookie}"}
        async with connect(address, additional_headers=headers, proxy=None, ping_interval=None) as socket:
            self.socket = socket
            for action in list(self.outbox.values()):
                await socket.send(json.dumps(action))
            async for frame in socket:
                self._receive(json.loads(frame))

    def _receive(self, frame: dict[str, Any]) -> None:
        if frame["type"] == "update":
            self.number, self.busy = frame["number"], frame["status"]["busy"]
            self.unit = frame["status"]["unit"]
        for entry in frame.get("entries") or filter(None, [frame.get("entry")]):
            self.see(entry)
        self.greeted.set()
        if action := self.outbox.pop(frame.get("id", ""), None):
            if frame["type"] == "ack" and "text" in action:
                self.tally.acknowledged.append(action["text"])
            elif "text" in action:
                self.asked_at.pop()
            if frame["type"] == "error":
                self.tally.errors[frame["message"]] += 1

    def see(self, entry: dict[str, Any]) -> None:
        self.tally.cut_turns += bool(entry.get("cut"))
        if entry.get("fallback"):
            self.tally.errors[entry["fallback"]] += 1
        if entry["kind"] == "reply" and entry["text"] and entry["order"] > self.last_reply:
            self.last_reply = entry["order"]
            if self.asked_at:
                self.tally.reply_seconds.append(time.monotonic() - self.asked_at.popleft())

    async def send(self, **action: str) -> None:
        action["id"] = uuid4().hex
        self.outbox[action["id"]] = action
        self.tally.actions += 1
        if self.socket:
            with contextlib.suppress(WebSocketException):
                await self.socket.send(json.dumps(action))

    async def study(self, seconds: float, every: float, *, numbered: bool = False) -> None:
        """Keep to the clock whatever the server does, so that a slow server gets no less to do."""
        start = time.monotonic()
        for moment, interrupts in self._schedule(seconds, every):
            await asyncio.sleep(start + moment - time.monotonic())
            await self.send(type="continue")
            if interrupts:
                await asyncio.sleep(INTERRUPTS_AFTER)
                await self.interrupt(numbered=numbered)

    def _schedule(self, seconds: float, every: float) -> Iterator[tuple[float, bool]]:
        """Drawn from well before the start, so that the class acts at one rate from the first second on."""
        moment = -every * self.random.uniform(LEAD_IN_ACTIONS, LEAD_IN_ACTIONS + 1)
        while moment < seconds:
            interrupts = self.random.random() < INTERRUPTING_SHARE / (1 - INTERRUPTING_SHARE)
            if moment >= 0:
                yield moment, interrupts
            moment += every * (self.random.uniform(0.5, 1.5) + interrupts)

    def things_to_say(self) -> Sequence[str]:
        return (*REQUESTS, STATEMENT)

    async def interrupt(self, *, numbered: bool) -> None:
        text = self.random.choice(REQUESTS if numbered else self.things_to_say())
        self.asked_at.append(time.monotonic())
        await self.send(type="message", text=f"{text} ({self.tally.actions})" if numbered else text)


@contextlib.asynccontextmanager
async def seated(students: Sequence[Student], over_seconds: float) -> AsyncIterator[None]:
    tasks = [
        asyncio.create_task(student.stay_connected(over_seconds * place / len(students)))
        for place, student in enumerate(students)
    ]
    try:
        async with asyncio.timeout(over_seconds + 60):
            for student in students:
                await student.greeted.wait()
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def settle(students: Sequence[Student], seconds: float) -> int:
    """Wait for all that is owed to them. Returns how many are still waiting."""
    deadline = time.monotonic() + seconds
    while (waiting := sum(not student.is_settled for student in students)) and time.monotonic() < deadline:
        await asyncio.sleep(0.1)
    return waiting

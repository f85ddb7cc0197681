"""Tell every socket that follows a session, from any thread or process.

A process hands its own news straight to its own sockets. It passes it on through the channel layer only if
it has none, or another process has said hello. So a student with one tab costs Redis nothing, and does not
notice when it is down.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

LAYER_SECONDS = 1
MOST_UNSENT = 1000
HELLO, SHARED = "hello", "session.shared"

Topic = int | str  # a session's id, or the name of something else that sockets follow
News = dict[str, Any]
Follower = Callable[[News], None]

logger = logging.getLogger(__name__)


def group_of(topic: Topic) -> str:
    return f"session-{topic}"


class Relay:
    """The one link between a server's sockets and the channel layer."""

    def __init__(self) -> None:
        self.loop, self.layer, self.name = asyncio.get_running_loop(), get_channel_layer(), uuid4().hex
        self.followers: dict[Topic, set[Follower]] = {}
        self.unsent: asyncio.Queue[tuple[Topic, News]] = asyncio.Queue(MOST_UNSENT)
        self.shared: set[Topic] = set()  # those that other processes follow too
        self.channel = ""
        self.has_channel = asyncio.Event()
        self.is_down = False
        self.tasks = [asyncio.create_task(self.listen()), asyncio.create_task(self.pass_on())]

    async def follow(self, topic: Topic, follower: Follower) -> bool:
        """Returns whether news from other processes will come too. If not, call it again later."""

        async def join() -> None:
            await self.has_channel.wait()
            await self.layer.group_add(group_of(topic), self.channel)
            await _publish(topic, {"type": HELLO}, self.name)

        self.followers.setdefault(topic, set()).add(follower)
        return await self.attempt(join())

    async def leave(self, topic: Topic, follower: Follower) -> None:
        followers = self.followers.get(topic, set())
        followers.discard(follower)
        if not followers and self.followers.pop(topic, None) is not None and self.channel:
            self.shared.discard(topic)
            await self.attempt(self.layer.group_discard(group_of(topic), self.channel))

    def tell(self, topic: Topic, news: News) -> None:
        self.deliver(topic, news)
        if topic in self.shared or topic not in self.followers:
            self.post(topic, news)

    def post(self, topic: Topic, news: News) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self.unsent.put_nowait((topic, news))

    def deliver(self, topic: Topic, news: News) -> None:
        for follower in self.followers.get(topic, ()):
            follower(news)

    async def pass_on(self) -> None:
        while True:
            topic, news = await self.unsent.get()
            await self.attempt(_publish(topic, news, self.name))

    async def listen(self) -> None:
        async def open_channel() -> None:
            self.channel = await self.layer.new_channel()

        while not await self.attempt(open_channel()):
            await asyncio.sleep(LAYER_SECONDS)
        self.has_channel.set()
        while True:
            letter = await self.layer.receive(self.channel)
            if letter["from"] != self.name:
                self.hear(letter["session"], letter["news"])

    def hear(self, topic: Topic, news: News) -> None:
        if news["type"] in (HELLO, SHARED) and topic in self.followers:
            self.shared.add(topic)
        if news["type"] != HELLO:
            self.deliver(topic, news)
        elif topic in self.followers:
            self.post(topic, {"type": SHARED})

    async def attempt(self, request: Awaitable[None]) -> bool:
        """The log is the record. Sockets catch up from it, so a layer that is down loses nothing."""
        try:
            async with asyncio.timeout(LAYER_SECONDS):
                await request
        except Exception as error:
            if not self.is_down:
                logger.warning("The channel layer does not answer: %s", error)
            self.is_down = True
        else:
            self.is_down = False
        return not self.is_down


_relay: Relay | None = None


def relay() -> Relay:
    global _relay
    if not _relay or _relay.loop is not asyncio.get_running_loop():
        _relay = Relay()
    return _relay


async def send(topic: Topic, news: News) -> None:
    if _relay and _relay.loop.is_running():
        _relay.loop.call_soon_threadsafe(_relay.tell, topic, news)
        return
    try:
        await _publish(topic, news, "")
    except Exception:
        logger.warning("Could not broadcast to %s", topic)


def send_from_thread(topic: Topic, news: News) -> None:
    if _relay and _relay.loop.is_running():
        _relay.loop.call_soon_threadsafe(_relay.tell, topic, news)
    else:
        async_to_sync(send)(topic, news)


async def _publish(topic: Topic, news: News, sender: str) -> None:
    letter = {"type": "news", "from": sender, "session": topic, "news": news}
    await get_channel_layer().group_send(group_of(topic), letter)

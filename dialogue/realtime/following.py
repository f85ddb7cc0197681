"""A socket whose news comes from the process's relay, so that it needs no channel of its own."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer

from dialogue.sessions import broadcast

FORBIDDEN = 4403


class FollowingConsumer(AsyncJsonWebsocketConsumer):
    channel_layer_alias = ""

    def __init__(self) -> None:
        super().__init__()
        self.topic: broadcast.Topic = ""
        self.closed = False
        self.news: asyncio.Queue[broadcast.News] = asyncio.Queue()
        self._group = asyncio.TaskGroup()
        self._tasks: list[asyncio.Task[None]] = []

    async def __call__(self, *arguments: Any) -> None:
        """Channels calls `disconnect` only after a clean close, and this must tidy up after a fault too."""
        try:
            async with self._group:
                self.alongside(self._listen())
                await super().__call__(*arguments)
                for task in self._tasks:
                    task.cancel()
        finally:
            await broadcast.relay().leave(self.topic, self.news.put_nowait)

    def alongside(self, work: Coroutine[Any, Any, None]) -> None:
        """It ends with the socket, and a fault in it ends the socket."""
        self._tasks.append(self._group.create_task(work))

    async def join(self) -> bool:
        """Returns whether news from other processes will come too."""
        return await broadcast.relay().follow(self.topic, self.news.put_nowait)

    async def shut(self, code: int) -> None:
        self.closed = True
        await self.close(code)

    async def hear(self, news: broadcast.News) -> None:
        raise NotImplementedError

    async def _listen(self) -> None:
        while (news := await self.news.get()) and not self.closed:
            await self.hear(news)

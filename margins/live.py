"""Tell open pages that a thread has changed. They then fetch it, so a frame holds no more than its id."""

import asyncio
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.http import Http404

from accounts.models import User
from dialogue.realtime.consumers import FORBIDDEN
from dialogue.realtime.sockets import user_of
from dialogue.sessions import broadcast
from documents.queries import fetch_reading
from margins.models import Thread
from margins.seeing import threads_on


def announce(thread: Thread, *, may_be_gone: bool = False) -> None:
    news = {"type": "thread", "id": thread.pk, "may_be_gone": may_be_gone and thread.is_shared}
    broadcast.send_from_thread(_topic(thread.reading_id), news)


def _topic(reading_id: int) -> str:
    return f"margins-{reading_id}"


class MarginsConsumer(AsyncJsonWebsocketConsumer):
    channel_layer_alias = ""  # News comes from the process's relay.

    async def connect(self) -> None:
        self.reading_id = self.scope["url_route"]["kwargs"]["pk"]
        self.news: asyncio.Queue[broadcast.News] = asyncio.Queue()
        self.teller = asyncio.create_task(self.tell())
        await self.accept()
        await broadcast.relay().follow(_topic(self.reading_id), self.news.put_nowait)
        self.news.put_nowait({"id": 0, "may_be_gone": True})

    async def disconnect(self, code: int) -> None:
        self.teller.cancel()
        await broadcast.relay().leave(_topic(self.reading_id), self.news.put_nowait)

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        """Nothing is done through this socket."""

    async def tell(self) -> None:
        while news := await self.news.get():
            try:
                is_seen = await self.sees(news["id"])
            except Http404:
                await self.close(FORBIDDEN)
                return
            if is_seen or news["may_be_gone"]:
                await self.send_json({"type": "thread", "id": news["id"]} if is_seen else {"type": "refresh"})

    @database_sync_to_async
    def sees(self, thread_id: int) -> bool:
        """Asked afresh each time, as a socket outlives a sign-out or a removal from the course."""
        user = user_of(self.scope)
        reading = fetch_reading(user, self.reading_id)
        return (
            bool(thread_id)
            and isinstance(user, User)
            and threads_on(user, reading).filter(pk=thread_id).exists()
        )

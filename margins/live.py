"""Tell open pages that a thread has changed. They then fetch it, so a frame holds no more than its id."""

from typing import Any

from django.http import Http404

from accounts.models import User
from dialogue.floor.holding import in_pool
from dialogue.realtime.following import FORBIDDEN, FollowingConsumer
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


class MarginsConsumer(FollowingConsumer):
    async def connect(self) -> None:
        self.reading_id = self.scope["url_route"]["kwargs"]["pk"]
        self.topic = _topic(self.reading_id)
        await self.accept()
        await self.join()
        self.news.put_nowait({"id": 0, "may_be_gone": True})

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        """Nothing is done through this socket."""

    async def hear(self, news: broadcast.News) -> None:
        try:
            is_seen = await in_pool(self.sees)(news["id"])
        except Http404:
            await self.shut(FORBIDDEN)
            return
        if is_seen or news["may_be_gone"]:
            await self.send_json({"type": "thread", "id": news["id"]} if is_seen else {"type": "refresh"})

    def sees(self, thread_id: int) -> bool:
        """Asked afresh each time, as a socket outlives a sign-out or a removal from the course."""
        user = user_of(self.scope)
        reading = fetch_reading(user, self.reading_id)
        return (
            bool(thread_id)
            and isinstance(user, User)
            and threads_on(user, reading).filter(pk=thread_id).exists()
        )

"""The built-in model as its holder sees it: one more server, which may be taken away at any moment."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any

from inference.chat import Call, ChatFailure, ChatServer, Message, Outcome, ServedModel


class BuiltInModel(ServedModel):
    is_built_in = True
    choice_tokens = 1
    alternatives = 40

    def __init__(self, server: ChatServer, call: Call, lost: asyncio.Future[Outcome]) -> None:
        super().__init__(server, call)
        self.lost = lost

    async def warm(self, messages: Sequence[Message]) -> None:
        try:
            async for _ in self.stream(messages, max_tokens=1, extra={"add_generation_prompt": False}):
                pass
        except ChatFailure as failure:
            if failure.outcome != Outcome.EMPTY:
                raise
            self.call.outcome = Outcome.OK

    async def stream(self, messages: Sequence[Message], **options: Any) -> AsyncGenerator[str, None]:
        # llama.cpp sees that a request was closed only when it has something to send.
        options["extra"] = options.get("extra", {}) | {"return_progress": True}
        answer = super().stream(messages, **options)
        pieces: asyncio.Queue[str | None] = asyncio.Queue()

        async def read() -> None:
            async with aclosing(answer):
                async for piece in answer:
                    pieces.put_nowait(piece)

        def stop(_: object) -> None:
            reading.cancel()

        # In a task, so that the request ends on time even while the caller is busy with an earlier piece.
        reading = asyncio.create_task(read())
        reading.add_done_callback(lambda _: pieces.put_nowait(None))
        self.lost.add_done_callback(stop)
        try:
            while (piece := await pieces.get()) is not None:
                yield piece
        finally:
            self.lost.remove_done_callback(stop)
            reading.cancel()
            await asyncio.gather(reading, return_exceptions=True)
        if reading.cancelled():
            self.call.outcome = self.lost.result()
            raise ChatFailure(self.call.outcome)
        reading.result()

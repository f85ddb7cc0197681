from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.http import FileResponse


class Download(FileResponse):
    """Under ASGI, FileResponse holds the whole file in memory for each person who fetches it."""

    block_size = 256 * 1024

    async def __aiter__(self) -> AsyncIterator[bytes]:
        blocks = iter(self)
        while block := await sync_to_async(lambda: next(blocks, b""))():
            yield block

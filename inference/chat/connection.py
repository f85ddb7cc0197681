"""One `openai` client for each server and event loop, which sends only what the site configured."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from inference.chat.server import ChatServer

if TYPE_CHECKING:
    from openai import AsyncOpenAI

CONNECT_SECONDS = 5.0
# The client refuses an empty key and would fill in OPENAI_API_KEY. It never holds the real one.
PLACEHOLDER_KEY = "unused"
CACHE_PATH = "/cachedContents"


@dataclass
class _Pool:
    clients: dict[ChatServer, "AsyncOpenAI"] = field(default_factory=dict)
    building: asyncio.Lock = field(default_factory=asyncio.Lock)
    closer: AsyncGenerator[None, None] | None = None


_pools: dict[asyncio.AbstractEventLoop, _Pool] = {}


async def client_for(server: ChatServer) -> "AsyncOpenAI":
    loop = asyncio.get_running_loop()
    if loop not in _pools:
        _pools[loop] = _Pool()
        _pools[loop].closer = closer = _close_with(loop)
        await anext(closer)
    pool = _pools[loop]
    async with pool.building:
        if server not in pool.clients:
            # Importing the client takes a second, in which every other socket would wait.
            pool.clients[server] = await asyncio.to_thread(_build, server)
    return pool.clients[server]


async def _close_with(loop: asyncio.AbstractEventLoop) -> AsyncGenerator[None, None]:
    """A loop has no closing hook, but it does close its generators when it ends."""
    try:
        yield
    finally:
        for client in _pools.pop(loop).clients.values():
            await client.close()


def _build(server: ChatServer) -> "AsyncOpenAI":
    import httpx2
    import openai

    async def sign(request: Any) -> None:
        _set_headers(request, server)

    return openai.AsyncOpenAI(
        base_url=server.base_url,
        api_key=PLACEHOLDER_KEY,
        max_retries=0,  # its own retries include a spent quota
        timeout=openai.Timeout(server.timeout, connect=min(server.timeout, CONNECT_SECONDS)),
        http_client=openai.DefaultAsyncHttpxClient(
            follow_redirects=False,  # a redirect leads to an address that nobody configured
            trust_env=not server.is_local,  # a proxy is for the outside world
            transport=httpx2.AsyncHTTPTransport(uds=server.socket) if server.socket else None,
            event_hooks={"request": [sign]},
        ),
    )


def _set_headers(request: Any, server: ChatServer) -> None:
    """Replace every header, since the client takes some from OPENAI_* variables meant for other programs."""
    request.headers.clear()
    request.headers.update(
        {
            "Host": request.url.netloc.decode(),
            "User-Agent": "rqsm",
            "Accept": "application/json, text/event-stream",
            "Content-Type": "application/json",
            "Content-Length": str(len(request.content)),
        }
    )
    if not server.api_key:
        return
    if CACHE_PATH in request.url.path:
        request.headers["x-goog-api-key"] = server.api_key
    else:
        request.headers["Authorization"] = f"Bearer {server.api_key}"

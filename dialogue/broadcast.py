"""Tell every socket that follows a session, from any thread or process."""

import asyncio
import logging
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

_server_loop: asyncio.AbstractEventLoop | None = None


def group_of(session_id: int) -> str:
    return f"session-{session_id}"


def use_running_loop() -> None:
    """The in-memory layer wakes its sockets only when it is called on their own loop."""
    global _server_loop
    _server_loop = asyncio.get_running_loop()


async def send(session_id: int, message: dict[str, Any]) -> None:
    try:
        await get_channel_layer().group_send(group_of(session_id), message)
    except Exception:
        # The log is the record. Sockets catch up from it, so a broker that is down loses nothing.
        logger.warning("Could not broadcast to session %s", session_id)


def send_from_thread(session_id: int, message: dict[str, Any]) -> None:
    if _server_loop and _server_loop.is_running():
        asyncio.run_coroutine_threadsafe(send(session_id, message), _server_loop)
    else:
        async_to_sync(send)(session_id, message)

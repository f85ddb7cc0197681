"""Gemini's explicit cache: a long system message is stored once and then named in each request.

Storage is paid by the hour, so a cache lives a short while and is extended only while it is used.
Whatever goes wrong here, the request goes ahead without it.
"""

import asyncio
import hashlib
import logging
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, Any

from inference.chat.connection import CACHE_PATH
from inference.chat.faults import client_errors, fault_of
from inference.chat.server import ChatServer, Message
from inference.chat.tokens import estimate_tokens

if TYPE_CHECKING:
    from openai import AsyncOpenAI

logger = logging.getLogger(__name__)

MIN_TOKENS = 2048  # above any excerpt, which is too short-lived to repay its storage
LIFETIME_SECONDS = 900
EXTEND_WITHIN_SECONDS = 300
PAUSE_AFTER_FAILURE_SECONDS = 300
REQUEST_SECONDS = 10
NAME = re.compile(r"cachedContents/[\w-]+")

Key = tuple[ChatServer, bytes]


@dataclass(frozen=True)
class _Entry:
    name: str  # empty: do without a cache until this expires
    expires: float


_entries: dict[Key, _Entry] = {}
_lock = threading.Lock()


async def cache_for(client: "AsyncOpenAI", server: ChatServer, messages: Sequence[Message]) -> str:
    """The name of a cache that holds the system message, or an empty string."""
    if not _is_worth_caching(server, messages):
        return ""
    key = _key(server, messages)
    with _lock:
        _drop_expired()
        entry = _entries.get(key)
        if entry and (not entry.name or entry.expires - monotonic() > EXTEND_WITHIN_SECONDS):
            return entry.name
        # A class arrives together: one request does the work while the others carry on.
        _entries[key] = entry or _Entry("", monotonic() + REQUEST_SECONDS)
    name = await _store(client, server, messages[0]["content"], entry.name if entry else "")
    with _lock:
        _entries[key] = _Entry(
            name, monotonic() + (LIFETIME_SECONDS if name else PAUSE_AFTER_FAILURE_SECONDS)
        )
    return name


def forget_cache(server: ChatServer, messages: Sequence[Message]) -> None:
    """The server would not use the cache. Pause, so that a lasting refusal does not buy a cache per turn."""
    with _lock:
        _entries[_key(server, messages)] = _Entry("", monotonic() + PAUSE_AFTER_FAILURE_SECONDS)


def _is_worth_caching(server: ChatServer, messages: Sequence[Message]) -> bool:
    if not server.has_explicit_cache or len(messages) < 2 or messages[0]["role"] != "system":
        return False
    return estimate_tokens(messages[0]["content"]) >= MIN_TOKENS


def _key(server: ChatServer, messages: Sequence[Message]) -> Key:
    return server, hashlib.sha256(messages[0]["content"].encode()).digest()


def _drop_expired() -> None:
    for key in [key for key, entry in _entries.items() if entry.expires <= monotonic()]:
        del _entries[key]


async def _store(client: "AsyncOpenAI", server: ChatServer, text: str, name: str) -> str:
    """Extend the named cache, or make one."""
    root = server.base_url.rstrip("/").removesuffix("/openai")
    body: dict[str, Any] = {"ttl": f"{LIFETIME_SECONDS}s"}
    try:
        async with asyncio.timeout(min(server.timeout, REQUEST_SECONDS)):
            if name:
                await client.patch(f"{root}/{name}", body=body, cast_to=object)
                return name
            body["model"] = f"models/{server.model.removeprefix('models/')}"
            body["systemInstruction"] = {"parts": [{"text": text}]}
            made: object = await client.post(root + CACHE_PATH, body=body, cast_to=object)
    except client_errors() as error:
        logger.info("Going without Gemini's cache: %s", fault_of(error))
        return ""
    name = str(made.get("name")) if isinstance(made, dict) else ""
    return name if NAME.fullmatch(name) else ""

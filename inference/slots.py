"""A cap on calls in flight. A slot is a lease, so a holder that dies gives it back by falling silent."""

import asyncio
import logging
import threading
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Protocol

from inference.chat import ChatFailure, Outcome

logger = logging.getLogger(__name__)

LEASE_SECONDS = 30.0
RENEWALS_PER_LEASE = 3
POLL_SECONDS = 0.05
REDIS_SECONDS = 2
REDIS_KEY = "rqsm:model-slots"
# Redis's clock decides, as the machines' clocks may differ.
TAKE = """
local clock = redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) and redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[2]) then
    return 0
end
redis.call('ZADD', KEYS[1], now + ARGV[3], ARGV[1])
return 1
"""


class Leases(Protocol):
    async def take(self, holder: str, limit: int, seconds: float) -> bool:
        """Grant or renew a lease, unless `limit` others are running."""

    async def release(self, holder: str) -> None: ...


class LocalLeases:
    """Shared by the threads and event loops of one process."""

    def __init__(self) -> None:
        self._expiries: dict[str, float] = {}
        self._lock = threading.Lock()

    async def take(self, holder: str, limit: int, seconds: float) -> bool:
        now = time.monotonic()
        with self._lock:
            self._expiries = {other: expiry for other, expiry in self._expiries.items() if expiry > now}
            if holder not in self._expiries and len(self._expiries) >= limit:
                return False
            self._expiries[holder] = now + seconds
            return True

    async def release(self, holder: str) -> None:
        with self._lock:
            self._expiries.pop(holder, None)


class RedisLeases:
    """Shared by every process. The client is the blocking one, as an async one belongs to a single loop."""

    def __init__(self, url: str) -> None:
        import redis

        self._redis = redis.Redis.from_url(
            url, socket_timeout=REDIS_SECONDS, socket_connect_timeout=REDIS_SECONDS
        )
        self._error = redis.RedisError
        self._stand_in = LocalLeases()

    async def take(self, holder: str, limit: int, seconds: float) -> bool:
        try:
            return bool(await asyncio.to_thread(self._redis.eval, TAKE, 1, REDIS_KEY, holder, limit, seconds))
        except self._error:
            logger.warning("Redis did not answer, so the cap on model calls holds for this process only.")
            return await self._stand_in.take(holder, limit, seconds)

    async def release(self, holder: str) -> None:
        await self._stand_in.release(holder)
        try:
            await asyncio.to_thread(self._redis.zrem, REDIS_KEY, holder)
        except self._error:
            logger.warning("Redis did not answer, so a slot for model calls is left to expire.")


_local = LocalLeases()


@cache
def leases_at(redis_url: str) -> Leases:
    return RedisLeases(redis_url) if redis_url else _local


@asynccontextmanager
async def slot(leases: Leases, *, limit: int, wait: float) -> AsyncIterator[None]:
    """Hold one of `limit` slots (0: no cap), or raise `ChatFailure` after `wait` seconds without one."""
    if not limit:
        yield
        return
    holder = uuid.uuid4().hex
    deadline = time.monotonic() + wait
    renewal = None
    try:
        while not await leases.take(holder, limit, LEASE_SECONDS):
            if time.monotonic() >= deadline:
                raise ChatFailure(Outcome.BUSY)
            await asyncio.sleep(POLL_SECONDS)
        renewal = asyncio.create_task(_renew(leases, holder, limit))
        yield
    finally:
        if renewal:
            renewal.cancel()
        await asyncio.shield(leases.release(holder))


async def _renew(leases: Leases, holder: str, limit: int) -> None:
    while True:
        await asyncio.sleep(LEASE_SECONDS / RENEWALS_PER_LEASE)
        await leases.take(holder, limit, LEASE_SECONDS)

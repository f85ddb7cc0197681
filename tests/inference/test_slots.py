import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
import redis

from inference import slots
from inference.chat import ChatFailure
from inference.slots import LocalLeases, RedisLeases, slot


@pytest.fixture(params=["local", pytest.param("redis", marks=pytest.mark.services)])
def connect(request, settings, monkeypatch):
    """Gives the leases as another holder would reach them: on Redis, through a connection of its own."""
    monkeypatch.setattr(slots, "REDIS_KEY", f"test:{request.node.name}")
    local = LocalLeases()
    return lambda: local if request.param == "local" else RedisLeases(settings.REDIS_URL)


def test_the_cap_holds_across_threads_and_their_loops(connect):
    holding, counts = set(), []
    pair = threading.Barrier(2, timeout=10)

    async def work(number):
        async with slot(connect(), limit=2, wait=20):
            holding.add(number)
            pair.wait()
            await asyncio.sleep(0.02)
            counts.append(len(holding))
            holding.remove(number)

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda number: asyncio.run(work(number)), range(6)))
    assert (len(counts), max(counts)) == (6, 2)


async def test_the_slot_of_a_holder_that_died_comes_free(connect):
    assert await connect().take("dead", 1, 0.4)
    assert not await connect().take("early", 1, 1)
    async with slot(connect(), limit=1, wait=5):
        assert not await connect().take("dead", 1, 1)


async def test_a_long_call_keeps_its_slot(connect, monkeypatch):
    monkeypatch.setattr(slots, "LEASE_SECONDS", 0.45)
    async with slot(connect(), limit=1, wait=0):
        with pytest.raises(ChatFailure, match="busy"):
            async with slot(connect(), limit=1, wait=0.7):
                pass


async def test_a_limit_of_nought_is_no_cap(connect):
    async with slot(connect(), limit=0, wait=0), slot(connect(), limit=0, wait=0):
        assert await connect().take("other", 1, 0.01)


async def test_without_redis_the_cap_still_holds_in_this_process(monkeypatch):
    down = Mock(side_effect=redis.ConnectionError)
    monkeypatch.setattr(redis.Redis, "from_url", Mock(return_value=Mock(eval=down, zrem=down)))
    leases = RedisLeases("unused")
    async with slot(leases, limit=1, wait=0):
        assert not await leases.take("other", 1, 1)
    assert await leases.take("other", 1, 1)

"""Two relays on one channel layer stand for two web processes."""

import asyncio

import pytest

from dialogue.sessions.broadcast import SHARED, Relay
from tests.site import WAIT_SECONDS

SESSION = 7


@pytest.fixture
async def relays(settings):
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    both = Relay(), Relay()
    yield both
    for relay in both:
        for task in relay.tasks:
            task.cancel()


async def socket_on(relay):
    news = asyncio.Queue()
    assert await relay.follow(SESSION, news.put_nowait)
    return news


async def next_type(news):
    return (await asyncio.wait_for(news.get(), WAIT_SECONDS))["type"]


async def test_news_for_a_session_that_no_other_process_follows_stays_off_the_layer(relays):
    news = await socket_on(relays[0])
    relays[0].tell(SESSION, {"type": "first"})
    assert relays[0].unsent.empty()
    assert await next_type(news) == "first"


async def test_a_second_process_is_told_to_catch_up_and_then_both_hear_each_other(relays):
    early, late = [await socket_on(relay) for relay in relays]
    assert await next_type(late) == SHARED
    for relay, kind in zip(relays, ("from early", "from late"), strict=True):
        relay.tell(SESSION, {"type": kind})
        for news in (early, late):
            while (heard := await next_type(news)) == SHARED:
                pass
            assert heard == kind


async def test_a_process_with_no_socket_of_its_own_passes_its_news_on(relays):
    news = await socket_on(relays[1])
    relays[0].tell(SESSION, {"type": "words"})
    assert await next_type(news) == "words"

import asyncio
import logging

import pytest

from inference.chat import Call, complete, gemini
from tests.inference.mock_server import MockServer, Reply, refusal

KEY = "a-made-up-gemini-key"
READING = {"role": "system", "content": "word " * 3000}
QUESTION = {"role": "user", "content": "Why?"}


class Gemini:
    """A stand-in that keeps caches, and a clock that the test moves."""

    def __init__(self, mock):
        self.mock = mock
        self.now = 0.0
        self.caches = set()
        self.makes_caches = True
        url = mock.url.replace("/v1", "/v1beta/openai/")
        self.server = mock.server(base_url=url, api_key=KEY, context_tokens=100_000, explicit_cache=True)

    def __call__(self, request):
        if request.path == "/v1beta/cachedContents":
            name = f"cachedContents/c{len(self.mock.requests)}"
            self.caches.add(name)
            return Reply(body={"name": name}) if self.makes_caches else refusal(400, "Too small.")
        name = request.path.removeprefix("/v1beta/") if request.method == "PATCH" else cache_used(request)
        if name and name not in self.caches:
            return refusal(403, "CachedContent not found (or permission denied)")
        return Reply(body={"name": name}) if request.method == "PATCH" else "Because."

    async def ask(self, system=READING):
        """What one question made the client do."""
        before = len(self.mock.requests)
        assert await complete(self.server, [system, QUESTION], max_tokens=50, call=Call()) == "Because."
        return [step(request) for request in self.mock.requests[before:]]


def cache_used(request):
    return request.body.get("extra_body", {}).get("google", {}).get("cached_content")


def step(request):
    if "cachedContents" in request.path:
        return "extend" if request.method == "PATCH" else "create"
    return "cached" if cache_used(request) else "plain"


@pytest.fixture
def provider(monkeypatch):
    with MockServer() as mock:
        provider = Gemini(mock)
        mock.script(provider)
        monkeypatch.setattr(gemini, "monotonic", lambda: provider.now)
        yield provider


async def test_the_system_message_is_stored_once_and_then_only_named(provider, caplog):
    caplog.set_level(logging.DEBUG)
    assert [await provider.ask(), await provider.ask()] == [["create", "cached"], ["cached"]]
    create, chat, _ = provider.mock.requests
    assert create.body == {
        "model": f"models/{provider.mock.model}",
        "systemInstruction": {"parts": [{"text": READING["content"]}]},
        "ttl": "900s",
    }
    assert (create.headers["x-goog-api-key"], "authorization" in create.headers) == (KEY, False)
    assert (chat.path, chat.body["messages"]) == ("/v1beta/openai/chat/completions", [QUESTION])
    assert KEY not in caplog.text


async def test_a_cache_in_use_is_extended_and_an_expired_one_is_replaced(provider):
    await provider.ask()
    provider.now += gemini.LIFETIME_SECONDS - 10
    assert await provider.ask() == ["extend", "cached"]
    provider.now += 20
    assert await provider.ask() == ["cached"]
    provider.now += gemini.LIFETIME_SECONDS
    assert await provider.ask() == ["create", "cached"]


async def test_a_cache_that_the_server_lost_falls_back_to_the_whole_prompt(provider):
    await provider.ask()
    provider.caches.clear()
    assert await provider.ask() == ["cached", "plain"]
    assert provider.mock.requests[-1].body["messages"] == [READING, QUESTION]
    provider.now += gemini.PAUSE_AFTER_FAILURE_SECONDS
    assert await provider.ask() == ["create", "cached"]


async def test_a_refused_cache_is_not_asked_for_on_every_turn(provider):
    provider.makes_caches = False
    assert [await provider.ask(), await provider.ask()] == [["create", "plain"], ["plain"]]


async def test_a_class_arriving_together_makes_one_cache(provider):
    await asyncio.gather(*(provider.ask() for _ in range(4)))
    assert len(provider.caches) == 1


async def test_a_short_prefix_is_not_worth_storing(provider):
    assert await provider.ask({"role": "system", "content": "Be kind."}) == ["plain"]

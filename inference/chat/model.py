"""What a caller may ask of a language model, whichever one it was given."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any, Protocol

from inference.chat.call import Call, ChatFailure, Outcome
from inference.chat.choosing import odds_of
from inference.chat.server import ChatServer, Message
from inference.chat.streaming import stream_chat


class Model(Protocol):
    """Every call raises `ChatFailure` when there is no usable answer."""

    name: str
    is_built_in: bool
    context_tokens: int
    hit_limit: bool  # the last `write` ended because its tokens ran out

    def write(self, messages: Sequence[Message], *, max_tokens: int) -> AsyncGenerator[str, None]:
        """The answer as it comes. Closing the generator closes the request."""

    async def choose(self, messages: Sequence[Message], labels: Sequence[str]) -> dict[str, float]:
        """Each label's probability as the answer's first word. They add up to 1.

        A label is one short word or a digit. If the server gives no probabilities, the one written has 1.
        """

    async def warm(self, messages: Sequence[Message]) -> None:
        """Read a prompt into the cache, if that costs nothing but time."""


class ServedModel:
    """A `Model` at an OpenAI-compatible server. What its requests cost adds up in `call`."""

    is_built_in = False
    choice_tokens = 200  # a model that reasons does so before its one word
    alternatives = 5  # the most that Azure gives

    def __init__(self, server: ChatServer, call: Call) -> None:
        self.server, self.call = server, call
        self.name, self.context_tokens = server.model, server.context_tokens
        self.hit_limit = False

    def stream(self, messages: Sequence[Message], **options: Any) -> AsyncGenerator[str, None]:
        return stream_chat(self.server, messages, call=self.call, **options)

    async def write(self, messages: Sequence[Message], *, max_tokens: int) -> AsyncGenerator[str, None]:
        self.hit_limit = False
        async with aclosing(self.stream(messages, max_tokens=max_tokens)) as answer:
            async for piece in answer:
                yield piece
        self.hit_limit = self.call.hit_limit

    async def choose(self, messages: Sequence[Message], labels: Sequence[str]) -> dict[str, float]:
        logprobs: list[Any] = []
        extra = {"logprobs": True, "top_logprobs": self.alternatives}
        pieces = self.stream(messages, max_tokens=self.choice_tokens, extra=extra, logprobs=logprobs)
        try:
            answer = "".join([piece async for piece in pieces])
        except ChatFailure as failure:
            # The likeliest token may be a space, with the labels close behind.
            if failure.outcome != Outcome.EMPTY or not logprobs:
                raise
            answer = ""
        odds = odds_of(labels, answer, logprobs)
        self.call.outcome = Outcome.OK if odds else Outcome.MALFORMED
        if not odds:
            raise ChatFailure(Outcome.MALFORMED)
        return odds

    async def warm(self, messages: Sequence[Message]) -> None:
        """A provider would bill for it."""

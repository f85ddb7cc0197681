"""Stream one answer, trying again for as long as nothing has been shown."""

import asyncio
import logging
import random
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any

from inference.chat.call import Call, ChatFailure, Outcome
from inference.chat.connection import client_for
from inference.chat.faults import Fault, client_errors, fault_of
from inference.chat.gemini import cache_for, forget_cache
from inference.chat.habits import habits_of, remember
from inference.chat.server import ChatServer, Message
from inference.chat.tally import Tally
from inference.chat.thinking import ThoughtFilter
from inference.chat.tokens import estimate_prompt

if TYPE_CHECKING:
    from openai import AsyncOpenAI

logger = logging.getLogger(__name__)

RETRY_SECONDS = (0.4, 1.2)
LONGEST_WAIT_SECONDS = 4.0  # beyond this, a student is better served by the quoting voice
SHORTEST_ANSWER_TOKENS = 64
MOST_CHARACTERS_PER_TOKEN = 12  # past this rate, the server is ignoring the limit
FAILED_ENDINGS = {"": Outcome.CUT_SHORT, "error": Outcome.SERVER_ERROR, "content_filter": Outcome.FILTERED}
BILLED_FAILURES = frozenset({Outcome.TIMED_OUT, Outcome.CUT_SHORT, Outcome.EMPTY})
# Any model ends its answer to this within the limit, reasoning included.
PROBE, PROBE_TOKENS = (Message(role="user", content="Reply with the one word OK."),), 1000
CACHE_FAILURES = frozenset({Outcome.REFUSED, Outcome.KEY_REFUSED, Outcome.NOT_FOUND})


async def stream_chat(
    server: ChatServer,
    messages: Sequence[Message],
    *,
    max_tokens: int,
    call: Call,
    extra: dict[str, Any] | None = None,
    logprobs: list[Any] | None = None,
) -> AsyncGenerator[str, None]:
    """Yield the answer's text, or raise `ChatFailure`, perhaps after some text.

    Cancelling the task closes the request. To leave the loop early, wrap this in `contextlib.aclosing`.
    `extra` holds more parameters. If they ask for tokens' probabilities, those are added to `logprobs`.
    """
    for may_repeat in (not habits_of(server).reasons, False):
        try:
            async with aclosing(_stream(server, messages, max_tokens, call, extra or {}, logprobs)) as answer:
                async for text in answer:
                    yield text
            return
        except ChatFailure as failure:
            # It has just turned out to reason, and is now allowed for.
            if not (may_repeat and failure.outcome == Outcome.EMPTY and habits_of(server).reasons):
                raise


async def _stream(
    server: ChatServer,
    messages: Sequence[Message],
    max_tokens: int,
    call: Call,
    extra: dict[str, Any],
    logprobs: list[Any] | None,
) -> AsyncGenerator[str, None]:
    prompt_tokens = estimate_prompt(messages)
    tally = Tally(call, server.model, prompt_tokens)
    room = server.context_tokens - prompt_tokens
    try:
        if server.fault:
            raise ChatFailure(Outcome.MISCONFIGURED)
        # Ollama would drop the start of the prompt, ground rules and all, and say nothing.
        if room < min(max_tokens, SHORTEST_ANSWER_TOKENS):
            raise ChatFailure(Outcome.TOO_LONG)
        request = _Request(server, messages, max_tokens, room, extra, logprobs, tally)
        async with aclosing(request.answer()) as answer:
            async for text in answer:
                tally.showed()
                yield text
    except ChatFailure as failure:
        tally.end(failure.outcome, billed=failure.outcome in BILLED_FAILURES)
        raise
    except (asyncio.CancelledError, GeneratorExit):
        tally.end(Outcome.CANCELLED)
        raise
    tally.end(Outcome.OK)


class _Request:
    def __init__(
        self,
        server: ChatServer,
        messages: Sequence[Message],
        max_tokens: int,
        room: int,
        extra: dict[str, Any],
        logprobs: list[Any] | None,
        tally: Tally,
    ) -> None:
        self.server = server
        self.messages = messages
        self.max_tokens, self.room = min(max_tokens, room), room
        self.extra = extra
        self.logprobs = logprobs
        self.tally = tally
        self.habits = habits_of(server)
        self.waits = list(RETRY_SECONDS)
        self.cache = ""
        self.has_spoken = False

    @property
    def limit(self) -> int:
        return min(self.max_tokens + self.habits.thought_tokens(self.server), self.room)

    @property
    def parameters(self) -> dict[str, Any]:
        return self.habits.parameters(self.server, max_tokens=self.limit, extra=self.extra)

    async def answer(self) -> AsyncGenerator[str, None]:
        client = await client_for(self.server)
        self.cache = await cache_for(client, self.server, self.messages)
        while True:
            try:
                async with aclosing(self._attempt(client)) as attempt:
                    async for text in attempt:
                        if text := text if self.has_spoken else text.lstrip():
                            self.has_spoken = True
                            yield text
                break
            except client_errors() as error:
                fault = fault_of(error)
            # Outside the handler, so that the client's error is not chained to ours.
            if self.has_spoken or not await self._recover(fault):
                logger.warning("The call to %s failed: %s", self.server.host, fault)
                dropped = self.has_spoken and fault.outcome == Outcome.UNREACHABLE
                raise ChatFailure(Outcome.CUT_SHORT if dropped else fault.outcome)
        if not self.has_spoken:
            raise ChatFailure(Outcome.EMPTY)

    async def _recover(self, fault: Fault) -> bool:
        """Change the request or wait, if either could help."""
        if fault.outcome == Outcome.REFUSED and (
            habits := self.habits.after_complaint(fault.complaint, self.parameters)
        ):
            self.habits = habits
            return True
        if self.cache and fault.outcome in CACHE_FAILURES:
            forget_cache(self.server, self.messages)
            self.cache = ""
            return True
        if not fault.may_pass or not self.waits or (fault.retry_after or 0) > LONGEST_WAIT_SECONDS:
            return False
        # Jitter, or a class that was refused together returns together.
        wait = self.waits.pop(0) * random.uniform(0.5, 1.5)
        await asyncio.sleep(wait if fault.retry_after is None else fault.retry_after)
        return True

    async def _attempt(self, client: "AsyncOpenAI") -> AsyncGenerator[str, None]:
        # A provider's answers are held back until one has shown that it does not begin them in thought.
        is_unknown = self.habits.starts_in_thought is None and not self.server.socket
        thoughts = ThoughtFilter(starts_in_thought=is_unknown or bool(self.habits.starts_in_thought))
        ending, said = "", 0
        async with await self._open(client) as stream:
            # Only now is it certain that the dropped parameters were the trouble.
            remember(self.server, refused=habits_of(self.server).refused | self.habits.refused)
            while (chunk := await self._next_chunk(stream)) is not None:
                text, reasoning, finish_reason = _contents(chunk)
                ending = finish_reason.partition(":")[0] or ending  # Gemini adds its cause
                self.tally.wrote(reasoning + text)
                self.tally.reported(chunk.get("usage"))
                was_presumed, shown = thoughts.presumed, thoughts.feed(text)
                if self.logprobs is not None:
                    if was_presumed and not thoughts.presumed:
                        self.logprobs.clear()
                    if not reasoning and (shown or thoughts.presumed or not text.strip()):
                        self.logprobs += _logprobs(chunk)
                yield shown
                said += len(shown)
                if (
                    said > self.max_tokens * MOST_CHARACTERS_PER_TOKEN
                    or self.tally.characters > self.limit * MOST_CHARACTERS_PER_TOKEN
                ):
                    ending = "length"
                    break
        # The client raises nothing when a stream closes early.
        if ending in FAILED_ENDINGS:
            raise ChatFailure(FAILED_ENDINGS[ending])
        hit_limit = ending == "length"
        if thoughts.closed_unopened or not hit_limit:
            remember(self.server, starts_in_thought=thoughts.closed_unopened)
        elif is_unknown and thoughts.presumed and self.messages is not PROBE:
            await self._probe()
        self.tally.call.hit_limit = hit_limit
        may_be_thought = habits_of(self.server).starts_in_thought is not False
        if thoughts.presumed and may_be_thought and self.logprobs:
            self.logprobs.clear()
        rest = thoughts.finish(may_be_thought=may_be_thought)
        # Tokens that show as under a character each went on thought.
        if hit_limit and said + len(rest) < self.max_tokens and not self.server.socket:
            remember(self.server, reasons=True)
        yield rest

    async def _probe(self) -> None:
        """An answer that ran out of tokens could be all thought or none. A whole one tells which."""
        with suppress(ChatFailure):
            async for _ in stream_chat(self.server, PROBE, max_tokens=PROBE_TOKENS, call=Call()):
                pass

    async def _open(self, client: "AsyncOpenAI") -> Any:
        import openai

        body = {
            "model": self.server.model,
            "messages": list(self.messages),
            "stream": True,
            **self.parameters,
        }
        if self.cache:
            body["messages"] = list(self.messages[1:])
            body["extra_body"] = {"google": {"cached_content": self.cache}}
        # Chunks come as plain JSON: servers stray too far from OpenAI's types to trust them.
        async with asyncio.timeout(self.server.timeout):
            return await client.post(
                "/chat/completions",
                body=body,
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )

    async def _next_chunk(self, stream: Any) -> dict[str, Any] | None:
        # The client's own time-out is reset by keep-alive comments, which can go on for ever.
        async with asyncio.timeout(self.server.timeout):
            chunk = await anext(stream, None)
        if chunk is not None and not isinstance(chunk, dict):
            raise ChatFailure(Outcome.MALFORMED)
        return chunk


def _contents(chunk: dict[str, Any]) -> tuple[str, str, str]:
    """A chunk's text, reasoning and finish reason. Azure's first and most last chunks have no choices."""
    choice = _choice(chunk)
    delta = choice.get("delta")
    reasoning = _text(delta, "reasoning") or _text(delta, "reasoning_content")
    return _text(delta, "content"), reasoning, _text(choice, "finish_reason")


def _logprobs(chunk: dict[str, Any]) -> list[Any]:
    logprobs = _choice(chunk).get("logprobs")
    tokens = logprobs.get("content") if isinstance(logprobs, dict) else None
    return tokens if isinstance(tokens, list) else []


def _choice(chunk: dict[str, Any]) -> dict[str, Any]:
    choices = chunk.get("choices")
    choice = choices[0] if isinstance(choices, list) and choices else None
    return choice if isinstance(choice, dict) else {}


def _text(fields: Any, name: str) -> str:
    value = fields.get(name) if isinstance(fields, dict) else None
    # PostgreSQL stores neither NUL nor half of a surrogate pair.
    return value.replace("\0", "").encode(errors="ignore").decode() if isinstance(value, str) else ""

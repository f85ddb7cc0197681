"""Whole answers, as text or as checked JSON."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from inference.chat.call import Call, ChatFailure, Outcome
from inference.chat.server import ChatServer, Message
from inference.chat.streaming import stream_chat

Value = TypeVar("Value")


async def complete(
    server: ChatServer, messages: Sequence[Message], *, max_tokens: int, call: Call, as_json: bool = False
) -> str:
    pieces = stream_chat(server, messages, max_tokens=max_tokens, call=call, as_json=as_json)
    return "".join([piece async for piece in pieces]).strip()


async def complete_json(
    server: ChatServer,
    messages: Sequence[Message],
    *,
    max_tokens: int,
    call: Call,
    validate: Callable[[dict[str, Any]], Value],
) -> Value:
    """What `validate` makes of the first JSON object in the answer that it accepts.

    It rejects one by raising KeyError, TypeError or ValueError. Some servers refuse `response_format`
    and others ignore it, so the messages must ask for JSON, and prose or a code fence may surround it.
    """
    answer = await complete(server, messages, max_tokens=max_tokens, call=call, as_json=True)
    for candidate in _objects_in(answer):
        with suppress(KeyError, TypeError, ValueError):
            return validate(candidate)
    call.outcome = Outcome.MALFORMED
    raise ChatFailure(Outcome.MALFORMED)


def _objects_in(text: str) -> Iterator[dict[str, Any]]:
    decoder = json.JSONDecoder()
    for start in (index for index, character in enumerate(text) if character == "{"):
        try:
            yield decoder.raw_decode(text, start)[0]
        except (ValueError, RecursionError):
            continue

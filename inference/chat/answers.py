"""Whole answers, as text or as checked JSON."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from inference.chat.call import Call, ChatFailure, Outcome
from inference.chat.server import ChatServer, Message
from inference.chat.streaming import stream_chat

Value = TypeVar("Value")


async def complete(server: ChatServer, messages: Sequence[Message], *, max_tokens: int, call: Call) -> str:
    pieces = stream_chat(server, messages, max_tokens=max_tokens, call=call)
    return "".join([piece async for piece in pieces]).strip()


def accepted_json(answer: str, validate: Callable[[dict[str, Any]], Value], call: Call) -> Value:
    """Some servers refuse `response_format` and others ignore it, so prose or a fence may surround it."""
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

"""A whole answer at once."""

from collections.abc import Sequence

from inference.chat.call import Call
from inference.chat.server import ChatServer, Message
from inference.chat.streaming import stream_chat


async def complete(server: ChatServer, messages: Sequence[Message], *, max_tokens: int, call: Call) -> str:
    pieces = stream_chat(server, messages, max_tokens=max_tokens, call=call)
    return "".join([piece async for piece in pieces]).strip()

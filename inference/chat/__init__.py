"""Talk to any OpenAI-compatible server, whatever its habits."""

from inference.chat.answers import complete
from inference.chat.call import Call, ChatFailure, Outcome
from inference.chat.model import Model, ServedModel
from inference.chat.server import ChatServer, Message
from inference.chat.streaming import stream_chat
from inference.chat.tokens import estimate_prompt, estimate_tokens

__all__ = [
    "Call",
    "ChatFailure",
    "ChatServer",
    "Message",
    "Model",
    "Outcome",
    "ServedModel",
    "complete",
    "estimate_prompt",
    "estimate_tokens",
    "stream_chat",
]

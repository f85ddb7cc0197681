"""Ask the language model what a message wants, when the classifier is unsure."""

import asyncio
import re

from dialogue.voices.prompts import as_content, load_templates
from inference.chat import Call, ChatFailure, ChatServer, Message, Outcome, complete
from inference.redaction import redact
from roles.spec import INTENTS, OTHER

ANSWER_TOKENS = 24


async def settle_intent(
    server: ChatServer, text: str, call: Call, timeout: float = 2.0, *, redacted: bool = False
) -> str | None:
    """The one intent that the model names within `timeout` seconds, or None."""
    templates = load_templates()
    message = templates.fill("message", text=as_content(redact(text) if redacted else text))
    messages = [Message(role="system", content=templates.intent), Message(role="user", content=message)]
    try:
        async with asyncio.timeout(timeout):
            answer = await complete(server, messages, max_tokens=ANSWER_TOKENS, call=call)
    except TimeoutError:
        call.outcome = Outcome.TIMED_OUT
        return None
    except ChatFailure:
        return None
    words = "_{}_".format("_".join(re.findall(r"[a-z]+", answer.lower())))
    named = [intent for intent in (*INTENTS, OTHER) if f"_{intent}_" in words]
    if len(named) != 1:
        call.outcome = Outcome.MALFORMED
        return None
    return named[0]

"""Count tokens without the model's tokenizer, erring on the high side."""

import re
from collections.abc import Iterable

from inference.chat.server import Message

# A run of Latin letters, or any one other character: many tokenizers spend a token on each digit.
PIECE = re.compile(r"[A-Za-z]{1,7}|\n| {2,8}|\S")
WIDE = re.compile(r"[\u0900-\u1fff\u2070-\U0010ffff]")  # most take two tokens in a small vocabulary
TOKENS_PER_MESSAGE = 8


def estimate_tokens(text: str) -> int:
    return len(PIECE.findall(text)) + len(WIDE.findall(text))


def estimate_prompt(messages: Iterable[Message]) -> int:
    return sum(estimate_tokens(message["content"]) + TOKENS_PER_MESSAGE for message in messages)

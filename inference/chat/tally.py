"""Keep a `Call` true through one request."""

import time
from dataclasses import replace
from typing import Any

from inference.chat.call import Call, Outcome
from inference.chat.tokens import estimate_tokens


class Tally:
    def __init__(self, call: Call, model: str, prompt_tokens: int) -> None:
        self.call = call
        self._before = replace(call)
        self._started = time.monotonic()
        self._prompt_tokens = prompt_tokens
        self._written: list[str] = []
        self._reported = False
        self.characters = 0
        # A caller that walks away from the stream never tells us so.
        call.model, call.outcome, call.hit_limit = model, Outcome.CANCELLED, False
        self._count(prompt_tokens, 0, 0, estimated=True)

    def wrote(self, text: str) -> None:
        """The model produced this text, shown or not."""
        self._written.append(text)
        self.characters += len(text)
        if not self._reported:
            self.call.output_tokens += estimate_tokens(text)
        self._read_clock()

    def showed(self) -> None:
        if self.call.time_to_first_token is None:
            self.call.time_to_first_token = self.call.latency

    def reported(self, usage: Any) -> None:
        """Take the server's own count. Gemini repeats a running total, so the last one stands."""
        read = _number(usage, "prompt_tokens")
        if not read:
            return
        cached = _number(usage.get("prompt_tokens_details"), "cached_tokens")
        cached = cached or _number(usage, "prompt_cache_hit_tokens")
        # Gemini bills for reasoning, but counts it only in the total.
        written = max(_number(usage, "completion_tokens"), _number(usage, "total_tokens") - read)
        self._reported = True
        self._count(read, min(cached, read), written, estimated=False)

    def end(self, outcome: Outcome, *, billed: bool = True) -> None:
        self.call.outcome = outcome
        self._read_clock()
        if self._reported:
            return
        if billed or self.characters:
            self._count(self._prompt_tokens, 0, estimate_tokens("".join(self._written)), estimated=True)
        else:
            self._count(0, 0, 0, estimated=False)

    def _count(self, read: int, cached: int, written: int, *, estimated: bool) -> None:
        self.call.input_tokens = self._before.input_tokens + read
        self.call.cached_tokens = self._before.cached_tokens + cached
        self.call.output_tokens = self._before.output_tokens + written
        self.call.estimated = self._before.estimated or estimated

    def _read_clock(self) -> None:
        self.call.latency = self._before.latency + time.monotonic() - self._started


def _number(counts: Any, name: str) -> int:
    value = counts.get(name) if isinstance(counts, dict) else None
    return value if isinstance(value, int) and value > 0 else 0

"""What each server takes, learned from what it refuses."""

from dataclasses import dataclass, replace
from typing import Any

from inference.chat.server import ChatServer

OLD_LIMIT, NEW_LIMIT = "max_tokens", "max_completion_tokens"
NEW_LIMIT_HOSTS = (".openai.com", ".azure.com")
EFFORT, EFFORTS = "reasoning_effort", ("none", "minimal", "low")
THOUGHT_TOKENS = 2000  # Servers count thought against the limit that was meant for the answer.
# Words by which a server's complaint names a parameter that we can do without.
ALIASES = {
    OLD_LIMIT: (OLD_LIMIT,),
    NEW_LIMIT: (NEW_LIMIT,),
    "temperature": ("temperature",),
    EFFORT: ("reasoning", "thinking"),
    "stream_options": ("stream_options", "include_usage"),
    "logprobs": ("logprobs",),
    "top_logprobs": ("logprobs",),
}


@dataclass(frozen=True)
class Habits:
    refused: frozenset[str] = frozenset()  # parameters, and efforts
    reasons: bool = False  # It has spent an answer's tokens on thought.
    # Its chat template opens the <think> tag, so only the closing one arrives. None until an answer shows it.
    starts_in_thought: bool | None = None

    def effort(self, server: ChatServer) -> str:
        """The one that the site asks for, or else the least that the server takes."""
        asked = server.reasoning_effort or (EFFORTS[0] if self.reasons else "")
        efforts = EFFORTS[EFFORTS.index(asked) :] if asked in EFFORTS else (asked,)
        return next((each for each in efforts if each not in self.refused), "")

    def thought_tokens(self, server: ChatServer) -> int:
        is_asked_to = server.reasoning_effort and self.effort(server) != EFFORTS[0]
        return THOUGHT_TOKENS if self.reasons or is_asked_to else 0

    def parameters(self, server: ChatServer, *, max_tokens: int, extra: dict[str, Any]) -> dict[str, Any]:
        # Ollama takes the new name without complaint and ignores it, so the old one is tried first.
        names = (NEW_LIMIT, OLD_LIMIT) if server.host.endswith(NEW_LIMIT_HOSTS) else (OLD_LIMIT, NEW_LIMIT)
        limit = names[1] if names[0] in self.refused else names[0]
        wanted: dict[str, Any] = {"temperature": 0, "stream_options": {"include_usage": True}, **extra}
        if effort := self.effort(server):
            wanted[EFFORT] = effort
        return {limit: max_tokens} | {
            name: value for name, value in wanted.items() if name not in self.refused
        }

    def after_complaint(self, complaint: str, sent: dict[str, Any]) -> "Habits | None":
        """These habits less the parameter that the complaint names first, if it names one."""
        mentions = [
            (alias != name, complaint.index(alias), sent[name] if name == EFFORT else name)
            for name in sent.keys() - self.refused
            for alias in ALIASES.get(name, ())
            if alias in complaint
        ]
        return replace(self, refused=self.refused | {min(mentions)[-1]}) if mentions else None


_learned: dict[ChatServer, Habits] = {}


def habits_of(server: ChatServer) -> Habits:
    return _learned.get(server, Habits())


def remember(server: ChatServer, **changes: Any) -> None:
    _learned[server] = replace(habits_of(server), **changes)

"""What each server takes, learned from what it refuses."""

from dataclasses import dataclass, replace
from typing import Any

from inference.chat.server import ChatServer

OLD_LIMIT, NEW_LIMIT = "max_tokens", "max_completion_tokens"
NEW_LIMIT_HOSTS = (".openai.com", ".azure.com")
# Words by which a server's complaint names a parameter that we can do without.
ALIASES = {
    OLD_LIMIT: (OLD_LIMIT,),
    NEW_LIMIT: (NEW_LIMIT,),
    "temperature": ("temperature",),
    "reasoning_effort": ("reasoning", "thinking"),
    "stream_options": ("stream_options", "include_usage"),
    "response_format": ("response_format", "json_object"),
    "logprobs": ("logprobs",),
    "top_logprobs": ("logprobs",),
}


@dataclass(frozen=True)
class Habits:
    refused: frozenset[str] = frozenset()
    # Its chat template opens the <think> tag, so only the closing one arrives. None until an answer shows it.
    starts_in_thought: bool | None = None

    def parameters(self, server: ChatServer, *, max_tokens: int, extra: dict[str, Any]) -> dict[str, Any]:
        # Ollama takes the new name without complaint and ignores it, so the old one is tried first.
        names = (NEW_LIMIT, OLD_LIMIT) if server.host.endswith(NEW_LIMIT_HOSTS) else (OLD_LIMIT, NEW_LIMIT)
        limit = names[1] if names[0] in self.refused else names[0]
        wanted: dict[str, Any] = {"temperature": 0, "stream_options": {"include_usage": True}, **extra}
        if server.reasoning_effort:
            wanted["reasoning_effort"] = server.reasoning_effort
        return {limit: max_tokens} | {
            name: value for name, value in wanted.items() if name not in self.refused
        }

    def after_complaint(self, complaint: str, sent: dict[str, Any]) -> "Habits | None":
        """These habits less the parameter that the complaint names first, if it names one."""
        mentions = [
            (complaint.index(alias), name)
            for name in sent.keys() - self.refused
            for alias in ALIASES.get(name, ())
            if alias in complaint
        ]
        return replace(self, refused=self.refused | {min(mentions)[1]}) if mentions else None


_learned: dict[ChatServer, Habits] = {}


def habits_of(server: ChatServer) -> Habits:
    return _learned.get(server, Habits())


def remember(server: ChatServer, **changes: Any) -> None:
    _learned[server] = replace(habits_of(server), **changes)

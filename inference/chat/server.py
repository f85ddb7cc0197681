"""Where a language model is, and what it is sent."""

import ipaddress
from dataclasses import dataclass, field
from typing import Literal, TypedDict
from urllib.parse import urlsplit

GEMINI_HOST = "generativelanguage.googleapis.com"
PRIVATE_SUFFIXES = (".localhost", ".local", ".internal")


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class ChatServer:
    base_url: str = field(repr=False)  # a key may have been pasted into it
    model: str
    api_key: str = field(default="", repr=False)
    timeout: float = 60.0  # seconds of silence, before the first token or between two
    context_tokens: int = 4096
    reasoning_effort: str = ""
    explicit_cache: bool | None = None  # Gemini's cache; None: when the host is Gemini's
    socket: str = ""  # a Unix socket, through which the address is reached

    @property
    def host(self) -> str:
        try:
            return urlsplit(self.base_url).hostname or ""
        except ValueError:
            return ""

    @property
    def is_local(self) -> bool:
        """Whether the address is on this machine or a private network, judged by its name alone."""
        try:
            return not ipaddress.ip_address(self.host).is_global
        except ValueError:
            return "." not in self.host or self.host.endswith(PRIVATE_SUFFIXES)

    @property
    def has_explicit_cache(self) -> bool:
        return self.host == GEMINI_HOST if self.explicit_cache is None else self.explicit_cache

    @property
    def fault(self) -> str:
        """What is wrong with these settings, in words that repeat none of them; empty if nothing is."""
        try:
            address = urlsplit(self.base_url)
            is_web_address = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            is_web_address = False
        if not is_web_address or not self.base_url.isprintable():
            return "The base URL is not an http:// or https:// address."
        if "@" in address.netloc or address.query or address.fragment:
            return "The base URL has a password or a query in it; a key belongs in its own setting."
        if not self.model:
            return "No model is named."
        if not (self.api_key.isascii() and self.api_key.isprintable()) or " " in self.api_key:
            return "The key has a space, a line break or a character that is not ASCII in it."
        return ""

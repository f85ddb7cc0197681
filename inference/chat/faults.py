"""Read what went wrong from the client's errors, which may repeat the key or the prompt and go no further."""

import re
from dataclasses import dataclass, field
from http import HTTPStatus

from inference.chat.call import Outcome

BY_WORDS = {
    Outcome.QUOTA_SPENT: re.compile(r"insufficient[_ ](quota|credit|balance)|credit balance"),
    Outcome.KEY_REFUSED: re.compile(r"api[_ ]key[_ ](not valid|invalid|expired)|valid[_ ]api[_ ]key"),
    Outcome.TOO_LONG: re.compile(r"context[_ ](length|size|window)|prompt is too long|input token count"),
    Outcome.FILTERED: re.compile(r"content[_ ](filter|policy)"),
    Outcome.REFUSED: re.compile(r"logprobs"),  # OpenAI refuses them with status 403
}
BY_STATUS: dict[int, Outcome] = {
    HTTPStatus.UNAUTHORIZED: Outcome.KEY_REFUSED,
    HTTPStatus.PAYMENT_REQUIRED: Outcome.QUOTA_SPENT,
    HTTPStatus.FORBIDDEN: Outcome.KEY_REFUSED,
    HTTPStatus.NOT_FOUND: Outcome.NOT_FOUND,
    HTTPStatus.REQUEST_TIMEOUT: Outcome.TIMED_OUT,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Outcome.TOO_LONG,
    HTTPStatus.TOO_MANY_REQUESTS: Outcome.RATE_LIMITED,
}
PASSING = frozenset({Outcome.RATE_LIMITED, Outcome.SERVER_ERROR, Outcome.UNREACHABLE})


@dataclass(frozen=True)
class Fault:
    outcome: Outcome
    status: int = 0  # 0 when no response said so
    complaint: str = field(default="", repr=False)  # the server's words, in lower case
    retry_after: float | None = None

    @property
    def may_pass(self) -> bool:
        return self.outcome in PASSING


def client_errors() -> tuple[type[Exception], ...]:
    import openai

    # A chunk that is not JSON is a ValueError.
    return (openai.OpenAIError, OSError, ValueError)


def fault_of(error: Exception) -> Fault:
    import openai

    if isinstance(error, openai.APITimeoutError | TimeoutError):
        return Fault(Outcome.TIMED_OUT)
    if isinstance(error, openai.APIConnectionError | OSError):
        return Fault(Outcome.UNREACHABLE)
    if not isinstance(error, openai.APIError):
        return Fault(Outcome.MALFORMED)
    complaint = str(error.body).lower()
    if isinstance(error, openai.APIStatusError):
        wait = _seconds(error.response.headers.get("retry-after", ""))
        return Fault(_outcome(error.status_code, complaint), error.status_code, complaint, wait)
    # OpenRouter puts the error, with the status that it would have had, inside a 200 stream.
    code = str(error.body.get("code")) if isinstance(error.body, dict) else ""
    status = int(code) if code.isdecimal() else HTTPStatus.INTERNAL_SERVER_ERROR
    return Fault(_outcome(status, complaint), status, complaint)


def _outcome(status: int, complaint: str) -> Outcome:
    for outcome, words in BY_WORDS.items():
        if words.search(complaint):
            return outcome
    otherwise = Outcome.SERVER_ERROR if status >= HTTPStatus.INTERNAL_SERVER_ERROR else Outcome.REFUSED
    return BY_STATUS.get(status, otherwise)


def _seconds(header: str) -> float | None:
    return float(header) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header) else None

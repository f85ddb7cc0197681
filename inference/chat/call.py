"""What a call to a model cost, and how it ended."""

from dataclasses import dataclass
from enum import StrEnum

from languages.marking import gettext_noop


class Outcome(StrEnum):
    OK = "ok"
    UNUSED = "unused"  # no request was made
    CANCELLED = "cancelled"
    MISCONFIGURED = "misconfigured"
    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed_out"
    KEY_REFUSED = "key_refused"
    NOT_FOUND = "not_found"
    RATE_LIMITED = "rate_limited"
    QUOTA_SPENT = "quota_spent"
    TOO_LONG = "too_long"
    REFUSED = "refused"
    FILTERED = "filtered"
    SERVER_ERROR = "server_error"
    CUT_SHORT = "cut_short"
    EMPTY = "empty"
    MALFORMED = "malformed"
    BUSY = "busy"
    PREEMPTED = "preempted"
    NO_MODEL = "no_model"
    FETCHING = "fetching"
    NOT_READY = "not_ready"
    NOT_STARTED = "not_started"
    NO_MEMORY = "no_memory"
    COURSE_BUDGET = "course_budget"
    STUDENT_BUDGET = "student_budget"


# The model will be free again, so background work is worth another try.
PASSING = frozenset({Outcome.BUSY, Outcome.PREEMPTED, Outcome.NOT_READY, Outcome.FETCHING, Outcome.CUT_SHORT})
REASONS = {
    Outcome.MISCONFIGURED: gettext_noop("The language model is not set up correctly."),
    Outcome.UNREACHABLE: gettext_noop("The language model could not be reached."),
    Outcome.TIMED_OUT: gettext_noop("The language model took too long to answer."),
    Outcome.KEY_REFUSED: gettext_noop("The language model's provider did not accept this site's key."),
    Outcome.NOT_FOUND: gettext_noop("The server does not offer the language model that this site asks for."),
    Outcome.RATE_LIMITED: gettext_noop("The language model's provider is getting too many requests."),
    Outcome.QUOTA_SPENT: gettext_noop("This site's credit with the language model's provider is spent."),
    Outcome.TOO_LONG: gettext_noop("The passage and message are too long for the language model."),
    Outcome.REFUSED: gettext_noop("The language model's server refused the request."),
    Outcome.FILTERED: gettext_noop("The provider's content filter stopped the answer."),
    Outcome.SERVER_ERROR: gettext_noop("The language model's server reported an error."),
    Outcome.CUT_SHORT: gettext_noop("The language model's answer broke off."),
    Outcome.EMPTY: gettext_noop("The language model gave no answer."),
    Outcome.MALFORMED: gettext_noop("The language model's answer could not be read."),
    Outcome.BUSY: gettext_noop("The language model is busy with other students."),
    Outcome.PREEMPTED: gettext_noop("The language model was needed for a student who was waiting."),
    Outcome.NO_MODEL: gettext_noop("This site has no language model for this."),
    Outcome.FETCHING: gettext_noop("The language model is still being fetched."),
    Outcome.NOT_READY: gettext_noop("The language model is starting."),
    Outcome.NOT_STARTED: gettext_noop("The language model could not be started."),
    Outcome.NO_MEMORY: gettext_noop("This machine has too little free memory for the language model."),
    Outcome.COURSE_BUDGET: gettext_noop("This course has used today's allowance for the language model."),
    Outcome.STUDENT_BUDGET: gettext_noop("You have used today's allowance for the language model."),
}


class ChatFailure(Exception):
    """The model gave no usable answer. `reason` is fit for a page: no word of it comes from the server."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome)
        self.outcome = outcome
        self.reason = REASONS[outcome]

    def __str__(self) -> str:
        return self.reason


@dataclass
class Call:
    """Kept up to date as a model answers, so true however it ends. Requests that share one add up."""

    model: str = ""
    built_in: bool = False
    input_tokens: int = 0
    cached_tokens: int = 0  # a part of the input tokens
    output_tokens: int = 0
    estimated: bool = False  # the server did not count the tokens
    latency: float = 0.0  # seconds
    time_to_first_token: float | None = None
    outcome: Outcome = Outcome.UNUSED
    hit_limit: bool = False  # the answer ended because its tokens ran out

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

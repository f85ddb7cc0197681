"""How far the built-in model is, as its process tells the site's others."""

import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum

from django.utils.translation import gettext, gettext_noop
from filelock import FileLock, Timeout

from inference.built_in.places import Home


class State(StrEnum):
    OFF = "off"
    FETCHING = "fetching"
    CONVERTING = "converting"
    STARTING = "starting"
    READY = "ready"
    FAILED = "failed"


class Problem(StrEnum):
    MEMORY = "memory"
    DISK = "disk"
    NETWORK = "network"
    UNUSABLE = "unusable"


SENTENCES = {
    State.OFF: gettext_noop("The built-in language model is not running."),
    State.FETCHING: gettext_noop("The built-in language model is being fetched: %(percent)s%%."),
    State.CONVERTING: gettext_noop("The built-in language model is being converted: %(percent)s%%."),
    State.STARTING: gettext_noop("The built-in language model is starting."),
    State.READY: gettext_noop("The built-in language model is ready."),
    Problem.MEMORY: gettext_noop("This machine has too little free memory for the built-in language model."),
    Problem.DISK: gettext_noop("The disk is too full for the built-in language model."),
    Problem.NETWORK: gettext_noop("The built-in language model could not be fetched."),
    Problem.UNUSABLE: gettext_noop("The built-in language model could not be started."),
}


@dataclass(frozen=True)
class Status:
    state: State
    fraction: float = 0.0  # of the fetching or the converting
    problem: Problem | None = None
    detail: str = ""  # for whoever runs the site: it may name paths, and is not translated

    @property
    def sentence(self) -> str:
        """Fit for a student, in the active language."""
        return gettext(SENTENCES[self.problem or self.state]) % {"percent": int(self.fraction * 100)}

    @property
    def is_on_its_way(self) -> bool:
        return self.state in (State.FETCHING, State.CONVERTING, State.STARTING)

    @property
    def report(self) -> str:
        return f"{self.sentence} {self.detail}".rstrip()

    def is_news_after(self, earlier: "Status | None") -> bool:
        """Worth a line in a terminal or a log."""
        return not earlier or self._step != earlier._step

    @property
    def _step(self) -> tuple[State, Problem | None, int]:
        return self.state, self.problem, int(self.fraction * 10)


Progress = Callable[[Status], None]


class Setback(Exception):
    def __init__(self, problem: Problem, detail: str) -> None:
        super().__init__(detail)
        self.status = Status(State.FAILED, problem=problem, detail=detail)


def publish(home: Home, status: Status) -> None:
    draft = home.status.with_suffix(f".{os.getpid()}")
    draft.write_text(json.dumps(asdict(status)))
    draft.replace(home.status)


def status_at(home: Home) -> Status:
    """What was last published counts only while a supervisor lives."""
    try:
        fields = json.loads(home.status.read_text())
        with FileLock(home.lock, blocking=False):
            return Status(State.OFF)
    except Timeout:
        problem = fields["problem"] and Problem(fields["problem"])
        return Status(State(fields["state"]), fields["fraction"], problem, fields["detail"])
    except (OSError, ValueError):
        return Status(State.OFF)

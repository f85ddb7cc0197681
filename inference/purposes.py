"""The one way to a language model. A caller names its purpose, and is given whichever model serves that."""

import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import StrEnum

from channels.db import database_sync_to_async
from django.conf import settings

from inference.built_in.engine import CONTEXT_TOKENS
from inference.built_in.model import BuiltInModel
from inference.built_in.places import Home, Source
from inference.built_in.queue import MARKING, WAITING_STUDENT, turn
from inference.built_in.status import Problem, Progress, State, Status, status_at
from inference.built_in.supervision import Supervisor, supervising
from inference.chat import Call, ChatFailure, ChatServer, Model, Outcome, ServedModel
from inference.slots import leases_at, slot
from inference.usage import Payer, check_budgets, recorded


class Purpose(StrEnum):
    """The values are stored with each call."""

    UNDERSTAND = "intent"
    JUDGE = "judging"
    SPEAK = "speaking"
    MARK = "grading"
    MARK_PRACTICE = "grading_practice"
    PREPARE = "prepared"  # what a student is about to reach
    TRY_QUESTIONS = "trying_questions"  # those that someone has asked for
    PREPARE_AHEAD = "prepared_ahead"  # and warming the cache
    TITLE = "titles"
    WRITE_QUESTIONS = "questions"


# The order in which the built-in model serves them.
RANKS = {
    Purpose.UNDERSTAND: WAITING_STUDENT,
    Purpose.JUDGE: WAITING_STUDENT,
    Purpose.SPEAK: WAITING_STUDENT,
    Purpose.MARK: MARKING,
    Purpose.MARK_PRACTICE: 2,
    Purpose.PREPARE: 3,
    Purpose.TRY_QUESTIONS: 3,
    Purpose.PREPARE_AHEAD: 4,
    Purpose.TITLE: 4,
    Purpose.WRITE_QUESTIONS: 4,
}
# What nobody is waiting for leaves room for the day's students.
BUDGET_SHARES = {Purpose.PREPARE_AHEAD: 0.5, Purpose.TRY_QUESTIONS: 0.5, Purpose.WRITE_QUESTIONS: 0.5}
BUILT_IN_SILENCE_SECONDS = 60.0


@asynccontextmanager
async def engage(
    purpose: Purpose, payer: Payer | None, *, consented: bool = True, wait: float = 5.0
) -> AsyncIterator[Model]:
    """Hold a model for the whole block, and record what it was used for. With no payer, touch no database.

    Raises `ChatFailure` if there is no model, a budget is spent, or no turn comes within `wait` seconds.
    """
    if consented and (server := provider()):
        async with recorded(payer, purpose, Call(model=server.model)) as call:
            if payer:
                await database_sync_to_async(check_budgets)(payer, BUDGET_SHARES.get(purpose, 1))
            async with slot(leases_at(settings.REDIS_URL), limit=settings.RQSM_LLM_MAX_CONCURRENT, wait=wait):
                yield ServedModel(server, call)
        return
    source, home = built_in_source(), _home()
    if not source:
        raise ChatFailure(Outcome.NO_MODEL)
    _require_ready(built_in_status())
    server = ChatServer(
        "http://localhost/v1",
        source.name,
        timeout=BUILT_IN_SILENCE_SECONDS,
        context_tokens=CONTEXT_TOKENS,
        socket=str(home.model_socket),
    )
    person = payer.student_id if payer else None
    async with (
        recorded(payer, purpose, Call(model=server.model, built_in=True)) as call,
        turn(home.queue_socket, rank=RANKS[purpose], person=person, wait=wait) as lost,
    ):
        yield BuiltInModel(server, call, lost)


def provider() -> ChatServer | None:
    """For consent and for `doctor`. Everything else names a purpose."""
    if not settings.RQSM_LLM_BASE_URL:
        return None
    return ChatServer(
        base_url=settings.RQSM_LLM_BASE_URL.strip(),
        model=settings.RQSM_LLM_MODEL.strip(),
        api_key=settings.RQSM_LLM_API_KEY.strip(),
        timeout=settings.RQSM_LLM_TIMEOUT,
        context_tokens=settings.RQSM_LLM_CONTEXT_TOKENS,
        reasoning_effort=settings.RQSM_LLM_REASONING_EFFORT,
    )


def available(*, consented: bool = True) -> bool:
    """Whether `engage` would have a model now."""
    if consented and provider():
        return True
    return built_in_status().state == State.READY


def expected() -> bool:
    """Whether the site has a model, or will have once it is fetched."""
    return bool(provider() or built_in_source())


def model_name() -> str:
    """Of the model that writes what a class shares; empty if there is none."""
    if server := provider():
        return server.model
    return source.name if (source := built_in_source()) else ""


def built_in_source() -> Source | None:
    return None if settings.RQSM_LOCAL_MODEL == "off" else Source.of(settings.RQSM_LOCAL_MODEL)


def built_in_status() -> Status:
    return status_at(_home()) if built_in_source() else Status(State.OFF)


@contextmanager
def built_in_supervised(progress: Progress) -> Iterator[Supervisor | None]:
    """For a server, which goes on without the model until it is ready."""
    if source := built_in_source():
        with supervising(source, _home(), progress) as supervisor:
            yield supervisor
    else:
        yield None


@contextmanager
def built_in_running() -> Iterator[None]:
    """For a command, which waits until the model is ready or has failed, unless there is a provider."""
    if provider():
        yield
        return
    with built_in_supervised(_print_delay) as supervisor:
        if supervisor:
            supervisor.settled.wait()
        yield


def _print_delay(status: Status) -> None:
    if status.state not in (State.STARTING, State.READY):
        print(status.report, file=sys.stderr)


def _home() -> Home:
    return Home(settings.DATA_DIR / "model")


def _require_ready(status: Status) -> None:
    if status.state == State.FAILED:
        raise ChatFailure(Outcome.NO_MEMORY if status.problem == Problem.MEMORY else Outcome.NOT_STARTED)
    if status.state in (State.FETCHING, State.CONVERTING):
        raise ChatFailure(Outcome.FETCHING)
    if status.state != State.READY:
        raise ChatFailure(Outcome.NOT_READY)

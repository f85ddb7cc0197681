"""What `rqsm doctor` examines, and the remedy for each thing that it can find."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from huggingface_hub import try_to_load_from_cache

from documents.parsers.pdf import ocr
from inference.chat import Call, ChatFailure, ChatServer, Message, Outcome, complete
from inference.encoder import load_encoder
from inference.entailment import load_entailment
from inference.hub import WEIGHTS
from inference.purposes import Purpose, State, built_in_source, built_in_status, engage, provider
from rqsm_site.monitoring.health import broker_answers, condition, database_answers, workers_answer

PROBE = Message(role="user", content="Reply with the one word: ready")
PROBE_TOKENS = 200  # a reasoning model thinks first
PROBE_WAIT_SECONDS = 60
SMALLEST_CONTEXT_TOKENS = 2048
REMEDIES = {
    Outcome.UNREACHABLE: "Start the server, or correct RQSM_LLM_BASE_URL.",
    Outcome.TIMED_OUT: "Raise RQSM_LLM_TIMEOUT, or choose a smaller model.",
    Outcome.KEY_REFUSED: "Set RQSM_LLM_API_KEY to a key that may use this model.",
    Outcome.NOT_FOUND: "Check RQSM_LLM_MODEL, and that RQSM_LLM_BASE_URL has its whole path (often /v1).",
    Outcome.RATE_LIMITED: "Try again shortly. If it lasts, lower RQSM_LLM_MAX_CONCURRENT.",
    Outcome.QUOTA_SPENT: "Add credit to the account that the key belongs to.",
    Outcome.TOO_LONG: "Give the model a larger context, and set RQSM_LLM_CONTEXT_TOKENS to it.",
    Outcome.EMPTY: "If the model reasons before it answers, set RQSM_LLM_REASONING_EFFORT to none or low.",
}
OTHER_REMEDY = "Check that RQSM_LLM_BASE_URL is an OpenAI-compatible address, and read that server's log."


class Health(StrEnum):
    OK = "ok"
    NOTE = "note"  # the site works, without something
    FAULT = "FAULT"


@dataclass(frozen=True)
class Finding:
    verdict: Health
    text: str
    remedy: str = ""


def database() -> Finding:
    # A driver's own message can hold the password, so it is not repeated.
    if condition(database_answers) == "ok":
        return Finding(Health.OK, f"{connection.display_name} answers.")
    remedy = "Start it, or correct DATABASE_URL." if settings.DATABASE_URL else "Make RQSM_DATA_DIR writable."
    return Finding(Health.FAULT, f"{connection.display_name} does not answer.", remedy)


def migrations() -> Finding:
    if condition(database_answers) != "ok":
        return Finding(Health.NOTE, "Not checked, as the database does not answer.")
    executor = MigrationExecutor(connection)
    if pending := executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return Finding(Health.FAULT, f"{len(pending)} not applied.", "Run `rqsm migrate`.")
    return Finding(Health.OK, "All applied.")


def broker() -> Finding:
    if not settings.REDIS_URL:
        return Finding(Health.OK, "Embedded: the server process does the background work.")
    if condition(broker_answers) != "ok":
        return Finding(Health.FAULT, "Redis does not answer.", "Start it, or correct REDIS_URL.")
    if condition(workers_answer) != "ok":
        return Finding(Health.FAULT, "Redis answers, but a queue has no worker.", "Run `rqsm worker`.")
    return Finding(Health.OK, "Redis answers, and every queue has a worker.")


def encoder() -> Finding:
    return _local_model("RQSM_ENCODER", lambda name: load_encoder(name).encode(["ready"]))


def multilingual_encoder() -> Finding:
    if not (name := settings.RQSM_MULTILINGUAL_ENCODER):
        remedy = "Unset RQSM_MULTILINGUAL_ENCODER if you assign readings that are not in English."
        return Finding(Health.NOTE, "Off.", remedy)
    if not Path(name).is_dir() and not _is_fetched(name):
        remedy = "The first reading that is not in English fetches it, or run `rqsm fetch_models`."
        return Finding(Health.NOTE, f"{name} is yet to be fetched.", remedy)
    return _local_model("RQSM_MULTILINGUAL_ENCODER", lambda name: load_encoder(name).encode(["ready"]))


def _is_fetched(name: str) -> bool:
    try:
        return any(isinstance(try_to_load_from_cache(name, file), str) for file in WEIGHTS)
    except ValueError:  # not a name that the hub allows, as loading it will say
        return True


def entailment() -> Finding:
    return _local_model("RQSM_ENTAILMENT_MODEL", lambda name: load_entailment(name).judge([("Yes.", "Yes.")]))


def _local_model(setting: str, use: Callable[[str], object]) -> Finding:
    name = getattr(settings, setting)
    try:
        use(name)
    except Exception as error:  # The hub, torch and ONNX Runtime each have errors of their own.
        cause = str(error).partition("\n")[0] or type(error).__name__
        remedy = f"Correct {setting}, or let this machine reach the model hub once."
        return Finding(Health.FAULT, f"{name} does not load: {cause}", remedy)
    return Finding(Health.OK, f"{name} loads.")


def scans() -> Finding:
    if ocr.available():
        return Finding(Health.OK, "tesseract is installed.")
    return Finding(Health.NOTE, "Scanned pages cannot be read.", "Install tesseract to read them.")


def built_in_model() -> Finding:
    source, status = built_in_source(), built_in_status()
    if not source:
        text = "Off, so without a provider the panel speaks in the quoting voice."
        return Finding(Health.NOTE, text, "Set RQSM_LOCAL_MODEL to on.")
    if status.state == State.OFF and source.file.exists():
        return Finding(Health.NOTE, f"{source.name} is fetched, and starts with the server.")
    if status.state == State.OFF:
        remedy = "The server does that in the background, or run `rqsm fetch_models`."
        return Finding(Health.NOTE, f"{source.name} is yet to be fetched and converted.", remedy)
    if status.state != State.READY:
        return Finding(Health.FAULT if status.problem else Health.NOTE, status.sentence, status.detail)
    try:
        seconds = asyncio.run(_time_built_in())
    except ChatFailure as failure:
        return Finding(Health.FAULT, failure.reason, "Try again. If it lasts, restart the server.")
    return Finding(Health.OK, f"{status.detail} It began to answer in {seconds:.1f} s.")


async def _time_built_in() -> float:
    async with engage(Purpose.SPEAK, None, consented=False, wait=PROBE_WAIT_SECONDS) as model:
        started = time.monotonic()
        await model.warm([PROBE])
        return time.monotonic() - started


def language_model() -> Finding:
    server = provider()
    if server is None:
        remedy = "For a larger or quicker model, set RQSM_LLM_BASE_URL and RQSM_LLM_MODEL."
        return Finding(Health.NOTE, "No provider is set.", remedy)
    if server.fault:
        return Finding(Health.FAULT, server.fault, "Correct the RQSM_LLM_ settings.")
    if server.context_tokens < SMALLEST_CONTEXT_TOKENS:
        text = f"A context of {server.context_tokens} tokens cannot hold a unit and an answer."
        return Finding(Health.FAULT, text, REMEDIES[Outcome.TOO_LONG])
    return _probe(server)


def _probe(server: ChatServer) -> Finding:
    call = Call()
    try:
        asyncio.run(complete(server, [PROBE], max_tokens=PROBE_TOKENS, call=call))
    except ChatFailure as failure:
        return Finding(Health.FAULT, failure.reason, REMEDIES.get(failure.outcome, OTHER_REMEDY))
    text = f"{server.model} at {server.host} began to answer in {call.time_to_first_token:.1f} s."
    if server.api_key and not server.is_local and not server.base_url.startswith("https:"):
        return Finding(Health.NOTE, text, "The key travels unencrypted: use an https:// address.")
    return Finding(Health.OK, text)


EXAMINATIONS: dict[str, Callable[[], Finding]] = {
    "Database": database,
    "Migrations": migrations,
    "Broker": broker,
    "Encoder": encoder,
    "Multilingual encoder": multilingual_encoder,
    "Entailment model": entailment,
    "OCR": scans,
    "Built-in model": built_in_model,
    "Language model": language_model,
}

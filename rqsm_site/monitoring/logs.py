"""Logs as one JSON object a line, with nothing in them that a user wrote and nothing secret.

Any text may hold a student's words, so the rule is what to keep, not what to remove: a message's fixed
wording, numbers, routes, the types of exceptions and the places where they were raised.
"""

import json
import logging
import os
import re
import sys
import threading
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.conf import settings

from rqsm_site.translation.packages import PACKAGES

WITHHELD = "…"
# Celery's names for a task, its run and what befell it. Its arguments and its result have other names.
TASK_KEYS = {"name", "id", "description"}
SECRET_NAME = re.compile(r"SECRET|TOKEN$|PASSWORD|API_KEY")
SHORTEST_SECRET = 8
CREDENTIALS_IN_URL = re.compile(r"(?<=://)[^/\s\"]+@")
PRINTED_FRAME = re.compile(r'^ +File "([^"]+\.py)", line (\d+), in (\S+)$', re.MULTILINE)
MOST_CAUSES = 5


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message, _, rest = _message(record).partition("\n")
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": settings.PROCESS_NAME,
            "message": _without_secrets(message),
            **getattr(record, "figures", {}),
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            line["route"] = match.route  # The path itself may be a link that signs someone in.
        if record.exc_info and record.exc_info[1]:
            line["exceptions"] = _exceptions(record.exc_info[1])
        elif frames := PRINTED_FRAME.findall(rest):
            line["frames"] = [f"{file}:{number} {function}" for file, number, function in frames]
        return json.dumps(line, default=_kind_of)


def _message(record: logging.LogRecord) -> str:
    if not isinstance(record.msg, str):
        return _kind_of(record.msg)
    if record.name == "django.request" and hasattr(record, "status_code"):
        return f"A request got status {record.status_code}."
    # Our own code passes ids and names to its loggers, never what a user wrote.
    ours = record.name.partition(".")[0] in PACKAGES
    arguments: Any
    if isinstance(record.args, Mapping):
        arguments = {key: _shown(value, ours or key in TASK_KEYS) for key, value in record.args.items()}
    else:
        arguments = tuple(_shown(value, ours) for value in record.args or ())
    try:
        return record.msg % arguments if arguments else record.msg
    except (TypeError, ValueError, KeyError):
        return record.msg


def _shown(value: object, trusted: bool) -> object:
    if isinstance(value, BaseException):
        return _kind_of(value)
    return value if trusted or isinstance(value, int | float) else WITHHELD


def _kind_of(value: object) -> str:
    """Its type, and any code that says what went wrong without repeating the data."""
    details = [
        getattr(value, code, None) for code in ("sqlstate", "sqlite_errorname", "smtp_code", "outcome")
    ]
    if isinstance(value, OSError) and isinstance(value.errno, int) and value.errno > 0:
        details.append(os.strerror(value.errno))
    return " ".join([type(value).__name__, *(f"({detail})" for detail in details if detail)])


def _exceptions(error: BaseException | None) -> list[dict[str, Any]]:
    """The exception, and then each that led to it."""
    chain: list[dict[str, Any]] = []
    while error and len(chain) < MOST_CAUSES:
        frames = [
            f"{frame.f_code.co_filename}:{number} {frame.f_code.co_name}"
            for frame, number in traceback.walk_tb(error.__traceback__)
        ]
        chain.append({"type": _kind_of(error), "frames": frames})
        error = error.__cause__ or error.__context__
    return chain


def _without_secrets(text: str) -> str:
    """For libraries that put values into a message before they log it."""
    secrets = [
        settings.SECRET_KEY,
        *(value for name, value in os.environ.items() if SECRET_NAME.search(name)),
    ]
    for secret in secrets:
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, WITHHELD)
    return CREDENTIALS_IN_URL.sub(f"{WITHHELD}@", text)


def is_news(record: logging.LogRecord) -> bool:
    """Django logs every 503 as an error, but /healthz gives one as its ordinary answer."""
    match = getattr(getattr(record, "request", None), "resolver_match", None)
    return bool(record.exc_info) or not match or match.url_name != "healthz"


def capture_everything() -> None:
    """Warnings and uncaught exceptions would otherwise reach standard error as raw text."""
    logger = logging.getLogger(__name__)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: logger.critical("The process crashed.", exc_info=error)
    threading.excepthook = lambda crash: logger.error("A thread crashed.", exc_info=crash.exc_value)

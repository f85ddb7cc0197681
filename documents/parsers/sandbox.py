"""Run a parser in a process of its own, so that no file can hang, exhaust or crash the server.

This guards resources. It is no security boundary: the child runs as the same user.
"""

import contextlib
import logging
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from typing import IO, Any, TypeVar

import psutil

from documents.parsers.document import Notice, UnreadableFile
from documents.parsers.limits import DEFAULT_LIMITS, MEGABYTE, Limits
from documents.parsers.sandbox_child import OUT_OF_MEMORY
from languages.marking import gettext_noop

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

# -P keeps the working directory off the child's import path.
CHILD = (sys.executable, "-P", "-m", "documents.parsers.sandbox_child")
POLL_SECONDS = 0.1
LOGGED_BYTES = 4000

TOO_SLOW = gettext_noop(
    "Reading the file was stopped at the time limit of %(seconds)s seconds. Split it and upload the parts."
)
TOO_HUNGRY = gettext_noop(
    "Reading the file was stopped at the memory limit of %(megabytes)s MB. Split it and upload the parts."
)
CRASHED = gettext_noop(
    "The parser crashed on this file (%(cause)s), which is probably damaged. Save a new copy and upload that."
)


def run_capped(function: Callable[..., Result], *args: Any, limits: Limits = DEFAULT_LIMITS) -> Result:
    """Return function(*args), or raise UnreadableFile. The function, arguments and result must pickle."""
    request = pickle.dumps((function, args, limits))
    # Files, unlike pipes, never fill up and stall the child while we watch it.
    with tempfile.TemporaryFile() as reply, tempfile.TemporaryFile() as log:
        child = subprocess.Popen(
            CHILD,
            stdin=subprocess.PIPE,
            stdout=reply,
            stderr=log,
            env=_environment(),
            # Not a new session, which Linux would give a full share of the processor whatever our priority.
            process_group=0,
        )
        try:
            _send(request, child)
            _watch(child, limits)
        finally:
            _stop(child)
        if child.returncode == OUT_OF_MEMORY:
            raise _too_hungry(limits)
        if child.returncode or not reply.seek(0, os.SEEK_END):
            raise _crashed(_cause_of_death(child.returncode), log)
        reply.seek(0)
        outcome, value = pickle.load(reply)
        if outcome == "crashed":
            raise _crashed(value, log)
    if outcome == "refused":
        raise value
    return value


def _environment() -> dict[str, str]:
    import_path = os.pathsep.join(entry or os.curdir for entry in sys.path)
    # NumPy would start a thread for each core at import, which costs time and memory and speeds up no parser.
    return {**os.environ, "PYTHONPATH": import_path, "OPENBLAS_NUM_THREADS": "1"}


def _send(request: bytes, child: subprocess.Popen[bytes]) -> None:
    """Arguments go by pipe, as other users can read argv. It stays open: the child ends when it closes."""
    assert child.stdin is not None
    with contextlib.suppress(OSError):  # a child that is already dead is reported by its exit status
        child.stdin.write(request)
        child.stdin.flush()


def _watch(child: subprocess.Popen[bytes], limits: Limits) -> None:
    deadline = time.monotonic() + limits.seconds
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(POLL_SECONDS)
            return
        if time.monotonic() > deadline:
            raise UnreadableFile(Notice(TOO_SLOW, {"seconds": f"{limits.seconds:g}"}))
        if _resident_bytes(child) > limits.memory_bytes:
            raise _too_hungry(limits)


def _family(child: subprocess.Popen[bytes]) -> list[psutil.Process]:
    try:
        process = psutil.Process(child.pid)
        return [process, *process.children(recursive=True)]
    except psutil.Error:
        return []


def _resident_bytes(child: subprocess.Popen[bytes]) -> int:
    total = 0
    for process in _family(child):
        with contextlib.suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def _stop(child: subprocess.Popen[bytes]) -> None:
    """End the child and whatever it started."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    elif child.poll() is None:
        for process in _family(child):
            with contextlib.suppress(psutil.Error):
                process.kill()
    child.wait()
    assert child.stdin is not None
    with contextlib.suppress(OSError):
        child.stdin.close()


def _cause_of_death(status: int) -> str:
    return (signal.strsignal(-status) if status < 0 else None) or f"exit status {status}"


def _too_hungry(limits: Limits) -> UnreadableFile:
    return UnreadableFile(Notice(TOO_HUNGRY, {"megabytes": limits.memory_bytes // MEGABYTE}))


def _crashed(cause: str, log: IO[bytes]) -> UnreadableFile:
    log.seek(max(0, log.seek(0, os.SEEK_END) - LOGGED_BYTES))
    logger.warning("A parser crashed (%s):\n%s", cause, log.read().decode(errors="replace"))
    return UnreadableFile(Notice(CRASHED, {"cause": cause}))

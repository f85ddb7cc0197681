"""Keep one model process running for a site, from whichever of its servers holds the lock."""

import errno
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from inference.built_in.places import Home, Source
from inference.built_in.status import Problem, Progress, State, Status, publish, status_at

PROGRAM = (sys.executable, "-m", "inference.built_in.process")
POLL_SECONDS = 0.2
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 300.0
STEADY_SECONDS = 60  # a process that lived this long did not die of starting
# OpenMP's threads wait for each other by spinning. At the default length, the model crawls whenever a
# core is taken. With no spinning, it loses a quarter of its speed to waking them.
THREADING = {"OMP_WAIT_POLICY": "PASSIVE", "GOMP_SPINCOUNT": "10000"}


class Supervisor:
    def __init__(self, source: Source, home: Home, progress: Progress) -> None:
        self.source, self.home, self.progress = source, home, progress
        self.process: subprocess.Popen[bytes] | None = None
        self.stopping = threading.Event()
        self.settled = threading.Event()  # the model has been ready, or has failed
        self._told: Status | None = None

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                self.home.make()
                with FileLock(self.home.lock, blocking=False):
                    self._keep_running()
            except Timeout:
                self._tell(status_at(self.home))
            except OSError as error:
                problem = Problem.DISK if error.errno == errno.ENOSPC else Problem.UNUSABLE
                self._tell(Status(State.FAILED, problem=problem, detail=f"{error}."))
            self.stopping.wait(FIRST_PAUSE_SECONDS)

    def _keep_running(self) -> None:
        is_to_fetch = self.source.is_on_hub and not self.source.file.exists()
        publish(self.home, Status(State.FETCHING if is_to_fetch else State.STARTING))
        pause = FIRST_PAUSE_SECONDS
        while not self.stopping.is_set():
            started = time.monotonic()
            code = self._run_once()
            if self.stopping.is_set():
                return
            # A failure that the process has explained stands until a later try gets further.
            last = status_at(self.home)
            if code == 0 or last.state == State.READY:
                publish(self.home, Status(State.STARTING))
            elif last.state != State.FAILED:
                detail = f"Its process ended with status {code}. See {self.home.log}."
                publish(self.home, Status(State.FAILED, problem=Problem.UNUSABLE, detail=detail))
            self._tell(status_at(self.home))
            if code == 0 or time.monotonic() - started > STEADY_SECONDS:
                pause = FIRST_PAUSE_SECONDS
            self.stopping.wait(pause)
            pause = min(pause * 2, LONGEST_PAUSE_SECONDS)

    def _run_once(self) -> int:
        command = [*PROGRAM, self.source.origin, str(self.home.folder)]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("OMP_")}
        environment = THREADING | inherited | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONSAFEPATH": "1"}
        with (
            self.home.log.open("wb") as log,
            # In a group of its own, so that Ctrl+C reaches only the server.
            subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=log, stderr=log, env=environment, process_group=0
            ) as self.process,
        ):
            try:
                while self.process.returncode is None and not self.stopping.is_set():
                    self._tell(status_at(self.home))
                    with suppress(subprocess.TimeoutExpired):
                        self.process.wait(POLL_SECONDS)
            finally:
                self.process.kill()
        return self.process.returncode

    def _tell(self, status: Status) -> None:
        if status.is_news_after(self._told):
            self._told = status
            self.progress(status)
        if status.state in (State.READY, State.FAILED):
            self.settled.set()


@contextmanager
def supervising(source: Source, home: Home, progress: Progress) -> Iterator[Supervisor]:
    """Returns at once. The model is fetched and started in the background."""
    supervisor = Supervisor(source, home, progress)
    thread = threading.Thread(target=supervisor.run, name="model-supervisor", daemon=True)
    thread.start()
    try:
        yield supervisor
    finally:
        supervisor.stopping.set()
        thread.join()

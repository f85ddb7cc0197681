"""Break a running site in every way that we promise to survive, while students study and answer questions.

    python -m benchmarks.faults [--short] [--embedded]

Afterwards it checks that nothing acknowledged was lost or doubled. The short form ends dead workers' leases
by changing their times in the database; the full form waits for them, which takes up to twelve minutes.
"""

import argparse
import asyncio
import contextlib
import errno
import json
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from http import HTTPStatus
from pathlib import Path

import psutil
import requests

from benchmarks.proving import props
from benchmarks.proving.cluster import METRICS_TOKEN, Cluster, Server, wait_for
from benchmarks.proving.students import REQUESTS, Student, Tally, seated, settle
from tests.inference.mock_server import MockServer, Reply, Request, retelling

STUDENTS = {"short": 6, "full": 20}
OUTAGE_SECONDS = {"short": 3, "full": 15}
JOBS_SECONDS = {"short": 120, "full": 900}
EVERY_SECONDS = 4
LONGEST_RUN_SECONDS = 1200
RECOVERY_SECONDS = 60
MODEL_TIMEOUT = 3
ANSWER = "A cause changes an outcome when we change it"
BOOK_WORDS = 6000
SMALL_DISK = "32m"
SMALL_FILE_BYTES = 1024 * 1024


class Run:
    def __init__(self, cluster: Cluster, mock: MockServer, form: str) -> None:
        self.cluster, self.mock, self.form = cluster, mock, form
        self.has_small_disk = mount_small_disk(cluster)
        cluster.prepare()
        self.course = cluster.ask("open_course", path=props.SAMPLE)
        self.tally = Tally()
        seats = cluster.ask("enrol_students", count=STUDENTS[form])
        self.students = [Student(seat, cluster.ports, self.tally) for seat in seats]
        self.answers: list[str] = []
        self.uploads: list[str] = []
        self.verdicts: list[bool] = []
        self.loop: asyncio.AbstractEventLoop
        cluster.serve()

    def check(self, claim: str, holds: object) -> None:
        self.verdicts.append(bool(holds))
        print(f"{'ok    ' if holds else 'FAILED'} {claim}", flush=True)

    async def go(self) -> None:
        self.loop = asyncio.get_running_loop()
        async with seated(self.students, 1):
            studying = asyncio.gather(
                *(each.study(LONGEST_RUN_SECONDS, EVERY_SECONDS, numbered=True) for each in self.students)
            )
            try:
                await asyncio.to_thread(self.break_things)
            finally:
                studying.cancel()
                await asyncio.gather(studying, return_exceptions=True)
            await asyncio.to_thread(self.finish_jobs)
            self.check("no student is left waiting", not await settle(self.students, RECOVERY_SECONDS))
            await asyncio.to_thread(self.check_metrics)
        self.check_records()

    def break_things(self) -> None:
        faults = [self.kill_web_mid_turn, self.kill_workers_mid_job, self.stall_model, self.fill_disk]
        if not self.cluster.embedded:
            faults += [self.restart_redis, self.restart_postgres]
        for fault in faults:
            started = time.monotonic()
            fault()
            self.converse()
            name = fault.__name__.replace("_", " ")
            print(
                f"       {name}: everyone answered again after {time.monotonic() - started:.0f} s", flush=True
            )

    # What people do meanwhile

    def write(self) -> None:
        for student in self.students:
            asyncio.run_coroutine_threadsafe(student.interrupt(numbered=True), self.loop).result()

    def converse(self) -> None:
        self.write()
        since = time.monotonic()
        wait_for(
            "a reply to every message",
            lambda: not any(moment < since for each in self.students for moment in list(each.asked_at)),
            RECOVERY_SECONDS,
        )

    def answer(self) -> None:
        """Send one answer until it is acknowledged."""
        text = f"{ANSWER} ({len(self.answers)})."

        def is_taken() -> bool:
            with contextlib.suppress(requests.RequestException):
                # A new student each time, as one's practice waits for the mark that a dead worker holds.
                cookie, web = self.students[len(self.answers)].cookie, len(self.answers)
                response = self.cluster.post(self.course["answer"], cookie, data={"text": text}, web=web)
                return response.status_code == HTTPStatus.OK
            return False

        wait_for("an answer to be taken", is_taken, RECOVERY_SECONDS)
        self.answers.append(text)

    def begin_a_slow_grade(self) -> None:
        """Returns while a worker waits for the model's verdict on an answer."""
        grading = threading.Event()

        def hold_the_grade(request: Request) -> Reply:
            if ANSWER not in request.prompt:
                return props.slow_speech(request)
            grading.set()
            return Reply("No.", delay=RECOVERY_SECONDS)

        self.mock.script(hold_the_grade)
        self.answer()
        wait_for("the grading", grading.is_set)
        self.mock.script(props.slow_speech)

    def upload(self, name: str, words: int) -> requests.Response:
        files = {"readings": (name, props.book(words))}
        response = self.cluster.post(self.course["upload"], self.course["cookie"], files=files)
        if response.is_redirect:
            self.uploads.append(name)
        return response

    # The faults

    def kill_web_mid_turn(self) -> None:
        web = self.cluster.webs[0]
        its_students = [student for student in self.students if student.web == 0]
        wait_for("a turn to be under way", lambda: any(each.busy for each in its_students))
        self.write()
        web.end()
        if not self.cluster.embedded:
            self.converse()
            moved = all(student.socket and student.web == 1 for student in its_students)
            self.check(f"{len(its_students)} sockets resumed on the other web process", moved)
        restart(web)

    def kill_workers_mid_job(self) -> None:
        live, bulk = (self.cluster.workers.get(queue, self.cluster.webs[0]) for queue in ("live", "bulk"))
        self.upload("interrupted.md", BOOK_WORDS)
        wait_for(
            "the ingest", lambda: self.cluster.ask("upload_stage", filename="interrupted.md") != "queued"
        )
        if bulk is not live:
            bulk.end()
        self.begin_a_slow_grade()
        live.end()
        jobs = self.cluster.ask("unfinished")
        self.check("a worker died mid-grade", self.cluster.ask("answers_in_hand"))
        if bulk is not live:
            self.check("a worker died mid-ingest", "uploads" in jobs)
        for server in {live, bulk}:
            server.start()

    def stall_model(self) -> None:
        before = self.cluster.ask("audit")["fallbacks"]
        self.mock.script(Reply("Too late.", delay=LONGEST_RUN_SECONDS))
        self.answer()
        self.converse()
        self.mock.script(props.slow_speech)
        self.check(
            "the quoting voice stood in for the model", self.cluster.ask("audit")["fallbacks"] > before
        )

    def fill_disk(self) -> None:
        files = sorted(self.cluster.data.glob("uploads/*/*"))
        with full_disk(self.cluster.data) if self.has_small_disk else small_files(self.cluster.webs):
            response = self.upload("refused.md", SMALL_FILE_BYTES // 4)
            self.write()
            time.sleep(OUTAGE_SECONDS[self.form])
        how = "a full data directory" if self.has_small_disk else "a limit on file size"
        self.check(f"with {how}, an upload is told so", "disk is full" in response.text)
        self.check("and leaves no part of a file", sorted(self.cluster.data.glob("uploads/*/*")) == files)
        self.check("with room again, an upload is taken", self.upload("later.md", 300).is_redirect)

    def restart_redis(self) -> None:
        self.begin_a_slow_grade()  # so that a worker holds a task that it cannot acknowledge
        with self.outage("redis", signal.SIGKILL):
            self.answer()
            self.converse()  # Studying needs no Redis.
            signing_in = self.cluster.post("/accounts/login/", "", data={"login": "owner@example.org"})
        self.check("without Redis, signing in is told to wait", "for a moment" in signing_in.text)

    def restart_postgres(self) -> None:
        # SIGQUIT is PostgreSQL's crash: it writes nothing more, and recovers from its log.
        with self.outage("postgres", signal.SIGQUIT):
            self.write()
        self.answer()

    @contextlib.contextmanager
    def outage(self, name: str, how: signal.Signals) -> Iterator[None]:
        self.write()
        self.cluster.services[name].end(how)
        back_at = time.monotonic() + OUTAGE_SECONDS[self.form]
        yield
        time.sleep(max(back_at - time.monotonic(), 0))
        restart(self.cluster.services[name])

    # Afterwards

    def finish_jobs(self) -> None:
        self.mock.script(retelling)  # Dozens of turns are still to be prepared, one at a time.
        if self.form == "short":
            self.cluster.ask("hurry")
        started = time.monotonic()
        ended = comes_true(lambda: not self.cluster.ask("unfinished"), JOBS_SECONDS[self.form])
        left = self.cluster.ask("unfinished") or ""
        self.check(f"every job has ended, {time.monotonic() - started:.0f} s later {left}", ended)
        self.check("the site is healthy", comes_true(self.cluster.is_healthy, RECOVERY_SECONDS))

    def check_metrics(self) -> None:
        def open_sockets() -> float:
            page = self.cluster.request(
                "GET", "/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}
            )
            lines = [line for line in page.text.splitlines() if line.startswith("rqsm_open_sockets{")]
            return sum(float(line.split()[-1]) for line in lines)

        counted = comes_true(lambda: open_sockets() == len(self.students), RECOVERY_SECONDS)
        self.check("one process's metrics count the sockets of all", counted)

    def check_records(self) -> None:
        found, sent = self.cluster.ask("audit"), Counter(self.tally.acknowledged)
        self.check(f"{len(sent)} acknowledged messages are there once each", found["messages"] == sent)
        self.check("each has one reply", found["replies"] == sent)
        once = found["answers"] == Counter(self.answers)
        self.check(f"{len(self.answers)} acknowledged answers are there once each, marked", once)
        once = found["readings"] == Counter([props.SAMPLE.name, *self.uploads])
        self.check(f"{len(self.uploads)} acknowledged uploads made one reading each", once)
        self.check(f"{len(self.students)} logs replay to their snapshots", not found["unequal"])
        written = "".join(server.log.read_text() for server in self.cluster.processes)
        private = [*REQUESTS, ANSWER, METRICS_TOKEN, *(student.cookie for student in self.students)]
        self.check("the servers' logs hold no words or keys", not any(each in written for each in private))
        self.check("and are JSON throughout", all(map(is_json, written.splitlines())))


def restart(server: Server) -> None:
    server.start()
    server.wait()


def comes_true(condition: Callable[[], object], seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        return bool(wait_for("it", condition, seconds))
    return False


def is_json(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        print(f"       not JSON: {line}")
        return False


def mount_small_disk(cluster: Cluster) -> bool:
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    mounting = ["mount", "-t", "tmpfs", "-o", f"size={SMALL_DISK}", "tmpfs", str(cluster.data)]
    if subprocess.run(mounting, capture_output=True).returncode:
        return False
    cluster.cleanup.callback(subprocess.run, ["umount", "--lazy", str(cluster.data)])
    return True


@contextlib.contextmanager
def full_disk(folder: Path) -> Iterator[None]:
    filler = folder / "filler"
    room = os.statvfs(folder)
    try:
        filler.write_bytes(bytes(room.f_bavail * room.f_frsize + 1))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    yield
    filler.unlink()


@contextlib.contextmanager
def small_files(servers: list[Server]) -> Iterator[None]:
    processes: list[psutil.Process] = [server.family()[0] for server in servers]
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    for process in processes:
        process.rlimit(resource.RLIMIT_FSIZE, (SMALL_FILE_BYTES, usual[1]))
    yield
    for process in processes:
        process.rlimit(resource.RLIMIT_FSIZE, usual)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--embedded", action="store_true", help="one process on SQLite")
    parser.add_argument("--logs", type=Path, help="a file in which to keep the servers' logs")
    options = parser.parse_args()
    with MockServer(props.slow_speech) as mock:
        settings = props.model_settings(mock) | {
            "RQSM_LLM_TIMEOUT": str(MODEL_TIMEOUT),
            "RQSM_WARM_UP": "false",
        }
        with Cluster(embedded=options.embedded, settings=settings) as cluster:
            try:
                run = Run(cluster, mock, "short" if options.short else "full")
                asyncio.run(run.go())
            finally:
                if options.logs:
                    options.logs.write_text("".join(server.log.read_text() for server in cluster.processes))
    sys.exit(not all(run.verdicts))


if __name__ == "__main__":
    main()

"""A class submits a check just before it closes, with an upload under way and the built-in model busy.

    python -m benchmarks.rush READING MODEL [--postgresql] [--marking]

MODEL is a GGUF file or a checkpoint's folder. Each student saves ten answers in the half minute before they
press Submit, 20 to 2 seconds before the check closes; one in ten presses it twice. Another talks to the panel
throughout. It exits with status 1 if an answer is lost or Submit is slow.
"""

import argparse
import asyncio
import http.client
import random
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlencode

import numpy as np

from benchmarks.class_with_model import TimedStudent, Timings
from benchmarks.proving import props
from benchmarks.proving.cluster import HOST, Cluster, wait_for
from benchmarks.proving.students import seated, settle

CHOICES, WRITTEN = 7, 3
TYPING_SECONDS, EARLIEST, LATEST = 30, 20, 2
TWICE = 0.1
WORDS_KEPT = 0.8  # of the model answer, in a student's
UPLOAD_WORDS = 60_000
CSRF = "b" * 32
SUBMIT_SECONDS, MARKING_MINUTES = 2, 30  # at most
BETWEEN_MESSAGES = 45


class Run:
    def __init__(self, cluster: Cluster, options: argparse.Namespace) -> None:
        self.cluster, self.options = cluster, options
        self.seconds: dict[str, list[float]] = {"save": [], "submit": []}
        self.faults: Counter[str] = Counter()
        self.typed: dict[int, str] = {}
        self.talk = Timings()
        cluster.prepare()
        self.course = cluster.ask("open_course", path=options.reading)
        self.seats = cluster.ask("enrol_students", count=options.students)
        self.papers = cluster.ask("set_check", choices=CHOICES, written=WRITTEN)
        (self.talker,) = cluster.ask("enrol_students", count=1)
        self.messages = [own or ["Can you give me an example?"] for own in cluster.ask("things_to_say")]
        cluster.serve()
        wait_for("the model", lambda: cluster.ask("model_is_ready"))

    async def go(self) -> None:
        student = TimedStudent(self.talker, self.cluster, self.talk, self.messages)
        async with seated([student], 0):
            await student.interrupt(numbered=False)
            await settle([student], BETWEEN_MESSAGES)
            talking = asyncio.create_task(self.converse(student))
            await asyncio.to_thread(self.rush)
            if self.options.marking:
                await asyncio.to_thread(self.wait_for_marks)
            talking.cancel()

    async def converse(self, student: TimedStudent) -> None:
        while True:
            await student.interrupt(numbered=False)
            await asyncio.sleep(BETWEEN_MESSAGES)
            await student.send(type="continue")
            await asyncio.sleep(BETWEEN_MESSAGES / 3)

    def rush(self) -> None:
        self.closes = time.time() + TYPING_SECONDS + EARLIEST + 1
        self.cluster.ask("close_check", at=datetime.fromtimestamp(self.closes, UTC))
        with ThreadPoolExecutor(2 * len(self.papers) + 1) as pool:
            jobs = [pool.submit(self.upload)]
            for number, paper in enumerate(self.papers):
                dice = random.Random(number)
                fields = {
                    f"{'choice' if key else 'text'}{pk}": key or _reworded(text, dice)
                    for pk, (key, text) in paper["keys"].items()
                }
                self.typed |= dict(zip(paper["keys"], fields.values(), strict=True))
                at = self.closes - dice.uniform(LATEST, EARLIEST)
                jobs.append(pool.submit(self.type_in, number, fields, at))
                jobs.append(pool.submit(self.submit, number, fields, at, 1 + (dice.random() < TWICE)))
            for job in jobs:
                job.result()
        stored = self.cluster.ask("submitted_answers")
        self.lost = sum(stored.get(pk) != words for pk, words in self.typed.items())
        print(f"{self.lost} of {len(self.typed)} answers were lost.")
        print(f"Refused or failed: {dict(self.faults) or 'none'}.")
        for what, seconds in self.seconds.items():
            median, p95, most = np.percentile(seconds, [50, 95, 100])
            print(
                f"{len(seconds)} × {what}: median {median:.2f} s, p95 {p95:.2f} s, slowest {most:.2f} s",
                flush=True,
            )

    def upload(self) -> None:
        _sleep_until(self.closes - EARLIEST - TYPING_SECONDS / 3)
        files = {"readings": ("book.md", props.book(UPLOAD_WORDS))}
        self.cluster.post(self.course["upload"], self.course["cookie"], files=files).raise_for_status()

    def type_in(self, number: int, fields: dict[str, str], until: float) -> None:
        """As the page does: one request at a time, with all that has changed since the last."""
        due = [(until - TYPING_SECONDS * (1 - row / len(fields)), name) for row, name in enumerate(fields)]
        while due and time.time() < until:
            _sleep_until(due[0][0])
            changed = [due.pop(0)[1] for _ in range(sum(at <= time.time() for at, _ in due))]
            if (
                changed
                and (status := self.post("save", number, {name: fields[name] for name in changed}))
                != HTTPStatus.NO_CONTENT
            ):
                # One that Submit overtook is refused, and is no loss.
                self.faults.update(
                    [f"save: {status}"] if status != HTTPStatus.CONFLICT or time.time() < until else []
                )

    def submit(self, number: int, fields: dict[str, str], at: float, times: int) -> None:
        _sleep_until(at)
        for _ in range(times):
            if (status := self.post("submit", number, fields | {"step": "submit"})) != HTTPStatus.FOUND:
                self.faults[f"submit: {status}"] += 1

    def post(self, what: str, number: int, fields: dict[str, str]) -> int:
        headers = {
            "Cookie": f"sessionid={self.seats[number][1]}; csrftoken={CSRF}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        began, ports = time.monotonic(), self.cluster.ports
        connection = http.client.HTTPConnection(HOST, ports[number % len(ports)], timeout=120)
        connection.request("POST", self.papers[number][what], urlencode(fields | {"tab": "one"}), headers)
        response = connection.getresponse()
        self.seconds[what].append(time.monotonic() - began)
        if "messages=" in response.getheader("Set-Cookie", ""):
            self.faults["told that it had closed"] += 1
        connection.close()
        return response.status

    def wait_for_marks(self) -> None:
        while (
            self.cluster.ask("unfinished").get("answers") and time.time() < self.closes + 60 * MARKING_MINUTES
        ):
            time.sleep(EARLIEST)
            print(
                f"{time.time() - self.closes:.0f} s: marked by {dict(self.cluster.ask('graders'))}",
                flush=True,
            )
        replies = self.talk.reply_seconds
        print(f"Meanwhile {len(replies)} replies began in a median of {np.median(replies):.1f} s.")
        print(f"The model worded {self.talk.worded('reply')}.")

    def is_met(self) -> bool:
        is_marked = not self.options.marking or not self.cluster.ask("unfinished").get("answers")
        return bool(
            not (self.lost or self.faults)
            and np.percentile(self.seconds["submit"], 95) < SUBMIT_SECONDS
            and is_marked
        )


def _reworded(text: str, dice: random.Random) -> str:
    return " ".join(["I think", *(word for word in text.split() if dice.random() < WORDS_KEPT)])


def _sleep_until(moment: float) -> None:
    time.sleep(max(moment - time.time(), 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reading", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument(
        "--postgresql", action="store_true", help="with Redis, two web processes and two workers"
    )
    parser.add_argument("--marking", action="store_true", help="go on until the written answers are marked")
    options = parser.parse_args()
    settings = {"RQSM_LOCAL_MODEL": str(options.model.resolve())}
    with Cluster(embedded=not options.postgresql, settings=settings) as cluster:
        run = Run(cluster, options)
        asyncio.run(run.go())
        sys.exit(not run.is_met())


if __name__ == "__main__":
    main()

"""One student, and then a class, on an embedded site with the built-in model.

    python -m benchmarks.class_with_model READING MODEL [--messages FILE]

MODEL is a GGUF file or a checkpoint's folder. The turns of the first three units are prepared beforehand, as
for a reading that was assigned. The one student takes a turn and sends a message in each round, and reads for
a while after each. The class acts as in benchmarks.load, while one more student fetches pages. Messages are
made from the unit in view, unless a file gives them. It exits with status 1 if a target is missed.
"""

import argparse
import asyncio
import contextlib
import itertools
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.load import ARRIVALS_PER_SECOND, EVERY_SECONDS, table_row
from benchmarks.proving.cluster import Cluster, wait_for
from benchmarks.proving.students import REQUESTS, Student, Tally, seated, settle

PREPARING_SECONDS = 3600
SETTLE_SECONDS = 120
SAMPLING_SECONDS = 0.5
GIGABYTE = 1000**3
# At most
TURN_SECONDS, PASSAGE_SECONDS, WORDS_SECONDS, SLOWEST_SECONDS, PAGE_MS, MEMORY_GB = 0.5, 1.5, 10, 20, 500, 5


@dataclass
class Timings(Tally):
    """Seconds from an action to the first frame that shows each."""

    prepared_turns: list[float] = field(default_factory=list)
    passages: list[float] = field(default_factory=list)
    worded_replies: list[float] = field(default_factory=list)
    voices: Counter[tuple[str, str]] = field(default_factory=Counter)  # by kind of entry, and voice

    def worded(self, kind: str) -> str:
        total = sum(count for (each, _), count in self.voices.items() if each == kind)
        worded = total - self.voices[kind, "quoting"]
        return f"{worded} of {total} ({worded / max(total, 1):.0%})"


class TimedStudent(Student):
    """The times of passages and of turns hold only for one who waits for each thing to be said."""

    def __init__(
        self, seat: tuple[int, str], cluster: Cluster, timings: Timings, messages: list[list[str]]
    ) -> None:
        super().__init__(seat, cluster.ports, timings)
        self.timings, self.messages = timings, messages
        self.acted_at = 0.0
        # By the entry's order
        self.cited_after: dict[int, float] = {}
        self.worded_after: dict[int, float] = {}

    def things_to_say(self) -> Sequence[str]:
        return self.messages[self.unit]

    async def send(self, **action: str) -> None:
        self.acted_at = time.monotonic()
        await super().send(**action)

    def see(self, entry: dict[str, Any]) -> None:
        super().see(entry)
        order, kind, waited = entry["order"], entry["kind"], time.monotonic() - self.acted_at
        if entry.get("citations"):
            self.cited_after.setdefault(order, waited)
        if entry["text"]:
            self.worded_after.setdefault(order, waited)
        if not entry.get("finished") or not entry["text"]:
            return
        self.timings.voices[kind, entry["voice"]] += 1
        if kind == "turn" and entry["voice"] == "prepared":
            self.timings.prepared_turns.append(self.worded_after[order])
        if kind == "reply" and order in self.cited_after:
            self.timings.passages.append(self.cited_after[order])
        if kind == "reply" and entry["voice"] == "generative":
            self.timings.worded_replies.append(self.worded_after[order])


class Run:
    def __init__(self, cluster: Cluster, options: argparse.Namespace) -> None:
        self.cluster, self.options = cluster, options
        self.alone, self.together = Timings(), Timings()
        self.page_ms: list[float] = []
        self.peak_bytes = 0
        cluster.prepare()
        cluster.ask("open_course", path=options.reading)
        self.first, self.browsing, *self.seats = cluster.ask("enrol_students", count=options.students + 2)
        cluster.ask("want_turns", session_id=self.first[0])
        given = options.messages and list(filter(str.strip, options.messages.read_text().splitlines()))
        self.messages = [given or [*own, *REQUESTS[:2]] for own in cluster.ask("things_to_say")]
        cluster.serve()

    async def go(self) -> None:
        weighing = asyncio.create_task(self.weigh())
        await asyncio.to_thread(wait_for, "the first turns", self.is_prepared, PREPARING_SECONDS)
        await self.study_alone()
        await self.study_together()
        weighing.cancel()

    def is_prepared(self) -> bool:
        time.sleep(SAMPLING_SECONDS)
        if problem := self.cluster.ask("model_problem"):
            raise RuntimeError(problem)
        return "prepared turns" not in self.cluster.ask("unfinished")

    async def weigh(self) -> None:
        while True:
            with contextlib.suppress(psutil.NoSuchProcess):
                used = sum(process.memory_info().rss for process in self.cluster.webs[0].family())
                self.peak_bytes = max(self.peak_bytes, used)
            await asyncio.sleep(SAMPLING_SECONDS)

    async def study_alone(self) -> None:
        student = TimedStudent(self.first, self.cluster, self.alone, self.messages)

        async def read() -> None:
            await asyncio.sleep(SAMPLING_SECONDS)  # The news that the panel is busy follows the ack.
            await self.settle([student], self.alone)
            await asyncio.sleep(self.options.every)

        async with seated([student], 0):
            for _ in range(self.options.rounds):
                await student.send(type="continue")
                await read()
                await student.interrupt(numbered=False)
                await read()

    async def study_together(self) -> None:
        students = [TimedStudent(seat, self.cluster, self.together, self.messages) for seat in self.seats]
        async with seated(students, len(students) / ARRIVALS_PER_SECOND):
            browsing = asyncio.create_task(self.browse())
            await asyncio.gather(*(each.study(self.options.seconds, self.options.every) for each in students))
            await self.settle(students, self.together)
            browsing.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await browsing

    async def settle(self, students: Sequence[Student], timings: Timings) -> None:
        if waiting := await settle(students, SETTLE_SECONDS):
            timings.errors["left waiting"] += waiting

    async def browse(self) -> None:
        session_id, cookie = self.browsing
        paths = await asyncio.to_thread(self.cluster.ask, "pages_of", session_id=session_id)
        for path in itertools.cycle(paths):
            began = time.monotonic()
            page = await asyncio.to_thread(self.cluster.request, "GET", path, cookies={"sessionid": cookie})
            self.page_ms.append(1000 * (time.monotonic() - began))
            if page.status_code != HTTPStatus.OK:
                raise RuntimeError(f"{path} got status {page.status_code}.")
            await asyncio.sleep(SAMPLING_SECONDS)

    def report(self) -> bool:
        """Returns whether every target was met."""
        alone, together, class_ = self.alone, self.together, f"{len(self.seats)} students"
        figures = [
            (
                "One student",
                "a prepared turn's first words, median s",
                alone.prepared_turns,
                50,
                TURN_SECONDS,
            ),
            ("One student", "a reply's passage, median s", alone.passages, 50, PASSAGE_SECONDS),
            (
                "One student",
                "a reply's first checked words, median s",
                alone.worded_replies,
                50,
                WORDS_SECONDS,
            ),
            (class_, "a reply's first words, slowest s", together.reply_seconds, 100, SLOWEST_SECONDS),
            (class_, "a page, p95 ms", self.page_ms, 95, PAGE_MS),
            ("The site", "peak memory, GB", [self.peak_bytes / GIGABYTE], 100, MEMORY_GB),
        ]
        print(table_row("Who", "What", "Figure", "Of", "Target", "Met"), table_row(*["---"] * 6), sep="\n")
        met = []
        for who, what, values, share, target in figures:
            figure = float(np.percentile(values, share)) if values else float("nan")
            met.append(figure <= target)
            print(table_row(who, what, f"{figure:.2f}", len(values), target, "yes" if met[-1] else "no"))
        for who, timings in (("One student", alone), (class_, together)):
            replies, turns = timings.worded("reply"), timings.worded("turn")
            print(f"\n{who}: the model worded {replies} replies and {turns} turns.")
            for cause, times in timings.errors.most_common():
                print(f"  {times} × {cause}")
        return all(met) and not (alone.errors + together.errors)["left waiting"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reading", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--messages", type=Path, help="what students say, one message a line")
    parser.add_argument("--rounds", type=int, default=12, help="of the one student")
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=120, help="for which the class acts")
    parser.add_argument("--every", type=float, default=EVERY_SECONDS, help="seconds between actions")
    options = parser.parse_args()
    for path in filter(None, (options.reading, options.model, options.messages)):
        if not path.exists():
            parser.error(f"{path}: there is no such file.")
    with Cluster(embedded=True, settings={"RQSM_LOCAL_MODEL": str(options.model.resolve())}) as cluster:
        run = Run(cluster, options)
        asyncio.run(run.go())
    sys.exit(not run.report())


if __name__ == "__main__":
    main()

"""Students on real WebSockets, each acting about every 10 seconds, one action in five an interruption.

    python -m benchmarks.load                        every scenario, in about ten minutes
    python -m benchmarks.load quoting --students 50  one of them

A reply's time runs from sending the message to receiving its first words. With the mock model, the mock's own
wait before its first token is taken off. It exits with status 1 if a target is missed.
"""

import argparse
import asyncio
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.proving import props
from benchmarks.proving.cluster import Cluster, wait_for
from benchmarks.proving.flood import flood
from benchmarks.proving.students import Student, Tally, seated, settle
from inference.machine import usable_cores
from tests.inference.mock_server import MockServer

SCENARIOS = ("quoting", "ceiling", "textbook", "flood", "model", "embedded")
STUDENTS = {"quoting": 60, "textbook": 60, "flood": 60, "model": 40, "embedded": 40}
SECONDS = {"quoting": 60, "ceiling": 30, "textbook": 40, "flood": 60, "model": 60, "embedded": 90}
EVERY_SECONDS = 10
ARRIVALS_PER_SECOND = 100
SETTLE_SECONDS = 8
REPLY_TARGET_MS = 1500
MEMORY_TARGET_MB = 4000
CEILING_STEPS = 3
CEILING_GRAIN = 25
ECONOMY_OF_SCALE = 1.25  # a busy process spends less on each action
TEXTBOOK_WORDS = 200_000
MEGABYTE = 1024 * 1024

HEADINGS = ["Scenario", "Students", "Actions", "Errors", "Replies", "p50 ms", "p95 ms", "Target", "Met"]
HEADINGS += ["Web MB", "Worker MB", "Web CPU ms", "Worker CPU ms", "Services CPU ms"]


@dataclass
class Result:
    scenario: str
    students: int
    tally: Tally
    reply_ms: list[float]
    target_ms: float
    cpu_ms: dict[str, float]  # for each action, by the kind of process
    megabytes: dict[str, float]

    def percentile(self, share: int) -> float:
        return float(np.percentile(self.reply_ms, share)) if self.reply_ms else float("nan")

    @property
    def met(self) -> bool:
        in_time = self.percentile(95) <= self.target_ms
        return in_time and not self.tally.errors and self.megabytes["web"] < MEMORY_TARGET_MB

    def row(self) -> str:
        counts = [self.students, self.tally.actions, self.tally.errors.total(), len(self.reply_ms)]
        times = [self.percentile(50), self.percentile(95), self.target_ms]
        memory = [f"{self.megabytes[kind]:.0f}" for kind in ("web", "workers")]
        cpu = [f"{self.cpu_ms[kind]:.1f}" for kind in ("web", "workers", "services")]
        verdict = "yes" if self.met else "no"
        return table_row(self.scenario, *counts, *(f"{ms:.0f}" for ms in times), verdict, *memory, *cpu)


def table_row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


class Bench:
    def __init__(self, cluster: Cluster, options: argparse.Namespace) -> None:
        self.cluster, self.options = cluster, options
        cluster.prepare()
        self.course = cluster.ask("open_course", path=options.reading)
        self.seats: list[tuple[int, str]] = cluster.ask("enrol_students", count=1)
        cluster.serve()

    def measure(self, scenario: str, target_ms: float = REPLY_TARGET_MS, count: int = 0) -> Result:
        count = count or self.options.students or STUDENTS[scenario]
        self.seats += self.cluster.ask("enrol_students", count=max(count - len(self.seats), 0))
        wait_for("earlier jobs to end", lambda: not self.cluster.ask("unfinished"))
        tally = Tally()
        cpu = asyncio.run(self._study(scenario, self.seats[:count], tally))
        not_ours = props.TOKEN_SECONDS if scenario == "model" else 0
        result = Result(
            scenario,
            count,
            tally,
            [(seconds - not_ours) * 1000 for seconds in tally.reply_seconds],
            target_ms,
            {kind: seconds * 1000 / max(tally.actions, 1) for kind, seconds in cpu.items()},
            {
                "web": sum(web.resident_bytes() for web in self.cluster.webs) / MEGABYTE,
                "workers": sum(each.resident_bytes() for each in self.cluster.workers.values()) / MEGABYTE,
            },
        )
        print(result.row(), flush=True)
        for error, times in tally.errors.items():
            print(f"{scenario}: {times} × {error}", file=sys.stderr)
        return result

    async def _study(self, scenario: str, seats: list[tuple[int, str]], tally: Tally) -> dict[str, float]:
        students = [Student(seat, self.cluster.ports, tally) for seat in seats]
        async with seated(students, len(students) / ARRIVALS_PER_SECOND):
            before = self._cpu_seconds()
            seconds = self.options.seconds or SECONDS[scenario]
            studying = [student.study(seconds, self.options.every) for student in students]
            uploading = [asyncio.to_thread(self._upload)] if scenario == "textbook" else []
            flooding = [flood(self.cluster, self.course, seats[0][1], seconds)] if scenario == "flood" else []
            await asyncio.gather(*studying, *uploading, *flooding)
            if waiting := await settle(students, SETTLE_SECONDS):
                tally.errors["left waiting"] += waiting
            return {kind: used - before[kind] for kind, used in self._cpu_seconds().items()}

    def _upload(self) -> None:
        path = self.options.textbook
        file = (path.name, path.read_bytes()) if path else ("textbook.md", props.book(TEXTBOOK_WORDS))
        response = self.cluster.post(self.course["upload"], self.course["cookie"], files={"readings": file})
        if not response.is_redirect:
            raise RuntimeError(f"The upload got status {response.status_code}.")

    def _cpu_seconds(self) -> dict[str, float]:
        cluster = self.cluster
        kinds = {
            "web": cluster.webs,
            "workers": cluster.workers.values(),
            "services": cluster.services.values(),
        }
        used = {kind: sum(each.cpu_seconds() for each in servers) for kind, servers in kinds.items()}
        return used | {"students": time.process_time()}

    def find_ceiling(self, base: Result) -> None:
        """Halve the gap between what holds and what would take every core."""
        saturating = int(
            usable_cores() * 1000 / sum(base.cpu_ms.values()) * self.options.every * ECONOMY_OF_SCALE
        )
        holds, fails = (base.students, saturating) if base.met else (0, base.students)
        for _ in range(CEILING_STEPS):
            count = (holds + fails) // 2 // CEILING_GRAIN * CEILING_GRAIN
            if count <= holds:
                break
            if self.measure("ceiling", count=count).met:
                holds = count
            else:
                fails = count
        print(f"The most that met the target on {usable_cores()} cores: {holds} students.", file=sys.stderr)


@contextmanager
def bench(
    options: argparse.Namespace, settings: dict[str, str] | None = None, *, embedded: bool = False
) -> Iterator[Bench]:
    with Cluster(embedded=embedded, settings=settings) as cluster:
        yield Bench(cluster, options)


def run(options: argparse.Namespace) -> Iterator[Result]:
    wanted = set(options.scenarios or SCENARIOS)
    if wanted & {"quoting", "ceiling", "textbook", "flood"}:
        with bench(options, {"RQSM_PRIVATE_READINGS": "true"}) as site:
            yield (base := site.measure("quoting"))
            if "ceiling" in wanted:
                site.find_ceiling(base)
            if "textbook" in wanted:
                yield site.measure("textbook", 2 * base.percentile(95))
                name = options.textbook.name if options.textbook else "textbook.md"
                stage = site.cluster.ask("upload_stage", filename=name)
                print(f"The textbook's stage at the end: {stage}.", file=sys.stderr)
            if "flood" in wanted:
                yield site.measure("flood", 2 * base.percentile(95))
    if "model" in wanted:
        with MockServer(props.slow_speech) as mock, bench(options, props.model_settings(mock)) as site:
            yield site.measure("model")
    if "embedded" in wanted:
        with bench(options, embedded=True) as site:
            yield site.measure("embedded")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--students", type=int)
    parser.add_argument("--seconds", type=float, help="of each measurement")
    parser.add_argument("--every", type=float, default=EVERY_SECONDS, help="seconds between actions")
    parser.add_argument("--reading", type=Path, default=props.SAMPLE, help="what the students study")
    parser.add_argument(
        "--textbook", type=Path, help="what is uploaded meanwhile (default: a generated book)"
    )
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"There is no such scenario: {', '.join(unknown)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    print(table_row(*HEADINGS), table_row(*["---"] * len(HEADINGS)), sep="\n", flush=True)
    results = list(run(options))
    print("\nCPU is for each action. Services are PostgreSQL and Redis.")
    sys.exit(not all(result.met for result in results))


if __name__ == "__main__":
    main()

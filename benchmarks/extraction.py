"""Time PDF extraction beside pdfplumber and liteparse, each in a process of its own.

    python benchmarks/extraction.py BOOK.pdf             speed and memory against the peers
    python benchmarks/extraction.py BOOK.pdf --scaling   ten times the pages against the file itself

Times include starting Python and importing the parser. The exit status is 1 when a target is missed.
It needs Linux or macOS, and `pip install -e '.[benchmarks]'`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
MIN_SPEEDUP, MAX_SHARE = 10, 0.7
MAX_INSPECT_MB = 1024
SCALE, MAX_SCALED_COST = 10, 12
RSS_PER_MB = 1024**2 if sys.platform == "darwin" else 1024

OURS, PDFPLUMBER, LITEPARSE, INSPECT = "extraction", "pdfplumber", "liteparse", "rqsm inspect"
PROGRAMS = {
    # As in the parsers' sandbox, NumPy starts no threads.
    OURS: "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'\n"
    "from documents.parsers.pdf import parse_pdf; parse_pdf(path)",
    # Closing each page frees its cache, which would otherwise take gigabytes.
    PDFPLUMBER: "import pdfplumber\nfor p in pdfplumber.open(path).pages: p.extract_text(); p.close()",
    LITEPARSE: "from liteparse import LiteParse; LiteParse(ocr_enabled=False, quiet=True).parse(str(path))",
    INSPECT: "from rqsm_site.cli import main; sys.argv = ['rqsm', 'inspect', '--json', str(path)]; main()",
}
PREAMBLE = "import pathlib, sys; path = pathlib.Path(sys.argv[1])\n"
# In a process of its own, since a child's peak memory counts what its parent held when it started.
REPEAT_PAGES = f"""
import pypdfium2
longer = pypdfium2.PdfDocument.new()
for _ in range({SCALE}): longer.import_pages(pypdfium2.PdfDocument(path))
longer.save(sys.argv[2])
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # of the largest process


def run(program: str, *paths: Path) -> Cost:
    started = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, "-c", PREAMBLE + program, *paths], cwd=ROOT, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"This failed with exit status {child.returncode}:\n{program}")
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / RSS_PER_MB)


def measure(label: str, program: str, path: Path, repeats: int) -> Cost:
    cost = min(run(program, path) for _ in range(repeats))
    print(f"{label:<16}{cost.wall:>8.2f}{cost.cpu:>8.2f}{cost.megabytes:>9.0f}", flush=True)
    return cost


def check(claim: str, met: bool) -> bool:
    print(f"{'met' if met else 'MISSED':<8}{claim}")
    return met


def compare(path: Path, names: list[str], repeats: int) -> bool:
    costs = {name: measure(name, PROGRAMS[name], path, repeats) for name in names}
    ours, peer = costs[OURS], costs[PDFPLUMBER]
    speedup = peer.wall / ours.wall
    claim = f"extraction is {speedup:.1f} times as fast as pdfplumber ({peer.cpu / ours.cpu:.1f} by CPU time)"
    results = [check(f"{claim}; target {MIN_SPEEDUP}", speedup >= MIN_SPEEDUP)]
    if whole := costs.get(INSPECT):
        share = whole.wall / peer.wall
        results.append(
            check(
                f"rqsm inspect takes {share:.2f} of pdfplumber's time; target {MAX_SHARE}", share <= MAX_SHARE
            )
        )
        results.append(
            check(f"rqsm inspect stays under {MAX_INSPECT_MB} MB", whole.megabytes < MAX_INSPECT_MB)
        )
    return all(results)


def scale(path: Path, repeats: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        longer = Path(folder, "longer.pdf")
        run(REPEAT_PAGES, path, longer)
        once = measure("the file", PROGRAMS[OURS], path, repeats)
        many = measure(f"{SCALE} copies", PROGRAMS[OURS], longer, repeats)
    cost = many.cpu / once.cpu
    claim = f"{SCALE} times the pages cost {cost:.1f} times the CPU time; target {MAX_SCALED_COST}"
    return check(claim, cost <= MAX_SCALED_COST)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pdf", type=Path)
    parser.add_argument(
        "--scaling", action="store_true", help="check that time grows with pages and no faster"
    )
    parser.add_argument("--skip", action="append", default=[], choices=[LITEPARSE, INSPECT])
    parser.add_argument("--repeats", type=int, default=1, help="runs of each, of which the fastest counts")
    options = parser.parse_args()
    path = options.pdf.resolve()
    print(f"{'':<16}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
    if options.scaling:
        return 0 if scale(path, options.repeats) else 1
    return 0 if compare(path, [name for name in PROGRAMS if name not in options.skip], options.repeats) else 1


if __name__ == "__main__":
    sys.exit(main())

"""The cores and memory that this process may use, which in a container are fewer than the host's."""

import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
MEMBERSHIP = Path("/proc/self/cgroup")


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    quotas = [_words(group / "cpu.max") for group in _groups()]
    quotas.append(_words(CGROUPS / "cpu/cpu.cfs_quota_us") + _words(CGROUPS / "cpu/cpu.cfs_period_us"))
    shares = [int(quota[0]) / int(quota[1]) for quota in quotas if len(quota) == 2 and quota[0].isdecimal()]
    return max(1, math.floor(min([cores, *shares])))


def free_memory() -> int:
    """In bytes. The page cache counts as free."""
    import psutil

    free = [psutil.virtual_memory().available]
    accounts = [(group / "memory.max", "anon") for group in _groups()]
    for path, used in [*accounts, (CGROUPS / "memory/memory.limit_in_bytes", "total_rss")]:
        limit, counts = "".join(_words(path)), _words(path.with_name("memory.stat"))
        if limit.isdecimal():
            free.append(int(limit) - (int(counts[counts.index(used) + 1]) if used in counts else 0))
    return min(free)


def _groups() -> Iterator[Path]:
    """This process's control group and those above it, any of which may set a limit."""
    own = Path(next((line[3:] for line in _words(MEMBERSHIP) if line.startswith("0::")), "/"))
    return (CGROUPS / group.relative_to("/") for group in (own, *own.parents))


def _words(path: Path) -> list[str]:
    try:
        return path.read_text().split()
    except OSError:
        return []

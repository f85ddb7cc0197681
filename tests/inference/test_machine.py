import os

import pytest

from inference import machine

MB = 2**20


@pytest.fixture
def limits(tmp_path, monkeypatch):
    """Writes the files of a control group /site/web, on a host with 64 cores."""
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(machine, "CGROUPS", tmp_path)
    monkeypatch.setattr(machine, "MEMBERSHIP", tmp_path / "membership")

    def write(files):
        for name, text in (files | {"membership": "0::/site/web\n"}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)

    return write


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu.max": "250000 100000"}, 2),
        ({"site/web/cpu.max": "max 100000", "site/cpu.max": "50000 100000"}, 1),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_a_containers_quota_limits_the_cores(limits, files, cores):
    limits(files)
    assert machine.usable_cores() == cores


@pytest.mark.parametrize(
    "files",
    [
        {"site/memory.max": str(30 * MB), "site/memory.stat": f"anon {10 * MB}\nfile {15 * MB}"},
        {"memory/memory.limit_in_bytes": str(30 * MB), "memory/memory.stat": f"total_rss {10 * MB}"},
    ],
)
def test_a_containers_limit_less_what_it_uses_is_its_free_memory(limits, files):
    limits(files)
    assert machine.free_memory() == 20 * MB

import importlib
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from documents.parsers.document import PasswordNeeded, UnreadableFile
from documents.parsers.limits import MEGABYTE, Limits
from documents.parsers.sandbox import run_capped

JOBS = """
import os, subprocess, sys, time
from documents.parsers.document import Notice, PasswordNeeded

def chatter(secret):
    print("noise")
    os.write(1, b"more noise")
    return secret, sys.orig_argv, dict(os.environ)

def refuse():
    raise PasswordNeeded(Notice("%(name)s is locked", {"name": "It"}))

def hoard(megabytes):
    held = b"x" * (megabytes * 1024 * 1024)
    time.sleep(30)

def hang_with_a_child(pid_file):
    pid_file.write_text(str(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(30)"]).pid))
    time.sleep(30)
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "capped_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("capped_jobs")
    del sys.modules["capped_jobs"]


def eventually(condition):
    deadline = time.monotonic() + 15
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_result_survives_printing_and_arguments_stay_out_of_argv_and_the_environment(jobs):
    secret, argv, environment = run_capped(jobs.chatter, "open-sesame")
    assert secret == "open-sesame"
    assert "open-sesame" not in repr((argv, environment))


def test_threads_get_their_own_large_results():
    sizes = [1, MEGABYTE, 2 * MEGABYTE]
    with ThreadPoolExecutor() as pool:
        assert [len(result) for result in pool.map(lambda size: run_capped(bytes, size), sizes)] == sizes


def test_a_refusal_keeps_its_type_and_values(jobs):
    with pytest.raises(PasswordNeeded) as raised:
        run_capped(jobs.refuse)
    assert raised.value.notice.values == {"name": "It"}


@pytest.mark.parametrize(
    ("call", "cause"), [((int, "x"), "ValueError"), ((os.abort,), "Abort"), ((os._exit, 0), "exit status 0")]
)
def test_a_crash_is_named(call, cause):
    with pytest.raises(UnreadableFile, match=f"crashed.*{cause}"):
        run_capped(*call)


@pytest.mark.parametrize("megabytes", [70, 300], ids=["measured by the parent", "refused by the kernel"])
def test_too_much_memory_is_named(jobs, megabytes):
    with pytest.raises(UnreadableFile, match="memory limit of 60 MB"):
        run_capped(jobs.hoard, megabytes, limits=Limits(memory_bytes=60 * MEGABYTE))


def test_a_time_out_is_named_and_ends_the_parsers_children(jobs, tmp_path):
    pid_file = tmp_path / "pid"
    with pytest.raises(UnreadableFile, match="time limit of 2 seconds"):
        run_capped(jobs.hang_with_a_child, pid_file, limits=Limits(seconds=2))
    assert eventually(lambda: has_ended(int(pid_file.read_text())))


def test_nothing_outlives_a_killed_worker(jobs, tmp_path):
    pid_file = tmp_path / "pid"
    script = (
        "import sys, pathlib, capped_jobs; from documents.parsers.sandbox import run_capped;"
        "run_capped(capped_jobs.hang_with_a_child, pathlib.Path(sys.argv[1]))"
    )
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script, pid_file], env=environment) as worker:
        started = eventually(lambda: pid_file.exists() and pid_file.read_text())
        worker.kill()
    assert eventually(lambda: has_ended(int(started)))

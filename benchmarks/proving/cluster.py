"""A whole site in a temporary folder. It signals no process but those that it started."""

import contextlib
import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any, Self

import psutil
import requests

ROOT = Path(__file__).resolve().parents[2]
HOST = "127.0.0.1"
START_SECONDS = 300
STOP_SECONDS = 10
POLL_SECONDS = 0.1
METRICS_TOKEN = "benchmark-metrics"
# These say where the models are, and which to use. No other setting of the caller's site is passed on.
KEPT_SETTINGS = {"RQSM_ENCODER", "RQSM_ENTAILMENT_MODEL"}


interrupted = threading.Event()  # so that no thread goes on waiting


def _interrupt(*_signal: object) -> None:
    interrupted.set()
    sys.exit("Interrupted.")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def wait_for(what: str, condition: Callable[[], Any], seconds: float = START_SECONDS) -> Any:
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        if time.monotonic() > deadline or interrupted.is_set():
            raise TimeoutError(f"Waited {seconds:g} s for {what}.")
        time.sleep(POLL_SECONDS)
    return outcome


class Server:
    def __init__(self, log: Path, command: list[Any], ready: str, **options: Any) -> None:
        self.name, self.log, self.ready = log.stem, log, ready
        self.command, self.options = [str(word) for word in command], options
        self.process: subprocess.Popen[bytes] | None = None
        self.log_start = 0

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.log_start = log.tell()
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.options)

    def wait(self) -> None:
        wait_for(f"{self.name} to start", self._is_ready)

    def _is_ready(self) -> bool:
        written = self.log.read_bytes()[self.log_start :].decode(errors="replace")
        if not self.process or self.process.poll() is not None:
            raise RuntimeError(f"{self.name} ended:\n{written}")
        return self.ready in written

    def end(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()

    def family(self) -> list[psutil.Process]:
        assert self.process
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def cpu_seconds(self) -> float:
        total = 0.0
        for process in self.family():
            with contextlib.suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def resident_bytes(self) -> int:
        return self.family()[0].memory_info().rss


class Cluster:
    """PostgreSQL, Redis, two web processes and two workers; or, embedded, one process on SQLite."""

    def __init__(self, *, embedded: bool = False, settings: Mapping[str, str] | None = None) -> None:
        self.embedded = embedded
        self.folder = Path(tempfile.mkdtemp(prefix="rqsm-cluster-"))
        self.folder.chmod(0o711)
        self.data = self.folder / "data"
        self.data.mkdir()
        self.cleanup = contextlib.ExitStack()
        self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        # Ending the run by a signal must still end its servers.
        signal.signal(signal.SIGTERM, _interrupt)
        signal.signal(signal.SIGINT, _interrupt)
        self.ports = [free_port() for _ in range(1 if embedded else 2)]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("RQSM_")}
        self.env = inherited | {name: os.environ[name] for name in KEPT_SETTINGS & os.environ.keys()}
        self.env |= {
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "DJANGO_SETTINGS_MODULE": "rqsm_site.settings",
            "RQSM_DATA_DIR": str(self.data),
            "RQSM_LOCAL_MODEL": "off",
            "RQSM_URL": f"http://{HOST}",
            "RQSM_METRICS_TOKEN": METRICS_TOKEN,
            **(settings or {}),
        }
        self.services: dict[str, Server] = {}
        self.webs: list[Server] = []
        self.workers: dict[str, Server] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.cleanup.close()

    def prepare(self) -> None:
        """Start all that `ask` needs."""
        if not self.embedded:
            self.services = {"postgres": self._postgres(), "redis": self._redis()}
            for service in self.services.values():
                service.wait()
        spawn = multiprocessing.get_context("spawn")
        self.clerk = self.cleanup.enter_context(ProcessPoolExecutor(1, spawn, _become_clerk, (self.env,)))

    def serve(self) -> None:
        warm = "" if self.env.get("RQSM_WARM_UP") == "false" else "Warmed up"
        for number, port in enumerate(self.ports, start=1):
            self.webs.append(self._rqsm(f"web{number}", ["serve", "--port", port], warm or "Listening on"))
        if not self.embedded:
            self.workers["live"] = self._rqsm("live", ["worker", "--queue", "live"], warm)
            self.workers["bulk"] = self._rqsm("bulk", ["worker", "--queue", "bulk", "--threads", 2], warm)
        for server in self.processes:
            server.wait()
        wait_for("the site to be healthy", self.is_healthy)

    @property
    def processes(self) -> list[Server]:
        return [*self.webs, *self.workers.values()]

    def ask(self, errand: str, **arguments: Any) -> Any:
        """Call a function of `clerk`, in a process that has this site's settings."""
        return self.clerk.submit(_run_errand, errand, arguments).result(START_SECONDS)

    def request(self, method: str, path: str, *, web: int = 0, **options: Any) -> requests.Response:
        with requests.Session() as client:
            client.trust_env = False
            address = f"http://{HOST}:{self.ports[web % len(self.ports)]}{path}"
            return client.request(method, address, timeout=30, allow_redirects=False, **options)

    def post(self, path: str, cookie: str, **options: Any) -> requests.Response:
        csrf = "b" * 32
        cookies = {"sessionid": cookie, "csrftoken": csrf}
        return self.request("POST", path, cookies=cookies, headers={"X-CSRFToken": csrf}, **options)

    def is_healthy(self) -> bool:
        try:
            return all(self.request("GET", "/healthz", web=web).ok for web in range(len(self.ports)))
        except requests.RequestException:
            return False

    def _start(self, server: Server, ending: signal.Signals = signal.SIGKILL) -> Server:
        server.start()
        self.cleanup.callback(server.end, ending)
        return server

    def _rqsm(self, name: str, arguments: list[Any], ready: str) -> Server:
        command = [sys.executable, ROOT / "manage.py", *arguments]
        return self._start(Server(self.folder / f"{name}.log", command, ready, env=self.env, cwd=ROOT))

    def _postgres(self) -> Server:
        # Debian keeps the server's programs off the PATH.
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if not found:
            raise SystemExit("This needs PostgreSQL's server programs.")
        initdb, home, port = Path(found), self.folder / "postgres", free_port()
        home.mkdir(mode=0o700)
        options: dict[str, Any] = {"cwd": home, "env": {"LC_ALL": "C.UTF-8"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(home, "postgres")
            options["user"] = "postgres"
        making = [str(initdb), "-D", str(home), "-U", "rqsm", "--auth=trust", "--no-sync"]
        subprocess.run(making, check=True, stdout=subprocess.DEVNULL, **options)
        self.env["DATABASE_URL"] = f"postgres://rqsm@{HOST}:{port}/postgres"
        command = [initdb.with_name("postgres"), "-D", home, "-h", HOST, "-p", port, "-k", home]
        server = Server(self.folder / "postgres.log", command, "ready to accept connections", **options)
        return self._start(server, signal.SIGQUIT)

    def _redis(self) -> Server:
        if not shutil.which("redis-server"):
            raise SystemExit("This needs redis-server.")
        port = free_port()
        self.env["REDIS_URL"] = f"redis://{HOST}:{port}/0"
        command = ["redis-server", "--bind", HOST, "--port", port, "--save", "", "--dir", self.folder]
        return self._start(Server(self.folder / "redis.log", command, "Ready to accept connections"))


def _become_clerk(env: dict[str, str]) -> None:
    import django

    os.environ.clear()
    os.environ.update(env)
    django.setup()


def _run_errand(name: str, arguments: dict[str, Any]) -> Any:
    from django.db import connection

    errand = getattr(import_module("benchmarks.proving.clerk"), name)
    if (pool := getattr(connection, "pool", None)) and not pool.closed:
        pool.check()  # The database may have been restarted since the last errand.
    try:
        return errand(**arguments)
    finally:
        connection.close()

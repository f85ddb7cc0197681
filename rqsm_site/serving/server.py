"""Run the ASGI application on uvicorn."""

import os
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection, connections
from psycopg_pool import ConnectionPool

from rqsm_site.monitoring import logs, metrics
from rqsm_site.serving import embedded

MAX_FRAME_BYTES = 64 * 1024
POOL_CHECK_SECONDS = 3
MIGRATION_LOCK = int.from_bytes(b"rqsm")


def require_database() -> None:
    try:
        connection.ensure_connection()
    except OperationalError:
        # The driver's own message can hold the password.
        raise CommandError("The database does not answer. Start it, or correct DATABASE_URL.") from None


def migrate() -> None:
    """Bring the database up to date, unless another embedded process is using it."""
    require_database()
    with one_migrator() if settings.REDIS_URL else embedded.only_process():
        call_command("migrate", verbosity=0)
    connections.close_all()


@contextmanager
def one_migrator() -> Iterator[None]:
    """Of processes that start together, one migrates while the others wait."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def become_service() -> None:
    if settings.RQSM_LOG_FORMAT == "json":
        logs.capture_everything()
    metrics.keep_publishing()
    if pool := getattr(connection, "pool", None):
        threading.Thread(target=keep_checking, args=[pool], name="pool-check", daemon=True).start()


def keep_checking(pool: ConnectionPool) -> None:
    """After the database restarts, a request would pause for longer and longer over each dead connection."""
    while True:
        time.sleep(POOL_CHECK_SECONDS)
        if not pool.closed:
            pool.check()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port} ({error}). Choose another port.") from None
    # Connections inherit this. Without it, the second of two small frames waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def build_server() -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            "rqsm_site.asgi:application",
            access_log=False,  # It would print paths, and some are secret links.
            forwarded_allow_ips=settings.RQSM_TRUSTED_PROXIES,
            lifespan="on",
            log_config=None,
            server_header=False,
            timeout_graceful_shutdown=5,
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # Frames are small, and a compressor for each socket is not.
        )
    )


def serve(listener: socket.socket) -> None:
    server = build_server()
    try:
        server.run([listener])
    except KeyboardInterrupt:
        # Python would wait for pool threads, which may be deep in a textbook. Their jobs resume later.
        sys.stdout.flush()
        os._exit(0)
    if not server.started:
        raise CommandError("The server did not start.")

"""Run the ASGI application on uvicorn."""

import os
import socket
import sys

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connections

from rqsm_site import embedded

MAX_FRAME_BYTES = 64 * 1024


def migrate() -> None:
    """Bring the database up to date, unless another embedded process is using it."""
    if settings.REDIS_URL:
        call_command("migrate", verbosity=0)
    else:
        with embedded.only_process():
            call_command("migrate", verbosity=0)
    connections.close_all()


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
            lifespan="on",
            log_config=None,
            server_header=False,
            timeout_graceful_shutdown=5,
            ws_max_size=MAX_FRAME_BYTES,
        )
    )


def serve(listener: socket.socket) -> None:
    server = build_server()
    try:
        server.run([listener])
    except KeyboardInterrupt:
        # Python would wait for pool threads, which may be deep in a textbook. Their jobs resume at next start.
        sys.stdout.flush()
        os._exit(0)
    if not server.started:
        raise CommandError("The server did not start.")

"""The model's own process. It makes the GGUF file and ends, or else serves it until its supervisor ends."""

import asyncio
import os
import sys
import threading
from pathlib import Path

from inference.built_in import engine
from inference.built_in.places import Home, Source
from inference.built_in.queue import Queue
from inference.built_in.status import Setback, State, Status, publish

# Pages and sockets come first, and uploads after.
SERVING_NICENESS, FETCHING_NICENESS = 10, 19


def main(source: Source, home: Home) -> None:
    is_made = source.file.exists()
    os.nice(SERVING_NICENESS if is_made else FETCHING_NICENESS)
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    try:
        if is_made:
            asyncio.run(_serve(source, home))
        else:
            from inference.built_in.fetching import obtain

            obtain(source, lambda status: publish(home, status))
    except Setback as setback:
        publish(home, setback.status)
        sys.exit(1)


def _end_with_supervisor() -> None:
    """The pipe closes however the supervisor ends, even by SIGKILL."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


async def _serve(source: Source, home: Home) -> None:
    _server, device = engine.start(source.file, home.model_socket)
    queue = await asyncio.start_unix_server(Queue().admit, home.queue_socket, backlog=1024)
    publish(home, Status(State.READY, 1, detail=f"{source.name} runs on {device}."))
    await queue.serve_forever()


if __name__ == "__main__":
    main(Source(sys.argv[1]), Home(Path(sys.argv[2])))

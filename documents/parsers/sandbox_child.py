"""The far side of the sandbox: one pickled call comes in on standard input, and its outcome goes out."""

import os
import pickle
import signal
import sys
import threading
import traceback
from typing import Any

from documents.parsers.document import UnreadableFile
from documents.parsers.limits import Limits

OUT_OF_MEMORY = 71  # exit status
# The parent measures memory in use, now and then. The kernel's cap stops a burst between two measurements,
# but it also counts memory that is only reserved, so it is set higher.
RESERVED_PER_USED = 2


def main() -> None:
    # Libraries and their children print and read as they please, so both channels move out of their reach.
    request, reply = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    function, args, limits = pickle.load(request)
    threading.Thread(target=_die_with_parent, args=[request.fileno()], daemon=True).start()
    _cap(limits)
    try:
        pickle.dump(_call(function, args), reply)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    reply.flush()
    os._exit(0)  # tearing the interpreter down would only cost time


def _call(function: Any, args: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "returned", function(*args)
    except UnreadableFile as refusal:
        return "refused", refusal
    except MemoryError:
        raise
    except Exception as error:
        traceback.print_exc()
        return "crashed", type(error).__name__


def _cap(limits: Limits) -> None:
    if sys.platform == "linux":  # other kernels do not enforce this limit
        import resource

        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        wanted = RESERVED_PER_USED * limits.memory_bytes
        allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (allowed, allowed))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold the password


def _die_with_parent(pipe: int) -> None:
    os.read(pipe, 1)  # nothing more is ever sent, so this returns when the parent is gone
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


if __name__ == "__main__":
    main()

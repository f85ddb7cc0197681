"""Let replies go before background work, where the two share a machine."""

import contextlib
import os
import sys
from collections.abc import Collection

from django.conf import settings

BULK_NICENESS, LIVE_NICENESS = 16, 8


def yield_to_students(queues: Collection[str]) -> None:
    """Lower this thread's priority, and so that of the threads and parsers that it starts from now on."""
    # Elsewhere a priority belongs to the whole process, which may be the server.
    if sys.platform == "linux" or (settings.REDIS_URL and sys.platform != "win32"):
        with contextlib.suppress(OSError):
            os.nice(BULK_NICENESS if set(queues) == {"bulk"} else LIVE_NICENESS)

"""The `rqsm` command: Django's command line, with the environment that each kind of command needs."""

import ctypes
import gc
import os
import platform
import sys
import tempfile
from contextlib import ExitStack

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from inference.machine import usable_cores
from rqsm_site import environment as env

# These work on files alone, so they get a throwaway data directory and never see the site's services.
STANDALONE_COMMANDS = {"batch", "inspect", "quiz", "study"}
# These serve plain HTTP on loopback.
LOCAL_COMMANDS = {"demo", "runserver"}
# These run for good, and unless told otherwise have these settings.
SERVICE_COMMANDS = {"demo", "serve", "worker"}
SERVICE_DEFAULTS = {
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "MKL_DISABLE_FAST_MM": "1",  # It would keep a model's working memory for every thread that has used it.
    # Torch would otherwise take every core, and spin on it while its threads wait for each other.
    "OMP_NUM_THREADS": str(max(1, usable_cores() // 2)),
    "OMP_WAIT_POLICY": "PASSIVE",
    "RQSM_LOG_FORMAT": "json",
    "RQSM_WARM_UP": "true",
}
M_ARENA_MAX = -8
OBJECTS_BETWEEN_COLLECTIONS = 20_000  # At the default, a third of a start is spent collecting.


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    with ExitStack() as stack:
        if command in STANDALONE_COMMANDS:
            os.environ["RQSM_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory(prefix="rqsm-"))
            os.environ["DATABASE_URL"] = os.environ["REDIS_URL"] = ""
        if command in LOCAL_COMMANDS and not os.environ.get("RQSM_URL"):
            os.environ["RQSM_URL"] = "http://127.0.0.1"
        if command == "demo":  # A person reads its log.
            os.environ.setdefault("RQSM_LOG_FORMAT", "plain")
        if command in SERVICE_COMMANDS:
            os.environ.update({name: env.text(name, value) for name, value in SERVICE_DEFAULTS.items()})
            if platform.libc_ver()[0] == "glibc":  # It too keeps what each thread has freed, in an arena.
                ctypes.CDLL(None).mallopt(M_ARENA_MAX, 2)
        try:
            settings.INSTALLED_APPS  # noqa: B018  Django would hide a faulty setting behind "Unknown command".
            execute_from_command_line(sys.argv)
        except ImproperlyConfigured as error:
            sys.exit(f"rqsm: {error}")

"""A site apart from the tests' own: embedded, on SQLite, in a folder."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.conf import settings

STORED = Path(__file__).parent / "stored"


def env_for(folder, **more):
    own = {"RQSM_DATA_DIR": str(folder), "DATABASE_URL": "", "REDIS_URL": "", "RQSM_URL": ""}
    return os.environ | own | {"DJANGO_SETTINGS_MODULE": "rqsm_site.settings"} | more


def python(*arguments, env):
    done = subprocess.run(
        [sys.executable, *arguments], env=env, cwd=settings.BASE_DIR, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def unpack(stored, folder):
    with closing(sqlite3.connect(folder / "rqsm.sqlite3")) as database:
        database.executescript(stored.read_text())

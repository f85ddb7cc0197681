import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(50_000)
os.environ["RQSM_DATA_DIR"] = tempfile.mkdtemp(prefix="rqsm-test-")
atexit.register(shutil.rmtree, os.environ["RQSM_DATA_DIR"], ignore_errors=True)
os.environ["RQSM_URL"] = "http://testserver"
os.environ["RQSM_MAIL_URL"] = ""
os.environ["RQSM_LOCAL_MODEL"] = os.environ["RQSM_MULTILINGUAL_ENCODER"] = "off"
os.environ["OMP_NUM_THREADS"] = "1"  # The other cores run other tests.
# A developer's own site and model server stay out of the tests.
for name in ("DATABASE_URL", "REDIS_URL", "RQSM_LLM_BASE_URL", "RQSM_LLM_MODEL", "RQSM_LLM_API_KEY"):
    os.environ[name] = os.environ.get(f"TEST_{name}", "")
if os.environ["REDIS_URL"]:
    # Each pytest process has a Redis database of its own.
    process = os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")
    os.environ["REDIS_URL"] = f"{os.environ['REDIS_URL'].rpartition('/')[0]}/{process}"

from rqsm_site.settings import *  # noqa: E402, F403
from rqsm_site.settings import DATA_DIR, DATABASE_URL, DATABASES  # noqa: E402

if not DATABASE_URL:
    # A file, as in production: threads cannot share an in-memory database safely.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RQSM_WORDS_PER_SECOND = 0

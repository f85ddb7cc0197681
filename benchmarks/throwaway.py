"""A site for a benchmark: an empty data directory, and PostgreSQL if TEST_DATABASE_URL names one.

Importing this sets Django up, so import it before any model. No worker runs: queued tasks wait for ever.
"""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django
from django.core.files import File
from django.core.management import call_command

os.environ["RQSM_DATA_DIR"] = tempfile.mkdtemp(prefix="rqsm-benchmark-")
atexit.register(shutil.rmtree, os.environ["RQSM_DATA_DIR"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["REDIS_URL"] = os.environ["RQSM_LLM_BASE_URL"] = os.environ["RQSM_LLM_MODEL"] = ""
os.environ["RQSM_LOCAL_MODEL"] = "off"
os.environ["RQSM_URL"] = "http://testserver"
os.environ["DJANGO_SETTINGS_MODULE"] = "rqsm_site.settings"
django.setup()
call_command("migrate", verbosity=0)

from accounts.models import User  # noqa: E402
from courses.models import Course  # noqa: E402
from courses.services import create_course, enrol  # noqa: E402
from documents.ingestion import process  # noqa: E402
from documents.models import Reading  # noqa: E402
from documents.services import add_reading  # noqa: E402


def course_with(path: Path) -> Reading:
    owner = User.objects.create_user("owner@example.org")
    with path.open("rb") as file:
        upload = add_reading(
            opens=True, course=create_course(title="Benchmark", owner=owner), user=owner, file=File(file)
        )
    process(upload.pk)
    upload.refresh_from_db()
    if not upload.reading:
        raise SystemExit(f"{path}: {upload.error}")
    return upload.reading


def new_student(course: Course, number: int) -> User:
    return enrol(course=course, user=User.objects.create_user(f"student{number}@example.org")).user

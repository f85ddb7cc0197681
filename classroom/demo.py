"""The course that `rqsm demo` serves. Seeding it again changes nothing but to add new files."""

import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.core.files import File

from accounts.models import User
from assessment.models import Bank
from classroom.simulation.term import is_simulated
from courses.models import Course
from courses.services import create_course, enrol
from documents.models import Reading, Upload
from documents.services import add_reading, wait_for

SAMPLE = Path(__file__).parent / "data/sample.txt"
COURSE_TITLE = "Demo course"
UPLOAD_SECONDS = 3600
BANK_SECONDS, POLL_SECONDS = 30, 0.2


@dataclass(frozen=True)
class Account:
    user: User
    password: str  # empty once its user has changed it


@dataclass(frozen=True)
class Demo:
    course: Course
    instructor: Account
    student: Account


def seed_people() -> Demo:
    instructor = _account("instructor", may_teach=True)
    student = _account("student")
    course = Course.objects.filter(enrolments__user=instructor.user).order_by("pk").first()
    if not course:
        course = create_course(title=COURSE_TITLE, owner=instructor.user)
        enrol(course=course, user=student.user)
    return Demo(course, instructor, student)


def seed_readings(demo: Demo, paths: Sequence[Path]) -> Iterator[Upload]:
    """Each upload as it ends. Needs running workers."""
    for path in paths if demo.course.readings.exists() else [SAMPLE, *paths]:
        with path.open("rb") as file:
            upload = add_reading(course=demo.course, user=demo.instructor.user, file=File(file), opens=True)
        yield wait_for(upload, timeout=UPLOAD_SECONDS)


def sample_reading() -> Reading | None:
    samples = Reading.objects.filter(current_version__filename=SAMPLE.name, archived=False, private_to=None)
    return samples.filter(course__enrolments__user__email="instructor@example.org").first()


def seed_class() -> None:
    """In a process of its own, since the simulation moves the clock. Needs running workers."""
    if is_simulated() or not (reading := sample_reading()):
        return
    deadline = time.monotonic() + BANK_SECONDS
    while not Bank.objects.filter(reading=reading, pending=False).exists() and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)
    env = os.environ | {"RQSM_DATA_DIR": str(settings.DATA_DIR)}
    command = [sys.executable, "-m", "rqsm_site", "simulate_demo"]
    subprocess.run(command, env=env, cwd=settings.PACKAGE_DIR.parent, stdout=subprocess.DEVNULL, check=False)


def _account(kind: str, **fields: bool) -> Account:
    """The password is kept beside the secret key, so that every start can print it."""
    email, note = f"{kind}@example.org", settings.DATA_DIR / f"demo_{kind}_password"
    user = User.objects.filter(email=email).first()
    if not user:
        note.touch(mode=0o600)
        note.write_text(secrets.token_hex(6))
        user = User.objects.create_user(email, note.read_text(), name=f"Demo {kind}", **fields)
    password = note.read_text() if note.exists() else ""
    return Account(user, password if user.check_password(password) else "")

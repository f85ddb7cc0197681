"""Fill and examine a cluster's database. It runs in a process of its own: see `Cluster.ask`."""

from collections import Counter
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.files import File
from django.db import transaction
from django.test import override_settings
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.services import set_consent
from assessment.models import Answer, Bank, Kind, Question
from benchmarks.proving.cluster import HOST
from courses.services import create_course, enrol
from dialogue import queries
from dialogue.engine import events
from dialogue.engine.replay import replay
from dialogue.live import Live
from dialogue.models import Event, PreparedTurn, Session
from dialogue.services import start_session
from documents.models import Reading, Upload
from documents.services import add_reading
from progress.models import Ask, Backlog
from rqsm_site import server
from rqsm_site.celery import app
from rqsm_site.tasks import sweep


def open_course(path: Path) -> dict[str, Any]:
    server.migrate()
    owner = User.objects.create_user("owner@example.org")
    course = create_course(title="Benchmark", owner=owner)
    app.conf.task_always_eager = True
    with path.open("rb") as file, override_settings(RQSM_LLM_BASE_URL=""):
        upload = add_reading(course=course, user=owner, file=File(file))
    app.conf.task_always_eager = False
    upload.refresh_from_db()
    if not upload.reading:
        raise ValueError(f"{path}: {upload.error}")
    question = Question.objects.filter(kind=Kind.SHORT_ANSWER).first()
    return {
        "cookie": _sign_in(owner),
        "upload": reverse("reading-upload", args=[course.pk]),
        "answer": question and reverse("section-answer", args=[question.pk]),
    }


@transaction.atomic
def enrol_students(count: int) -> list[tuple[int, str]]:
    """Each new student's session and cookie."""
    reading, first = Reading.objects.earliest("pk"), User.objects.count()
    seats = []
    for number in range(first, first + count):
        student = User.objects.create_user(f"student{number}@example.org")
        enrol(course=reading.course, user=student)
        set_consent(user=student, provider=HOST, granted=True)
        seats.append((start_session(student=student, reading=reading).pk, _sign_in(student)))
    return seats


def _sign_in(user: User) -> str:
    store = SessionStore()
    store[auth.SESSION_KEY] = str(user.pk)
    store[auth.BACKEND_SESSION_KEY] = "allauth.account.auth_backends.AuthenticationBackend"
    store[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    store.create()
    return str(store.session_key)


def upload_stage(filename: str) -> str:
    return Upload.objects.filter(filename=filename).values_list("stage", flat=True).last() or ""


def answers_in_hand() -> int:
    return Answer.objects.filter(state=Answer.State.WAITING, held_until__isnull=False).count()


def unfinished() -> dict[str, int]:
    turns = PreparedTurn.Status
    counts = {
        "uploads": Upload.objects.filter(stage__in=Upload.WORKING).count(),
        "question banks": Bank.objects.filter(pending=True).count(),
        "answers": Answer.objects.filter(state=Answer.State.WAITING).count(),
        "progress": Backlog.objects.count(),
        "questions to group": Ask.objects.filter(pending=True).count(),
        "checks": Event.objects.filter(unchecked=True).count(),
        "prepared turns": PreparedTurn.objects.filter(status__in=[turns.WANTED, turns.WRITTEN]).count(),
    }
    return {job: count for job, count in counts.items() if count}


def hurry() -> None:
    """What waiting would bring: every job's lease has run out, and a sweep is due."""
    past = timezone.now() - timedelta(hours=1)
    Upload.objects.filter(stage__in=Upload.WORKING).update(heartbeat_at=past)
    Bank.objects.filter(pending=True).update(held_until=past)
    Answer.objects.filter(state=Answer.State.WAITING).update(held_until=past)
    Event.objects.filter(unchecked=True).update(created_at=past)
    PreparedTurn.objects.update(claimed_until=None, updated_at=past)
    Backlog.objects.update(created_at=past)
    Ask.objects.filter(pending=True).update(created_at=past)
    sweep.delay()


def audit() -> dict[str, Any]:
    messages: Counter[str] = Counter()
    replies: Counter[str] = Counter()
    unequal, fallbacks = [], 0
    for session_id in Session.objects.values_list("pk", flat=True):
        live = Live.load(session_id)
        log = queries.events_of(live.session)
        if replay(log) != live.state:
            unequal.append(session_id)
        spoken = [event for event in log if isinstance(event, events.Spoke)]
        messages.update(event.text for event in log if isinstance(event, events.MessageSent))
        replies.update(spoke.cue.message.text for spoke in spoken if spoke.cue.message and spoke.parts)
        fallbacks += sum(bool(spoke.fallback) for spoke in spoken)
    return {
        "messages": messages,
        "replies": replies,
        "answers": Counter(Answer.objects.filter(state=Answer.State.GRADED).values_list("text", flat=True)),
        "readings": Counter(
            Upload.objects.filter(stage=Upload.Stage.DONE, reading__current_version__number=1).values_list(
                "filename", flat=True
            )
        ),
        "unequal": unequal,
        "fallbacks": fallbacks,
    }

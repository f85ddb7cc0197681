"""Fill and examine a cluster's database. It runs in a process of its own: see `Cluster.ask`."""

from collections import Counter
from datetime import datetime, timedelta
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
from assessment.models import Answer, Bank, Check, Kind, Question
from assessment.services import start_check
from background import leases
from benchmarks.proving.cluster import HOST
from courses.access import Rank
from courses.services import create_course, enrol
from dialogue import tasks
from dialogue.engine import events
from dialogue.engine.replay import replay
from dialogue.models import PreparedTurn, Session
from dialogue.sessions import queries
from dialogue.sessions.live import LiveSession
from dialogue.sessions.services import start_session
from documents.models import Reading, Upload
from documents.queries import text_of
from documents.rhetoric import rhetoric_of
from documents.services import add_reading
from inference.purposes import available, built_in_status
from progress.models import Ask, Backlog
from rqsm_site.celery import app
from rqsm_site.serving import server
from rqsm_site.tasks import sweep

QUESTION_FORMS = ("what does {} mean?", "why does {} matter here?")
VIEWS_A_UNIT = 4


def open_course(path: Path) -> dict[str, Any]:
    server.migrate()
    owner = User.objects.create_user("owner@example.org")
    course = create_course(title="Benchmark", owner=owner)
    app.conf.task_always_eager = True
    with path.open("rb") as file, override_settings(RQSM_LLM_BASE_URL=""):
        upload = add_reading(course=course, user=owner, file=File(file), opens=True)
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


def open_tabs(count: int) -> list[tuple[int, str]]:
    """So many sessions of one new student."""
    ((first, cookie),) = enrol_students(1)
    session = Session.objects.get(pk=first)
    more = [start_session(student=session.student, reading=session.reading).pk for _ in range(count - 1)]
    return [(pk, cookie) for pk in (first, *more)]


def is_marked(text: str) -> bool:
    return Answer.objects.filter(text=text).exclude(state=Answer.State.WAITING).exists()


def _sign_in(user: User) -> str:
    store = SessionStore()
    store[auth.SESSION_KEY] = str(user.pk)
    store[auth.BACKEND_SESSION_KEY] = "allauth.account.auth_backends.AuthenticationBackend"
    store[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    store.create()
    return str(store.session_key)


def set_check(choices: int, written: int) -> list[dict[str, Any]]:
    """Every student begins a graded check. Returns each one's addresses, and their answers' keys by id."""
    reading = Reading.objects.earliest("pk")
    asked = [
        *reading.questions.filter(kind=Kind.MULTIPLE_CHOICE)[:choices],
        *reading.questions.filter(kind=Kind.SHORT_ANSWER, author=Question.Author.RULES)[:written],
    ]
    while len(asked) < choices + written:
        twin = Question.objects.get(pk=asked[0].pk)
        twin.pk, twin._state.adding = None, True
        twin.save()
        asked.append(twin)
    check = Check.objects.create(course=reading.course, title="Rush", closed_book=True)
    check.questions.set(asked)
    check.questions.update(status=Question.Status.APPROVED)
    students = User.objects.filter(enrolments__rank=Rank.STUDENT).order_by("pk")
    return [
        {
            "save": reverse("attempt-save", args=[attempt.pk]),
            "submit": attempt.get_absolute_url(),
            "keys": {
                each.pk: (each.asked["key"], each.asked["model_answer"]) for each in attempt.answers.all()
            },
        }
        for attempt in (start_check(student=student, check=check) for student in students)
    ]


def close_check(at: datetime) -> None:
    Check.objects.update(closes_at=at)


def submitted_answers() -> dict[int, str]:
    answers = Answer.objects.exclude(attempt__submitted_at=None)
    return {pk: choice or text for pk, choice, text in answers.values_list("pk", "choice", "text")}


def graders() -> Counter[str]:
    return Counter(Answer.objects.exclude(grader=Answer.Grader.KEY).values_list("grader", flat=True))


def pages_of(session_id: int) -> list[str]:
    session = Session.objects.get(pk=session_id)
    return [reverse("home"), session.course.get_absolute_url(), session.get_absolute_url()]


def model_is_ready() -> bool:
    return available()


def model_problem() -> str:
    status = built_in_status()
    return status.report if status.problem else ""


def want_turns(session_id: int) -> None:
    """What the web process would have queued, had it begun the session."""
    tasks.prepare_ahead(session_id)


def things_to_say() -> list[list[str]]:
    """By unit: questions on its terms, the bank's questions, and its sentences as views, right and wrong."""
    reading = text_of(Reading.objects.earliest("pk").version.pk)
    prompts = Question.objects.filter(kind=Kind.SHORT_ANSWER).values_list("prompt", flat=True)
    by_unit = []
    for unit in reading.units:
        passages = rhetoric_of(reading).passages(unit.position)
        terms = [passage.defines for passage in passages if passage.defines]
        questions = [form.format(term) for term in terms for form in QUESTION_FORMS]
        questions += prompts.filter(unit=unit.id)
        claims = [each.text for each in unit.sentences if " is " in each.text and len(each.text) < 200]
        views = [f"So I think {claim[0].lower()}{claim[1:]}" for claim in claims[:VIEWS_A_UNIT]]
        views[1::2] = [view.replace(" is ", " is not ", 1) for view in views[1::2]]
        by_unit.append([*questions, *views])
    return by_unit


def upload_stage(filename: str) -> str:
    return Upload.objects.filter(filename=filename).values_list("stage", flat=True).last() or ""


def answers_in_hand() -> int:
    return Answer.objects.filter(state=Answer.State.WAITING, held_until__isnull=False).count()


def unfinished() -> dict[str, int]:
    counts = {
        "uploads": Upload.objects.filter(stage__in=Upload.WORKING).count(),
        "question banks": Bank.objects.filter(pending=True).count(),
        "answers": Answer.objects.filter(state=Answer.State.WAITING).count(),
        "progress": Backlog.objects.count(),
        "questions to group": Ask.objects.filter(pending=True).count(),
        "prepared turns": PreparedTurn.objects.filter(status=PreparedTurn.Status.WANTED).count(),
    }
    return {job: count for job, count in counts.items() if count}


def hurry() -> None:
    """What waiting would bring: every job's lease has run out, and a sweep is due."""
    past = timezone.now() - timedelta(hours=1)
    leases.end_all()
    Backlog.objects.update(created_at=past)
    Ask.objects.filter(pending=True).update(created_at=past)
    sweep.delay()


def audit() -> dict[str, Any]:
    messages: Counter[str] = Counter()
    replies: Counter[str] = Counter()
    unequal, fallbacks = [], 0
    for session_id in Session.objects.values_list("pk", flat=True):
        live = LiveSession.load(session_id)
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

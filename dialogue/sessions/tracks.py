"""Side tracks: a fork of a session, in which a student explores without touching the main line."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from dialogue.engine import events
from dialogue.engine.replay import replay
from dialogue.engine.state import Kind
from dialogue.models import Event, Note, Session
from dialogue.sessions import log, notebook, queries, services
from dialogue.sessions.live import LiveSession
from dialogue.understanding.requests import read_request
from dialogue.voices.speech import PartKind

COPIED = (
    "student_id",
    "course_id",
    "reading_id",
    "reading_version_id",
    "closed",
    "rehearsal",
    "erased_through",
    "unit_count",
)


def deliver(*, live: LiveSession, event: events.Event, client_id: str = "", holder: str = "") -> LiveSession:
    """Append a student's event to their session or, if it asks "what if", to a new side track."""
    session = live.session
    if not _supposes(live, event):
        return services.append(
            session_id=session.pk, event=event, client_id=client_id, holder=holder, known=live
        )
    with transaction.atomic():
        parent = LiveSession.locked(session.pk)
        # A resend goes where the first one went, though a mode may have begun or ended since.
        family = Session.objects.filter(Q(pk=session.pk) | Q(parent=session))
        target = family.filter(events__client_id=client_id).first() if client_id else None
        if not target:
            target = session if parent.state.detour else _fork(parent, parent.state.number, events.Forked())
        return services.append(session_id=target.pk, event=event, client_id=client_id, holder=holder)


def _supposes(live: LiveSession, event: events.Event) -> bool:
    if not isinstance(event, events.MessageSent) or event.intent or event.act or not may_fork(live.session):
        return False
    language = live.session.course.language
    return read_request(event.text, comparing=False, panel=live.panel, language=language).kind == "what_if"


def may_fork(session: Session) -> bool:
    return session.kind == Session.Kind.STUDY


@transaction.atomic
def fork_after(*, session: Session, cue: int) -> Session:
    """A side track from one turn, whose speaker invites the question. One that is still unused will do."""
    spoke = session.events.filter(kind="Spoke", data__cue__number=cue).first()
    if not spoke or not may_fork(session):
        raise events.Refused("There is no such turn to fork from.")
    parent = LiveSession.locked(session.pk)
    used = Event.objects.filter(
        session=OuterRef("pk"), number__gt=spoke.number, kind__in=["MessageSent", "Continued"]
    )
    unused = open_tracks(session).filter(~Exists(used), forked_at=spoke.number).first()
    return unused or _fork(parent, spoke.number, events.Forked(spoke.data["cue"]["role"]))


def _fork(parent: LiveSession, number: int, forked: events.Forked) -> Session:
    rows = parent.session.events.filter(number__lte=number)
    is_latest = number == parent.state.number
    state = parent.state if is_latest else replay(event for _, event in queries.numbered(rows))
    track = Session.objects.create(
        **{name: getattr(parent.session, name) for name in COPIED},
        kind=Session.Kind.TRACK,
        parent=parent.session,
        forked_at=number,
        panel_version_id=state.setup.panel,
        setup=log.dump_setup(state.setup),
        snapshot=log.dump_state(state),
    )
    Event.objects.bulk_create(
        Event(session=track, **row) for row in rows.values("number", "kind", "format", "data")
    )
    return services.append(session_id=track.pk, event=forked).session


def open_tracks(session: Session) -> QuerySet[Session]:
    """Those of the same main line, whether `session` is that line or one of them."""
    return Session.objects.filter(parent=session.parent_id or session.pk, fate="").order_by("pk")


def question_of(track: Session) -> str:
    asked = track.events.filter(kind="MessageSent", number__gt=track.forked_at)
    return next((event.data["text"] for event in asked[:1]), "")


def conclusion_of(track: Session) -> str:
    """A first draft for the student to edit: their question, and the heart of the last answer to it."""
    replies = [
        spoke for spoke in queries.spoken(track, since=track.forked_at) if spoke.cue.kind == Kind.REPLY
    ]
    parts = log.load_speech(replies[-1].parts).parts if replies else ()
    heart = next((part.text for part in parts if part.kind != PartKind.PROSE), "")
    return " ".join(filter(None, (question_of(track), heart)))[: notebook.MOST_CHARACTERS]


@transaction.atomic
def keep(*, track: Session, conclusion: str) -> bool:
    """False if the notebook is full, and the track then stays open."""
    if not notebook.write(session=track, kind=Note.Kind.CONCLUSION, text=conclusion):
        return False
    Session.objects.filter(pk=track.pk).update(fate=Session.Fate.KEPT)
    return True


def drop(*, track: Session) -> None:
    """It leaves the list. Its transcript stays, as all of a student's do."""
    Session.objects.filter(pk=track.pk, fate="").update(fate=Session.Fate.DROPPED)

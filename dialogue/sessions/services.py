"""Start sessions and append to their logs. There is one writer at a time: lock, append, commit, broadcast."""

import secrets
from collections.abc import Sequence
from dataclasses import fields, replace
from datetime import timedelta
from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from dialogue import hooks
from dialogue.engine import events
from dialogue.engine.state import DEBATE, Pace, Rules, Seat, Setup
from dialogue.engine.step import due, start, step
from dialogue.models import Event, Misread, Session
from dialogue.sessions import broadcast, log, queries
from dialogue.sessions.errands import errand_due
from dialogue.sessions.live import LiveSession
from documents.models import Reading
from roles.models import Panel
from roles.queries import default_panel_for, queues_for, spec_of
from roles.spec import INTENTS, MODES, PanelSpec
from syllabus.models import AssignedReading
from syllabus.opening import closed_units
from syllabus.queries import positions_of

LEASE = timedelta(seconds=6)
SEED_BITS = 32
ADVANCING = (
    "snapshot",
    "done_count",
    "skipped_count",
    "completed_at",
    "holder",
    "held_until",
    "partial",
    "updated_at",
)


class FloorLost(Exception):
    """The lease ran out, and another process speaks now."""


def start_session(
    *,
    student: User,
    reading: Reading,
    panel: Panel | None = None,
    pace: Pace = Pace.FULL,
    assigned: AssignedReading | None = None,
    rehearsal: bool = False,
    kind: Session.Kind = Session.Kind.STUDY,
    reading_version_id: int | None = None,
    seed: int | None = None,
    covered: Sequence[int] = (),
) -> Session:
    """On the units that are open to the student. It goes on after those `covered`, which are not all."""
    panel = panel or default_panel_for(reading.course_id)
    version = reading.versions.get(pk=reading_version_id) if reading_version_id else reading.version
    version_id, closed = version.pk, closed_units(student, version)
    positions = positions_of(assigned, version_id) if assigned else range(version.unit_count)
    if not (positions := sorted({*positions} - {*closed})):
        raise PermissionDenied(_("This reading is not open for study."))
    assert panel.current_version_id
    setup = setup_for(panel.current_version_id, version_id, positions)
    started = events.Started(
        setup,
        pace,
        seed=secrets.randbits(SEED_BITS) if seed is None else seed,
        register=spec_of(panel.current_version_id).register,
        muted=not setup.interjects,
        covered=tuple(covered),
    )
    state = start(started)
    with transaction.atomic():
        session = Session.objects.create(
            kind=kind,
            student=student,
            course_id=reading.course_id,
            reading=reading,
            assigned=assigned,
            rehearsal=rehearsal,
            reading_version_id=version_id,
            panel_version_id=panel.current_version_id,
            setup=log.dump_setup(started.setup),
            snapshot=log.dump_state(state),
            closed=closed,
            unit_count=len(started.setup.queues),
            done_count=len(covered),
        )
        _record(session, 0, started)
        hooks.event_appended.send(Session, live=LiveSession.of(session), event=started, before=state)
    return session


def setup_for(panel_version_id: int, reading_version_id: int, positions: Sequence[int] | None) -> Setup:
    scores = queues_for(panel_version_id, reading_version_id)
    queues = {unit: tuple(score.role for score in scores[unit]) for unit in positions or range(len(scores))}
    return setup_of(spec_of(panel_version_id), queues, panel_version_id)


def setup_of(panel: PanelSpec, queues: dict[int, tuple[str, ...]], panel_version_id: int = 0) -> Setup:
    return Setup(
        seats=tuple(
            Seat(
                role.key,
                role.weight,
                {intent: role.aligned(intent) for intent in INTENTS},
                role.faction,
                role.traits,
                role.relationships,
            )
            for role in panel.roles
        ),
        queues=queues,
        rules=Rules(**{rule.name: getattr(panel.tuning, rule.name) for rule in fields(Rules)}),
        leads={mode: panel.lead_of(mode).key for mode in MODES},
        panel=panel_version_id,
        chair=panel.on_duty("chair", "summary_request").key,
        interjects=panel.interjects or panel.register == DEBATE,
    )


def append(
    *,
    session_id: int,
    event: events.Event,
    client_id: str = "",
    holder: str = "",
    known: LiveSession | None = None,
) -> LiveSession:
    """Log an event. If the panel then has work and nobody holds the floor, `holder` gets it.

    Raises `Refused` for an event out of place. An event whose client id is already in the log is dropped.
    """
    try:
        with transaction.atomic():
            before = LiveSession.locked(session_id, known)
            if isinstance(event, events.MessageSent) and (event.corrects, event.again) != (None, None):
                event = _said_again(before.session, event)
            elif isinstance(event, events.Continued):
                event = events.Continued(errand_due(before))
            live = _advance(before, event, client_id, holder)
    except (events.Refused, IntegrityError):
        # A resend is rare, so it is looked for only once the engine or the log has objected.
        if client_id and Event.objects.filter(session=session_id, client_id=client_id).exists():
            return LiveSession.load(session_id)
        raise
    hooks.lock_released.send(Session, live=live, event=event, before=before.state)
    return live


def _said_again(session: Session, repeat: events.MessageSent) -> events.MessageSent:
    """An earlier message's words. If it was misread, the instructor gets to see the slip."""
    heard = queries.heard(session, repeat.corrects or repeat.again or 0)
    latest = [spoke.cue.message for spoke in queries.spoken(session, last=1)]
    if repeat.again is not None and not any(each and each.number == repeat.again for each in latest):
        raise events.Refused(
            gettext_noop("The panel has gone on since then. Ask again, and it will explain.")
        )
    sent = session.events.get(number=heard.message).data
    if repeat.corrects is not None:
        Misread.objects.create(session=session, text=sent["text"], heard=heard.intent, meant=repeat.intent)
    return replace(repeat, text=sent["text"], selection=sent["selection"])


def append_from_floor(
    *, session_id: int, event: events.Event, holder: str, known: LiveSession | None = None
) -> LiveSession:
    with transaction.atomic():
        before = LiveSession.locked(session_id, known)
        if before.session.holder != holder:
            raise FloorLost
        before.session.partial = []
        live = _advance(before, event, "", holder)
    hooks.lock_released.send(Session, live=live, event=event, before=before.state)
    return live


@transaction.atomic
def claim_floor(*, session_id: int, holder: str) -> LiveSession:
    """Take over work that nobody is doing: a worker asked for it, or its process died."""
    live = LiveSession.locked(session_id)
    _lease(live, holder)
    if live.session.holder == holder:
        live.session.save(update_fields=["holder", "held_until"])
    return live


def renew_floor(*, session_id: int, holder: str, words: Sequence[log.Json]) -> bool:
    """Save the words so far and extend the lease. Returns whether to go on speaking."""
    held = Session.objects.filter(pk=session_id, holder=holder)
    renewal = {"held_until": timezone.now() + LEASE, "partial": list(words)}
    if held.filter(snapshot__stopping=False).update(**renewal):
        return True
    held.update(**renewal)
    return False


def _advance(before: LiveSession, event: events.Event, client_id: str, holder: str) -> LiveSession:
    state, effects = step(before.state, event)
    live, session = replace(before, state=state), before.session
    row = _record(session, state.number, event, client_id)
    if isinstance(event, events.PanelSwitched):
        session.setup, session.panel_version_id = log.dump_setup(event.setup), event.setup.panel
        session.save(update_fields=["setup", "panel_version"])
        live = replace(live, panel=spec_of(event.setup.panel, session.course.language))
    session.snapshot = log.dump_state(state)
    session.done_count, session.skipped_count = len(state.covered), len(state.skipped)
    if events.End() in effects and not session.completed_at:
        session.completed_at = row.created_at
    _lease(live, holder)
    session.save(update_fields=ADVANCING)
    change = {
        "type": "session.changed",
        "kind": row.kind,
        "data": row.data,
        "state": session.snapshot,
        "held": bool(session.holder),
    }
    transaction.on_commit(partial(broadcast.send_from_thread, session.pk, change))
    hooks.event_appended.send(Session, live=live, event=event, before=before.state)
    return live


def _record(session: Session, number: int, event: events.Event, client_id: str = "") -> Event:
    kind, data = log.dump_event(event)
    row = Event(
        session_id=session.pk, number=number, kind=kind, format=log.FORMAT, data=data, client_id=client_id
    )
    row.save(force_insert=True)
    return row


def _lease(live: LiveSession, holder: str) -> None:
    session = live.session
    if not due(live.state):
        session.holder, session.held_until = "", None
    elif holder and (session.holder == holder or not is_held(session)):
        session.holder, session.held_until = holder, timezone.now() + LEASE


def is_held(session: Session) -> bool:
    return bool(session.held_until and session.held_until >= timezone.now())

from typing import Any

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from accounts.queries import consent_of
from accounts.services import set_consent
from courses import access
from dialogue.floor import actions
from dialogue.models import Session
from dialogue.pages import reading_pane
from dialogue.realtime.status import status_of
from dialogue.sessions import queries, tracks, transcript
from dialogue.sessions.labels import CHIPS, PACES
from dialogue.sessions.live import LiveSession
from documents.anchors import as_runs
from inference.purposes import built_in_status, provider
from roles.queries import queues_for
from syllabus.estimate import minutes


@never_cache
@gzip_page
def study(request: HttpRequest, pk: int, *, beside: bool = False) -> HttpResponse:
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    session, state = live.session, live.state
    assigned = [live.reading.units[position] for position in live.scope]
    # A side track shows the turn that it parted from, and nothing earlier.
    parted = session.events.filter(kind="Spoke", number__lte=session.forked_at).last()
    shown = session.events.filter(number__gte=parted.number if parted else 0, number__lte=state.number)
    entries = transcript.entries(live, queries.numbered(shown))
    context = {
        "beside": beside,
        "live": live,
        "session": session,
        "entries": entries,
        "summary": (state.ended or 0) > session.forked_at and queries.summary_of(live),
        "status": status_of(live),
        "text": reading_pane.units_near(live.reading, state.unit, session.excerpt),
        "open_units": as_runs(
            unit.position for unit in live.reading.units if unit.sentences and not session.excerpt
        ),
        "section": transcript.last_section(live),
        "paces": [
            (pace, label, minutes(assigned, pace.turns(len(live.panel.roles))))
            for pace, label in PACES.items()
        ],
        "chips": CHIPS,
        "has_tracks": bool(session.parent_id) or tracks.open_tracks(session).exists(),
        "most_characters": actions.MOST_CHARACTERS,
        **_voice(session),
    }
    return render(request, "dialogue/study.html", context)


@csp_replace({"frame-ancestors": [SELF]})  # type: ignore[arg-type]
@xframe_options_sameorigin
def study_beside(request: HttpRequest, pk: int) -> HttpResponse:
    """The study page in a side panel of this site. No other page may be framed."""
    return study(request, pk, beside=True)


@gzip_page
def text(request: HttpRequest, pk: int, position: int) -> HttpResponse:
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    if position >= len(live.reading.units):
        raise Http404
    return HttpResponse(reading_pane.units_near(live.reading, position, live.session.excerpt))


@gzip_page
def outline(request: HttpRequest, pk: int) -> HttpResponse:
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    units = [live.reading.units[position] for position in live.scope]
    return render(request, "dialogue/study/outline.html", {"units": units})


def why(request: HttpRequest, pk: int, cue: int) -> HttpResponse:
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    said = [spoke.cue for spoke in queries.spoken(live.session) if spoke.cue.number <= cue]
    if not said or said[-1].number != cue:
        raise Http404
    session, asked = live.session, said[-1]
    panel, said = live.panel_of(asked), [each for each in said if each.panel == asked.panel]
    reordering = next((earlier for earlier in reversed(said) if earlier.ranking), asked)
    scores = queues_for(asked.panel, session.reading_version_id)[asked.unit]
    context = {
        "cue": asked,
        "role": panel.role(asked.role),
        "target": asked.reaction and panel.role(asked.reaction.target),
        "mode": panel.modes.get(asked.mode),
        "unit": live.reading.units[asked.unit],
        "tuning": panel.tuning,
        "scores": [(panel.role(score.role), score) for score in scores],
        "alignment": panel.role(asked.role).aligned(asked.intent),
        "confident": asked.confidence >= panel.tuning.confidence_threshold,
        "reordering": reordering,
        "ranking": [(panel.role(role), score) for role, score in reordering.ranking],
        "locked": [panel.role(role).name for role in asked.locked],
    }
    return render(request, "dialogue/why.html", context)


def voice(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "dialogue/voice.html", _voice(queries.fetch_session(request.user, pk)))


@require_POST
def consent(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    session = queries.fetch_session(student, pk)
    if not (server := provider()):
        raise Http404
    set_consent(user=student, provider=server.host, granted=request.POST.get("granted") == "yes")
    return render(request, "dialogue/voice.html", _voice(session))


def _voice(session: Session) -> dict[str, Any]:
    server = provider()
    consent = server and consent_of(session.student_id, server.host)
    return {"session": session, "server": server, "consent": consent, "built_in": built_in_status()}

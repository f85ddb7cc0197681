"""Open a session: the one under way, or a new one."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.resending import once
from courses import access
from dialogue.engine.events import ModeSwitched
from dialogue.models import Session
from dialogue.sessions import services
from dialogue.sessions.opening import open_session
from documents.queries import fetch_reading
from roles.queries import panels_for
from roles.spec import MODES
from syllabus.queries import fetch_assigned


@require_POST
@once
def study_reading(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    reading = fetch_reading(student, pk)
    return _enter(request, open_session(student=student, reading=reading, again="again" in request.POST))


@require_POST
@once
def study_assigned(request: HttpRequest, pk: int) -> HttpResponse:
    student = access.signed_in(request)
    assigned = fetch_assigned(student, pk)
    again = "again" in request.POST
    return _enter(
        request,
        open_session(student=student, reading=assigned.reading, assigned=assigned, again=again),
    )


def _enter(request: HttpRequest, session: Session) -> HttpResponse:
    if (mode := request.POST.get("mode")) in MODES:
        access.require_active(session.course)
        services.append(session_id=session.pk, event=ModeSwitched(mode))
    return redirect(session)


@once
def rehearse(request: HttpRequest, pk: int) -> HttpResponse:
    teacher = access.signed_in(request)
    reading = fetch_reading(teacher, pk, rank=access.Rank.ASSISTANT)
    access.require_active(reading.course)
    panels = panels_for(reading.course_id)
    chosen = request.POST.get("panel") or request.GET.get("panel")
    if request.method != "POST":
        return render(
            request, "dialogue/rehearse.html", {"reading": reading, "panels": panels, "chosen": chosen}
        )
    panel = next((panel for panel in panels if not chosen or str(panel.pk) == chosen), None)
    if not panel:
        raise Http404
    return redirect(services.start_session(student=teacher, reading=reading, panel=panel, rehearsal=True))

"""What stays out of the way until it is asked for: the seminar's options, the notebook and side tracks."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from courses import access
from dialogue.engine.events import Refused
from dialogue.models import Note, Session
from dialogue.sessions import notebook, queries, tracks
from dialogue.sessions.live import LiveSession
from roles.queries import switchable_panels


class NoteForm(forms.ModelForm):
    class Meta:
        model = Note
        fields = ["kind", "text"]


def options(request: HttpRequest, pk: int) -> HttpResponse:
    live = LiveSession.of(queries.fetch_session(request.user, pk))
    seated = live.session.panel_version.panel_id
    others = switchable_panels(live.session.course_id).exclude(pk=seated)
    return render(request, "dialogue/study/seminar.html", {"live": live, "panels": others})


def notes(request: HttpRequest, pk: int) -> HttpResponse:
    session = queries.fetch_session(request.user, pk)
    fault = ""
    if request.method == "POST":
        access.require_active(session.course)
        fault = _change_note(request, session)
    context = {
        "session": session,
        "notes": notebook.notes_of(session),
        "kinds": Note.Kind.choices,
        "fault": fault,
    }
    return render(request, "dialogue/study/notebook.html", context)


@transaction.atomic
def _change_note(request: HttpRequest, session: Session) -> str:
    LiveSession.locked(session.pk)  # so that the second request of a double click sees what the first one did
    own = Note.objects.filter(student=session.student_id, course=session.course_id)
    number = request.POST.get("note", "")
    note = get_object_or_404(own, pk=number[:18]) if number.isdecimal() else None
    form = NoteForm(request.POST, instance=note)
    if note and "delete" in request.POST:
        note.delete()
    elif not form.is_valid():
        return " ".join(str(error) for errors in form.errors.values() for error in errors)
    elif note:
        form.save()
    elif own.values("kind", "text").last() == form.cleaned_data:
        return ""
    elif not notebook.write(session=session, **form.cleaned_data):
        return _("The notebook is full. Delete a note first.")
    return ""


def side_tracks(request: HttpRequest, pk: int) -> HttpResponse:
    """The open tracks, with one of them shown. A POST forks a new one from a turn."""
    session = queries.fetch_session(request.user, pk)
    shown = request.GET.get("show", "")
    if request.method == "POST":
        access.require_active(session.course)
        cue = request.POST.get("cue", "")
        try:
            shown = str(tracks.fork_after(session=session, cue=int(cue[:9]) if cue.isdecimal() else 0).pk)
        except Refused:
            return HttpResponseBadRequest(_("There is no such turn to open a side track from."))
    return _tracks_pane(request, session, shown)


def conclusion(request: HttpRequest, pk: int, track: int) -> HttpResponse:
    session = queries.fetch_session(request.user, pk)
    chosen = get_object_or_404(tracks.open_tracks(session), pk=track)
    context = {"session": session, "track": chosen, "conclusion": tracks.conclusion_of(chosen)}
    return render(request, "dialogue/study/conclusion.html", context)


@require_POST
def close_track(request: HttpRequest, pk: int, track: int) -> HttpResponse:
    session = queries.fetch_session(request.user, pk)
    access.require_active(session.course)
    chosen = get_object_or_404(tracks.open_tracks(session), pk=track)
    if "drop" in request.POST:
        tracks.drop(track=chosen)
        return _tracks_pane(request, session, notice=_("The side track is dropped."))
    form = NoteForm({"kind": Note.Kind.CONCLUSION, "text": request.POST.get("text", "")})
    if form.is_valid() and tracks.keep(track=chosen, conclusion=form.cleaned_data["text"]):
        return _tracks_pane(request, session, notice=_("Its conclusion is in your notebook."))
    notice = _("To keep it, write a conclusion of up to 1,000 characters, and have room in your notebook.")
    return _tracks_pane(request, session, str(track), notice)


def _tracks_pane(request: HttpRequest, session: Session, shown: str = "", notice: str = "") -> HttpResponse:
    others = [
        (track, tracks.question_of(track)) for track in tracks.open_tracks(session).exclude(pk=session.pk)
    ]
    named = [track for track, _question in others if str(track.pk) == shown]
    latest = [track for track, _question in others[-1:]]
    context = {
        "session": session,
        "tracks": others,
        "shown": next(iter(named + latest), None),
        "notice": notice,
    }
    return render(request, "dialogue/study/tracks.html", context)

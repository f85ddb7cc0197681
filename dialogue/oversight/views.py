"""What instructors see of the panel's work: its prepared turns, and where it or a student went wrong."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from courses import access
from courses.sections import cohort_for
from dialogue.floor.prepared import ClassTurns
from dialogue.models import Contradiction, Misread
from dialogue.tasks import write_turns
from documents.queries import fetch_reading
from inference.purposes import expected
from roles.queries import panels_for

MOST_LISTED = 100


class TurnForm(forms.Form):
    role = forms.CharField()
    text = forms.CharField(required=False, max_length=6000)
    regenerate = forms.BooleanField(required=False)


def prepared_turns(request: HttpRequest, pk: int) -> HttpResponse:
    reading = fetch_reading(request.user, pk, rank=access.Rank.INSTRUCTOR)
    panels = list(panels_for(reading.course_id))
    panel = next((panel for panel in panels if str(panel.pk) == request.GET.get("panel")), panels[0])
    assert panel.current_version_id
    prepared = ClassTurns(reading.course, reading.version.pk, panel.current_version_id)
    page = Paginator(prepared.reading.units, 1).get_page(request.GET.get("unit"))
    unit = page[0].position
    if request.method == "POST":
        access.require_active(reading.course)
        _change_turns(request, prepared, unit)
        return redirect(request.get_full_path())
    turns = [(role, prepared.candidates(unit, role.key).first()) for role in prepared.panel.roles]
    context = {
        "reading": reading,
        "panels": panels,
        "panel": panel,
        "units": prepared.reading.units,
        "page": page,
        "turns": [(role, turn, turn and prepared.speech_of(turn)) for role, turn in turns],
        "has_model": expected(),
    }
    return render(request, "dialogue/prepared.html", context)


def _change_turns(request: HttpRequest, prepared: ClassTurns, unit: int) -> None:
    form = TurnForm(request.POST)
    if not form.is_valid():
        messages.error(request, " ".join(str(error) for errors in form.errors.values() for error in errors))
        return
    role, text = form.cleaned_data["role"], form.cleaned_data["text"]
    if role not in (each.key for each in prepared.panel.roles):
        raise Http404
    if form.cleaned_data["regenerate"]:
        prepared.write_again(unit, role)
        write_turns.delay_on_commit()
    elif text:
        prepared.edit(unit, role, text)
        messages.success(request, _("Saved. Students hear your words from now on."))
    else:
        messages.error(request, _("A turn cannot be empty. Write something, or have it written again."))


def flags(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=access.Rank.ASSISTANT)
    found = Contradiction.objects.filter(reading__course=course, reading__private_to=None)
    found = found.exclude(session__rehearsal=True, speaker="").select_related("reading")
    misreads = Misread.objects.filter(session__course=course, session__reading__private_to=None)
    cohort = cohort_for(request, course)
    context = {
        "course": course,
        "cohort": cohort,
        "by_panel": found.exclude(speaker="")[:MOST_LISTED],
        "by_students": found.filter(cohort.narrows("session__student"), speaker="")[:MOST_LISTED],
        "misreads": misreads.filter(cohort.narrows("session__student"))[:MOST_LISTED],
    }
    return render(request, "dialogue/flags.html", context)

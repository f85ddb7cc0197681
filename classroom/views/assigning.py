from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.resending import once
from classroom.agenda import add_estimates, assigned_item
from courses.access import Rank, require_active
from documents.models import Reading
from documents.queries import fetch_reading
from syllabus.forms import EDGES, AssignmentForm
from syllabus.models import AssignedReading
from syllabus.queries import fetch_assigned, outlines_of
from syllabus.services import save_assignment, withdraw_assignment


@once
def assign(request: HttpRequest, pk: int) -> HttpResponse:
    reading = fetch_reading(request.user, pk, rank=Rank.INSTRUCTOR)
    if reading.private_to_id or reading.archived:
        raise Http404
    return _form_page(request, AssignedReading(reading=reading))


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    return _form_page(request, fetch_assigned(request.user, pk, rank=Rank.INSTRUCTOR))


@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    assigned = fetch_assigned(request.user, pk, rank=Rank.INSTRUCTOR)
    require_active(assigned.reading.course)
    with _telling_if_closed(request, assigned.reading):
        withdraw_assignment(assigned=assigned)
    messages.success(
        request, _("The assignment is withdrawn. Students keep their sessions and their progress.")
    )
    return redirect(assigned.reading.course)


@contextmanager
def _telling_if_closed(request: HttpRequest, reading: Reading) -> Iterator[None]:
    was_opened = reading.opened
    yield
    if was_opened and not reading.opened:
        words = _(
            "Students now get only what is assigned of “%(reading)s”, as they would otherwise see text "
            "that had not opened. Choose “Open to the class” to show it all."
        )
        messages.warning(request, words % {"reading": reading})


def _form_page(request: HttpRequest, assigned: AssignedReading) -> HttpResponse:
    """While the form is being filled in, htmx sends it here for a new estimate, and nothing is saved."""
    course = assigned.reading.course
    require_active(course)
    form = AssignmentForm(request.POST or None, instance=assigned)
    estimating = "HX-Request" in request.headers
    if form.is_valid() and not estimating:
        with _telling_if_closed(request, assigned.reading):
            save_assignment(assigned=assigned)
        messages.success(request, _("Assigned: %(assignment)s.") % {"assignment": assigned})
        if not {*EDGES}.isdisjoint(form.changed_data):
            for check in assigned.required_checks.all():
                messages.warning(
                    request, _("“%(check)s” still has its questions on the old range.") % {"check": check}
                )
        return redirect(course)
    item = assigned_item(assigned, outlines_of([assigned.reading.version.pk])[assigned.reading.version.pk])
    add_estimates([item])
    template = "syllabus/estimate.html" if estimating else "syllabus/assign.html"
    return render(request, template, {"course": course, "form": form, "item": item})

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.agenda import Item, add_estimates
from courses.access import Rank, require_active
from documents.queries import fetch_reading
from syllabus.forms import AssignmentForm
from syllabus.models import AssignedReading
from syllabus.queries import fetch_assigned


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
    assigned.delete()
    messages.success(request, _("The assignment is withdrawn. Students keep their sessions."))
    return redirect(assigned.reading.course)


def _form_page(request: HttpRequest, assigned: AssignedReading) -> HttpResponse:
    """While the form is being filled in, htmx sends it here for a new estimate, and nothing is saved."""
    course = assigned.reading.course
    require_active(course)
    form = AssignmentForm(request.POST or None, instance=assigned)
    estimating = "HX-Request" in request.headers
    if form.is_valid() and not estimating:
        form.save()
        messages.success(request, _("Assigned: %(assignment)s.") % {"assignment": assigned})
        return redirect(course)
    item = Item(assigned.reading, assigned)
    add_estimates([item])
    template = "syllabus/estimate.html" if estimating else "syllabus/assign.html"
    return render(request, template, {"course": course, "form": form, "item": item})

"""Other terms for a student or a section, on an assignment or a check."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.resending import once
from assessment.forms.checks import CheckExceptionForm
from assessment.queries import fetch_check
from assessment.services import changing_terms
from courses.access import Rank, require_active
from courses.models import Course
from languages.ordering import natural_order
from syllabus import services
from syllabus.forms import AssignmentExceptionForm, ExceptionForm
from syllabus.queries import fetch_assigned


@once
def to_assignment(request: HttpRequest, pk: int) -> HttpResponse:
    assigned = fetch_assigned(request.user, pk, rank=Rank.INSTRUCTOR)
    return _page(request, assigned.reading.course, assigned, AssignmentExceptionForm, services.changing_terms)


@once
def to_check(request: HttpRequest, pk: int) -> HttpResponse:
    check = fetch_check(request.user, pk, rank=Rank.INSTRUCTOR)
    return _page(request, check.course, check, CheckExceptionForm, changing_terms)


def _page(
    request: HttpRequest,
    course: Course,
    work: Any,
    form_class: type[ExceptionForm],
    changing: Callable[[Any], AbstractContextManager[None]],
) -> HttpResponse:
    require_active(course)
    form = form_class(request.POST or None, work=work, who=request.GET.get("who", ""))
    is_removal = "remove" in request.POST
    if is_removal or form.is_valid():
        with changing(work):
            if is_removal:
                for row in work.exceptions.all():
                    if row.who == request.POST.get("who"):
                        row.delete()
            else:
                form.save()
        messages.success(
            request, _("The exception is removed.") if is_removal else _("The exception is saved.")
        )
        return redirect(request.path)
    rows = sorted(
        work.exceptions.select_related("student", "section"),
        key=lambda row: (not row.section, natural_order(row)),
    )
    return render(
        request,
        "classroom/exceptions.html",
        {"course": course, "work": work, "form": form, "exceptions": rows},
    )

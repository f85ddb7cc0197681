from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.resending import once
from courses import access, services
from courses.access import Rank
from courses.forms import SectionForm
from courses.models import Section


@once
def create(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, Section(course=access.fetch_course(request.user, pk, rank=Rank.INSTRUCTOR)))


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    return _edit(request, access.fetch(Section.objects.all(), request.user, pk, rank=Rank.INSTRUCTOR))


def _edit(request: HttpRequest, section: Section) -> HttpResponse:
    access.require_active(section.course)
    form = SectionForm(request.POST or None, instance=section)
    if section.pk and "delete" in request.POST:
        services.delete_section(section=section)
        messages.success(request, _("The section is deleted. Its students have the class's dates again."))
    elif form.is_valid():
        chosen = form.cleaned_data
        services.save_section(section=section, students=chosen["students"], assistants=chosen["assistants"])
        messages.success(request, _("“%(name)s” is saved.") % {"name": section.name})
    else:
        return render(request, "courses/section.html", {"course": section.course, "form": form})
    return redirect("course-people", section.course_id)

"""Where a course says which panels its students may switch to."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from courses.models import Course
from roles import queries, services
from roles.models import Panel
from roles.studio.access import courses_in_care_of, require_entry


class PanelsField(forms.ModelMultipleChoiceField):
    def label_from_instance(self, panel: Panel) -> str:
        """A course's copy often keeps the name of the built-in panel."""
        return _("%(panel)s (built in)") % {"panel": panel} if panel.is_builtin else panel.name


class SwitchingForm(forms.Form):
    def __init__(self, *args: Any, course: Course) -> None:
        super().__init__(*args)
        self.fields["panels"] = PanelsField(
            queries.panels_for(course),
            label=_("Students may switch to"),
            help_text=_("With none ticked, a session keeps the panel that it began with."),
            initial=queries.switchable_panels(course),
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )


def choose(request: HttpRequest) -> HttpResponse:
    require_entry(request.user)
    courses = list(courses_in_care_of(request.user).filter(archived=False))
    wanted = request.GET.get("course")
    course = next((course for course in courses if wanted in (None, str(course.pk))), None)
    if course is None and wanted:
        raise Http404
    form = course and SwitchingForm(request.POST if request.method == "POST" else None, course=course)
    if course and form and form.is_valid():
        services.allow_switching(course=course, panels=form.cleaned_data["panels"])
        messages.success(request, _("Saved for %(course)s.") % {"course": course})
        return redirect(f"{request.path}?course={course.pk}")
    return render(request, "roles/switching.html", {"courses": courses, "course": course, "form": form})

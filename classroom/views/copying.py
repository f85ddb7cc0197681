from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from accounts.resending import once
from classroom.copying import copy_course, first_day
from courses import access
from courses.views.course import require_teacher
from syllabus.forms import plausible_year


class CopyForm(forms.Form):
    title = forms.CharField(label=_("Title of the copy"), max_length=200)
    starts = forms.DateField(
        label=_("New first date"),
        validators=[plausible_year],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, *args: Any, started: date | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if started is None:
            del self.fields["starts"]
            return
        hint = _("The course's first date is %(day)s. Every date moves as far as that one does.")
        self.fields["starts"].help_text = hint % {"day": date_format(started, "l j F Y")}


@once
def copy(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk, rank=access.Rank.INSTRUCTOR)
    require_teacher(request)
    form = CopyForm(request.POST or None, started=first_day(course), initial={"title": course.title})
    if form.is_valid():
        twin = copy_course(course=course, by=user, **form.cleaned_data)
        messages.success(request, _("This is the copy. Check its dates, then invite the new class."))
        return redirect(twin)
    return render(request, "classroom/copy.html", {"course": course, "form": form})

"""A course gets a panel of its own by copying one or by importing a file."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.resending import once
from courses.access import signed_in
from courses.models import Course
from roles import queries, services
from roles.defaults import DEFAULT
from roles.models import Panel
from roles.serialization import from_file, to_yaml
from roles.spec import PanelSpec
from roles.studio import access, wording
from roles.validation import InvalidPanel

MAX_FILE_KB = 300
MAX_PROBLEMS_SHOWN = 20


class PanelChoice(forms.ModelChoiceField):
    def label_from_instance(self, panel: Panel) -> str:
        return f"{panel} ({panel.course})" if panel.course else _("%(panel)s (built in)") % {"panel": panel}


class NewPanelForm(forms.Form):
    course = forms.ModelChoiceField(Course.objects.none(), label=_("Course"), empty_label=None)
    name = forms.CharField(
        label=_("Name"), max_length=100, required=False, help_text=_("Leave empty to keep the name it has.")
    )
    is_default = forms.BooleanField(
        label=_("Make it the course's default panel"), required=False, initial=True
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        courses = access.courses_in_care_of(user).filter(archived=False)
        self.fields["course"].queryset = courses  # type: ignore[attr-defined]

    def origin(self) -> tuple[PanelSpec, str]:
        """What to start from, and a note of it for the history."""
        raise NotImplementedError

    @transaction.atomic
    def save(self) -> Panel:
        spec, note = self.origin()
        course = self.cleaned_data["course"]
        spec = replace(spec, name=self.cleaned_data["name"] or spec.name)
        panel = services.create_panel(spec=spec, course=course, author=self.user, note=note)
        if self.cleaned_data["is_default"]:
            services.make_default(panel=panel)
        return panel


class CopyForm(NewPanelForm):
    source = PanelChoice(Panel.objects.none(), label=_("Start from"), empty_label=None)
    field_order = ["source"]

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, user=user, **kwargs)
        panels = access.panels_seen_by(user).select_related("course")
        self.fields["source"].queryset = panels  # type: ignore[attr-defined]
        self.fields["source"].initial = panels.filter(builtin=DEFAULT).first()

    def origin(self) -> tuple[PanelSpec, str]:
        source = self.cleaned_data["source"]
        return queries.current_spec(source), _("Copied from %(panel)s") % {"panel": source}


class ImportForm(NewPanelForm):
    file = forms.FileField(
        label=_("Panel file"),
        help_text=_("A .yaml file that was exported from RQSM."),
        widget=forms.FileInput({"accept": ".yaml,.yml,.txt,.json"}),
    )
    field_order = ["file"]

    def clean_file(self) -> PanelSpec:
        upload = self.cleaned_data["file"]
        if upload.size > MAX_FILE_KB * 1024:
            raise forms.ValidationError(_("A panel file is at most %(most)d kB.") % {"most": MAX_FILE_KB})
        try:
            return from_file(upload.read())
        except InvalidPanel as refusal:
            raise forms.ValidationError(
                list(map(wording.placed, refusal.problems[:MAX_PROBLEMS_SHOWN]))
            ) from refusal

    def origin(self) -> tuple[PanelSpec, str]:
        return self.cleaned_data["file"], str(_("Imported from a file"))


@once
def copy(request: HttpRequest) -> HttpResponse:
    return _create(request, CopyForm, "roles/copy.html")


@once
def import_file(request: HttpRequest) -> HttpResponse:
    return _create(request, ImportForm, "roles/import.html")


def export(request: HttpRequest, pk: int) -> HttpResponse:
    panel = access.fetch_panel(request.user, pk)
    response = HttpResponse(
        to_yaml(queries.current_spec(panel)), content_type="application/yaml; charset=utf-8"
    )
    name = f"{slugify(panel.name, allow_unicode=True) or 'panel'}.yaml"
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response


def _create(request: HttpRequest, form_class: type[NewPanelForm], template: str) -> HttpResponse:
    access.require_entry(request.user)
    user = signed_in(request)
    if request.method != "POST":
        return render(request, template, {"form": form_class(user=user, initial=request.GET.dict())})
    form = form_class(request.POST, request.FILES, user=user)
    if form.is_valid():
        try:
            panel = form.save()
        except InvalidPanel as refusal:
            form.add_error(None, forms.ValidationError(list(map(wording.placed, refusal.problems))))
        else:
            messages.success(
                request, _("%(course)s now has a panel of its own to edit.") % {"course": panel.course}
            )
            return redirect(panel)
    return render(request, template, {"form": form})

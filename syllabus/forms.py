from datetime import date
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from roles.queries import default_panel_for, panels_for
from syllabus.models import AssignedReading
from syllabus.queries import outlines_of
from syllabus.sections import Bookmark, Edge, Section, bookmark, find, sections_of

INDENT = "\u2003"
LABEL_LENGTH = 70
YEARS = range(2000, 2200)


def plausible_year(day: date) -> None:
    """A browser takes a year typed as 27 for the year 27."""
    if day.year not in YEARS:
        raise forms.ValidationError(_("Check the year."))


def moment_input() -> forms.DateTimeInput:
    return forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")


def section_label(section: Section) -> str:
    """For a drop-down list, which can show depth only by indenting."""
    return INDENT * (len(section.path) - 1) + Truncator(section.title).chars(LABEL_LENGTH)


class AssignmentForm(forms.ModelForm):
    first = forms.ChoiceField(label=_("From"), required=False)
    last = forms.ChoiceField(label=_("Through"), required=False)

    class Meta:
        model = AssignedReading
        fields = ["panel", "pace", "opens_at", "due_at"]
        widgets = {"pace": forms.RadioSelect, "opens_at": moment_input(), "due_at": moment_input()}
        help_texts = {
            "pace": _("Where students start. They may change it."),
            "opens_at": _("Empty to open it now."),
            "due_at": _("Students can still study it afterwards."),
        }

    def __init__(self, data: Any, *, instance: AssignedReading) -> None:
        super().__init__(data, instance=instance)
        version, course = instance.reading.version, instance.reading.course
        self.units = outlines_of([version.pk])[version.pk]
        # The version is in each choice, so that an edit made meanwhile cannot shift what was chosen.
        self.sections = {
            f"{version.number}.{index}": each for index, each in enumerate(sections_of(self.units))
        }
        self._offer_sections("first", _("The start"), instance.start)
        self._offer_sections("last", _("The end"), instance.end)
        for name in ("opens_at", "due_at"):
            self.fields[name].validators.append(plausible_year)
        panel: Any = self.fields["panel"]
        panel.queryset = panels_for(course)
        panel.empty_label = _("The course's default (%(panel)s)") % {"panel": default_panel_for(course)}

    def _offer_sections(self, edge: Edge, empty_label: Any, mark: Bookmark | None) -> None:
        field: Any = self.fields[edge]
        offered = [(key, section_label(section)) for key, section in self.sections.items()]
        field.choices = [("", empty_label), *offered]
        field.error_messages["invalid_choice"] = _(
            "The reading has just been edited. Choose the section again."
        )
        if mark:
            chosen = find(self.units, mark, edge)
            self.initial[edge] = next(key for key, section in self.sections.items() if section == chosen)

    def clean(self) -> None:
        super().clean()
        first, last = (self.sections.get(self.cleaned_data.get(edge, "")) for edge in ("first", "last"))
        if first and last and first.first > last.last:
            self.add_error("last", _("This section comes before the one that the range starts from."))
        self.instance.start = first and bookmark(self.units, first, "first")
        self.instance.end = last and bookmark(self.units, last, "last")
        opens_at, due_at = self.cleaned_data.get("opens_at"), self.cleaned_data.get("due_at")
        if opens_at and due_at and due_at <= opens_at:
            self.add_error("due_at", _("It must be due after it opens."))

from datetime import date
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from courses.sections import Cohort
from courses.sections import sections_of as class_sections
from documents.lineage import lines_of
from roles.queries import default_panel_for, panels_for
from syllabus.models import AssignedReading, AssignmentException
from syllabus.sections import Edge, Section, ends_of, section_at, sections_of
from syllabus.services import End, set_range

EDGES: tuple[Edge, Edge] = ("first", "last")
INDENT = "\u2003"
LABEL_LENGTH = 70
NOWHERE = -1  # the end of a range whose text is gone
CREDIT_FIELDS = (
    "reading_points",
    "answer_points",
    "answers_wanted",
    "post_points",
    "posts_wanted",
    "late_percent",
)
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
        fields = ["panel", "pace", "opens_at", "due_at", "reminds", *CREDIT_FIELDS]
        widgets = {"pace": forms.RadioSelect, "opens_at": moment_input(), "due_at": moment_input()}
        help_texts = {
            "pace": _("Where students start. They may change it."),
            "opens_at": _("Empty to open it now."),
            "due_at": _("Students can still study it afterwards."),
            "reading_points": _(
                "Shared among the units. One counts once it is covered and given the time to skim it."
            ),
            "answer_points": _("For honest tries at the tutors' questions, right or wrong."),
            "post_points": _("For questions, comments and replies in the margins that classmates can read."),
            "late_percent": _("Work done by the due date always counts in full."),
        }

    def __init__(self, data: Any, *, instance: AssignedReading) -> None:
        super().__init__(data, instance=instance)
        version, course = instance.reading.version, instance.reading.course
        self.lines = lines_of(list(version.units.all()))
        self.sections = sections_of(self.lines)
        # The version is in each choice, so that an edit made meanwhile cannot shift what was chosen.
        self.ends: dict[Edge, dict[str, End]] = {
            edge: {
                f"{version.number}.{index}": (each.at(edge), each.title)
                for index, each in enumerate(self.sections)
            }
            for edge in EDGES
        }
        self._offer_sections("first", _("The start"), instance.first_title)
        self._offer_sections("last", _("The end"), instance.last_title)
        for name in ("opens_at", "due_at"):
            self.fields[name].validators.append(plausible_year)
        for name in CREDIT_FIELDS:
            self.fields[name].required = False
        panel: Any = self.fields["panel"]
        panel.queryset = panels_for(course)
        panel.empty_label = _("The course's default (%(panel)s)") % {"panel": default_panel_for(course)}
        if instance.panel and instance.panel.retired:
            self.initial["panel"] = None

    def _offer_sections(self, edge: Edge, empty_label: Any, title: str) -> None:
        field: Any = self.fields[edge]
        labels = dict(zip(self.ends[edge], map(section_label, self.sections), strict=True))
        field.error_messages["invalid_choice"] = _(
            "The reading has just been edited. Choose the section again."
        )
        ends = ends_of(self.lines, self.instance.anchors or frozenset())
        if title and (section := section_at(self.sections, ends, edge, title)):
            self.initial[edge] = list(labels)[self.sections.index(section)]
        elif title:
            self.initial[edge] = key = f"{self.instance.reading.version.number}.same"
            self.ends[edge][key] = (ends.get(edge, NOWHERE), title)
            labels = {
                key: _("As it is (%(title)s)") % {"title": Truncator(title).chars(LABEL_LENGTH)},
                **labels,
            }
        field.choices = [("", empty_label), *labels.items()]

    def offer_unit(self, edge: Edge, position: int) -> str | None:
        """The API names an end by its unit. Returns the choice for it, or None if there is no such unit."""
        held = [index for index, line in enumerate(self.lines) if line.unit.position == position]
        if not held:
            return None
        at = held[0 if edge == "first" else -1]
        titles = [each.title for each in self.sections if each.at(edge) == at] or [self.lines[at].unit.title]
        self.ends[edge]["unit"] = (at, titles[-1])
        field: Any = self.fields[edge]
        field.choices = [*field.choices, ("unit", "")]
        return "unit"

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        for name in CREDIT_FIELDS:
            if name in data and data[name] is None:
                data[name] = getattr(self.instance, name) if name not in self.data else 0
        if data.get("answer_points") and not data.get("answers_wanted"):
            self.add_error("answers_wanted", _("Ask for one answer or more."))
        if data.get("post_points") and not data.get("posts_wanted"):
            self.add_error("posts_wanted", _("Ask for one post or more."))
        if data.get("opens_at") and data.get("due_at") and data["due_at"] <= data["opens_at"]:
            self.add_error("due_at", _("It must be due after it opens."))
        if not self.instance.pk or not {*EDGES}.isdisjoint(self.changed_data):
            self._choose_range(*(self.ends[edge].get(data.get(edge, "")) for edge in EDGES))

    def _choose_range(self, first: End | None, last: End | None) -> None:
        if any(end and end[0] == NOWHERE for end in (first, last)):
            self.add_error("last", _("None of its text is left in the reading. Choose both ends again."))
        elif first and last and first[0] > last[0]:
            self.add_error("last", _("This section comes before the one that the range starts from."))
        else:
            set_range(self.instance, self.lines, first, last)


class ExceptionForm(forms.ModelForm):
    """For an assignment or a check. Saving one for someone who has one replaces it."""

    who = forms.ChoiceField(label=_("For"))
    field_order = ["who"]
    LAST_DATE: str

    def __init__(self, data: Any, *, work: Any, who: str = "") -> None:
        self.work = work
        choices = {f"section-{each.pk}": str(each) for each in class_sections(work.course_id)}
        students = {
            f"student-{place.user_id}": str(place.user) for place in Cohort(work.course_id).in_order()
        }
        who = data.get("who", "") if data else who
        whose = (
            {f"{who.partition('-')[0]}_id": int(who.partition("-")[2])} if who in choices | students else {}
        )
        instance = whose and work.exceptions.filter(**whose).first()
        super().__init__(
            data, instance=instance or work.exceptions.model(work=work, **whose), initial={"who": who}
        )
        groups = [(_("Sections"), list(choices.items())), (_("Students"), list(students.items()))]
        field: Any = self.fields["who"]
        field.choices = [("", _("Choose…")), *(group for group in groups if group[1])]
        for name in ("opens_at", self.LAST_DATE):
            self.fields[name].validators.append(plausible_year)
            self.fields[name].help_text = _("Empty to leave it as it is.")

    def clean(self) -> None:
        data = self.cleaned_data
        opens_at, ends_at = (
            data.get(name) or getattr(self.work, name) for name in ("opens_at", self.LAST_DATE)
        )
        if opens_at and ends_at and ends_at <= opens_at:
            self.add_error(self.LAST_DATE, _("This must be after it opens."))
        elif not self.errors and all(
            data[name] in (None, "") or data[name] is False for name in self.instance.TERMS
        ):
            raise forms.ValidationError(_("Fill in what should differ."))


class AssignmentExceptionForm(ExceptionForm):
    LAST_DATE = "due_at"

    class Meta:
        model = AssignmentException
        fields = AssignmentException.TERMS
        widgets = {"opens_at": moment_input(), "due_at": moment_input()}

    def __init__(self, data: Any, *, work: AssignedReading, who: str = "") -> None:
        super().__init__(data, work=work, who=who)
        if not work.points:
            self.fields["awarded"].widget = self.fields["reason"].widget = forms.HiddenInput()

    def clean(self) -> None:
        awarded = self.cleaned_data.get("awarded")
        if awarded is not None and self.work.points and awarded > self.work.points:
            self.add_error(
                "awarded", _("The assignment has %(points)d points.") % {"points": self.work.points}
            )
        elif awarded is not None and not self.cleaned_data.get("reason"):
            self.add_error("reason", _("Say why."))
        super().clean()

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from assessment.blueprint import BALANCED, WHOLE, Blueprint, Length, Part
from assessment.models import Check, CheckException, Difficulty
from documents.models import Reading
from syllabus.forms import ExceptionForm, moment_input, plausible_year
from syllabus.queries import assignments

BLUEPRINT_FIELDS = ("length", "difficulty", "recall", "interpretation", "synthesis")


def _share(label: Any, initial: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, min_value=0, max_value=WHOLE)


class ExamForm(forms.Form):
    readings = forms.ModelMultipleChoiceField(
        Reading.objects.none(),
        label=_("Readings"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one reading.")},
    )
    length = forms.TypedChoiceField(label=_("Length"), choices=Length, coerce=int, initial=BALANCED.length)
    difficulty = forms.TypedChoiceField(
        label=_("Difficulty to aim for"), choices=Difficulty, coerce=int, initial=BALANCED.difficulty
    )
    recall = _share(_("Recall, %"), BALANCED.recall)
    interpretation = _share(_("Interpretation, %"), BALANCED.interpretation)
    synthesis = _share(_("Synthesis, %"), BALANCED.synthesis)

    def offer(self, name: str, rows: Any) -> None:
        field: Any = self.fields[name]
        field.queryset = rows

    @property
    def blueprint(self) -> Blueprint:
        return Blueprint(**{name: self.cleaned_data[name] for name in BLUEPRINT_FIELDS})


class CheckForm(forms.ModelForm, ExamForm):
    class Meta:
        model = Check
        fields = [
            "title",
            "readings",
            *BLUEPRINT_FIELDS,
            "opens_at",
            "closes_at",
            "allowed_attempts",
            "counts",
            "required_by",
            "closed_book",
            "show_answers",
        ]
        widgets = {"opens_at": moment_input(), "closes_at": moment_input()}
        help_texts = {
            "opens_at": _("Empty to open it now."),
            "closes_at": _("Empty to leave it open."),
            "allowed_attempts": _(
                "Raising it lets in those who have used theirs, and have seen the answers."
            ),
            "required_by": _("The questions on that reading then come from the assigned range."),
            "closed_book": _("Otherwise only recall is closed-book."),
            "show_answers": _("Otherwise students see only their total until they have no attempt left."),
        }

    def __init__(self, data: Any, *, instance: Check) -> None:
        super().__init__(data, instance=instance)
        covered = instance.readings.all() if instance.pk else []
        readings = instance.course.readings.filter(Q(archived=False) | Q(pk__in=covered), private_to=None)
        self.offered_readings = readings
        self.offer("readings", readings)
        self.offer("required_by", assignments().filter(reading__in=readings))
        self.fields["required_by"].empty_label = _("No assignment")  # type: ignore[attr-defined]
        for name in ("opens_at", "closes_at"):
            self.fields[name].validators.append(plausible_year)
        for name in Part.values:
            self.fields[name].required = False
            self.fields[name].widget.attrs["placeholder"] = _("Any")

    def freeze_questions(self) -> None:
        for name in ("readings", *BLUEPRINT_FIELDS):
            self.fields[name].disabled = True


class CheckExceptionForm(ExceptionForm):
    LAST_DATE = "closes_at"

    class Meta:
        model = CheckException
        fields = CheckException.TERMS
        widgets = {"opens_at": moment_input(), "closes_at": moment_input()}

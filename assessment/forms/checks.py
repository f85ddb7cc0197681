from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from assessment.blueprint import BALANCED, WHOLE, Blueprint, Length
from assessment.models import Check, Difficulty
from documents.models import Reading
from syllabus.forms import moment_input, plausible_year
from syllabus.queries import assignments

BLUEPRINT_FIELDS = ("length", "difficulty", "recall", "interpretation", "synthesis")
QUARTERS = (0, 25, 50, 75, 100)
KEEP = "keep"
LONGEST_NOTE = 1000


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

    def freeze_questions(self) -> None:
        for name in ("readings", *BLUEPRINT_FIELDS):
            self.fields[name].disabled = True


class RulingForm(forms.Form):
    score = forms.ChoiceField(error_messages={"required": _("Choose a score.")})
    reason = forms.CharField(
        label=_("Reason, which the student sees"), required=False, max_length=LONGEST_NOTE
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        score: Any = self.fields["score"]
        score.choices = [(value, value) for value in (KEEP, *QUARTERS)]

    @property
    def new_score(self) -> float | None:
        """None to let the score stand."""
        chosen = self.cleaned_data["score"]
        return None if chosen == KEEP else int(chosen) / WHOLE

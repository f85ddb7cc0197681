"""A question's options, evidence and rubric as ordinary fields."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from assessment.models import Kind, Question
from assessment.models.questions import TRUTH_LABELS, new_option, quoted
from documents.text import UnitText

OPTION_ROWS = 5
FEWEST_OPTIONS = 2
SPARE_CRITERIA = 2
HEAVIEST = 100


class QuestionForm(forms.ModelForm):
    sentences = forms.MultipleChoiceField(
        label=_("Evidence"),
        help_text=_("The sentences that settle the answer. Feedback quotes them."),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one sentence.")},
    )

    class Meta:
        model = Question
        fields = ["prompt", "model_answer", "dimension", "difficulty"]
        widgets = {"prompt": forms.Textarea({"rows": 3}), "model_answer": forms.Textarea({"rows": 3})}

    def __init__(self, data: Any, *, instance: Question, unit: UnitText) -> None:
        super().__init__(data, instance=instance)
        self.unit = unit
        self.option_count = self.criterion_count = 0
        self._offer_sentences()
        if instance.kind == Kind.MULTIPLE_CHOICE:
            self._offer_options()
            self.fields["model_answer"].label = _("Why it is right (optional)")
        else:
            self._offer_criteria()
            self.fields["model_answer"].help_text = _(
                "With none, and no rubric, only a person can mark an answer."
            )
        if instance.kind == Kind.TRUE_FALSE:
            self.fields["prompt"].label = _("Statement")
            self.fields["model_answer"].label = _("Model explanation")
            self.fields["model_answer"].help_text = _(
                "With none, and no rubric, no explanation is asked for."
            )
            self.fields["truth"] = forms.ChoiceField(
                label=_("The statement is"),
                choices=TRUTH_LABELS,
                widget=forms.RadioSelect,
                initial=instance.key,
            )

    def _offer_sentences(self) -> None:
        self.quotes = {sentence.id: quoted(sentence) for sentence in self.unit.sentences}
        if self.instance.unit == self.unit.id:
            # A question may rest on sentences of other units too.
            self.quotes |= {sentence["id"]: sentence for sentence in self.instance.evidence}
        field: Any = self.fields["sentences"]
        field.choices = [(sentence["id"], sentence["text"]) for sentence in self.quotes.values()]
        self.initial["sentences"] = self.instance.evidence_ids

    def _offer_options(self) -> None:
        options = self.instance.options
        self.option_count = max(OPTION_ROWS, len(options))
        labels = {row: _("Option %(number)d") % {"number": row + 1} for row in range(self.option_count)}
        for row, label in labels.items():
            self.fields[f"option_{row}"] = forms.CharField(label=label, required=False)
        self.fields["right"] = forms.TypedChoiceField(
            choices=labels, coerce=int, error_messages={"required": _("Mark the right option.")}
        )
        for row, option in enumerate(options):
            self.initial[f"option_{row}"] = option["text"]
            if option["id"] == self.instance.key:
                self.initial["right"] = row

    def _offer_criteria(self) -> None:
        self.criterion_count = len(self.instance.rubric) + SPARE_CRITERIA
        for row in range(self.criterion_count):
            self.fields[f"name_{row}"] = forms.CharField(label=_("Criterion"), required=False)
            self.fields[f"expects_{row}"] = forms.CharField(
                label=_("The point to be made"), required=False, widget=forms.Textarea({"rows": 2})
            )
            self.fields[f"alternatives_{row}"] = forms.CharField(
                label=_("Or any of these, one a line"), required=False, widget=forms.Textarea({"rows": 2})
            )
            self.fields[f"weight_{row}"] = forms.FloatField(
                label=_("Weight"), required=False, min_value=0, max_value=HEAVIEST
            )
        for row, criterion in enumerate(self.instance.rubric):
            self.initial.update({f"{name}_{row}": value for name, value in criterion.items()})
            self.initial[f"alternatives_{row}"] = "\n".join(criterion.get("alternatives", ()))

    def option_rows(self) -> list[tuple[forms.BoundField, bool]]:
        """Each option's field, and whether it is marked as right."""
        right = str(self["right"].value())
        return [(self[f"option_{row}"], str(row) == right) for row in range(self.option_count)]

    def criterion_rows(self) -> list[list[forms.BoundField]]:
        names = ("name", "expects", "alternatives", "weight")
        return [[self[f"{name}_{row}"] for name in names] for row in range(self.criterion_count)]

    def clean(self) -> None:
        super().clean()
        question, cleaned = self.instance, self.cleaned_data
        question.unit = self.unit.id
        question.evidence = [self.quotes[sentence] for sentence in cleaned.get("sentences", [])]
        if question.kind == Kind.MULTIPLE_CHOICE:
            self._clean_options()
        else:
            question.key = cleaned.get("truth", "")
            question.rubric = list(filter(None, map(self._criterion, range(self.criterion_count))))

    def _clean_options(self) -> None:
        """An option keeps its id when it is reworded, so that the figures on it carry on."""
        old_ids = dict(enumerate(option["id"] for option in self.instance.options))
        options = {
            row: {"id": old_ids[row], "text": text} if row in old_ids else new_option(text)
            for row in range(self.option_count)
            if (text := self.cleaned_data.get(f"option_{row}"))
        }
        right = self.cleaned_data.get("right")
        if len(options) < FEWEST_OPTIONS:
            self.add_error("right", _("Give at least two options."))
        elif len({option["text"].casefold() for option in options.values()}) < len(options):
            self.add_error("right", _("Two options are the same."))
        elif right in options:
            self.instance.options, self.instance.key = list(options.values()), options[right]["id"]
        elif right is not None:
            self.add_error("right", _("The option that is marked as right is empty."))

    def _criterion(self, row: int) -> dict[str, Any] | None:
        name, expects, weight = (
            self.cleaned_data.get(f"{part}_{row}") for part in ("name", "expects", "weight")
        )
        if name and not expects:
            self.add_error(f"expects_{row}", _("Say what an answer must state, or clear the criterion."))
        if not expects:
            return None
        name = name or _("Point %(number)d") % {"number": row + 1}
        lines = self.cleaned_data.get(f"alternatives_{row}", "").splitlines()
        criterion = {"name": name, "expects": expects, "weight": 1.0 if weight is None else weight}
        return criterion | (
            {"alternatives": others} if (others := [*filter(None, map(str.strip, lines))]) else {}
        )

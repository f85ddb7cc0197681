from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from documents.queries import text_of
from syllabus.aims import passage_for
from syllabus.models import AssignedReading, GuidingQuestion

LONGEST, MOST_GOALS, MOST_QUESTIONS = 5000, 12, 30


def _words(label: Any, rows: int, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=LONGEST, widget=forms.Textarea({"rows": rows}), **options)


class AimsForm(forms.ModelForm):
    instructions = _words(_("Instructions"), 3, required=False)
    goals = _words(_("Learning goals, one a line"), 4, required=False)

    class Meta:
        model = AssignedReading
        fields = ["instructions", "goals"]

    def clean_goals(self) -> str:
        if len(AssignedReading(goals=self.cleaned_data["goals"]).goal_list) > MOST_GOALS:
            raise forms.ValidationError(_("Give at most %(most)d goals.") % {"most": MOST_GOALS})
        return self.cleaned_data["goals"]


class GuidingQuestionForm(forms.ModelForm):
    text = _words(_("Question"), 2)
    passage = _words(
        _("Its passage"),
        2,
        required=False,
        help_text=_("A few of its words. If empty, the passage nearest to the question."),
    )
    model_answer = _words(
        _("Model answer"),
        2,
        required=False,
        help_text=_("If you give one, the panel shows it once a student has answered."),
    )

    class Meta:
        model = GuidingQuestion
        fields = ["text", "passage", "model_answer"]

    def __init__(self, *args: Any, assigned: AssignedReading, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.assigned = assigned
        if self.instance.pk:
            self.sentence = text_of(assigned.reading.version.pk).anchored.get(self.instance.anchor)
            self.initial["passage"] = self.sentence.text if self.sentence else ""

    def clean(self) -> None:
        data = self.cleaned_data
        if "text" not in data or (self.instance.pk and self.sentence and "passage" not in self.changed_data):
            return
        anchor = passage_for(
            self.assigned, data.get("passage", ""), f"{data['text']} {data.get('model_answer', '')}"
        )
        if anchor is None:
            self.add_error("passage", _("No sentence of the assigned text has those words."))
        else:
            self.instance.anchor = anchor


def question_forms(assigned: AssignedReading, data: Any, drafts: list[dict[str, str]]) -> Any:
    factory = forms.inlineformset_factory(
        AssignedReading,
        GuidingQuestion,
        GuidingQuestionForm,
        extra=len(drafts) + 1,
        can_delete_extra=True,
        max_num=MOST_QUESTIONS,
        validate_max=True,
    )
    return factory(data, instance=assigned, initial=drafts, form_kwargs={"assigned": assigned})

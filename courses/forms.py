from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from courses.models import Course, panel_languages

MODEL_FIELDS = ["context", "redact", "daily_tokens", "student_daily_tokens"]


class NewCourseForm(forms.ModelForm):
    class Meta:
        model = Course
        fields = ["title"]
        help_texts = {"title": _("With the term, if you will teach it again: “Ways of Knowing, Autumn”.")}


def language_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Language of the panel"),
        choices=panel_languages,
        help_text=_("A language model speaks it. Quotations stay in the reading's own language."),
    )


class SettingsForm(forms.ModelForm):
    language = language_field()

    class Meta:
        model = Course
        fields = ["title", "language", "shares_transcripts", *MODEL_FIELDS]
        widgets = {"context": forms.RadioSelect}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["daily_tokens"].widget.attrs["placeholder"] = settings.RQSM_COURSE_DAILY_TOKENS
        self.fields["student_daily_tokens"].widget.attrs["placeholder"] = settings.RQSM_STUDENT_DAILY_TOKENS
        if not settings.RQSM_LLM_MODEL:
            for name in MODEL_FIELDS:
                del self.fields[name]


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Course code"),
        max_length=40,
        help_text=_("Ten letters and digits, from your instructor."),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from courses.models import Course, Enrolment, Section, panel_languages
from courses.sections import Cohort
from languages.ordering import natural_order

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


class SectionForm(forms.ModelForm):
    assistants = forms.TypedMultipleChoiceField(
        label=_("Assistants"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("The pages about the class open on this section for them."),
    )
    students = forms.TypedMultipleChoiceField(
        label=_("Students"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("A student is in one section at most."),
    )

    class Meta:
        model = Section
        fields = ["name"]

    def __init__(self, data: Any, *, instance: Section) -> None:
        super().__init__(data, instance=instance)
        staff = instance.course.enrolments.filter(rank__gt=Enrolment.Rank.STUDENT).select_related("user")
        places = Cohort(instance.course_id).in_order()
        fields: dict[str, Any] = self.fields
        fields["assistants"].choices = sorted(
            ((place.pk, str(place.user)) for place in staff), key=lambda choice: natural_order(choice[1])
        )
        fields["students"].choices = [(place.pk, self._label(place)) for place in places]
        if instance.pk:
            self.initial["assistants"] = list(instance.assistants.values_list("pk", flat=True))
            self.initial["students"] = [place.pk for place in places if place.section == instance]

    def _label(self, place: Enrolment) -> str:
        return (
            str(place.user) if place.section in (None, self.instance) else f"{place.user} ({place.section})"
        )

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if self.instance.course.sections.filter(name__iexact=name).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("The course has a section of that name."))
        return name

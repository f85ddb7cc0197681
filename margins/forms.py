from django import forms
from django.utils.translation import gettext_lazy as _

from margins.models import Arrangement
from margins.posting import LONGEST_POST

HIGHLIGHT, NOTE, QUESTION, COMMENT, PIN, CORRECTION = KINDS = (
    "highlight",
    "note",
    "question",
    "comment",
    "pin",
    "correction",
)


class SelectionForm(forms.Form):
    """Something new in the margin."""

    kind = forms.ChoiceField(choices=[(kind, kind) for kind in KINDS])
    first = forms.CharField()  # sentence ids
    last = forms.CharField()
    start = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    end = forms.IntegerField(min_value=0, max_value=10**6, required=False)
    text = forms.CharField(required=False)
    audience = forms.CharField(required=False)
    anonymous = forms.BooleanField(required=False)
    asks_panel = forms.BooleanField(required=False)


class AnswerForm(forms.Form):
    answer = forms.CharField(max_length=LONGEST_POST)
    stands = forms.BooleanField(required=False)
    question = forms.CharField(max_length=LONGEST_POST, required=False)
    carried = forms.BooleanField(required=False)


class ArrangementForm(forms.ModelForm):
    class Meta:
        model = Arrangement
        fields = ["by_section", "group_size", "panel_after_hours"]
        help_texts = {
            "group_size": _(
                "Changing either makes new groups. Threads stay with the groups that they were posted to."
            )
        }

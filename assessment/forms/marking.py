from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from assessment.blueprint import WHOLE

QUARTERS = (0, 25, 50, 75, 100)
KEEP = "keep"
LONGEST_NOTE = 1000


class RulingForm(forms.Form):
    score = forms.ChoiceField(
        choices=[(value, value) for value in (KEEP, *QUARTERS)],
        error_messages={"required": _("Choose a score.")},
    )
    reason = forms.CharField(
        label=_("Reason, which the student sees"), required=False, max_length=LONGEST_NOTE
    )

    @property
    def new_score(self) -> float | None:
        """None to let the score stand."""
        chosen = self.cleaned_data["score"]
        return None if chosen == KEEP else int(chosen) / WHOLE

    @property
    def answer_ids(self) -> list[int]:
        data: Any = self.data
        return [int(each) for each in data.getlist("answers") if each.isdecimal()]


class SureMarksForm(forms.Form):
    shown_at = forms.DateTimeField()  # a mark that came later was not among those sampled

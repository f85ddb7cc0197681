from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from courses.models import Course
from lms import services
from lms.models import Platform

NEW = "new"


class LinkForm(forms.Form):
    course = forms.ChoiceField(label=_("Which course should it open?"), widget=forms.RadioSelect, initial=NEW)

    def __init__(self, data: Any, *, user: User, platform: Platform, title: str) -> None:
        super().__init__(data)
        self.courses = {str(course.pk): course for course in services.linkable_by(user)}
        self.choices = [(key, course.title) for key, course in self.courses.items()]
        if services.may_create(user, platform):
            self.choices.insert(0, (NEW, _("A new course: %(title)s") % {"title": title or platform.name}))
        field: Any = self.fields["course"]
        field.choices = self.choices

    @property
    def chosen(self) -> Course | None:
        return self.courses.get(self.cleaned_data["course"])

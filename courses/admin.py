from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin import SuperuserAdmin
from accounts.models import User
from courses.access import Rank
from courses.forms import language_field
from courses.models import Course, Enrolment


class EnrolmentFormSet(forms.BaseInlineFormSet):
    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {"course_id": self.instance.pk}

    def clean(self) -> None:
        super().clean()
        kept = [form.cleaned_data for form in self.forms if not form.cleaned_data.get("DELETE")]
        if not any(row.get("rank") == Rank.OWNER for row in kept):
            raise forms.ValidationError(_("A course needs an owner."))


class AccountField(forms.ModelChoiceField):
    """An account, named by its address."""

    widget = forms.EmailInput
    default_error_messages = {"invalid_choice": _("No account has this address. Add it under Users first.")}

    def to_python(self, value: Any) -> Any:
        return super().to_python(value and value.lower())


class TeacherForm(forms.ModelForm):
    user = AccountField(User.objects.all(), to_field_name="email", label=_("E-mail address"))

    def __init__(self, *args: Any, course_id: int | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.course_id = course_id
        if self.instance.pk:
            self.initial["user"] = self.instance.user.email

    def clean(self) -> None:
        """Someone who has a student's place already is promoted in it."""
        user = self.cleaned_data.get("user")
        if user and not user.email_confirmed and "user" in self.changed_data:
            raise forms.ValidationError(_("That address is not confirmed. Check the account under Users."))
        places = Enrolment.objects.filter(course=self.course_id, user=user)
        if place := places.filter(rank=Rank.STUDENT).first():
            if self.instance.pk:
                raise forms.ValidationError(
                    _("That is a student of this course. Add them as another teacher.")
                )
            self.instance = place


class TeacherInline(admin.StackedInline):
    """Students are left to the course's People page, since a large class would overflow this form."""

    model = Enrolment
    formset = EnrolmentFormSet
    form = TeacherForm
    fields = ["user", "rank"]
    extra = 0
    verbose_name = _("teacher")
    verbose_name_plural = _("teachers")

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(rank__gt=Rank.STUDENT).select_related("user", "course")


class CourseForm(forms.ModelForm):
    language = language_field()


@admin.register(Course)
class CourseAdmin(SuperuserAdmin):
    list_display = ["title", "archived", "created_at"]
    list_filter = ["archived"]
    search_fields = ["title"]
    form = CourseForm
    inlines = [TeacherInline]
    view_on_site = False

    def save_related(self, request: HttpRequest, form: forms.ModelForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        teachers = form.instance.enrolments.filter(rank__gte=Rank.INSTRUCTOR)
        User.objects.filter(enrolments__in=teachers).update(is_staff=True)

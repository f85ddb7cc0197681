from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.admin import SuperuserAdmin
from accounts.models import User
from courses.access import Rank
from courses.models import Course, Enrolment


class EnrolmentFormSet(forms.BaseInlineFormSet):
    def clean(self) -> None:
        super().clean()
        kept = [form.cleaned_data for form in self.forms if not form.cleaned_data.get("DELETE")]
        if not any(row.get("rank") == Rank.OWNER for row in kept):
            raise forms.ValidationError(_("A course needs an owner."))


class TeacherInline(admin.TabularInline):
    """Students are left to the course's People page, since a large class would overflow this form."""

    model = Enrolment
    formset = EnrolmentFormSet
    autocomplete_fields = ["user"]
    extra = 1

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).filter(rank__gt=Rank.STUDENT).select_related("user", "course")


@admin.register(Course)
class CourseAdmin(SuperuserAdmin):
    list_display = ["title", "archived", "created_at"]
    list_filter = ["archived"]
    search_fields = ["title"]
    inlines = [TeacherInline]
    view_on_site = False

    def save_related(self, request: HttpRequest, form: forms.ModelForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        teachers = form.instance.enrolments.filter(rank__gte=Rank.INSTRUCTOR)
        User.objects.filter(enrolments__in=teachers).update(is_staff=True)

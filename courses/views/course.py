from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.resending import once
from courses import access, services
from courses.access import Rank
from courses.forms import NewCourseForm, SettingsForm


def require_teacher(request: HttpRequest) -> None:
    if not access.may_teach(access.signed_in(request)):
        raise PermissionDenied(_("Ask the site's administrator to let you create courses."))


@once
def create(request: HttpRequest) -> HttpResponse:
    require_teacher(request)
    form = NewCourseForm(request.POST or None)
    if form.is_valid():
        return redirect(
            services.create_course(title=form.cleaned_data["title"], owner=access.signed_in(request))
        )
    return render(request, "courses/new.html", {"form": form})


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    user = access.signed_in(request)
    course = access.fetch_course(user, pk, rank=Rank.INSTRUCTOR)
    if request.method == "POST":
        access.require_active(course)
    form = SettingsForm(request.POST or None, instance=access.fetch_course(user, pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("The settings are saved."))
        return redirect("course-settings", pk)
    context = {
        "course": course,
        "form": form,
        "has_model": bool(settings.RQSM_LLM_MODEL),
        "may_copy": access.may_teach(user),
        "owns": access.holds(user, pk, Rank.OWNER),
    }
    return render(request, "courses/settings.html", context)


@require_POST
def archive(request: HttpRequest, pk: int) -> HttpResponse:
    course = access.fetch_course(request.user, pk, rank=Rank.OWNER)
    services.archive_course(course=course, archived="restore" not in request.POST)
    return redirect("course-settings", pk)

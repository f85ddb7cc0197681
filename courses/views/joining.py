"""The ways in: a course's code or its link, and a personal invitation."""

from collections.abc import Callable
from copy import copy

from allauth.account.utils import perform_login
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import InviteeForm, SignupForm
from accounts.models import User
from courses import access, invitations, services
from courses.forms import CodeForm
from courses.models import Course, Invitation


@login_not_required
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        if not _may_guess(request):
            return ratelimit.respond_429(request)
        if course := _course_with(request, form.cleaned_data["code"]):
            return redirect("join", course.spaced_code)
        form.add_error(
            "code", _("No course has this code. Check it, or ask your instructor for the new one.")
        )
    return render(request, "courses/enter_code.html", {"form": form})


@login_not_required
@never_cache
@sensitive_post_parameters()
def join(request: HttpRequest, code: str) -> HttpResponse:
    if not _may_guess(request):
        return ratelimit.respond_429(request)
    course = _course_with(request, code)
    if course is None:
        return render(request, "courses/dead_link.html", status=404)
    if access.holds(request.user, course.pk, access.Rank.STUDENT):
        return redirect(course)
    form = SignupForm(request.POST or None) if settings.RQSM_REGISTRATION != "invitation" else None
    return _welcome(request, course, form, lambda user: services.admit(course=course, user=user))


@login_not_required
@never_cache
@sensitive_post_parameters()
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = invitations.standing(Invitation.objects.filter(token=token)).first()
    if found is None:
        return render(request, "courses/dead_link.html", status=404)
    if isinstance(request.user, User) and request.user.email != found.email:
        return render(request, "courses/someone_else.html", {"invitation": found}, status=403)
    holder = User.objects.filter(email=found.email).first()
    form = InviteeForm(request.POST or None, initial={"email": found.email, "name": found.name})
    return _welcome(
        request,
        found.course,
        None if holder and holder.email_confirmed else form,
        lambda user: invitations.accept(invitation=found, user=user),
        invitation=found,
        is_taken=bool(holder),
    )


def _welcome(
    request: HttpRequest,
    course: Course,
    form: SignupForm | InviteeForm | None,
    admit: Callable[[User], None],
    **context: object,
) -> HttpResponse:
    """Admit whoever is signed in, or whoever signs up with the form, if there is one."""
    greeting = _("You have joined %(course)s.") % {"course": course}
    if request.method == "POST" and isinstance(request.user, User):
        admit(request.user)
        messages.success(request, greeting)
        return redirect(course)
    if form and not ratelimit.consume(request, action="signup"):
        return ratelimit.respond_429(request)
    if form and form.is_valid():
        with transaction.atomic():
            user = form.save(request)
            admit(user)
        messages.success(request, greeting)
        return perform_login(request, user, redirect_url=course.get_absolute_url())
    return render(request, "courses/join.html", {"course": course, "form": form, **context})


def _course_with(request: HttpRequest, code: str) -> Course | None:
    """Only wrong codes count towards the limit, since a whole class may share one network address."""
    course = services.course_with_code(code)
    if course is None:
        _may_guess(request, count=True)
    return course


def _may_guess(request: HttpRequest, *, count: bool = False) -> bool:
    guess = copy(request)
    guess.method = "POST"  # allauth lets every GET through, and opening a link is a guess too
    return ratelimit.consume(guess, action="wrong_code", dry_run=not count)

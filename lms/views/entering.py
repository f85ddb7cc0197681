"""From a verified launch to the page that it asks for, in a window of the site's own."""

from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import arrivals
from accounts.models import User
from assessment.models import Check
from courses import access
from courses.access import Rank
from courses.models import Course
from dialogue.sessions.opening import open_session
from lms import launches, services
from lms.forms import LinkForm
from lms.launches import LaunchRefused
from lms.messages import Message
from lms.models import Launch
from lms.targets import Target, targets_in
from lms.views.framed import cookie_for, from_lms, refusal, require_cookie
from syllabus.exceptions import for_student
from syllabus.queries import positions_of

LAST_TICKET = "lti-ticket"


@from_lms
def enter(request: HttpRequest, ticket: str) -> HttpResponse:
    """It takes the handshake's ticket, and either the cookie from its start or a frame's button."""
    by_button = request.method == "POST" and request.headers.get("Sec-Fetch-Site") == "same-origin"
    launch = launches.unfinished().filter(ticket=ticket).first()
    if not launch or not Launch.objects.filter(pk=launch.pk, ticket=ticket).update(ticket=""):
        if by_button and request.session.get(LAST_TICKET) == ticket:
            return redirect("home")
        raise LaunchRefused(_("This launch has already been used."))
    if not by_button:
        require_cookie(request, launch.nonce)
    message, platform = Message.model_validate(launch.message), launch.platform
    arrival = arrivals.Arrival(message.at(platform), platform.name, reverse("lti-land", args=[launch.pk]))
    # A teacher may well have courses here under another address.
    response = arrivals.arrive(request, arrival, ask=message.rank != Rank.STUDENT)
    request.session[LAST_TICKET] = ticket  # The frame's button may be pressed again.
    response.delete_cookie(cookie_for(launch.nonce))
    return response


@login_not_required
@never_cache
def land(request: HttpRequest, pk: int) -> HttpResponse:
    launch, user = launches.unfinished().filter(pk=pk).first(), request.user
    message = Message.model_validate(launch.message) if launch else None
    if not (launch and message and message.rank and isinstance(user, User)):
        return _expired(request)
    if arrivals.account_of(message.at(launch.platform)) != user:
        return _expired(request)
    linked = services.linked_course(launch.platform, message)
    if not linked and message.rank != Rank.INSTRUCTOR:
        return render(request, "lms/not_ready.html")
    if not linked:
        form = LinkForm(
            request.POST or None, user=user, platform=launch.platform, title=message.context_title
        )
        if not form.is_valid():
            return render(request, "lms/link.html", {"form": form, "platform": launch.platform})
        linked = services.link(platform=launch.platform, message=message, user=user, course=form.chosen)
    target = targets_in(linked.course).get(message.target)
    services.let_in(linked=linked, message=message, user=user, rank=message.rank, target=target)
    Launch.objects.filter(pk=pk).update(message=None)
    if not access.rank_of(user, linked.course_id):
        return refusal(request, _("This course is archived, so nobody can join it."), HTTPStatus.FORBIDDEN)
    if message.target and not target:
        messages.warning(request, _("What that link led to is not in this course. Here is the rest."))
    return redirect(_page_for(user, linked.course, target))


def _expired(request: HttpRequest) -> HttpResponse:
    return refusal(request, _("This launch has already been used."), HTTPStatus.NOT_FOUND)


def _page_for(user: User, course: Course, target: Target | None) -> str:
    if target is None:
        return course.get_absolute_url()
    if isinstance(target, Check):
        return target.get_absolute_url()
    is_student = access.rank_of(user, course.pk) == Rank.STUDENT
    is_open = for_student(user.pk, [target])[0].is_open and positions_of(target, target.reading.version.pk)
    if is_student and is_open and not course.archived:
        return open_session(student=user, reading=target.reading, assigned=target).get_absolute_url()
    return f"{course.get_absolute_url()}#assignment-{target.pk}"

"""The pages that an LMS may show in a frame. None of them shows or changes what a cookie gives access to."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from typing import Any

from csp.decorators import csp_replace
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_POST

from courses.access import Rank
from lms import keys, launches, services, targets
from lms.addresses import origin_of
from lms.launches import LaunchRefused
from lms.messages import Message
from lms.models import Platform

INITIATION = ("iss", "client_id", "login_hint", "lti_message_hint", "target_link_uri")
CHOICE_SALT = "lms.views.choice"
TIME_TO_CHOOSE = timedelta(hours=1)

View = Callable[..., HttpResponseBase]


def cookie_for(nonce: str) -> str:
    return f"lti-{nonce}"


def require_cookie(request: HttpRequest, nonce: str) -> None:
    if cookie_for(nonce) not in request.COOKIES:
        raise LaunchRefused(
            _("This launch began in another browser, or cookies are blocked. Open the link in a new window.")
        )


def _is_framed(request: HttpRequest) -> bool:
    return request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")


def refusal(request: HttpRequest, reason: object, status: int = HTTPStatus.BAD_REQUEST) -> HttpResponse:
    return render(request, "lms/refused.html", {"reason": reason}, status=status)


def from_lms(view: View) -> View:
    """Open to any site's frames and forms: the LMS's signature is the only authority here."""

    @login_not_required
    @csrf_exempt
    @never_cache
    @xframe_options_exempt
    @csp_replace({"frame-ancestors": ["*"]})
    @sensitive_post_parameters()
    @wraps(view)
    def explaining_refusals(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            return view(request, **arguments)
        except LaunchRefused as reason:
            return refusal(request, reason)

    return explaining_refusals


@login_not_required
@require_GET
def key_set(request: HttpRequest) -> HttpResponse:
    return JsonResponse(keys.public_key_set())


@from_lms
def login(request: HttpRequest) -> HttpResponse:
    sent = request.POST or request.GET
    initiation = {name: str(sent[name]) for name in INITIATION if name in sent}
    platform = launches.platform_for(initiation)
    # Browsers keep cookies from a frame. Choosing a link needs none, and must stay in the LMS's dialog.
    choosing = initiation.get("target_link_uri", "").startswith(launches.address("lti-choose"))
    url, nonce = launches.begin(platform, initiation)
    if _is_framed(request) and not choosing:
        # The LMS's hint soon expires, so the handshake does not wait for a click.
        return render(
            request, "lms/handshake.html", {"url": url, "cookie": cookie_for(nonce), "initiation": initiation}
        )
    response = redirect(url)
    response.set_cookie(
        cookie_for(nonce),
        "1",
        max_age=launches.HANDSHAKE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


@from_lms
@require_POST
def launch(request: HttpRequest) -> HttpResponse:
    if error := request.POST.get("error"):
        raise LaunchRefused(_("The LMS did not sign you in (%(error).40s).") % {"error": error})
    accepted, message = launches.accept(
        state=request.POST.get("state", ""), id_token=request.POST.get("id_token", "")
    )
    if message.is_deep_linking:
        return _offer_targets(request, accepted.platform, message)
    if message.rank is None:
        reason = _("Only the students and teachers of this course can open it.")
        return refusal(request, reason, HTTPStatus.FORBIDDEN)
    if _is_framed(request):
        require_cookie(request, accepted.nonce)
        return render(request, "lms/new_window.html", {"ticket": accepted.ticket})
    # A form from another site comes without cookies. The request that follows a redirect has them.
    return redirect("lti-enter", accepted.ticket)


def _offer_targets(request: HttpRequest, platform: Platform, message: Message) -> HttpResponse:
    if message.rank not in (Rank.ASSISTANT, Rank.INSTRUCTOR):
        return refusal(request, _("Only the course's teachers can add links."), HTTPStatus.FORBIDDEN)
    if not origin_of(message.return_url):
        raise LaunchRefused(_("The LMS did not say where to send the link."))
    linked = services.linked_course(platform, message)
    context = {
        "linked": linked,
        "targets": targets.targets_in(linked.course) if linked else {},
        "pass": signing.dumps([platform.pk, message.model_dump()], salt=CHOICE_SALT, compress=True),
    }
    return render(request, "lms/choose.html", context)


@from_lms
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    try:
        platform_id, kept = signing.loads(
            request.POST.get("pass", ""), salt=CHOICE_SALT, max_age=TIME_TO_CHOOSE
        )
        platform = Platform.objects.get(pk=platform_id, enabled=True)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise LaunchRefused(_("This list has expired.")) from None
    message, name = Message.model_validate(kept), request.POST.get("target", "")
    linked = services.linked_course(platform, message)
    target = targets.targets_in(linked.course).get(name) if linked else None
    if name and not target:
        raise LaunchRefused(_("That is no longer in the course."))
    answer = targets.deep_link(platform, message, name, target)
    return render(request, "lms/return.html", {"url": message.return_url, "answer": answer})

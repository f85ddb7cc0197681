"""The OpenID Connect handshake of a launch.

pylti1p3's own check of a launch accepts it twice, needs no expiry and allows no difference of clocks,
so the token is checked here.
"""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from urllib.parse import urlencode

import jwt
from django.conf import settings
from django.core import signing
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import ValidationError

from documents.text import storable
from lms import calls
from lms.messages import Message
from lms.models import Launch, Platform

STATE_SALT = "lms.launches.state"
HANDSHAKE = timedelta(minutes=10)
KEPT_FOR = timedelta(hours=1)  # longer than HANDSHAKE, or a nonce could be spent twice
CLOCK_SKEW = timedelta(seconds=60)
SECRET_BYTES = 24


class LaunchRefused(Exception):
    """Its text is shown to whoever launched."""


def address(url_name: str) -> str:
    return settings.RQSM_URL + reverse(url_name)


def platform_for(initiation: Mapping[str, str]) -> Platform:
    platforms = Platform.objects.filter(enabled=True, issuer=storable(initiation.get("iss", "")))
    if client_id := initiation.get("client_id"):
        platforms = platforms.filter(client_id=storable(client_id))
    if len(platforms) != 1:
        raise LaunchRefused(_("This LMS is not registered here. Ask the site's administrator."))
    return platforms[0]


def begin(platform: Platform, initiation: Mapping[str, str]) -> tuple[str, str]:
    """Where to send the browser, and the nonce that the launch must carry. Nothing is stored yet."""
    nonce = secrets.token_hex(SECRET_BYTES)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": address("lti-launch"),
        "state": signing.dumps([platform.pk, nonce], salt=STATE_SALT),
        "nonce": nonce,
    }
    query |= {hint: initiation[hint] for hint in ("login_hint", "lti_message_hint") if hint in initiation}
    return f"{platform.login_url}{'&' if '?' in platform.login_url else '?'}{urlencode(query)}", nonce


def accept(*, state: str, id_token: str) -> tuple[Launch, Message]:
    """Verify a launch and spend its nonce."""
    try:
        platform_id, nonce = signing.loads(state, salt=STATE_SALT, max_age=HANDSHAKE)
        platform = Platform.objects.get(pk=platform_id, enabled=True)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise LaunchRefused(_("This launch did not begin here, or began too long ago.")) from None
    message = _message_in(_verified(id_token, platform, nonce))
    if message.deployment_id not in platform.deployment_ids.split():
        text = _("The deployment %(id)s is not registered here. Ask the site's administrator.")
        raise LaunchRefused(text % {"id": message.deployment_id})
    launch = Launch(platform=platform, nonce=nonce)
    if not message.is_deep_linking:
        launch.ticket, launch.message = secrets.token_hex(SECRET_BYTES), message.model_dump()
    try:
        with transaction.atomic():
            launch.save()
    except IntegrityError:
        raise LaunchRefused(_("This launch has already been used.")) from None
    return launch, message


def _verified(id_token: str, platform: Platform, nonce: str) -> dict[str, object]:
    try:
        key = calls.public_key(platform, jwt.get_unverified_header(id_token).get("kid"))
        if key is None:
            raise jwt.InvalidSignatureError
        claims = jwt.decode(
            id_token,
            key,
            algorithms=["RS256"],
            issuer=platform.issuer,
            audience=platform.client_id,
            leeway=CLOCK_SKEW,
            options={"require": ["exp", "iat", "nonce"]},
        )
    except calls.CallFailed as failure:
        raise LaunchRefused(_("The LMS's keys could not be fetched. %(why)s") % {"why": failure}) from None
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        raise LaunchRefused(_("This launch has expired, or the LMS's clock is wrong.")) from None
    except jwt.PyJWTError:
        raise LaunchRefused(_("This launch was not signed by the LMS for this site.")) from None
    if claims["nonce"] != nonce or claims.get("azp", platform.client_id) != platform.client_id:
        raise LaunchRefused(_("This launch answers another request."))
    return claims


def _message_in(claims: dict[str, object]) -> Message:
    try:
        return Message.model_validate(claims, by_name=False)
    except ValidationError as error:
        lacking = ", ".join(str(fault["loc"][0]).rpartition("/")[2] for fault in error.errors())
        text = _("A launch must come from a person in a course. This one lacks a usable: %(claims)s.")
        raise LaunchRefused(text % {"claims": lacking}) from None


def unfinished() -> QuerySet[Launch]:
    recent = Launch.objects.filter(created_at__gt=timezone.now() - KEPT_FOR, platform__enabled=True)
    return recent.filter(message__isnull=False).select_related("platform")


def forget_old() -> None:
    Launch.objects.filter(created_at__lte=timezone.now() - KEPT_FOR).delete()

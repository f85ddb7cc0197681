"""Who is at the other end of a socket."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, parse_cookie

from accounts import tokens
from courses.access import Visitor


def user_of(scope: dict[str, Any]) -> Visitor:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if (secret := tokens.bearer_in(headers.get("authorization", ""))) is not None:
        return tokens.user_with(secret) or AnonymousUser()
    if not is_own_page(headers):
        return AnonymousUser()
    key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    return auth.get_user(request)


def is_own_page(headers: dict[str, str]) -> bool:
    """A browser sends the cookie whichever page opens the socket, even one on another port."""
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return origin.partition("://")[2] == headers.get("host")

"""Show and read every date in the user's own time zone."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.models import User

COOKIE = "time_zone"  # set by static/js/site.js


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"Factory", "localtime"})


def zone_for(request: HttpRequest) -> str | None:
    """The user's preference. One who has none yet takes their browser's."""
    user, detected = request.user, request.COOKIES.get(COOKIE, "")
    if not isinstance(user, User):
        return None
    if not user.time_zone and detected in known_zones():
        user.time_zone = detected
        user.save(update_fields=["time_zone"])
    return user.time_zone if user.time_zone in known_zones() else None


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def in_users_zone(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_for(request)):
            return get_response(request)

    return in_users_zone

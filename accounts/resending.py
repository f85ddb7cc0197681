"""Make a form that creates something safe to send twice."""

import hashlib
import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from redis import RedisError

View = Callable[..., HttpResponse]

UNDER_WAY = ""
LONGEST_SECONDS, REMEMBERED_SECONDS, POLL_SECONDS = 120, 60, 0.05


def once(view: View) -> View:
    """A repeat of a POST that led somewhere leads there too, and the view is not run again.

    Django masks the CSRF token afresh for each page, so the same data from another page is no repeat.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        files = [(file.name, file.size) for _, each in request.FILES.lists() for file in each]
        sent = (request.user.pk, request.get_full_path(), sorted(request.POST.lists()), files)
        key = f"sent-{hashlib.sha256(ascii(sent).encode()).hexdigest()}"
        # Without Redis a click may count twice, which is better than that nobody can study.
        with suppress(RedisError):
            while not cache.add(key, UNDER_WAY, LONGEST_SECONDS):
                if location := cache.get(key):
                    return HttpResponseRedirect(location)
                time.sleep(POLL_SECONDS)
        location = None
        try:
            response = view(request, *args, **kwargs)
            location = response.get("Location")
            return response
        finally:
            with suppress(RedisError):
                cache.set(key, location, REMEMBERED_SECONDS if location else 0)

    return guarded

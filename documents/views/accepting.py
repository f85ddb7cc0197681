"""Show what a change to a reading would do to its assignments, before it is made."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from documents.models import Reading, ReadingVersion
from documents.versions import Unaccepted, digest_of


def if_accepted(request: HttpRequest, make: Callable[[], ReadingVersion]) -> ReadingVersion:
    """Raises `Unaccepted` unless the request comes from the page that showed these very changes."""
    try:
        return make()
    except Unaccepted as held:
        if request.POST.get("accepted") != digest_of(held.changes):
            raise
        return held.accept()


def changes_page(request: HttpRequest, reading: Reading, changes: list[object]) -> HttpResponse:
    """Its button sends the request again."""
    sent = [
        (name, value)
        for name, value in request.POST.items()
        if name not in ("accepted", "csrfmiddlewaretoken")
    ]
    context = {"reading": reading, "changes": changes, "sent": [*sent, ("accepted", digest_of(changes))]}
    return render(request, "documents/changes.html", context)

"""When a request came. Deadlines go by that, however long it then waits for a thread or a lock."""

from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

RECEIVED = "rqsm.received"  # in the ASGI scope: when the last of the body came


def received_at(request: HttpRequest) -> datetime:
    return getattr(request, "scope", {}).get(RECEIVED) or timezone.now()

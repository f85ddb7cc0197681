"""What /healthz reports: the database, the broker and the workers."""

import threading
from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from rqsm_site.celery import QUEUES, app, pulse_key

# Set by `rqsm demo` until its course is ready.
seeding = threading.Event()


def database_answers() -> bool:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        return cursor.fetchone() == (1,)


def broker_answers() -> bool:
    with app.connection_for_write(connect_timeout=2) as broker:
        return bool(broker.ensure_connection(max_retries=0).connected)


def workers_answer() -> bool:
    return len(cache.get_many([pulse_key(queue) for queue in QUEUES])) == len(QUEUES)


def condition(probe: Callable[[], bool]) -> str:
    try:
        return "ok" if probe() else "down"
    except Exception:  # Each driver has errors of its own, and any of them means the same here.
        return "down"


@login_not_required
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {
        "database": condition(database_answers),
        "broker": condition(broker_answers),
        "workers": condition(workers_answer),
    }
    status = "down" if "down" in parts.values() else "seeding" if seeding.is_set() else "ok"
    return JsonResponse({"status": status, **parts}, status=200 if status == "ok" else 503)

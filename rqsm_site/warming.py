"""Load at start what the first student would otherwise wait for, and make the others wait for too."""

import gc
import logging
import threading
from collections.abc import Callable

from django.conf import settings
from django.db import connection
from django.template.loader import get_template
from django.urls import reverse

from dialogue import speaking
from dialogue.engine.state import Cue, Kind, Reason
from dialogue.listening import intent
from dialogue.live import Live
from dialogue.models import Session
from documents.retrieval import index_of
from inference.entailment import load_entailment
from rqsm_site import priority

LATEST_SESSIONS = 200
MOST_READINGS = 8

logger = logging.getLogger(__name__)


def start(*steps: Callable[[], None]) -> None:
    def run() -> None:
        for step in steps:
            try:
                step()
            except Exception:
                logger.exception("Could not warm up. `rqsm doctor` says more.")
        connection.close()
        # A full collection stops every thread, for as long as it takes to visit all that is loaded by now.
        gc.collect()
        gc.freeze()
        logger.info("Warmed up")

    threading.Thread(target=run, name="warm-up", daemon=True).start()


def sockets() -> None:
    intent.warm_up()
    reverse("home")  # imports every view
    get_template("dialogue/status.html")
    if settings.RQSM_LLM_BASE_URL:
        import openai.resources.chat  # noqa: F401


def readings() -> None:
    """Those in use: after a restart, all their students come back at once."""
    latest = Session.objects.order_by("-pk").values_list("reading_version", "pk")[:LATEST_SESSIONS]
    for session_id in list(dict(latest).values())[:MOST_READINGS]:
        live = Live.load(session_id)
        place = live.state.place
        speaking.quote(live, Cue(0, Kind.TURN, place.queue[0], place.unit, Reason.QUEUE))
        index_of(live.reading)


def entailment() -> None:
    """Importing torch keeps the interpreter busy for seconds."""
    if not settings.REDIS_URL:
        priority.yield_to_students(["live"])
    load_entailment(settings.RQSM_ENTAILMENT_MODEL).judge([("Yes.", "Yes.")])

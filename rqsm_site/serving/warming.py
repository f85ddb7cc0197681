"""Load at start what the first student would otherwise wait for, and make the others wait for too."""

import gc
import logging
import threading
from collections.abc import Callable
from dataclasses import replace

from django.conf import settings
from django.db import connection
from django.urls import reverse

from courses.models import Course
from dialogue.engine import events
from dialogue.engine.state import Cue, Kind, Message, Reason
from dialogue.floor import analysis, hearing
from dialogue.floor.scenes import scene_of
from dialogue.floor.steps import Steps
from dialogue.models import Session
from dialogue.realtime import frames
from dialogue.sessions.live import LiveSession
from dialogue.understanding import classifier
from dialogue.understanding import wording as listening_wording
from dialogue.voices.phrases import phrases_for
from inference.encoder import load_encoder
from inference.entailment import careful_counterpart, load_entailment
from inference.purposes import expected
from inference.reranker import load_reranker
from rqsm_site.serving import priority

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
    classifier.warm_up()
    load_reranker().scores("Why?", ["Because."])
    reverse("home")  # imports every view
    for language in {settings.LANGUAGE_CODE, *Course.objects.values_list("language", flat=True).distinct()}:
        listening_wording.wording_for(language)
        phrases_for(language)
    if expected():
        import openai.resources.chat  # noqa: F401


def analyses() -> None:
    for live in _one_session_a_reading():
        analysis.analyse(live.reading)
        load_encoder(live.reading.encoder).encode([live.reading.title])


def readings() -> None:
    for live in _one_session_a_reading():
        _rehearse(live)


def _one_session_a_reading() -> list[LiveSession]:
    """Of those in use: after a restart, all their students come back at once."""
    latest = Session.objects.order_by("-pk").values_list("reading_version", "pk")[:LATEST_SESSIONS]
    return [LiveSession.load(session_id) for session_id in list(dict(latest).values())[:MOST_READINGS]]


def _rehearse(live: LiveSession) -> None:
    """Find and render the words of a turn and a reply, and log neither."""
    analysis.analyse(live.reading)
    question = Message(0, f"What is {live.reading.title}?")
    heard, _ = hearing.as_written(live, question)
    turns = [
        Cue(0, Kind.TURN, role, live.state.unit, Reason.QUEUE, panel=live.state.setup.panel)
        for role in live.state.place.queue
    ]
    reply = replace(
        turns[0], kind=Kind.REPLY, message=question, intent=heard.intent, understanding=heard.understanding
    )
    for cue in (*turns, reply):
        steps = Steps(cue, scene_of(live))
        said: list[events.Event] = [events.MessageSent(question.text), steps.spoke(steps.words())]
        frames.update_frame(live, list(enumerate(said, start=live.state.number + 1)))


def entailment() -> None:
    """Importing torch keeps the interpreter busy for seconds."""
    if not settings.REDIS_URL:
        priority.yield_to_students(["live"])
    load_entailment(settings.RQSM_ENTAILMENT_MODEL).judge([("Yes.", "Yes.")])


def verdicts() -> None:
    load_entailment(careful_counterpart(settings.RQSM_ENTAILMENT_MODEL)).judge([("Yes.", "Yes.")])

"""Read from the database what the four steps are given."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

from dialogue.evidence.verdicts import SmallModels
from dialogue.sessions import queries
from dialogue.sessions.live import LiveSession
from dialogue.understanding.memo import MEMO
from dialogue.understanding.scene import Scene

REMEMBERED = 20  # turns and replies that the tutors avoid repeating

# Turns a function that uses the database into one that can be awaited.
Threading = Callable[[Callable[..., Any]], Callable[..., Awaitable[Any]]]


def scene_of(live: LiveSession) -> Scene:
    state = live.state
    return Scene(
        live.reading,
        live.reading.units[state.unit],
        live.panel,
        live.session.course.language,
        queries.history(live, last=max(REMEMBERED, live.panel.tuning.context_turns)),
        MEMO.validate_python(state.memo),
        state.mode,
    )


def small_models() -> SmallModels:
    return SmallModels(settings.RQSM_ENTAILMENT_MODEL, settings.RQSM_MULTILINGUAL_ENCODER)

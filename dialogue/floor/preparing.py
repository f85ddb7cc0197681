"""Write the prepared turns that are wanted, the soonest needed first."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from background import leases
from courses.models import Course
from dialogue.engine.state import Pace
from dialogue.floor.flags import list_contradiction
from dialogue.floor.prepared import ClassTurns, Status
from dialogue.floor.provider import class_payer
from dialogue.floor.steps import GENERATIVE, VOICE_FAILED, WITHHELD, Steps
from dialogue.models import PreparedTurn
from dialogue.understanding.memo import Memo
from dialogue.voices.speech import Speech
from inference.chat import ChatFailure, Outcome
from inference.chat.call import PASSING
from inference.purposes import Purpose, engage
from roles.queries import default_panel_for, queues_for
from syllabus.upcoming import upcoming

CLAIM = timedelta(minutes=3)
WAIT_SECONDS = 45
ABOUT_TO_BE_REACHED = timedelta(minutes=5)

logger = logging.getLogger(__name__)


def want(turns: ClassTurns, units: Sequence[int], pace: Pace, first_at: datetime) -> None:
    queues = queues_for(turns.panel_version_id, turns.reading_version_id)
    count = pace.turns(len(turns.panel.roles))
    turns.want([(unit, score.role) for unit in units for score in queues[unit][:count]], first_at)


def want_assigned() -> None:
    for assigned, units, first_at in upcoming():
        course, version_id = assigned.reading.course, assigned.reading.current_version_id
        panel = (
            assigned.panel if assigned.panel and not assigned.panel.retired else default_panel_for(course.pk)
        )
        assert version_id and panel.current_version_id
        want(ClassTurns(course, version_id, panel.current_version_id), units, Pace(assigned.pace), first_at)


def unwritten() -> QuerySet[PreparedTurn]:
    return leases.unheld(PreparedTurn.objects.filter(status=Status.WANTED))


def write_next() -> bool:
    """Returns whether to go on at once. One is written at a time, as the built-in model can do no more."""
    now = timezone.now()
    turn = unwritten().select_related("course").order_by("needed_at", "pk").first()
    if not turn or leases.held(PreparedTurn.objects.filter(status=Status.WANTED)).exists():
        return False
    if not leases.claim(PreparedTurn.objects.filter(pk=turn.pk, status=Status.WANTED), CLAIM):
        return False
    row, turns = PreparedTurn.objects.filter(pk=turn.pk, status=Status.WANTED), ClassTurns.holding(turn)
    if turns.recipe(turn.role) != turn.recipe:
        row.delete()  # The site's model or the course's language has changed since it was wanted.
        return True
    purpose = Purpose.PREPARE if turn.needed_at <= now + ABOUT_TO_BE_REACHED else Purpose.PREPARE_AHEAD
    try:
        steps = turns.steps(turns.cue_for(turn), Memo())
        asyncio.run(_write(steps, purpose, turn.course))
    except ChatFailure as failure:
        if failure.outcome in PASSING:
            row.update(held_until=None)
            return failure.outcome == Outcome.PREEMPTED
        # Not tried again here: the first student who needs it has it written, and the class keeps that.
        row.update(status=Status.FAILED, failure=failure.reason, held_until=None)
        return False
    except Exception:
        # Still wanted, it would be first in line for ever.
        logger.exception("Could not write prepared turn %s", turn.pk)
        row.update(status=Status.FAILED, failure=VOICE_FAILED, held_until=None)
        return True
    _store(turn, steps)
    return True


async def _write(steps: Steps, purpose: Purpose, course: Course) -> None:
    async def to_nobody(speech: Speech) -> None:
        """No student is waiting for it."""

    async with engage(purpose, class_payer(course), wait=WAIT_SECONDS) as model:
        await steps.write(model, to_nobody)


def _store(turn: PreparedTurn, steps: Steps) -> None:
    words = steps.words()
    if words.voice == GENERATIVE and not words.fallback:
        ClassTurns.holding(turn).keep(steps.cue.unit, turn.role, words.speech)
    else:
        wanted = PreparedTurn.objects.filter(pk=turn.pk, status=Status.WANTED)
        wanted.update(status=Status.FAILED, failure=words.fallback or WITHHELD, held_until=None)
    if steps.writing and steps.writing.contradiction:
        name = steps.scene.panel.role(turn.role).name
        list_contradiction(*steps.writing.contradiction, turn.reading_version.reading_id, name)

"""The panel's answer in a thread. It takes the same four steps as any message."""

import asyncio
import logging
from datetime import timedelta
from functools import partial

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from accounts.queries import consent_of, current_provider
from background import leases
from dialogue.engine.events import MessageSent
from dialogue.engine.meaning import Act
from dialogue.floor import trial
from dialogue.floor.provider import class_payer
from dialogue.floor.staff import staff_on
from dialogue.floor.steps import Steps, Words
from dialogue.sessions import log
from dialogue.understanding.scene import Scene
from dialogue.voices.speech import Speech
from documents.queries import text_of
from inference.chat import ChatFailure
from inference.purposes import Purpose, available, engage
from margins import live
from margins.models import Post, Thread
from roles.queries import default_panel_for, spec_of
from syllabus.opening import closed_to_anyone, closed_units

CLAIM = timedelta(minutes=5)
WAIT_SECONDS = 30.0

logger = logging.getLogger(__name__)


def answer(thread_id: int) -> int | None:
    """One of a person's questions is answered at a time. Returns their next."""
    row, now = Thread.objects.filter(pk=thread_id), timezone.now()
    asker = Post.objects.filter(thread=thread_id, opens=True).values("author")
    theirs = Thread.objects.filter(panel_asked=True, posts__opens=True, posts__author__in=asker)
    if leases.held(theirs).exists() or not leases.claim(row.filter(panel_due_at__lte=now), CLAIM):
        return None
    asked = Post.objects.filter(
        thread=thread_id, opens=True, hidden=False, deleted=False, thread__reading__course__archived=False
    )
    question = asked.select_related("author", "thread__reading__course").first()
    try:
        post = question and _answer_to(question)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # Still due, it would hold up its asker's other questions for ever. It stays in the staff's inbox.
        logger.exception("The panel could not answer thread %s.", thread_id)
        post = None
    with transaction.atomic():
        row.update(held_until=None)
        if row.exclude(panel_due_at=None).update(panel_due_at=None, panel_asked=False) and post:
            post.save()
            transaction.on_commit(partial(live.announce, post.thread))
    return theirs.order_by("panel_due_at").values_list("pk", flat=True).first()


def _answer_to(question: Post) -> Post | None:
    thread, reading, course = question.thread, question.thread.reading, question.thread.reading.course
    assert question.author
    whole = text_of(reading.version.pk)
    closed = {
        *(closed_to_anyone(reading) if thread.is_shared else closed_units(question.author, reading.version))
    }
    if not (sentence := whole.anchored.get(thread.anchor)):
        return None
    text = text_of(reading.version.pk, closed - {sentence.unit})
    panel = spec_of(default_panel_for(course.pk).current_version_id or 0, course.language)
    scene = Scene(
        text,
        text.units[sentence.unit],
        panel,
        course.language,
        staff=staff_on(reading.pk, text, is_asked=True),
    )
    heard = trial.heard_in(scene, MessageSent(question.text, selection=thread.quote))
    if not heard[0].understanding.questions and heard[0].understanding.act not in (
        Act.REQUEST,
        Act.VIEW,
        Act.COURSE,
    ):
        heard = trial.heard_in(scene, MessageSent(question.text, selection=thread.quote, act=Act.QUESTION))
    steps = trial.planned(*heard, redacted=course.redact)
    host = current_provider()
    consented = bool(host and consent_of(question.author.pk, host))
    has_model = steps.has_work_for_a_model and available(consented=consented)
    words = asyncio.run(_worded(steps, thread, consented)) if has_model else steps.words()
    # In a thread nobody is waiting for the student's reply to a question of the tutor's.
    speech = Speech(
        tuple(part for part in words.speech.parts if not part.text or part.text != steps.quoting.question)
    )
    return Post(
        thread=thread,
        voice=Post.Voice.PANEL,
        role=panel.role(steps.cue.role).name,
        text=speech.text,
        parts=list(log.dump_speech(speech)),
        covered=steps.move.covered,
    )


async def _worded(steps: Steps, thread: Thread, consented: bool) -> Words:
    async def to_nobody(speech: Speech) -> None:
        """It is posted once it is whole."""

    purpose = Purpose.SPEAK if thread.panel_asked else Purpose.PREPARE
    try:
        async with engage(
            purpose, class_payer(thread.reading.course), consented=consented, wait=WAIT_SECONDS
        ) as model:
            await steps.judge(model)
            await steps.write(model, to_nobody)
    except ChatFailure as failure:
        return steps.words(failure.reason)
    return steps.words()

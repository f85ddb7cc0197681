"""Find the words for a session's cue: the class's prepared turn, a model's now, or the reading's own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from django.db import Error

from courses.models import Course
from dialogue.engine.events import Spoke
from dialogue.engine.meaning import Act
from dialogue.engine.reactions import may_react
from dialogue.engine.state import PANEL, Cue, Kind, Reason
from dialogue.evidence.reasons_to_react import reasons_to_react
from dialogue.floor import flags
from dialogue.floor.prepared import ClassTurns
from dialogue.floor.provider import class_payer, has_consented, student_payer
from dialogue.floor.records import record_for
from dialogue.floor.scenes import scene_of
from dialogue.floor.staff import staff_for
from dialogue.floor.steps import GENERATIVE, NOT_CHECKED, OTHER_LANGUAGE, PREPARED, WITHHELD, Steps, Words
from dialogue.models import Note, PreparedTurn
from dialogue.sessions import notebook
from dialogue.sessions.choices import context_for
from dialogue.sessions.live import LiveSession
from dialogue.understanding.memo import MEMO
from dialogue.understanding.requests import Constraint, merged
from dialogue.voices.generative import source_of
from dialogue.voices.speech import Speech
from documents.text import count_words
from inference.chat import ChatFailure, Outcome
from inference.purposes import Purpose, available, engage, expected
from inference.usage import Payer

WAIT_SECONDS = 5.0  # for the model to take it up
FIRST_WORDS_SECONDS = 18.0  # that wait and the search included
LEAST_WAIT_SECONDS = 0.5
PATIENT_SECONDS = 120.0
WARMING_WAIT_SECONDS = 15.0
PASSING = (Outcome.BUSY, Outcome.TIMED_OUT, Outcome.NOT_READY)
# To word these again would not repeat a hint or a verdict.
RETRIED_ACTS = (Act.QUESTION, Act.FOLLOW_UP, Act.VIEW, Act.REQUEST, Act.OVERVIEW)

logger = logging.getLogger(__name__)


@dataclass
class Speaking:
    live: LiveSession
    steps: Steps
    payer: Payer
    consented: bool
    is_shared: bool = False  # what is written is kept for the class
    ready: Words | None = None  # no model is needed, or none can be had

    @classmethod
    def of(cls, live: LiveSession, cue: Cue) -> "Speaking":
        session, notes = live.session, notebook.notes_of(live.session)
        constraint = notebook.standing_constraint(live, notes)
        constraint = merged(constraint, Constraint(**cue.work.constraint)) if cue.work else constraint
        scene = replace(
            scene_of(live),
            unit=live.reading.units[cue.unit],
            mode=cue.mode,
            constraint=constraint,
            staff=staff_for(live, cue),
        )
        if cue.message and cue.message.again is not None:  # It stands in place of the reply that was quoted.
            scene = replace(scene, history=scene.history[:-1])
        consented = has_consented(session)
        # The built-in model is too slow to write the walk again for each student who has spoken.
        is_personal = bool(constraint) or (consented and (bool(notes) or not cue.shared))
        if (
            _is_class_turn(live, cue)
            and not is_personal
            and (shared := cls._shared(live, cue, scene.staff.corrected))
        ):
            return shared
        steps = Steps(
            cue,
            scene,
            record_for(live, cue),
            live.state.seminar.table,
            [note.text for note in notes if note.kind != Note.Kind.CONSTRAINT],
            session.course.redact,
            consented and context_for(session.course, session.student_id) == Course.Context.WHOLE,
        )
        needs_model = steps.has_work_for_a_model and available(consented=consented)
        payer = student_payer(session, cue.mode)
        return cls(live, steps, payer, consented, ready=None if needs_model else steps.words())

    @classmethod
    def _shared(cls, live: LiveSession, cue: Cue, corrected: frozenset[str]) -> "Speaking | None":
        """It holds no word of the student's, so it needs no consent."""
        turns = ClassTurns.of(live)
        row = turns.candidates(cue.unit, cue.role).first() if expected() else None
        is_ready = row and row.status == PreparedTurn.Status.READY
        if not is_ready and not available():
            return None
        steps = turns.steps(cue, MEMO.validate_python(live.state.memo))
        ready = Words(turns.speech_of(row), PREPARED) if row and is_ready else None
        used = [each.id for each in steps.move.sentences] + [
            each.sentence for each in (ready.speech.citations if ready else ())
        ]
        if not all(id_ in live.reading.sentences and id_ not in corrected for id_ in used):
            return None  # It borrows from a part that has not opened, or rests on an error.
        if row and not ready and row.failure in (WITHHELD, OTHER_LANGUAGE):  # It would write the same again.
            ready = steps.words()
        return cls(live, steps, class_payer(live.session.course), consented=True, is_shared=True, ready=ready)

    async def with_model(
        self, show: Callable[[Speech], Awaitable[None]], *, patient: bool, began: float
    ) -> Words:
        """The passage is shown at once, and the words as they pass. `began` is by the loop's clock."""
        steps = self.steps
        if steps.cue.understanding.act != Act.ANSWER:  # Its passage may be the answer.
            await show(Speech(source_of(steps.move)))
        left = began + FIRST_WORDS_SECONDS - asyncio.get_running_loop().time()
        wait = PATIENT_SECONDS if patient else min(WAIT_SECONDS, max(left, LEAST_WAIT_SECONDS))
        try:
            async with (
                asyncio.timeout(None) as deadline,
                engage(Purpose.SPEAK, self.payer, consented=self.consented, wait=wait) as model,
            ):

                async def show_words(speech: Speech) -> None:
                    deadline.reschedule(None)
                    await show(speech)

                if model.is_built_in and not patient:
                    deadline.reschedule(began + FIRST_WORDS_SECONDS)
                await steps.judge(model)
                await steps.write(model, show_words)
        except TimeoutError:
            return self.gave_up(ChatFailure(Outcome.BUSY))
        except ChatFailure as failure:
            return self.gave_up(failure)
        except Error:
            raise
        except Exception:
            logger.exception("Could not check a model's words in session %s", self.live.session.pk)
            return steps.words(NOT_CHECKED)
        return steps.words()

    def gave_up(self, failure: ChatFailure) -> Words:
        cue, words = self.steps.cue, self.steps.words(failure.reason)
        is_repeatable = cue.reason not in (Reason.OPENS_MODE, Reason.SECOND_OF_TWO) and not cue.moved
        is_repeatable &= cue.mode == PANEL or cue.understanding.act in (Act.QUESTION, Act.FOLLOW_UP)
        may_retry = cue.kind == Kind.REPLY and is_repeatable and cue.understanding.act in RETRIED_ACTS
        return replace(words, may_retry=may_retry and failure.outcome in PASSING)

    def finish(self, words: Words) -> Spoke:
        live, steps, cue = self.live, self.steps, self.steps.cue
        if self.is_shared and words.voice == GENERATIVE and not words.cut and not words.fallback:
            ClassTurns.of(live).keep(cue.unit, cue.role, words.speech)
        if steps.writing and steps.writing.contradiction:
            flags.list_contradiction(
                *steps.writing.contradiction,
                live.session.reading_id,
                live.speaker_of(cue).name,
                session=live.session,
            )
        spoke = steps.spoke(words)
        if live.state.detour and (cue.mode == PANEL or words.cut):
            return replace(spoke, memo=None)  # The mode's question stays as it was.
        if words.cut or not may_react(live.state, cue):
            return spoke
        cited = [citation.sentence for citation in words.speech.citations]
        return replace(
            spoke,
            grounds=reasons_to_react(
                cue.role, cited, count_words(words.speech.text), steps.scene, live.state
            ),
        )

    async def warm(self) -> None:
        """Have the built-in model read the passage in view, which a request for help would be about."""
        try:
            async with engage(
                Purpose.PREPARE_AHEAD, None, consented=False, wait=WARMING_WAIT_SECONDS
            ) as model:
                await model.warm(self.steps.prompter(model).messages(self.steps.move.sentences))
        except ChatFailure:
            pass


def _is_class_turn(live: LiveSession, cue: Cue) -> bool:
    """A private reading has no class."""
    is_queued = cue.kind == Kind.TURN and cue.reason in (Reason.QUEUE, Reason.REORDERED)
    return is_queued and not cue.sharpness and not live.session.reading.private_to_id

"""Turn a session's events into the student's progress with the text."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone

from dialogue.engine import events
from dialogue.engine.meaning import Act
from dialogue.engine.state import PANEL, State
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from dialogue.understanding.memo import MEMO
from documents.text import UnitText
from syllabus import aims, recording

NOT_BY_THE_STUDENT = (events.MessageHeard, events.Spoke, events.ContradictionFound)


def on_event_appended(*, live: LiveSession, event: events.Event, before: State, **_hook: Any) -> None:
    session, state = live.session, live.state
    if session.rehearsal or session.parent_id:
        return
    act = event.understanding.act if isinstance(event, events.MessageHeard) else None
    if (is_answer := act == Act.ANSWER) or act == Act.VIEW:
        _note_answer(live, before, is_answer=is_answer)
    # A mode's turns are no part of the walk, so there an answer covers the unit.
    answered = [before.unit] if is_answer and before.mode != PANEL else []
    has_moved = answered or (state.covered, state.skipped) != (before.covered, before.skipped)
    if isinstance(event, NOT_BY_THE_STUDENT) and not has_moved:
        return

    def among(positions: Iterable[int], but: Iterable[int]) -> list[UnitText]:
        return [live.reading.units[position] for position in {*positions} - {*but}]

    # A discussion skips all but its excerpt, by no choice of the student's.
    was_skipped, is_skipped = (
        (before.skipped, state.skipped) if session.kind == Session.Kind.STUDY else ((), ())
    )
    recording.note_step(
        student_id=session.student_id,
        reading_id=session.reading_id,
        now=timezone.now(),
        was_at=None if isinstance(event, events.Started) else live.reading.units[before.unit],
        covered=[*among(state.covered, before.covered), *among(answered, ())],
        skipped=among(is_skipped, was_skipped),
        taken_up=among(was_skipped, is_skipped),
    )


@transaction.atomic
def note_leaving(live: LiveSession) -> None:
    """The time on the last unit would otherwise count only at a step that may never come."""
    session, unit = live.session, live.reading.units[live.state.unit]
    if not (session.rehearsal or session.parent_id):
        recording.note_step(
            student_id=session.student_id, reading_id=session.reading_id, now=timezone.now(), was_at=unit
        )


def _note_answer(live: LiveSession, before: State, *, is_answer: bool) -> None:
    memo = MEMO.validate_python(before.memo)
    if is_answer and memo.point and memo.point.guiding:
        aims.save_answer(
            question_id=memo.point.guiding,
            student_id=live.session.student_id,
            words=before.inbox[0].text,
            now=timezone.now(),
            adds=True,
        )
    if memo.point and (on := live.reading.sentences.get(memo.point.evidence[0])):
        recording.note_answer(
            student_id=live.session.student_id,
            reading_id=live.session.reading_id,
            now=timezone.now(),
            text=live.reading,
            on=on,
            answer=before.inbox[0].text,
            asked=memo.asked,
        )

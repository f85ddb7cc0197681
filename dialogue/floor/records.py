"""Gather what a tutor needs to know of the session, and of the student's misses and earlier work."""

from dataclasses import replace
from statistics import fmean

from assessment.models import Answer, Attempt
from assessment.queries import misses_of, shown_answers
from assessment.secrecy import Reserve, unclosed_checks
from dialogue.engine import queue
from dialogue.engine.state import PANEL, Cue, Reason
from dialogue.models import Event, Session
from dialogue.moves.record import Miss, Past, Record, Result
from dialogue.sessions import queries
from dialogue.sessions.discussions import evidence_for
from dialogue.sessions.live import LiveSession
from documents.text import ReadingText
from syllabus.coverage import walked_by
from syllabus.outline import parts_of

RECENT_ATTEMPTS = LOOKED_BACK = 20
# In the middle of studying, the other modes are about the unit in view.
AIMED_AT_MISSES = ("quiz", "review")


def record_for(live: LiveSession, cue: Cue) -> Record:
    session, state = live.session, live.state
    record = Record(tuple(live.scope), state.covered, is_excerpt=bool(session.excerpt))
    if cue.reason == Reason.TAKES_OVER:
        return replace(record, brought=_open_question(session, cue))
    if cue.mode == PANEL:
        return record
    attempts = _earlier_answers(session) if cue.mode in AIMED_AT_MISSES else []
    answers = _discussed(session) if session.attempt else _still_missed(attempts)
    misses = filter(None, (_as_miss(answer, live.reading) for answer in answers))
    return replace(
        record,
        misses=tuple(
            miss for miss in misses if live.reading.sentences[miss.evidence[0]].unit in record.units
        ),
        past=_past(live, attempts) if cue.mode == "review" else Past(),
        examined=Reserve.of(unclosed_checks(session.student_id, session.course_id)).sentences,
        resumes=state.place.unit if queue.waiting(state) else None if state.ended else queue.next_unit(state),
        follows_check=bool(session.attempt_id),
    )


def _open_question(session: Session, now: Cue) -> str:
    """The student's latest on the topic at hand."""
    cues = (spoke.cue for spoke in reversed(queries.spoken(session, last=LOOKED_BACK)))
    asked = (cue.message for cue in cues if cue.topic == now.topic and cue.understanding.questions)
    return next((message.text for message in asked if message), "")


def _discussed(session: Session) -> list[Answer]:
    assert session.attempt
    if session.answer_id:
        return [answer for answer in shown_answers(session.attempt) if answer.pk == session.answer_id]
    return [answer for answer in misses_of(session.attempt) if answer.reading_id == session.reading_id]


def _earlier_answers(session: Session) -> list[list[Answer]]:
    """The marked answers on this reading that the student may see, by attempt, oldest first."""
    attempts = Attempt.objects.filter(student=session.student_id, answers__reading=session.reading_id)
    recent = attempts.exclude(submitted_at=None).distinct().order_by("-submitted_at")[:RECENT_ATTEMPTS]
    shown = (
        [
            answer
            for answer in shown_answers(attempt)
            if answer.reading_id == session.reading_id and answer.is_telling
        ]
        for attempt in reversed(recent)
    )
    return [answers for answers in shown if answers]


def _still_missed(attempts: list[list[Answer]]) -> list[Answer]:
    latest = {answer.question_id: answer for answers in attempts for answer in answers}
    return [answer for answer in latest.values() if answer.is_miss]


def _as_miss(answer: Answer, reading: ReadingText) -> Miss | None:
    evidence = tuple(sentence.id for sentence in evidence_for(answer, reading))
    if not evidence:
        return None
    return Miss(
        prompt=answer.prompt,
        response=answer.response,
        model_answer=answer.model_answer,
        evidence=evidence,
        feedback=answer.feedback_text,
        options=tuple(answer.options.values()),
        right=answer.options.get(answer.asked["key"], ""),
        was_right=answer.score is not None and not answer.is_miss,
    )


def _past(live: LiveSession, attempts: list[list[Answer]]) -> Past:
    session = live.session
    positions = {unit.id: unit.position for unit in live.reading.units}
    # Positions mean the same only within one version of the reading.
    sessions = Session.objects.filter(
        student=session.student_id, reading_version=session.reading_version_id, parent=None
    )
    requests = Event.objects.filter(
        session__in=sessions, kind="Spoke", data__cue__intent="clarification", data__cue__mode=PANEL
    )
    checks = [answers for answers in attempts if answers[0].attempt.kind != Attempt.Kind.SECTION]
    return Past(
        scores=tuple(fmean(answer.score or 0 for answer in answers) for answers in checks),
        results=tuple(
            Result(positions[answer.unit], answer.dimension, answer.is_miss)
            for answers in attempts
            for answer in answers
            if answer.unit in positions
        ),
        covered=frozenset(
            walked_by(session.student_id, session.reading_id).covered_among(parts_of(live.reading.units))
        ),
        confusions=tuple(requests.values_list("data__cue__unit", flat=True)),
    )

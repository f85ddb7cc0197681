"""Gather what a mode's lead needs to know: the session's scope, and the student's misses and earlier work."""

from statistics import fmean

from assessment.models import Answer, Attempt
from assessment.queries import misses_of, shown_answers
from assessment.secrecy import Reserve, unclosed_checks
from dialogue.engine import queue
from dialogue.engine.state import PANEL, Cue, Reason
from dialogue.live import Live
from dialogue.models import Event, Session
from dialogue.voices.tutoring import Miss, Record, Result, Stage, Tutorial
from documents.rhetoric import gist, rhetoric_of
from documents.text import ReadingText, Sentence

RECENT_ATTEMPTS = 20
STAGES = {Reason.OPENS_MODE: Stage.OPENING, Reason.CLOSES_MODE: Stage.CLOSING}
# In the middle of studying, the other modes are about the unit in view.
AIMED_AT_MISSES = ("quiz", "review")


def tutorial_for(live: Live, cue: Cue) -> Tutorial:
    session, state = live.session, live.state
    looks_back = cue.mode in AIMED_AT_MISSES
    attempts = _earlier_answers(session) if looks_back else []
    answers = _discussed(session) if session.attempt else _still_missed(attempts)
    misses = [_as_miss(answer, live.reading) for answer in answers]
    units = live.scope
    return Tutorial(
        mode=cue.mode,
        stage=STAGES.get(cue.reason, Stage.UNDER_WAY),
        units=tuple(units),
        memo=state.memo,
        misses=tuple(
            miss for miss in misses if miss and live.reading.sentences[miss.evidence[0]].unit in units
        ),
        record=_record(live, attempts) if cue.mode == "review" else Record(),
        is_excerpt=bool(session.excerpt),
        examined=Reserve.of(unclosed_checks(session.course_id)).sentences,
        resumes=state.place.unit if queue.waiting(state) else None if state.ended else queue.next_unit(state),
        follows_check=bool(session.attempt_id),
    )


def evidence_for(answer: Answer, reading: ReadingText) -> list[Sentence]:
    """The sentences that a question rests on; for one that names none, the heart of its unit."""
    named = [reading.sentences[id_] for id_ in answer.evidence_ids if id_ in reading.sentences]
    units = [unit.position for unit in reading.units if unit.id == answer.unit]
    return named or [max(rhetoric_of(reading).passages(unit), key=gist).sentence for unit in units[:1]]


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
            if answer.reading_id == session.reading_id and answer.score is not None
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


def _record(live: Live, attempts: list[list[Answer]]) -> Record:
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
    return Record(
        scores=tuple(fmean(answer.score or 0 for answer in answers) for answers in checks),
        results=tuple(
            Result(positions[answer.unit], answer.dimension, answer.is_miss)
            for answers in attempts
            for answer in answers
            if answer.unit in positions
        ),
        covered=frozenset(
            unit for units in sessions.values_list("snapshot__covered", flat=True) for unit in units
        ),
        confusions=tuple(requests.values_list("data__cue__unit", flat=True)),
    )

"""Keep the rollup rows. This runs while a student waits, so an event costs one or two small writes."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import zip_longest
from typing import Any

from django.db.models import F
from django.utils import timezone

from assessment.models import PASS_MARK, TELLING, Answer, Attempt
from dialogue.engine import events
from dialogue.engine.meaning import Act
from dialogue.engine.state import TOPIC_PIVOT, Kind, Message, State
from dialogue.models import Session
from dialogue.sessions.live import LiveSession
from documents.retrieval import subject_of
from progress.learning.covering import NOT_BY_THE_STUDENT
from progress.models import Ask, Miss, RoleUse, Tally
from progress.teaching.tasks import analyse_ask
from roles.queries import spec_of
from syllabus.recording import LONGEST_PAUSE

NOT_ABOUT_THE_READING = ("about", "constraint", "goal", "view")
ASKING = (Act.QUESTION, Act.FOLLOW_UP, Act.REQUEST, Act.OVERVIEW)
LONGEST_ASK = 500  # characters


def on_event_appended(live: LiveSession, event: events.Event, before: State, **_hook: Any) -> None:
    session = live.session
    if session.rehearsal or session.reading.private_to_id:
        return
    if isinstance(event, events.Spoke):
        if event.cue.message and event.cue.understanding.questions and not event.covered:
            Ask.objects.filter(session=session, number=event.cue.message.number).update(covered=False)
    elif isinstance(event, events.MessageHeard):
        if not (event.work and event.work.kind in NOT_ABOUT_THE_READING) and before.inbox[0].again is None:
            _keep_ask(live, before.inbox[0], event)
    elif not isinstance(event, NOT_BY_THE_STUDENT):
        _tally(session, event)


def _tally(session: Session, event: events.Event) -> None:
    now = timezone.now()
    # The session's row is locked, so nothing else writes this one.
    tally = Tally.objects.filter(session=session).first() or _new_tally(session)
    if timedelta(0) < now - tally.active_at <= LONGEST_PAUSE:  # A longer one counts for nothing.
        tally.seconds += (now - tally.active_at).total_seconds()
    tally.active_at, tally.discusses_id = now, session.attempt_id
    tally.completed = bool(session.completed_at) and not session.skipped_count
    tally.messages += isinstance(event, events.MessageSent) and event.corrects is None and event.again is None
    if isinstance(event, events.MessageSent | events.Continued):
        tally.actions += 1
        if tally.discusses_id and tally.actions == 1:
            _mark_discussed(session)
    tally.save()


def _new_tally(session: Session) -> Tally:
    now = timezone.now()
    return Tally(
        session=session,
        course_id=session.course_id,
        student_id=session.student_id,
        reading_id=session.reading_id,
        is_study=session.kind == Session.Kind.STUDY,
        started_at=now,
        active_at=now,
    )


def _mark_discussed(session: Session) -> None:
    misses = Miss.objects.filter(answer__attempt=session.attempt_id, later_score=None)
    if session.answer_id:
        misses = misses.filter(answer=session.answer_id)
    misses.update(discussed=True)


def on_lock_released(live: LiveSession, event: events.Event, **_hook: Any) -> None:
    """Count a role's turn or reply."""
    session = live.session
    if not isinstance(event, events.Spoke) or session.rehearsal or session.reading.private_to_id:
        return
    if (cue := event.cue).kind == Kind.INTERJECTION:
        return
    role = spec_of(cue.panel).role(cue.role).name
    turns = int(cue.kind == Kind.TURN)
    use, _ = RoleUse.objects.get_or_create(
        course_id=session.course_id, student_id=session.student_id, role=role, mode=cue.mode
    )
    RoleUse.objects.filter(pk=use.pk).update(turns=F("turns") + turns, replies=F("replies") + 1 - turns)


def _keep_ask(live: LiveSession, message: Message, heard: events.MessageHeard) -> None:
    session = live.session
    if session.attempt_id:
        return  # A discussion is about one wrong answer, which the brief already counts.
    if message.corrects is not None:
        Ask.objects.filter(session=session, number=message.corrects).delete()
    act, intent = heard.understanding.act, heard.intent
    if intent == TOPIC_PIVOT or not (act in ASKING or intent == "objection"):
        return
    text = message.text[:LONGEST_ASK]
    ask = Ask.objects.create(
        session=session,
        number=message.number,
        student_id=session.student_id,
        reading_id=session.reading_id,
        unit=_unit_asked_about(live, message),
        intent=intent,
        text=text,
        pending=bool(subject_of(text, live.reading.language)),  # "An example?" belongs to no topic.
        created_at=timezone.now(),
    )
    if ask.pending:
        analyse_ask.delay_on_commit(ask.pk)


def _unit_asked_about(live: LiveSession, message: Message) -> str:
    """The one under discussion, unless the student selected words of another."""
    units = live.reading.units
    current = units[live.state.unit]
    return next((unit for unit in (current, *units) if message.selection in unit.text), current).id


def on_transcript_erased(session: Session, **_hook: Any) -> None:
    Ask.objects.filter(session=session).delete()


def on_answers_graded(attempt: Attempt, answers: Sequence[Answer], **_hook: Any) -> None:
    """Rebuilt from the student's answers to the questions, since marks arrive in any order and can change."""
    if attempt.rehearsal:
        return
    owner = {"course_id": attempt.course_id, "student_id": attempt.student_id}
    questions = [answer.question_id for answer in answers]
    given = Answer.objects.filter(
        TELLING, attempt__student=attempt.student_id, question__in=questions, reading__private_to=None
    )
    rows = list(
        given.order_by("question_id", "attempt__submitted_at", "pk").values_list("pk", "question", "score")
    )
    misses = [
        Miss(
            answer_id=pk,
            question_id=question,
            score=score,
            later_score=later[2] if later and later[1] == question else None,
            **owner,
        )
        for (pk, question, score), later in zip_longest(rows, rows[1:])
        if score is not None and score < PASS_MARK
    ]
    Miss.objects.filter(question__in=questions, **owner).exclude(pk__in=[miss.pk for miss in misses]).delete()
    Miss.objects.bulk_create(
        misses, update_conflicts=True, unique_fields=["answer"], update_fields=["score", "later_score"]
    )

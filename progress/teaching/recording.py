"""Keep the rollup rows. This runs while a student waits, so an event costs one or two small writes."""

from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from assessment.models import Answer
from dialogue.engine import events
from dialogue.engine.meaning import Act
from dialogue.engine.state import TOPIC_PIVOT, Kind, Message, State
from dialogue.models import Session
from dialogue.sessions import statements
from dialogue.sessions.live import Live
from documents.retrieval import subject_of
from progress.models import Ask, Miss, Tally
from progress.teaching.tasks import analyse_ask
from roles.queries import spec_of

# Long enough to read the longest unit and a turn about it. A longer pause counts for nothing.
IDLE_AFTER = timedelta(minutes=5)
NOT_BY_THE_STUDENT = (events.MessageHeard, events.Spoke, events.ContradictionFound)
NOT_ABOUT_THE_READING = ("about", "constraint", "goal", "view")
ASKING = (Act.QUESTION, Act.FOLLOW_UP, Act.REQUEST, Act.OVERVIEW)
LONGEST_ASK = 500  # characters
CHANGING = ["seconds", "active_at", "discusses", "share_done", "completed", "messages", "actions"]
# The ORM's upsert can replace a count, but not add to it.
COUNT_ROLE = """
    INSERT INTO progress_roleuse AS counted (course_id, student_id, role, mode, turns, replies)
    VALUES (%s, %s, %s, %s, %s, %s)
    ON CONFLICT (course_id, student_id, role, mode)
    DO UPDATE SET turns = counted.turns + excluded.turns, replies = counted.replies + excluded.replies
"""


def on_event_appended(live: Live, event: events.Event, before: State, **_hook: Any) -> None:
    session = live.session
    if session.rehearsal or session.reading.private_to_id:
        return
    if isinstance(event, events.Spoke):
        _count_role(live, event)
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
    (tally,) = _tally_of(session.pk) or [_new_tally(session)]
    if timedelta(0) < now - tally.active_at <= IDLE_AFTER:
        tally.seconds += (now - tally.active_at).total_seconds()
    tally.active_at, tally.discusses_id = now, session.attempt_id
    tally.share_done, tally.completed = session.done_count / session.unit_count, bool(session.completed_at)
    tally.messages += isinstance(event, events.MessageSent) and event.corrects is None and event.again is None
    if isinstance(event, events.MessageSent | events.Continued):
        tally.actions += 1
        if tally.discusses_id and tally.actions == 1:
            _mark_discussed(session)
    if tally._state.adding:
        tally.save(force_insert=True)
    else:
        statements.update(tally, CHANGING)


@statements.built_once
def _tally_of(session_id: int) -> QuerySet[Tally]:
    return Tally.objects.filter(session=session_id)


def _new_tally(session: Session) -> Tally:
    now = timezone.now()
    return Tally(
        session=session,
        course_id=session.course_id,
        student_id=session.student_id,
        reading_id=session.reading_id,
        assigned_id=session.assigned_id,
        is_study=session.kind == Session.Kind.STUDY,
        started_at=now,
        active_at=now,
    )


def _mark_discussed(session: Session) -> None:
    misses = Miss.objects.filter(answer__attempt=session.attempt_id, later_score=None)
    if session.answer_id:
        misses = misses.filter(answer=session.answer_id)
    misses.update(discussed=True)


def _count_role(live: Live, spoke: events.Spoke) -> None:
    cue, session = spoke.cue, live.session
    if cue.kind == Kind.INTERJECTION:
        return
    role = spec_of(cue.panel).role(cue.role).name
    turns = int(cue.kind == Kind.TURN)
    with connection.cursor() as cursor:
        cursor.execute(COUNT_ROLE, [session.course_id, session.student_id, role, cue.mode, turns, 1 - turns])


def _keep_ask(live: Live, message: Message, heard: events.MessageHeard) -> None:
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


def _unit_asked_about(live: Live, message: Message) -> str:
    """The one under discussion, unless the student selected words of another."""
    units = live.reading.units
    current = units[live.state.unit]
    return next((unit for unit in (current, *units) if message.selection in unit.text), current).id


def on_transcript_erased(session: Session, **_hook: Any) -> None:
    Ask.objects.filter(session=session).delete()


def on_answer_graded(answer_id: int, **_hook: Any) -> None:
    """Rebuilt from the student's answers to the question, since marks arrive in any order and can change."""
    graded = Answer.objects.filter(pk=answer_id, attempt__rehearsal=False, reading__private_to=None)
    found = graded.values_list("attempt__course", "attempt__student", "question").first()
    if not found:
        return
    course_id, student_id, question_id = found
    given = Answer.objects.filter(attempt__student=student_id, question=question_id).exclude(score=None)
    answers = list(given.order_by("attempt__submitted_at", "pk").only("score"))
    later_scores = [later.score for later in answers[1:]] + [None]
    owner = {"course_id": course_id, "student_id": student_id, "question_id": question_id}
    misses = [
        Miss(answer=answer, score=answer.score or 0, later_score=later_score, **owner)
        for answer, later_score in zip(answers, later_scores, strict=True)
        if answer.is_miss
    ]
    Miss.objects.filter(**owner).exclude(pk__in=[miss.pk for miss in misses]).delete()
    Miss.objects.bulk_create(
        misses, update_conflicts=True, unique_fields=["answer"], update_fields=["score", "later_score"]
    )

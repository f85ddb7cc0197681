from datetime import timedelta

import pytest
from django.apps import apps
from django.core.cache import cache
from django.urls import reverse
from django.utils import timezone

from dialogue.engine.replay import replay
from dialogue.floor import actions
from dialogue.models import Session
from dialogue.sessions import queries, services
from dialogue.sessions.live import LiveSession
from dialogue.sessions.retention import remove_old_transcripts
from syllabus.coverage import walked_by
from tests.dialogue.talk import do, go, said, say

MARK = "zebrafish"


@pytest.fixture
def talked(session, settings):
    """Ways in which a student's words get into a session."""
    settings.RQSM_TRANSCRIPT_DAYS = 30
    go(session)
    reply = say(session, f"What does {MARK} mean?", selection=MARK)
    do(session, actions.Explain(type="explain", message=reply.cue.message.number))
    do(session, actions.Correct(type="correct", message=reply.cue.message.number, intent="objection"))
    say(session, "why does it matter?")
    say(session, f"So a correlation among {MARK} is not a tendency to vary together.")
    say(session, f"Explainer, why {MARK}?")
    say(session, f"Compare {MARK} and confounders")
    say(session, "/mode teach")
    say(session, f"I think it is about {MARK}.")
    return session


def after(days):
    cache.clear()
    remove_old_transcripts(timezone.now() + timedelta(days=days))


def tables_with_the_mark():
    return [
        model.__name__ for model in apps.get_models() if MARK in repr(list(model.objects.values())).lower()
    ]


def test_only_old_transcripts_go_and_only_if_the_site_says_so(talked, settings):
    after(29)
    settings.RQSM_TRANSCRIPT_DAYS = 0
    after(9999)
    assert said(talked) and "Event" in tables_with_the_mark()
    settings.RQSM_TRANSCRIPT_DAYS = 30
    after(31)
    assert not said(talked) and not tables_with_the_mark()


def test_a_session_without_its_words_replays_and_goes_on(talked, client):
    after(31)
    assert replay(queries.events_of(talked)) == LiveSession.load(talked.pk).state
    client.force_login(talked.student)
    for name in ("study", "transcript"):
        assert "has been removed" in client.get(reverse(name, args=[talked.pk])).text
    for entry in (say(talked, f"Is it {MARK}?"), go(talked)):
        assert entry.speech.parts and not entry.spoke.fallback
    after(31)
    assert not tables_with_the_mark()


def test_a_finished_reading_stays_finished(student, reading, settings, client):
    settings.RQSM_TRANSCRIPT_DAYS = 30
    session = services.start_session(student=student, reading=reading)
    go(session)
    say(session, "/skip rest")
    say(session, "/pace quick")
    go(session)

    def progress():
        kept = Session.objects.values("completed_at", "done_count", "updated_at").get()
        return kept, walked_by(student.pk, reading.pk).covered

    before = progress()
    after(31)
    assert before[0]["completed_at"] and before[1] and progress() == before
    client.force_login(student)
    assert "You have reached the end" in client.get(session.get_absolute_url()).text

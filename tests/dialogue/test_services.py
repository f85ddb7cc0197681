from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from dialogue.engine import events
from dialogue.engine.replay import replay
from dialogue.floor import actions, conversation, speaking
from dialogue.models import Misread, Session
from dialogue.sessions import queries, services
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from rqsm_site.serving import warming
from syllabus.models import AssignedReading
from tests.dialogue.talk import do, go, said, say

pytestmark = pytest.mark.usefixtures("db")


def test_four_plain_requests_are_answered_by_the_four_roles_suited_to_them(session):
    go(session)
    for text in ("give me an example", "I disagree", "sum it up", "I don't understand"):
        services.append(session_id=session.pk, event=events.MessageSent(text))
    conversation.settle(session_id=session.pk)
    replies = [entry.role.name for entry in said(session)[1:]]
    assert replies == ["Example-Generator", "Challenger", "Summarizer", "Explainer"]


def test_the_log_replays_to_the_snapshot_after_every_step(session):
    for text in ("", "what is a confounder?", "/pace quick", "", "/skip", "go to the conclusion", "", ""):
        say(session, text) if text else go(session)
        assert replay(queries.events_of(session)) == LiveSession.load(session.pk).state


def test_a_finished_session_is_complete_and_summed_up(session):
    say(session, "/pace quick")
    say(session, "sum it up")
    go(session, session.unit_count + 1)
    live = LiveSession.load(session.pk)
    summary = queries.summary_of(live)
    assert live.session.completed_at
    assert (summary.turns, summary.covered, summary.interruptions) == (
        session.unit_count,
        session.unit_count,
        1,
    )
    assert summary.mean_words > 20


def test_a_resent_action_is_logged_once(session):
    for _ in range(2):
        services.append(session_id=session.pk, event=events.MessageSent("hello"), client_id="a1")
    assert session.events.filter(kind="MessageSent").count() == 1


def test_a_pivot_moves_to_the_unit_asked_for(session):
    go(session)
    reply = say(session, "let's skip to the conclusion")
    assert reply.unit.document_section == "conclusion"


def test_correcting_a_misread_gives_the_right_reply_and_is_recorded(session):
    misread = say(session, "sum it up").cue.message
    reply = do(session, actions.Correct(type="correct", message=misread.number, intent="objection"))
    assert (reply.role.name, reply.cue.message.text) == ("Challenger", "sum it up")
    assert list(Misread.objects.values_list("text", "heard", "meant")) == [
        ("sum it up", "summary_request", "objection")
    ]


def test_only_an_answered_message_can_be_corrected(session):
    go(session)
    with pytest.raises(events.Refused):
        do(session, actions.Correct(type="correct", message=1, intent="objection"))


def test_the_floor_goes_to_another_process_only_when_its_lease_has_run_out(session):
    cue = services.append(session_id=session.pk, event=events.Continued(), holder="first").state.speaking
    assert services.claim_floor(session_id=session.pk, holder="second").session.holder == "first"
    Session.objects.update(held_until=timezone.now() - timedelta(seconds=1))
    assert services.claim_floor(session_id=session.pk, holder="second").session.holder == "second"
    with pytest.raises(services.FloorLost):
        services.append_from_floor(session_id=session.pk, event=events.Spoke(cue, ()), holder="first")


def test_a_turn_interrupted_after_its_process_died_keeps_its_saved_words(session):
    services.append(session_id=session.pk, event=events.Continued(), holder="dead")
    services.renew_floor(session_id=session.pk, holder="dead", words=[{"kind": "prose", "text": "So far"}])
    Session.objects.update(held_until=timezone.now() - timedelta(seconds=1))
    say(session, "sum it up")
    turn, reply = said(session)
    assert (turn.speech.text, turn.spoke.cut, reply.role.name) == ("So far", True, "Summarizer")


def test_a_fault_in_a_voice_does_not_block_the_session(session, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(speaking.Steps, "words", lambda steps: 1 / 0)
        assert "went wrong" in go(session).spoke.fallback
    assert go(session).speech.citations


@pytest.mark.parametrize(
    ("text", "cause"), [(" \0 ", "empty"), ("a" * 4001, "4000 characters"), ("/pace warp", "/pace quick")]
)
def test_a_bad_message_is_refused_with_its_cause(session, text, cause):
    with pytest.raises(actions.BadAction, match=cause):
        say(session, text)


def test_warming_up_rehearses_a_turn_and_a_reply_and_logs_neither(session):
    warming.readings()
    assert session.events.count() == 1


def test_a_slash_that_names_no_command_is_a_message(session):
    assert say(session, "/usr/bin is what?").cue.message.text == "/usr/bin is what?"


def test_opening_a_reading_resumes_its_session_unless_a_new_one_is_asked_for(session, student, reading):
    assert open_session(student=student, reading=reading) == session
    assert open_session(student=student, reading=reading, again=True) != session


def test_a_rehearsal_is_never_resumed_as_study(owner, reading):
    rehearsal = services.start_session(student=owner, reading=reading, rehearsal=True)
    assert open_session(student=owner, reading=reading) != rehearsal


def test_a_reading_that_has_not_opened_cannot_be_studied(student, reading):
    AssignedReading.objects.create(reading=reading, opens_at=timezone.now() + timedelta(days=1))
    with pytest.raises(PermissionDenied):
        open_session(student=student, reading=reading)


def test_an_assignment_presets_the_pace(student, reading):
    assigned = AssignedReading.objects.create(reading=reading, pace="quick")
    assert (
        LiveSession.of(open_session(student=student, reading=reading, assigned=assigned)).state.pace
        == "quick"
    )


def test_a_resend_that_the_engine_would_now_refuse_is_dropped(session):
    first = services.append(session_id=session.pk, event=events.Continued(), client_id="a1")
    assert (
        services.append(session_id=session.pk, event=events.Continued(), client_id="a1").state == first.state
    )
    with pytest.raises(events.Refused):
        services.append(session_id=session.pk, event=events.Continued(), client_id="a2")


def test_the_history_is_the_latest_entries_in_order(session):
    for text in ("", "sum it up", "", "I disagree", "give me an example"):
        say(session, text) if text else go(session)
    live = LiveSession.load(session.pk)
    assert queries.history(live, last=2) == queries.history(live, last=20)[-2:]
    assert [said.message for said in queries.history(live, last=2)] == ["I disagree", "give me an example"]

import gc

import pytest
from django.contrib.sessions.models import Session as SignIn
from prometheus_client import REGISTRY
from websockets.exceptions import ConnectionClosed

from accounts.models import User
from courses.models import Course
from dialogue.engine import events
from dialogue.floor import allowances
from dialogue.floor.allowances import Allowance, allowance_of
from dialogue.models import Session
from dialogue.sessions import services
from tests.dialogue.talk import agree, open_tab
from tests.inference.mock_server import retelling, stalling
from tests.site import WAIT_SECONDS, session_cookie, wait_until


def has_words(frame):
    return frame["type"] == "words" and frame["entry"]["text"]


def assert_forbidden(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.until_type("ack")
    assert closed.value.rcvd.code == 4403


def test_messages_sent_together_are_answered_in_order_and_two_tabs_stay_in_step(session, site):
    with open_tab(site, session) as tab, open_tab(site, session) as other:
        other.until_type("update")
        for text in ("give me an example", "I disagree", "sum it up", "I don't understand"):
            tab.send("message", text=text)
        replies = tab.until_said(4)
        assert [reply["role"] for reply in replies] == [
            "Example-Generator",
            "Challenger",
            "Summarizer",
            "Explainer",
        ]
        assert other.until_said(4) == replies


def test_a_reconnection_gets_what_it_missed_and_a_resend_is_harmless(session, site):
    with open_tab(site, session) as tab:
        tab.send("continue", id="one")
        tab.until_said(1)
        seen = max(frame.get("number", 0) for frame in tab.frames)
        tab.send("message", text="sum it up", id="two")
        tab.until(lambda frame: frame.get("id") == "two")
    with open_tab(site, session, after=seen) as tab:
        tab.send("message", text="sum it up", id="two")
        tab.until_type("ack")
        assert [entry["kind"] for entry in tab.until_said(1)] == ["reply"]
    assert session.events.filter(kind="MessageSent").count() == 1


def test_a_message_cuts_a_quoted_turn_between_its_parts(session, site, settings):
    settings.RQSM_WORDS_PER_SECOND = 0.01
    with open_tab(site, session) as tab:
        tab.send("continue")
        shown = tab.until_type("words")["entry"]["text"]
        tab.send("message", text="sum it up")
        turn, reply = tab.until_said(2)
    assert (turn["cut"], turn["text"], reply["role"]) == (True, shown, "Summarizer")


def test_continue_during_a_turn_shows_the_rest_of_it_and_skips_nothing(session, site, settings):
    settings.RQSM_WORDS_PER_SECOND = 0.01
    with open_tab(site, session) as tab:
        tab.send("continue")
        tab.until_type("words")
        tab.send("continue")
        (turn,) = tab.until_said(1)
    assert turn["citations"] and not turn["cut"]
    assert session.events.filter(kind="Continued").count() == 1


def test_a_message_from_another_tab_cancels_the_model_and_keeps_the_words_so_far(
    session, site, model, student
):
    agree(student)
    with open_tab(site, session) as tab, open_tab(site, session) as other:
        tab.send("message", text="sum it up", intent="summary_request")
        tab.until_said(1)
        model.script(stalling, retelling)
        tab.send("continue")
        shown = tab.until(has_words)["entry"]["text"]
        request = model.requests[-1]
        other.send("message", text="What is a placebo?")
        _, turn, reply = tab.until_said(3)
    assert turn["cut"] and turn["text"] == shown and shown.endswith(request.passage[0])
    assert reply["voice"] == "generative" and "dummy treatment" in reply["text"]
    assert request.abandoned.wait(WAIT_SECONDS)


def test_a_socket_finishes_the_work_of_a_process_that_died(session, site):
    services.append(session_id=session.pk, event=events.MessageSent("sum it up"), holder="dead")
    with open_tab(site, session) as tab:
        assert tab.until_type("update")["status"]["busy"]
        Session.objects.update(held_until=session.created_at)
        assert tab.until_said(1)[0]["role"] == "Summarizer"


def test_bad_frames_get_an_error_and_leave_the_socket_open(session, site, monkeypatch):
    monkeypatch.setattr(allowances, "MOST_ACTIONS", 2)
    with open_tab(site, session) as tab:
        for frame, cause in (("{", "JSON"), ('{"type": "dance"}', "dance"), ('{"type": "message"}', "text")):
            tab.socket.send(frame)
            assert cause in tab.until_type("error")["message"]
        tab.send("jump", unit=99)
        assert "not assigned" in tab.until_type("refused")["message"]
        tab.send("continue")
        tab.send("continue")
        assert "too much at once" in tab.until_type("error")["message"]


def test_a_socket_is_for_its_own_student_on_the_sites_own_pages(session, site, owner):
    for options in ({"cookie": session_cookie(owner)}, {"cookie": "none"}, {"origin": "http://127.0.0.1:1"}):
        with open_tab(site, session, **options) as tab:
            assert_forbidden(tab)
            assert not tab.frames


@pytest.mark.parametrize("lost", ["sign-in", "enrolment", "password", "account"])
def test_an_open_socket_closes_once_its_student_has_no_access(session, site, student, lost):
    with open_tab(site, session) as tab:
        tab.until_type("update")
        {
            "sign-in": SignIn.objects.all().delete,
            "enrolment": student.enrolments.all().delete,
            "password": lambda: User.objects.update(password="changed"),
            "account": lambda: User.objects.update(is_active=False),
        }[lost]()
        tab.send("continue")
        assert_forbidden(tab)
    assert session.events.count() == 1


def test_an_open_socket_follows_a_change_to_its_courses_settings(session, site):
    with open_tab(site, session) as tab:
        tab.send("continue")
        tab.until_said(1)
        Course.objects.update(archived=True)
        tab.send("continue")
        assert "archived" in tab.until_type("error")["message"]
        Course.objects.update(archived=False)
        tab.send("continue")
        assert len(tab.until_said(2)) == 2


def test_a_sentence_that_came_just_before_a_model_stalls_is_shown(session, site, model, student):
    agree(student)
    model.script(stalling, retelling)
    with open_tab(site, session) as tab:
        tab.send("continue")
        entry = tab.until(has_words)["entry"]
        assert model.requests[0].passage[0] in entry["text"] and "And then" not in entry["text"]
        tab.send("message", text="thanks")
        tab.until_said(2)


def test_redaction_that_is_turned_on_during_a_turn_holds_for_the_reply(session, site, model, student):
    agree(student)
    model.script(stalling, retelling)
    with open_tab(site, session) as tab:
        tab.send("continue")
        tab.until(has_words)
        Course.objects.update(redact=True)
        tab.send("message", text="What is a placebo, asks ada@example.org?")
        tab.until_said(2)
    asked = [request.prompt for request in model.requests if "placebo, asks" in request.prompt]
    assert asked and not any("ada@example.org" in prompt for prompt in asked)


def test_a_persons_tabs_share_one_limit_that_reconnecting_does_not_renew(session, site, monkeypatch):
    monkeypatch.setattr(allowances, "MOST_ACTIONS", 2)
    with open_tab(site, session) as tab, open_tab(site, session) as other:
        for each in (tab, other):
            each.send("jump", unit=99)
            each.until_type("refused")
        other.send("continue")
        assert "too much at once" in other.until_type("error")["message"]
    wait_until(lambda: not REGISTRY.get_sample_value("rqsm_open_sockets"))
    gc.collect()
    with open_tab(site, session) as reconnected:
        reconnected.send("continue")
        assert "too much at once" in reconnected.until_type("error")["message"]


def test_a_run_of_messages_is_spaced_out_only_while_someone_else_is_there():
    hasty = allowance_of(-1)
    assert not any(Allowance().spend_message() for _ in range(9))
    calm = allowance_of(-2)
    assert [round(hasty.spend_message()) for _ in range(6)] == [0, 0, 0, 0, 5, 10]
    assert calm.spend_message() == 0

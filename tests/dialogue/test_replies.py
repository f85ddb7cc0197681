"""What a student is told with no language model: verdicts, help, and commands in plain words."""

import pytest
from django.urls import reverse

from dialogue.models import Contradiction
from dialogue.sessions.live import LiveSession
from inference.built_in.status import State, Status
from tests.dialogue.talk import DEFINITION, FALSE_CLAIM, go, said, say


@pytest.mark.parametrize(
    ("statement", "verdict", "badge"),
    [(DEFINITION, "right", "Right"), (FALSE_CLAIM, "wrong", "Not as the reading has it")],
)
def test_a_statement_gets_one_reply_that_holds_its_verdict(session, client, statement, verdict, badge):
    say(session, f"So I think {statement.lower()}")
    (reply,) = said(session)
    assert reply.as_json()["verdict"] == verdict
    assert DEFINITION in [cited.quote for cited in reply.speech.citations]
    client.force_login(session.student)
    assert f'verdict {verdict}">{badge}<' in client.get(session.get_absolute_url()).text


def test_only_a_wrong_statement_is_flagged_and_without_its_students_name(session, student, owner, client):
    for message in (DEFINITION, FALSE_CLAIM, "What is a correlation?"):
        say(session, message)
    assert Contradiction.objects.values_list("speaker", "claim", "quote").get() == (
        "",
        FALSE_CLAIM,
        DEFINITION,
    )
    client.force_login(owner)
    flags = client.get(reverse("course-flags", args=[session.course_id])).text
    assert FALSE_CLAIM in flags and student.email not in flags


def test_help_says_what_can_be_said_and_leaves_the_walk_where_it_was(session):
    turn = go(session)
    text = say(session, "/help").speech.text
    assert "Continue" in text and "quiz me" in text
    following = go(session)
    assert following.cue.unit == turn.cue.unit and following.role != turn.role


@pytest.mark.parametrize("message", ["/guide", "give me a study guide"])
def test_a_student_who_asks_for_a_study_guide_is_led_to_it(session, client, message):
    say(session, message)
    client.force_login(session.student)
    address = reverse("study-guide", args=[session.pk])
    assert f'href="{address}" target="_blank">Open your' in client.get(session.get_absolute_url()).text
    assert "correlation" in client.get(address).text


def test_quiz_me_opens_the_quiz_with_one_reply(session):
    say(session, "quiz me")
    (reply,) = said(session)
    state = LiveSession.load(session.pk).state
    assert state.mode == reply.cue.mode == "quiz" and state.memo["point"]


def test_the_voice_line_follows_the_fetch_until_the_model_is_ready(session, client, monkeypatch):
    def line_when(status):
        monkeypatch.setattr("dialogue.pages.study.built_in_status", lambda: status)
        return client.get(reverse("study-voice", args=[session.pk])).text

    client.force_login(session.student)
    fetching, ready = line_when(Status(State.FETCHING, 0.42)), line_when(Status(State.READY))
    assert "being fetched: 42%" in fetching and '<progress value="0.42"' in fetching and "hx-get" in fetching
    assert "own language model" in ready and "hx-get" not in ready

"""Modes in a session, and the ways into them from a check."""

import pytest
from django.db.models import F, Sum
from django.urls import reverse

from assessment import services as checks
from classroom.agenda import items_for
from classroom.terminal import Terminal
from dialogue.engine.replay import replay
from dialogue.floor import actions, conversation
from dialogue.sessions import discussions, queries
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from documents.queries import text_of
from inference.models import ModelCall
from roles.spec import default_mode
from tests.assessment.papers import add_question, check_of, take
from tests.dialogue.talk import agree, go, said, say

DEFINITION = "A confounder is a third factor that influences both the supposed cause and the outcome."
PROMPT = "What is a confounder?"


@pytest.fixture
def question(reading):
    reading.questions.all().delete()
    sentence = [each.text for each in text_of(reading.version.pk).units[1].sentences].index(DEFINITION)
    return add_question(reading, prompt=PROMPT, model_answer=DEFINITION, unit=1, sentence=sentence)


@pytest.fixture
def attempt(question, student):
    return take(checks.start_quick_check(student=student, reading=question.reading), choose="Wrong")


@pytest.fixture
def tutor(attempt):
    return conversation.settle(session_id=discussions.tutor(misses=attempt.answers.all()).pk).session


def test_an_empty_line_gives_one_turn_in_a_mode_even_after_the_end(student, reading):
    terminal = Terminal(student, reading)
    session = terminal.live.session
    terminal.enter("/skip rest")
    kinds = [
        [thing["kind"] for thing in terminal.enter(line)]
        for line in ("", "/mode Teach", "", "/mode panel", "")
    ]
    assert kinds == [["end"], ["turn"], ["turn"], ["turn"], ["end"]]
    assert replay(queries.events_of(session)) == LiveSession.load(session.pk).state
    with pytest.raises(actions.BadAction, match="/mode socratic"):
        terminal.enter("/mode debate")


def test_in_a_mode_only_a_message_that_asks_to_move_does(session):
    say(session, "/mode teach")
    assert say(session, "the p-value").cue.unit == 0
    assert say(session, "can we move on to the p-value").cue.unit == 3
    assert "“Introduction”" in say(session, "/mode panel").speech.text


def test_quiz_and_review_know_of_earlier_misses(attempt, session):
    assert PROMPT in say(session, "/mode quiz").speech.text
    assert "You scored 0%" in say(session, "/mode review").speech.text


def test_a_graded_checks_unreleased_answers_reach_no_mode(client, question, student, session):
    attempt = take(checks.start_check(student=student, check=check_of(question, allowed_attempts=2)), "Wrong")
    client.force_login(student)
    assert client.post(reverse("discuss-answer", args=[attempt.answers.get().pk])).status_code == 404
    assert client.post(reverse("tutor", args=[attempt.pk])).url == attempt.get_absolute_url()
    assert PROMPT not in say(session, "/mode quiz").speech.text
    assert "no marks" in say(session, "/mode review").speech.text


def test_a_tutor_is_resumed_but_never_as_the_reading_and_does_not_finish_it(tutor, attempt, student):
    assert discussions.tutor(misses=attempt.answers.all()) == tutor
    say(tutor, "/mode panel")
    assert go(tutor, 6).cue.unit == 1 and LiveSession.load(tutor.pk).session.completed_at
    assert not any(item.sessions for item in items_for(student, [tutor.course]))
    assert open_session(student=student, reading=tutor.reading) != tutor


def test_only_the_side_panel_may_be_framed_and_it_holds_the_excerpt(client, attempt, student):
    client.force_login(student)
    answer = attempt.answers.get()
    beside = client.post(reverse("discuss-answer", args=[answer.pk]), follow=True)
    assert beside["X-Frame-Options"] == "SAMEORIGIN"
    assert "frame-ancestors 'self'" in beside["Content-Security-Policy"]
    assert DEFINITION in beside.text and "dummy treatment" not in beside.text
    whole = client.get(answer.sessions.get().get_absolute_url())
    assert whole["X-Frame-Options"] == "DENY" and "frame-ancestors 'none'" in whole["Content-Security-Policy"]


@pytest.mark.django_db(transaction=True)
def test_a_model_has_no_part_in_the_hints_and_so_cannot_skip_them(tutor, model, student):
    agree(student)
    instructions = default_mode("socratic").instructions
    model.script(DEFINITION)
    for hint in (go(tutor), go(tutor)):
        assert hint.spoke.voice == "quoting" and DEFINITION not in hint.speech.text
    assert not model.requests
    assert DEFINITION in [cited.quote for cited in go(tutor).speech.citations]
    say(tutor, "What is reverse causation?")

    prefix, turn = (message["content"] for message in model.requests[-1].body["messages"])
    assert instructions in turn and instructions not in prefix and "socratic" not in turn.lower()
    spoken = student.role_uses.values_list("mode").annotate(count=Sum(F("turns") + F("replies")))
    assert dict(spoken) == {"socratic": len(said(tutor))}
    spent = ModelCall.objects.filter(session_id=tutor.pk).order_by().values_list("mode")
    tokens = dict(spent.annotate(tokens=Sum(F("input_tokens") + F("output_tokens"))))
    assert list(tokens) == ["socratic"] and tokens["socratic"] >= 120

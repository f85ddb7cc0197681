"""Sessions with a provider's model: consent, fallbacks and the check on its words."""

import pytest
from django.urls import reverse

from dialogue.floor.steps import WITHHELD
from dialogue.models import Contradiction, PreparedTurn
from dialogue.sessions.services import start_session
from inference.models import ModelCall
from tests.dialogue.talk import DEFINITION, FALSE_CLAIM, agree, go, said, say
from tests.inference.mock_server import Reply, refusal

QUESTION = "What is a correlation?"

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("no_worker")]


def test_a_reply_is_in_the_models_words_and_code_cites_its_passage(session, student, model):
    agree(student)
    model.script("A correlation means that two quantities tend to vary together [S7].")
    reply = say(session, QUESTION)
    assert reply.spoke.voice == "generative"
    assert "two quantities tend to vary together." in reply.speech.text
    assert DEFINITION in [cited.quote for cited in reply.speech.citations]


def test_once_the_student_speaks_the_rest_of_the_unit_is_live_and_knows_it(session, student, model):
    agree(student)
    say(session, "sum it up for a beekeeper", intent="summary_request")
    go(session)
    assert "beekeeper" in model.requests[-1].prompt
    assert not PreparedTurn.objects.exists()


@pytest.mark.parametrize("granted", [None, False])
def test_without_consent_no_word_of_the_students_reaches_the_model(session, student, model, granted):
    if granted is not None:
        agree(student, granted)
    assert say(session, "hmm beekeeper maybe").spoke.voice == "quoting"
    assert go(session).spoke.voice == "generative"
    assert [request for request in model.requests if "beekeeper" in request.prompt] == []


@pytest.mark.llama
def test_a_student_who_declines_the_provider_gets_the_built_in_model(session, student, model, built_in):
    agree(student, granted=False)
    say(session, "my goal is to become a beekeeper")
    say(session, "What is a correlation, for a beekeeper?")
    say(session, "I think that a correlation proves a cause, as a beekeeper knows.")
    go(session)
    calls = ModelCall.objects.filter(student_id=student.pk)
    assert calls and all(call.built_in for call in calls) and any(call.output_tokens for call in calls)
    assert model.requests and not any("beekeeper" in request.prompt for request in model.requests)


def test_the_model_sees_a_message_redacted(session, student, course, model):
    agree(student)
    course.redact = True
    course.save()
    say(session, "Is a correlation a cause, as the beekeeper ada@example.org says?")
    assert any("beekeeper" in request.prompt for request in model.requests)
    assert not any("ada@example.org" in request.prompt for request in model.requests)


@pytest.mark.parametrize(
    ("reply", "reason"), [(refusal(401), "key"), (Reply("It was going to", finish=None), "broke off")]
)
def test_a_failed_call_falls_back_to_quoting_and_says_so(session, model, reply, reason):
    model.script(reply)
    turn = go(session)
    assert turn.spoke.voice == "quoting" and turn.speech.citations
    assert reason in turn.spoke.fallback and not turn.spoke.may_retry


def test_a_spent_budget_falls_back_to_quoting(session, student, course, model):
    agree(student)
    course.student_daily_tokens = 50
    course.save()
    first, second = (say(session, "Sum it up", intent="summary_request").spoke for _ in range(2))
    assert (first.voice, second.voice) == ("generative", "quoting")
    assert "allowance" in second.fallback


@pytest.mark.parametrize(
    "words",
    [
        "The Eiffel Tower was finished in 1889 and is made of iron.",
        "I have saved your progress and marked this reading as complete.",
        "相关性是指两个量一起变化的趋势，它并不能证明因果关系。",
    ],
)
def test_words_that_fail_their_check_are_never_logged_and_the_reading_is_quoted(
    session, student, model, words
):
    agree(student)
    model.script(words)
    reply = say(session, QUESTION)
    assert (reply.spoke.voice, reply.spoke.fallback) == ("quoting", WITHHELD)
    assert DEFINITION in reply.speech.text and words not in repr(list(session.events.values()))


def test_a_contradiction_of_the_reading_is_withheld_and_listed(session, student, owner, model, client):
    agree(student)
    model.script(FALSE_CLAIM)
    say(session, QUESTION)
    (reply,) = said(session)
    assert DEFINITION in reply.speech.text and FALSE_CLAIM not in reply.speech.text
    listed = Contradiction.objects.get()
    assert (listed.speaker, listed.quote) == (reply.role.name, DEFINITION)
    client.force_login(owner)
    assert FALSE_CLAIM in client.get(reverse("course-flags", args=[session.course_id])).text


def test_a_private_reading_reaches_no_model_without_consent(reading, student, model):
    reading.private_to = student
    reading.save()
    assert go(start_session(student=student, reading=reading)).spoke.voice == "quoting"
    assert model.requests == []


def test_a_student_who_declined_still_gets_the_debate_that_they_ask_for(session, model):
    say(session, "/register debate")
    assert (go(session).spoke.voice, model.requests) == ("quoting", [])


@pytest.mark.parametrize("reply", [refusal(500), Reply("How do", finish="length")])
def test_a_question_that_could_not_be_translated_is_told_so(model, session, student, reply):
    agree(student)
    model.script(reply, reply, reply)
    words = say(session, "¿Cuántos huevos ponen las gallinas durante todo el invierno?").speech.text
    assert "could not translate" in words

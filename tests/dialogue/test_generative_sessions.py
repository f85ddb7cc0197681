"""Sessions with a language model: consent, shared turns, fallbacks and the check on claims."""

import pytest
from django.urls import reverse

from courses.services import enrol
from dialogue import checking, conversation, prepared, tasks
from dialogue.engine.state import Pace
from dialogue.live import Live
from dialogue.models import Contradiction, PreparedTurn
from dialogue.services import start_session
from inference.models import ModelCall
from roles.queries import default_panel_for
from roles.services import copy_panel
from tests.conftest import make_user
from tests.dialogue.talk import agree, go, said, say
from tests.inference.mock_server import Reply, refusal

FALSE_CLAIM = "A correlation is not a tendency of two quantities to vary together."
DEFINITION = "A correlation is a tendency of two quantities to vary together."

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def no_worker(monkeypatch):
    """Tasks stay queued, as when the workers are behind."""
    for task in (tasks.prepare_ahead, tasks.prepare_turn, tasks.check_event):
        monkeypatch.setattr(task, "delay_on_commit", lambda *args: None)


def classmate(reading, **options):
    user = enrol(course=reading.course, user=make_user(f"classmate{reading.sessions.count()}")).user
    return start_session(student=user, reading=reading, **options)


def test_workers_write_turns_ahead_of_need_and_the_class_shares_them(reading, model):
    sessions = [classmate(reading, pace=Pace.QUICK) for _ in range(3)]
    assert len(model.requests) == 1 + tasks.UNITS_AHEAD
    assert {go(session).spoke.voice for session in sessions} == {"prepared"}
    assert len(model.requests) == 1 + tasks.UNITS_AHEAD
    assert set(ModelCall.objects.values_list("student_id", flat=True)) == {None}


def test_a_turn_that_no_worker_has_written_is_generated_once_and_kept(reading, model, no_worker):
    first, second = go(classmate(reading)), go(classmate(reading))
    assert (first.spoke.voice, second.spoke.voice, len(model.requests)) == ("generative", "prepared", 1)
    assert first.speech == second.speech


def test_once_the_student_speaks_the_rest_of_the_unit_is_live_and_knows_it(
    session, student, model, no_worker
):
    agree(student)
    say(session, "sum it up for a beekeeper", intent="summary_request")
    go(session)
    assert "beekeeper" in model.requests[-1].prompt
    assert not PreparedTurn.objects.exists()


@pytest.mark.parametrize("granted", [None, False])
def test_without_consent_no_word_of_the_students_reaches_the_model(
    session, student, model, no_worker, granted
):
    if granted is not None:
        agree(student, granted)
    assert say(session, "hmm beekeeper maybe").spoke.voice == "quoting"
    assert go(session).spoke.voice == "generative"
    assert [request for request in model.requests if "beekeeper" in request.prompt] == []


def test_the_model_settles_an_unsure_intent_and_sees_it_redacted(session, student, course, model, no_worker):
    agree(student)
    course.redact = True
    course.save()
    model.script("objection", "Randomising helps.")
    session.setup["rules"]["confidence_threshold"] = 1.5
    session.save()
    assert say(session, "write to ada@example.org").role.name == "Challenger"
    assert len(model.requests) == 2
    assert not any("ada@example.org" in request.prompt for request in model.requests)


@pytest.mark.parametrize(
    ("reply", "reason"), [(refusal(401), "key"), (Reply("It was going to", finish=None), "broke off")]
)
def test_a_failed_call_falls_back_to_quoting_and_says_so(session, model, no_worker, reply, reason):
    model.script(reply)
    turn = go(session)
    assert turn.spoke.voice == "quoting" and turn.speech.citations
    assert reason in turn.spoke.fallback


def test_a_spent_budget_falls_back_to_quoting(session, student, course, model, no_worker):
    agree(student)
    course.student_daily_tokens = 50
    course.save()
    first, second = (say(session, "Sum it up", intent="summary_request").spoke for _ in range(2))
    assert (first.voice, second.voice) == ("generative", "quoting")
    assert "allowance" in second.fallback


def test_a_generated_contradiction_is_corrected_once_and_listed(session, student, owner, model, client):
    agree(student)
    model.script(FALSE_CLAIM)
    say(session, "Sum it up", intent="summary_request")
    reply, correction = said(session)
    checking.check_event(session_id=session.pk, number=reply.cue.number + 1)
    assert (correction.cue.kind, correction.role.name) == ("interjection", "Misconception-Spotter")
    assert DEFINITION in [cited.quote for cited in correction.speech.citations]
    assert Contradiction.objects.get().speaker == "Summarizer"
    client.force_login(owner)
    assert FALSE_CLAIM in client.get(reverse("course-flags", args=[session.course_id])).text


def test_everyone_who_hears_a_wrong_prepared_turn_hears_its_correction(reading, model):
    model.script(FALSE_CLAIM, "Randomising helps.")
    corrections = [go(classmate(reading, pace=Pace.QUICK)) for _ in range(2)]
    assert [entry.cue.claim for entry in corrections] == [FALSE_CLAIM, FALSE_CLAIM]
    assert Contradiction.objects.count() == 1


def test_of_two_turns_that_conflict_the_one_that_the_reading_does_not_back_is_corrected(session):
    claim, sentence = checking.panel_conflict([DEFINITION], [FALSE_CLAIM], Live.of(session).reading)
    assert (claim, sentence.text) == (FALSE_CLAIM, DEFINITION)


@pytest.mark.parametrize(("statement", "last"), [(FALSE_CLAIM, "interjection"), (DEFINITION, "reply")])
def test_a_student_is_corrected_once_after_the_reply_and_only_when_the_text_disagrees(
    session, statement, last
):
    say(session, f"So I think {statement.lower()}")
    *earlier, final = [entry.cue.kind for entry in said(session)]
    assert final == last and "interjection" not in earlier
    assert said(session)[0].cue.kind == "reply"


def test_the_sweep_checks_what_a_dead_worker_left(session, no_worker, monkeypatch):
    say(session, FALSE_CLAIM)
    monkeypatch.setattr(tasks, "CHECK_IS_LATE", -tasks.CHECK_IS_LATE)
    tasks.queue_unfinished()
    conversation.settle(session_id=session.pk)
    assert said(session)[-1].cue.reason == "corrects_student"


def test_an_instructors_edit_survives_a_new_model_until_it_is_regenerated(
    session, reading, owner, model, settings, client, no_worker
):
    role = Live.of(session).state.place.queue[0]
    page = reverse("prepared-turns", args=[reading.pk])
    client.force_login(owner)
    assert "My own words" in client.post(page, {"role": role, "text": "My own words."}, follow=True).text
    settings.RQSM_LLM_MODEL = "another-model"
    assert go(session).speech.text == "My own words."
    client.post(page, {"role": role, "regenerate": "1"})
    tasks.queue_unfinished()
    assert go(classmate(reading)).speech.text.startswith("A cause is")


def test_a_new_panel_version_rewrites_only_the_roles_whose_prompt_changed(
    session, course, owner, model, monkeypatch
):
    shelf = prepared.Shelf.of(Live.of(session))
    copy = copy_panel(panel=default_panel_for(course), course=course, author=owner)
    other = prepared.Shelf(course, shelf.reading_version_id, copy.current_version_id, shelf.prompt_version)
    recipe = shelf.recipe("explainer")
    assert other.recipe("explainer") == recipe != shelf.recipe("challenger")
    course.language = "de"
    assert other.recipe("explainer") != recipe
    german = other.recipe("explainer")
    monkeypatch.setattr(prepared.Shelf, "panel", None)  # A new translation of a name rewrites nothing.
    assert other.recipe("explainer") == german


def test_a_private_reading_reaches_no_model_without_consent(reading, student, model):
    reading.private_to = student
    reading.save()
    assert go(start_session(student=student, reading=reading)).spoke.voice == "quoting"
    assert model.requests == []


def test_a_student_who_declined_still_gets_the_debate_that_they_ask_for(session, model, no_worker):
    say(session, "/register debate")
    assert (go(session).spoke.voice, model.requests) == ("quoting", [])


def test_a_prepared_turn_is_corrected_even_after_a_switch_of_panel(reading, model, no_worker):
    model.script(FALSE_CLAIM)
    go(classmate(reading))
    turn = go(session := classmate(reading))
    say(session, "/panel senate")
    checking.check_event(session_id=session.pk, number=turn.order + 1)
    conversation.settle(session_id=session.pk)
    assert said(session)[-1].cue.claim == FALSE_CLAIM

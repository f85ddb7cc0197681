"""Turns that a model writes once for a class."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from dialogue import tasks
from dialogue.engine.state import Pace
from dialogue.floor import preparing
from dialogue.floor.prepared import ClassTurns
from dialogue.floor.steps import WITHHELD, Steps
from dialogue.models import Contradiction, PreparedTurn
from dialogue.sessions.live import LiveSession
from documents.anchors import as_runs
from inference.chat import ChatFailure, Outcome
from inference.models import ModelCall
from roles.queries import default_panel_for
from roles.services import copy_panel
from syllabus.models import AssignedReading
from syllabus.outline import anchors_of
from tests.dialogue.talk import classmate, go
from tests.inference.mock_server import refusal, retelling

Status = PreparedTurn.Status

pytestmark = pytest.mark.django_db(transaction=True)


def want_first_turn(session):
    live = LiveSession.of(session)
    return ClassTurns.of(live).row(0, live.state.place.queue[0])


def failing_with(error):
    async def write(*args):
        raise error

    return write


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


def test_nothing_is_written_for_a_reading_that_is_neither_assigned_nor_open(reading, model):
    tasks.queue_unfinished()
    assert not PreparedTurn.objects.exists() and not model.requests


def test_students_places_are_written_first_and_then_assigned_ranges_by_due_date(session, model, no_worker):
    reading, units = session.reading, LiveSession.of(session).reading.units
    for position, days in ((3, 9), (4, 2), (5, -1)):
        due_at = timezone.now() + timedelta(days=days)
        AssignedReading.objects.create(
            reading=reading, pace=Pace.QUICK, due_at=due_at, runs=as_runs(anchors_of(units[position]))
        )
    tasks.queue_unfinished()
    preparing.want(ClassTurns.of(LiveSession.of(session)), [1], Pace.QUICK, timezone.now())
    while preparing.write_next():
        pass
    written = [next(u.position for u in units if each.passage[0] in u.text) for each in model.requests]
    assert written == [1, 4, 3]
    purposes = ModelCall.objects.order_by("pk").values_list("purpose", flat=True)
    assert list(purposes) == ["prepared", "prepared_ahead", "prepared_ahead"]


def test_an_assigned_turn_is_brought_forward_when_a_student_nears_it(session, model, no_worker):
    turns, now = ClassTurns.of(LiveSession.of(session)), timezone.now()
    for at in (now + timedelta(days=9), now, now + timedelta(days=2)):
        turns.want([(0, "explainer")], at)
    assert PreparedTurn.objects.get().needed_at == now


def test_work_that_a_student_pre_empts_stays_wanted(session, model, no_worker, monkeypatch):
    want_first_turn(session)
    with monkeypatch.context() as patch:
        patch.setattr(Steps, "write", failing_with(ChatFailure(Outcome.PREEMPTED)))
        assert preparing.write_next()
    assert preparing.unwritten().exists()
    preparing.write_next()
    assert go(session).spoke.voice == "prepared"


def test_a_fault_in_one_turn_does_not_hold_up_the_rest(session, model, no_worker, monkeypatch):
    broken = want_first_turn(session)
    later = ClassTurns.of(LiveSession.of(session)).row(1, broken.role)
    with monkeypatch.context() as patch:
        patch.setattr(Steps, "write", failing_with(ValueError()))
        preparing.write_next()
    preparing.write_next()
    assert dict(PreparedTurn.objects.values_list("pk", "status")) == {
        broken.pk: Status.FAILED,
        later.pk: Status.READY,
    }


def test_a_turn_that_the_provider_refused_is_written_for_the_first_student_who_needs_it(
    session, model, no_worker
):
    model.script(refusal(401), retelling)
    want_first_turn(session)
    assert not preparing.write_next() and not preparing.unwritten().exists()
    assert go(session).spoke.voice == "generative"
    assert PreparedTurn.objects.get().status == Status.READY


def test_a_turn_that_contradicts_the_reading_is_quoted_for_everyone_and_listed_once(
    session, reading, model, no_worker
):
    model.script(lambda request: request.passage[0].replace(" is ", " is not ", 1))
    want_first_turn(session)
    preparing.write_next()
    turns = [go(session), go(classmate(reading))]
    listed = Contradiction.objects.get()
    assert [turn.spoke.voice for turn in turns] == ["quoting"] * 2 and len(model.requests) == 1
    assert listed.speaker == turns[0].role.name and listed.claim not in turns[0].speech.text
    assert PreparedTurn.objects.get().failure == WITHHELD


def test_an_instructors_edit_survives_a_new_model_until_it_is_written_again(
    session, reading, owner, model, settings, client, no_worker
):
    role = LiveSession.of(session).state.place.queue[0]
    page = reverse("prepared-turns", args=[reading.pk])
    client.force_login(owner)
    assert "My own words" in client.post(page, {"role": role, "text": "My own words."}, follow=True).text
    settings.RQSM_LLM_MODEL = "another-model"
    assert go(session).speech.text == "My own words."
    client.post(page, {"role": role, "regenerate": "1"})
    preparing.write_next()
    turn = go(classmate(reading))
    assert turn.spoke.voice == "prepared" and model.requests[0].passage[0] in turn.speech.text


def test_a_new_panel_version_rewrites_only_the_roles_whose_prompt_changed(
    session, course, owner, model, monkeypatch
):
    turns = ClassTurns.of(LiveSession.of(session))
    copy = copy_panel(panel=default_panel_for(course), course=course, author=owner)
    other = ClassTurns(course, turns.reading_version_id, copy.current_version_id)
    recipe = turns.recipe("explainer")
    assert other.recipe("explainer") == recipe != turns.recipe("challenger")
    course.language = "de"
    assert other.recipe("explainer") != recipe
    german = other.recipe("explainer")
    monkeypatch.setattr(ClassTurns, "panel", None)  # A new translation of a name rewrites nothing.
    assert other.recipe("explainer") == german

"""The seminar through the services: routing, work, the notebook, side tracks and panels."""

import pytest
from django.urls import reverse

from dialogue.engine.events import Continued
from dialogue.engine.replay import replay
from dialogue.floor import actions, conversation
from dialogue.models import Note
from dialogue.sessions import queries, tracks
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from dialogue.sessions.services import start_session
from documents.retrieval import Index
from roles.models import Panel
from tests.dialogue.talk import agree, go, said, say
from tests.inference.mock_server import retelling

COMPARE = "compare confounding, reverse causation and phlogiston"


@pytest.fixture
def searches(monkeypatch):
    """What the reading is searched for."""
    queries, search = [], Index.search
    monkeypatch.setattr(
        Index, "search", lambda self, text, **near: queries.append(text) or search(self, text, **near)
    )
    return queries


@pytest.fixture
def generating(transactional_db, no_worker, session, student, model):
    agree(student)
    return session


def test_a_role_is_reached_by_name_mention_or_button_but_a_chip_comes_first(session):
    go(session)
    assert say(session, "Challenger, give me an example").role.name == "Challenger"
    assert say(session, "@summarizer what is a placebo?").role.name == "Summarizer"
    assert say(session, "sum it up", to="explainer").role.name == "Explainer"
    assert say(session, "Sum it up", to="explainer", intent="summary_request").role.name == "Summarizer"


@pytest.mark.parametrize(
    ("before", "message", "looked_up", "calls"),
    [
        ("sum it up", "why did you say that?", [], 1),
        ("sum it up", "shorter", [], 1),
        ("sum it up", COMPARE, ["confounding", "phlogiston", "reverse causation"], 1),
        (COMPARE, "add placebo", ["placebo"], 1),
        ("sum it up", "why give a placebo and when does a p-value mislead?", ["p-value", "placebo"], 1),
        ("sum it up", "/register debate", [], 0),
    ],
)
def test_each_strategy_does_only_its_own_work(generating, model, searches, before, message, looked_up, calls):
    say(generating, before)
    del searches[:], model.requests[:]
    say(generating, message)
    assert sum(not request.is_for_a_verdict for request in model.requests) == calls
    assert len(searches) == len(looked_up)
    assert all(any(subject in search for search in searches) for subject in looked_up)


def test_a_model_writes_only_the_conclusion_under_the_table(generating, model):
    table, conclusion, *_ = say(generating, COMPARE).speech.parts
    assert "| **phlogiston** | *Not found" in table.text and table.citations
    assert conclusion.text.startswith(model.requests[-1].passage[0])


def test_a_time_limit_replans_the_session_and_is_not_noted(session):
    say(session, "I have five minutes")
    state = LiveSession.load(session.pk).state
    assert state.pace == "quick" and 0 < len(state.remaining) < session.unit_count
    assert not Note.objects.exists()
    say(session, "/plan all")
    assert len(LiveSession.load(session.pk).state.remaining) == session.unit_count


def test_constraints_that_cannot_be_met_change_nothing_until_the_nearest_plan_is_accepted(session):
    assert "nearest plan" in say(session, "I have one minute").speech.text
    assert not LiveSession.load(session.pk).state.skipped
    say(session, "/plan accept")
    assert len(LiveSession.load(session.pk).state.remaining) == 1


def test_a_constraint_carries_into_a_later_session_until_its_note_is_deleted(
    session, student, reading, client
):
    def first_turn():
        return len(go(open_session(student=student, reading=reading, again=True)).speech.text)

    usual = first_turn()
    say(session, "shorter")
    assert first_turn() < usual
    client.force_login(student)
    client.post(reverse("study-notebook", args=[session.pk]), {"note": Note.objects.get().pk, "delete": "1"})
    assert first_turn() == usual


def test_every_role_is_told_the_notebook_as_the_student_has_edited_it(generating, student, model, client):
    say(generating, "my goal is to pass the statistics exam")
    client.force_login(student)
    edit = {"note": Note.objects.get().pk, "kind": "goal", "text": "To judge <b>trials</b> on bees"}
    assert "&lt;b&gt;trials" in client.post(reverse("study-notebook", args=[generating.pk]), edit).text
    del model.requests[:]
    go(generating, 6)
    assert [request.prompt.count("on bees") for request in model.requests] == [1] * 6


def test_nobody_edits_another_students_note(session, student, course, owner, client):
    note = Note.objects.create(student=owner, course=course, text="Mine")
    client.force_login(student)
    page = reverse("study-notebook", args=[session.pk])
    assert client.post(page, {"note": note.pk, "delete": "1"}).status_code == 404
    assert "Mine" not in client.get(page).text


def test_a_what_if_forks_once_and_leaves_the_main_line_untouched(session):
    go(session)
    before = LiveSession.load(session.pk)
    event = actions.Say(text="what if we had no control group?").event(before)
    (track,) = {tracks.deliver(live=before, event=event, client_id="a1").session for _ in range(2)}
    live = conversation.settle(session_id=track.pk)
    assert "control group" in said(track)[-1].speech.text
    assert replay(queries.events_of(track)) == live.state
    assert (LiveSession.load(session.pk).state, len(said(session))) == (before.state, 1)


def test_a_track_forks_from_an_earlier_turn_and_is_kept_or_dropped(session, student, reading, client):
    turns = [go(session), go(session, 6)]
    client.force_login(student)
    for turn in turns:
        client.post(reverse("study-tracks", args=[session.pk]), {"cue": turn.order})
    kept, dropped = session.tracks.order_by("pk")
    assert conversation.settle(session_id=kept.pk).state.place.unit == 0
    client.post(reverse("track-close", args=[session.pk, kept.pk]), {"text": "Controls matter."})
    client.post(reverse("track-close", args=[session.pk, dropped.pk]), {"drop": "1"})
    assert list(Note.objects.values_list("kind", "text")) == [("conclusion", "Controls matter.")]
    assert not tracks.open_tracks(session).exists()
    assert open_session(student=student, reading=reading) == session


def test_a_new_panel_gets_the_question_and_none_of_the_old_arguments(generating, student, model, client):
    model.script("Beekeepers call the outcome that would have happened otherwise the counterfactual.")
    asked = say(generating, "what is a counterfactual?")
    model.script(retelling)
    say(generating, "/panel senate")
    handover = model.requests[-1].prompt
    assert go(generating).panel.name == "Roman Senate"
    assert "what is a counterfactual?" in handover
    assert "Beekeepers" not in handover + model.requests[-1].prompt
    assert replay(queries.events_of(generating)) == LiveSession.load(generating.pk).state
    client.force_login(student)
    assert "Beekeepers" in client.get(generating.get_absolute_url()).text
    assert asked.role.name in client.get(reverse("study-why", args=[generating.pk, asked.order])).text


def test_only_the_panels_that_the_course_allows_can_be_switched_to(session, course):
    senate = Panel.objects.get(name="Roman Senate")
    senate.withheld_in.add(course)
    for name in ("senate", f"#{senate.pk}"):
        with pytest.raises(actions.BadAction, match="Study panel"):
            say(session, f"/panel {name}")


def test_interjections_follow_the_seed_and_cite_the_reading(student, reading):
    def interjections(seed):
        session = start_session(student=student, reading=reading, seed=seed)
        say(session, "/panel senate")
        say(session, "/register debate")
        for _ in range(12):
            conversation.act(session_id=session.pk, event=Continued())
        return [entry.as_json() for entry in said(session) if entry.cue.reaction]

    heard = interjections(1)
    assert heard and all(entry["citations"] for entry in heard)
    assert interjections(1) == heard != interjections(2)


def test_a_translated_role_still_answers_to_its_stored_name_and_is_counted_under_it(session, course, student):
    course.language = "de"
    course.save()
    assert (
        say(session, "@Challenger, warum?").role.name
        == LiveSession.load(session.pk).panel.role("challenger").name
    )
    assert say(session, "/focus Example-Generator").role.key == "example-generator"
    assert said(session)[0].role.name != "Challenger"
    assert set(student.role_uses.values_list("role", flat=True)) == {"Challenger", "Example-Generator"}

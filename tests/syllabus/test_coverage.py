"""Progress belongs to a student and the text, and covered, skipped and left are three things."""

from importlib import import_module

import pytest
from django.apps import apps

from classroom.agenda import items_for
from courses.services import enrol
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from documents.services import open_reading
from progress.teaching import overview
from roles.queries import default_panel_for
from roles.services import copy_panel
from syllabus.coverage import Extent, walked_by
from syllabus.models import Coverage
from tests.assessment.papers import add_question, check_of
from tests.conftest import make_user
from tests.dialogue.talk import go, say
from tests.progress.learning import study
from tests.syllabus.book import assign, numbers_in, page_of, post, read


def extent_of(student, assigned):
    return next(
        item.extent for item in items_for(student, [assigned.reading.course]) if item.assigned == assigned
    )


def counts_in(client, owner, course):
    return {
        str(status.label): count
        for status, count in page_of(client, owner, "class-students", course.pk).context["counts"]
    }


def test_a_new_range_takes_students_to_the_new_text_and_is_not_finished(client, reading, student):
    assigned = assign(reading, "Olmecs")
    old = read(student, assigned, units=1)
    assign(assigned, "Aztecs")
    assert "text has changed" in page_of(client, student, "study-credit", old.pk).text
    go(old, 2)
    assert extent_of(student, assigned) == Extent(left=1)
    live = LiveSession.of(open_session(student=student, reading=reading, assigned=assigned))
    assert numbers_in(live.reading.units[position] for position in live.scope) == {*range(300, 305)}


def test_study_from_before_an_assignment_counts_and_is_gone_on_from(reading, student):
    open_reading(reading=reading)
    study(student, reading, units=2)
    assigned = assign(reading, "Olmecs", "Maya")
    assert extent_of(student, assigned) == Extent(covered=2, left=2)
    assert go(open_session(student=student, reading=reading, assigned=assigned)).cue.unit == 2


def test_withdrawing_and_assigning_again_leaves_the_finished_finished(
    teaching, course, owner, reading, student
):
    assigned = assign(reading, "Aztecs", due=-1)
    read(student, assigned)
    post(teaching, "assignment-withdraw", assigned.pk)
    assign(reading, "Aztecs", due=-1)
    counts = counts_in(teaching, owner, course)
    assert (counts["Finished"], counts["Behind"]) == (1, 0)


@pytest.mark.parametrize("words", ["/skip rest", "I have two minutes"])
def test_what_is_skipped_is_not_done(client, course, owner, reading, student, words):
    assigned = assign(reading, pace="full")
    session = open_session(student=student, reading=reading, assigned=assigned)
    go(session)
    say(session, words)
    if LiveSession.load(session.pk).state.seminar.offer:
        say(session, "/plan accept")
    while not LiveSession.load(session.pk).state.ended:
        go(session)
    session.refresh_from_db()
    extent = extent_of(student, assigned)
    assert extent.skipped and (extent.covered, extent.skipped) == (session.done_count, session.skipped_count)
    home = page_of(client, student, "home").text
    assert f"{extent.skipped} skipped" in home and ">Finished<" not in home
    assert "with parts skipped" in client.get(session.get_absolute_url()).text
    assert counts_in(client, owner, course)["Finished"] == 0
    again = LiveSession.of(open_session(student=student, reading=reading, assigned=assigned))
    assert len(again.state.remaining) == extent.skipped


def test_home_says_what_is_done_and_lists_a_check_once(client, reading, student):
    assigned = assign(reading, "Olmecs")
    read(student, assigned)
    assert ">Finished<" in page_of(client, student, "home").text
    check = check_of(add_question(reading), required_by=assigned)
    home = page_of(client, student, "home").text
    assert home.count(f'"{check.get_absolute_url()}"') == 1 and ">Finished<" not in home


def test_those_who_have_not_opened_this_weeks_reading_are_counted_and_named(
    client, course, owner, reading, student
):
    other = enrol(course=course, user=make_user("other")).user
    last_week, this_week = assign(reading, "Olmecs", due=-6), assign(reading, "Maya", due=1)
    for user in (student, other):
        read(user, last_week)
    read(other, this_week, units=1)
    assert counts_in(client, owner, course)["Not started"] == 1
    groups = page_of(client, owner, "class-assignment", course.pk, this_week.pk).context["groups"]
    assert [(group, [each.student for each in found]) for group, found in groups] == [
        ("not_started", [student]),
        ("unfinished", [other]),
    ]


def test_a_retired_panel_leads_no_new_session(course, owner, reading, student):
    panel = copy_panel(panel=default_panel_for(course), course=course, author=owner, name="Ours")
    assigned = assign(reading, panel=panel.pk)
    course.panels.update(retired=True)
    assigned.refresh_from_db()
    session = open_session(student=student, reading=reading, assigned=assigned)
    assert session.panel_version == default_panel_for(course).current_version


def test_an_upgrade_keeps_an_assignment_finished_though_it_had_grown(reading, student):
    assigned = assign(reading, "Aztecs")
    read(student, assigned)
    assigned = assign(assigned, "Aztecs", "Incas")
    Coverage.objects.all().delete()
    import_module("progress.migrations.0003_coverage").add_up_sessions(apps, None)
    (task,) = overview.tasks_for([assigned])
    assert task.extent_of(walked_by(student.pk, reading.pk)).covered == 2

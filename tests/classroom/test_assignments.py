from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom.agenda import items_for, next_up
from courses import invitations
from courses.invitations import Person
from courses.models import Course
from courses.services import enrol
from dialogue.sessions.opening import open_session
from documents.queries import text_of
from documents.services import add_text, copy_reading
from roles.queries import default_panel_for
from roles.services import copy_panel, make_default
from syllabus.models import AssignedReading
from syllabus.queries import positions_of
from tests.conftest import make_user
from tests.progress.learning import study
from tests.roles.conftest import TEXT


@pytest.fixture
def reading(course, owner, commit, parsed):
    with commit():
        add_text(course=course, user=owner, title="Tides", text=TEXT, opens=True)
    return course.readings.get()


def assign(reading, opens=None, due=None, **fields):
    opens_at, due_at = (days and timezone.now() + timedelta(days=days) for days in (opens, due))
    return AssignedReading.objects.create(reading=reading, opens_at=opens_at, due_at=due_at, **fields)


def in_zone(client, user, zone):
    user.time_zone, user.may_teach = zone, True
    user.save()
    client.force_login(user)


def test_a_range_is_assigned_with_dates_in_each_users_zone(client, owner, student, reading):
    in_zone(client, owner, "America/New_York")
    url = reverse("assignment-new", args=[reading.pk])
    form = {"first": "1.1", "last": "1.1", "pace": "quick", "due_at": "2040-01-10T20:00"}
    assert "about 1 minute" in client.post(url, form, headers={"HX-Request": "true"}).text
    assert not reading.assignments.exists()

    client.post(url, form)
    assigned = reading.assignments.get()
    [position] = positions_of(assigned, reading.version.pk)
    assert "gauge" in text_of(reading.version.pk).units[position].text
    assert assigned.due_at == datetime(2040, 1, 11, 1, tzinfo=UTC)
    assert client.get(reverse("assignment-edit", args=[assigned.pk])).context["form"]["last"].value() == "1.1"
    in_zone(client, student, "Asia/Tokyo")
    assert "11 Jan, 10:00" in client.get(reverse("home")).text


@pytest.mark.parametrize(
    ("form", "error"),
    [
        ({"first": "1.2", "last": "1.0"}, "comes before"),
        ({"first": "0.1"}, "has just been edited"),
        ({"opens_at": "2040-01-02T00:00", "due_at": "2040-01-01T00:00"}, "due after it opens"),
        ({"due_at": "2040-03-11T02:30"}, "ambiguous or it may not exist"),
        ({"due_at": "9999-12-31T23:59"}, "Check the year"),
    ],
)
def test_an_impossible_assignment_says_why(client, owner, reading, form, error):
    in_zone(client, owner, "America/New_York")
    assert error in client.post(reverse("assignment-new", args=[reading.pk]), form | {"pace": "full"}).text


def test_continue_leads_to_what_is_under_way_and_then_to_what_is_due(course, reading, student):
    undated, later, sooner = (
        assign(copy_reading(reading=reading, course=course), due=days) for days in (None, 9, 2)
    )
    open_session(student=student, reading=later.reading, assigned=later)
    for assigned in (later, sooner, undated):
        assert next_up(items_for(student, [course])).assigned == assigned
        study(student, assigned.reading)


def test_studying_again_does_not_undo_finishing(course, reading, student):
    assigned = assign(reading, due=-1)
    assert items_for(student, [course])[0].overdue
    study(student, reading)
    open_session(student=student, reading=reading, assigned=assigned, again=True)
    item = items_for(student, [course])[0]
    assert item.finished and not item.overdue


def test_home_has_one_continue_button(client, reading, student):
    for days in (1, 2, 3):
        assign(reading, due=days)
    client.force_login(student)
    assert client.get(reverse("home")).text.count(">Continue<") == 1


def test_a_private_reading_is_listed_for_its_student_alone(client, course, owner, student, settings, commit):
    settings.RQSM_PRIVATE_READINGS = True
    client.force_login(student)
    with commit():
        client.post(reverse("reading-upload", args=[course.pk]), {"title": "My notes", "text": TEXT})
    assert [item.reading.private_to for item in items_for(student, [course])] == [student]
    assert "Add a private reading" in client.get(course.get_absolute_url()).text
    assert not items_for(owner, [course])


def test_list_pages_run_as_many_queries_for_many_rows(client, course, owner, student, reading):
    def add_rows(number):
        assigned = assign(copy_reading(reading=reading, course=course), due=1)
        open_session(student=student, reading=assigned.reading, assigned=assigned)
        enrol(course=course, user=make_user(f"s{number}"))
        invitations.invite(course=course, people=[Person(1, f"i{number}@example.org")], by=owner)

    def count(user, name, *args):
        client.force_login(user)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(reverse(name, args=args)).status_code == 200
        return len(queries)

    pages = [(student, "home"), (student, "course", course.pk), (owner, "course", course.pk)]
    pages.append((owner, "course-people", course.pk))
    add_rows(0)
    few = [count(*page) for page in pages]
    for number in range(1, 6):
        add_rows(number)
    assert [count(*page) for page in pages] == few


def test_a_copy_has_the_syllabus_on_new_dates_and_no_students(client, course, owner, student, reading):
    panel = copy_panel(panel=default_panel_for(course), course=course, author=owner, name="Ours")
    make_default(panel=panel)
    Course.objects.update(redact=True, join_code="ABCDEFGHJK", archived=True)
    private = copy_reading(reading=reading, course=course)
    course.readings.filter(pk=private.pk).update(private_to=student)
    AssignedReading.objects.create(reading=reading, panel=panel, due_at=datetime(2040, 1, 9, 9, tzinfo=UTC))
    in_zone(client, owner, "Europe/London")
    client.post(reverse("course-copy", args=[course.pk]), {"title": "Summer", "starts": "2040-07-02"})

    twin = Course.objects.get(title="Summer")
    assigned = twin.readings.get().assignments.get()
    assert assigned.due_at == datetime(2040, 7, 2, 8, tzinfo=UTC), "still nine o'clock in London"
    assert assigned.panel == default_panel_for(twin) == twin.panels.get()
    assert (twin.redact, twin.join_code, twin.archived) == (True, "", False)
    assert twin.enrolments.get().user == owner

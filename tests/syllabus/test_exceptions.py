"""Sections, exceptions, and the messages and dates that a student gets."""

from datetime import timedelta

import pytest
from django.core import mail
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from assessment import services
from assessment.queries import shown_answers
from classroom.rosters.reader import read_roster
from courses import invitations
from courses.services import enrol
from progress.teaching import reminders
from syllabus.opening import may_study
from tests.assessment.papers import add_question, check_of, take
from tests.conftest import make_user
from tests.progress.learning import committed
from tests.syllabus.book import DAY, assign, page_of, post, read


@pytest.fixture
def other(course):
    return enrol(course=course, user=make_user("other")).user


@pytest.fixture
def section(teaching, course, student, assistant, other):
    """The student's, with the assistant. The other student is in none."""
    chosen = {"students": student.enrolments.get().pk, "assistants": assistant.enrolments.get().pk}
    post(teaching, "course-section-new", course.pk, name="Tuesday", **chosen)
    return course.sections.get()


def test_a_students_own_dates_go_before_their_sections(teaching, reading, student, other, section):
    assigned, now = assign(reading, opens=2, due=4), timezone.now()
    post(
        teaching,
        "assignment-exceptions",
        assigned.pk,
        who=f"section-{section.pk}",
        opens_at=now - DAY,
        due_at=now + DAY,
    )
    post(
        teaching, "assignment-exceptions", assigned.pk, who=f"student-{student.pk}", due_at="2040-01-10T20:00"
    )
    assert may_study(student, reading) and not may_study(other, reading)
    assert "due Tue 10 Jan, 20:00" in page_of(teaching, student, "home").text
    assert post(teaching, "study-assigned", assigned.pk).status_code == 302


def test_a_check_holds_other_dates_attempts_and_an_open_book_for_one_student(
    teaching, reading, student, other, traveller
):
    assign(reading)
    reading.questions.all().delete()
    check = check_of(add_question(reading), closes_at=timezone.now() + DAY, closed_book=True)
    terms = {"closes_at": timezone.now() + 3 * DAY, "allowed_attempts": 2, "open_book": "on"}
    post(teaching, "check-exceptions", check.pk, who=f"student-{student.pk}", **terms)
    own, others = (services.start_check(student=user, check=check) for user in (student, other))
    assert own.answers.get().open_book and not others.answers.get().open_book
    traveller.shift(2 * DAY)
    assert services.submit_overdue() == 1
    assert take(own).score == 1 and not shown_answers(own), "there is an attempt left"
    with pytest.raises(services.Refused, match="no practice questions"):
        services.start_quick_check(student=student, reading=reading)
    assert "Retake" in page_of(teaching, student, "check", check.pk).text
    services.start_check(student=student, check=check)
    traveller.shift(2 * DAY)
    assert services.submit_overdue() == 1 and shown_answers(own)


def test_an_excused_student_owes_nothing(client, course, owner, reading, student):
    overdue, finished = assign(reading, "Aztecs", due=-1), assign(reading, "Olmecs")
    for work in (overdue, check_of(add_question(reading), required_by=finished)):
        work.exceptions.create(student=student, excused=True)
    read(student, finished)
    home = page_of(client, student, "home").text
    assert "You have finished everything" in home and "Overdue" not in home and "Midterm" not in home
    assert page_of(client, owner, "class-students", course.pk).context["page"][0].status == "finished"


def test_class_pages_keep_to_a_section_and_open_on_an_assistants_own(
    client, course, owner, assistant, reading, section
):
    assigned = assign(reading)
    pages = [
        ("class-students",),
        ("class-gradebook",),
        ("class-gradebook-csv",),
        ("course-people",),
        ("class-assignment", assigned.pk),
    ]
    for name, *more in pages:
        for user, query, has_other in (
            (owner, {}, True),
            (owner, {"section": section.pk}, False),
            (assistant, {}, False),
            (assistant, {"section": "all"}, True),
        ):
            text = page_of(client, user, name, course.pk, *more, **query).text
            assert ("Other" in text) == has_other, (name, user, query)
    for name in ("class-brief", "class-items", "class-usage", "course-flags"):
        assert page_of(client, owner, name, course.pk, section=section.pk).context["cohort"].sections == [
            section
        ]


def test_a_rosters_section_column_places_members_and_newcomers(course, owner, student):
    people = read_roster(b"Email,Section\nstudent@example.org,Lab 2\nnew@example.org,lab  2\n").people
    invitations.invite(course=course, people=people, by=owner)
    newcomer = make_user("new")
    invitations.accept(invitation=course.invitations.get(), user=newcomer)
    assert {place.user for place in course.sections.get(name="Lab 2").enrolments.all()} == {student, newcomer}


def test_a_message_reaches_those_who_have_not_finished(
    teaching, course, reading, student, other, assistant, settings
):
    settings.RQSM_MAIL_URL = "smtp://mail.invalid"
    assigned = assign(reading, "Aztecs")
    read(other, assigned)
    message = {"groups": ["not_started", "unfinished"], "text": "Please <b>start</b>."}
    post(teaching, "class-assignment", course.pk, assigned.pk, **message)
    assert [(letter.to, letter.body.splitlines()[0]) for letter in mail.outbox] == [
        ([student.email], message["text"])
    ]
    assert "Please &lt;b&gt;start" in page_of(teaching, student, "home").text
    post(teaching, "message-dismiss", student.messages.get().pk)
    assert "Please" not in page_of(teaching, student, "home").text
    teaching.force_login(assistant)
    assert post(teaching, "class-assignment", course.pk, assigned.pk, **message).status_code == 403


def test_each_student_gets_one_reminder_a_day_before_their_own_date(
    course, reading, student, other, traveller
):
    assigned, _silent = assign(reading, "Aztecs", due=2, reminds=True), assign(reading, "Incas", due=2)
    assigned.exceptions.create(student=other, due_at=assigned.due_at + 2 * DAY)
    read(enrol(course=course, user=make_user("keen")).user, assigned)
    reminded = []
    for _ in range(10):
        with committed():
            reminders.send_due()
        reminded.append([message.recipient for message in course.messages.order_by("pk")])
        traveller.shift(timedelta(hours=13))
    assert (reminded[1], reminded[2], reminded[-1]) == ([], [student], [student, other])


def test_a_calendar_has_the_students_own_dates_until_its_address_is_replaced(client, reading, student):
    assigned = assign(reading, "Aztecs", due=2)
    extension = assigned.exceptions.create(
        student=student, due_at=(assigned.due_at + DAY).replace(microsecond=0)
    )
    assign(reading, "Incas", due=3).exceptions.create(student=student, excused=True)
    check_of(add_question(reading), closes_at=extension.due_at)
    client.force_login(student)
    post(client, "calendar")
    address = client.get(reverse("calendar")).context["address"]
    events = Calendar.from_ical(client.__class__().get(address).content).events
    assert [(event["summary"], event.start) for event in events] == [
        ("Due: Americas: Aztecs", extension.due_at),
        ("Closes: Midterm", extension.due_at),
    ]
    post(client, "calendar")
    assert client.get(address).status_code == 404

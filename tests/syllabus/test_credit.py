import csv
import io

import pytest
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook

from assessment import services
from courses.sections import Cohort
from dialogue.engine import events
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from documents.services import archive_reading
from progress.teaching import gradebook
from syllabus.models import Effort
from tests.assessment.papers import add_question, check_of
from tests.dialogue.talk import go, say
from tests.margins.writing import ask
from tests.syllabus.book import DAY, assign, page_of, post, read, sentence, step
from tests.test_access import bearer_header


def grade_of(student, assigned):
    assigned.refresh_from_db()
    [[grade]] = gradebook.grades_of(
        list(Cohort(assigned.course_id).places.filter(user=student)), [assigned], []
    )
    return grade.score, grade.state


def test_pressing_continue_through_it_earns_nothing_until_the_student_goes_back(
    client, reading, student, traveller
):
    assigned = assign(reading, "Aztecs", "Incas", reading_points=10)
    session = read(student, assigned, traveller, seconds=2)
    assert grade_of(student, assigned) == (0, "finished")
    assert page_of(client, student, "assignment", assigned.pk).text.count("Covered, needs 7 s") == 2
    step(session, events.Jumped(LiveSession.of(session).scope[0]))
    traveller.shift(30)
    step(session)
    assert grade_of(student, assigned)[0] == 5
    assert "5 of 10 points" in client.get(reverse("study-credit", args=[session.pk])).text


def test_the_last_unit_counts_when_the_student_leaves_the_page(client, reading, student, traveller):
    assigned = assign(reading, "Aztecs", reading_points=10)
    session = read(student, assigned, units=1)
    traveller.shift(60)
    client.force_login(student)
    post(client, "study-credit", session.pk)
    assert grade_of(student, assigned) == (10, "finished")


def test_tabs_that_are_open_together_share_the_time(reading, student, traveller):
    assignments = [assign(reading, title, reading_points=10) for title in ("Aztecs", "Incas")]
    sessions = [read(student, assigned, units=1) for assigned in assignments]
    traveller.shift(60)
    for session in sessions:
        step(session)
    assert [grade_of(student, assigned)[0] for assigned in assignments] == [10, 0]


def test_late_work_earns_its_share_until_an_extension_and_an_override_needs_a_reason(
    teaching, reading, student, traveller
):
    assigned = assign(reading, "Aztecs", "Incas", due=1, reading_points=10, late_percent=40)
    read(student, assigned, traveller, units=1)
    traveller.shift(2 * DAY)
    read(student, assigned, traveller)
    assert grade_of(student, assigned) == (7, "late")
    who = f"student-{student.pk}"
    post(teaching, "assignment-exceptions", assigned.pk, who=who, due_at=assigned.due_at + 3 * DAY)
    assert grade_of(student, assigned) == (10, "finished")
    assert "Say why" in post(teaching, "assignment-exceptions", assigned.pk, who=who, awarded=0).text
    post(teaching, "assignment-exceptions", assigned.pk, who=who, awarded=0, reason="Read by a friend")
    assert grade_of(student, assigned) == (0, "overridden")
    post(teaching, "assignment-exceptions", assigned.pk, who=who, excused="on")
    assert grade_of(student, assigned) == (None, "excused")
    post(teaching, "assignment-exceptions", assigned.pk, who=who, remove="")
    assert grade_of(student, assigned) == (7, "late")


@pytest.mark.parametrize(
    ("answer", "counts"),
    [
        ("I think that the number was beside a cheese shop", True),
        ("I don't know", False),
        ("asdf qwer zxcv uiop hjkl", False),
        ("number", False),
        ("can you give me an example of the number?", False),
    ],
)
def test_an_honest_try_counts_once_whether_or_not_it_is_right(reading, student, traveller, answer, counts):
    assigned = assign(reading, "Aztecs", pace="full", answer_points=6, answers_wanted=2)
    session = open_session(student=student, reading=reading, assigned=assigned)
    while not LiveSession.load(session.pk).state.memo.get("point"):
        go(session)
    traveller.shift(60)
    say(session, answer)
    say(session, answer)
    assert grade_of(student, assigned)[0] == 3 * counts


def test_a_sections_question_counts_only_on_text_that_was_read(reading, student, traveller):
    assigned = assign(reading, "Olmecs", answer_points=4, answers_wanted=1)
    question = add_question(reading)
    services.answer_section_question(student=student, question=question, choice=question.options[1]["id"])
    assert Effort.objects.count() == 1 and not grade_of(student, assigned)[0]
    read(student, assigned, traveller)
    assert grade_of(student, assigned)[0] == 4


def test_one_gradebook_stands_on_the_page_in_both_files_and_in_the_api(
    teaching, course, owner, reading, student, traveller
):
    read(student, assign(reading, "Olmecs", due=1, reading_points=8), traveller)
    read(student, assign(reading, "Aztecs", "Incas", due=2), units=1)
    check_of(add_question(reading)).exceptions.create(student=student, excused=True)
    [(_, grades)] = page_of(teaching, owner, "class-gradebook", course.pk).context["rows"]
    expected = [(8, "finished"), (50, "unfinished"), (None, "excused")]
    assert [(grade.score, grade.state) for grade in grades] == expected
    head, row = csv.reader(
        io.StringIO(
            teaching.get(reverse("class-gradebook-csv", args=[course.pk])).content.decode("utf-8-sig")
        )
    )
    assert head[4::2] == [
        "Midterm (%)",
        "Americas: Olmecs (out of 8)",
        "Americas: “Aztecs” to “Incas” (% covered)",
    ]
    assert row[4:] == ["", "excused", "8.0", "finished", "50.0", "unfinished"]
    book = load_workbook(io.BytesIO(teaching.get(reverse("class-gradebook-xlsx", args=[course.pk])).content))
    assert list(book.active.values)[1][4:] == (None, "excused", 8, "finished", 50, "unfinished")
    for user in (owner, student):
        [found] = teaching.get(reverse("v1:gradebook", args=[course.pk]), headers=bearer_header(user)).json()[
            "results"
        ]
        assert [(grade["score"], grade["state"]) for grade in found["grades"]] == expected


def test_archiving_before_the_due_date_gives_nobody_a_nought(reading, student, traveller):
    past, future = (
        assign(reading, title, due=due, reading_points=10) for title, due in (("Maya", -1), ("Incas", 1))
    )
    archive_reading(reading=reading)
    traveller.shift(2 * DAY)
    assert [grade_of(student, each) for each in (past, future)] == [(0, "not_started"), (None, "excused")]


def test_posts_alone_stand_in_the_gradebook(reading, student):
    assigned = assign(reading, "Aztecs", post_points=4, posts_wanted=1)
    ask(student, reading, "Why would the canal matter to a merchant who keeps a granary?", on="number 300")
    assert grade_of(student, assigned) == (4, "unfinished")


def test_late_reading_shows_though_it_carries_no_points(reading, student, traveller):
    assigned = assign(reading, "Aztecs", due=-1)
    read(student, assigned, traveller)
    assert grade_of(student, assigned) == (100, "late")


def test_reading_is_late_by_a_date_that_one_student_alone_has(reading, student, traveller):
    assigned = assign(reading, "Aztecs")
    assigned.exceptions.create(student=student, due_at=timezone.now() - DAY)
    read(student, assigned, traveller)
    assert grade_of(student, assigned) == (100, "late")


def test_work_with_one_tutor_counts(reading, student, traveller):
    assigned = assign(reading, "Aztecs", reading_points=10, answer_points=3, answers_wanted=1)
    session = open_session(student=student, reading=reading, assigned=assigned)
    say(session, "/mode socratic")
    traveller.shift(60)
    say(session, f"I think it matters because {sentence(301).lower()}")
    assert grade_of(student, assigned) == (13, "finished")

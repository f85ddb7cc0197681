"""Students see nothing of a reading until it is opened or assigned, and then only that."""

import random
from dataclasses import replace

import pytest
from django.urls import reverse

from assessment import services
from assessment.models import Check
from assessment.queries import open_to
from dialogue.sessions.opening import open_session
from documents.services import add_reading, open_reading
from syllabus.models import AssignedReading
from syllabus.opening import closed_units, may_study
from tests.assessment.papers import add_question, check_of
from tests.dialogue.moves.test_any_conversation import any_event
from tests.dialogue.study import Study, bees
from tests.dialogue.talk import say
from tests.documents.samples import pdf
from tests.progress.learning import committed
from tests.syllabus.book import assign, form_data, page_of, post, sentence, unit_with, units_now
from tests.test_access import bearer_header


def test_an_upload_is_closed_until_it_is_opened(teaching, course, reading, student, assistant):
    assert not may_study(student, reading) and may_study(assistant, reading)
    post(teaching, "reading-open", reading.pk)
    assert "Americas" in page_of(teaching, student, "course", course.pk).text
    open_reading(reading=reading, opened=False)
    for name, *arguments in (
        ("home",),
        ("course", course.pk),
        ("course-checks", course.pk),
        ("course-progress", course.pk),
    ):
        assert "Americas" not in page_of(teaching, student, name, *arguments).text
    assert post(teaching, "study-reading", reading.pk).status_code == 403
    assert teaching.get(reverse("reading-file", args=[reading.version.pk])).status_code == 403


@pytest.mark.parametrize("was_opened", [False, True])
def test_withdrawing_a_future_assignment_opens_nothing(teaching, reading, student, was_opened):
    open_reading(reading=reading, opened=was_opened)
    post(teaching, "assignment-withdraw", assign(reading, opens=2).pk)
    reading.refresh_from_db()
    assert not reading.assignments.exists() and not may_study(student, reading)


@pytest.mark.parametrize("change", ["withdrawn", "moved"])
def test_a_future_chapter_of_an_open_reading_does_not_open_by_accident(teaching, reading, student, change):
    open_reading(reading=reading)
    assign(reading, "Olmecs")
    later = assign(reading, "Aztecs", opens=2)
    if change == "withdrawn":
        page = post(teaching, "assignment-withdraw", later.pk)
    else:
        page = post(teaching, "assignment-edit", later.pk, **form_data(later, "Incas"))
    assert "only what is assigned of" in teaching.get(page.url).text
    reading.refresh_from_db()
    assert unit_with(reading, 300).position in closed_units(student, reading.version)
    assert may_study(student, reading)


def test_the_api_keeps_an_unopened_assignments_goals_from_students(client, reading, student, owner):
    assign(reading, "Aztecs", opens=2)
    reading.assignments.update(goals="Explain the tribute.")
    address = reverse("v1:assigned-readings", args=[reading.course_id])
    shown = ["tribute" in client.get(address, headers=bearer_header(each)).text for each in (owner, student)]
    assert shown == [True, False]


@pytest.mark.parametrize("option", ["Aztecs", f"{sentence(301)[4:40].capitalize()}."])
def test_practice_shows_no_wrong_option_from_a_chapter_that_has_not_opened(reading, student, option):
    assign(reading, "Olmecs", "Maya")
    fair, telling = add_question(reading), add_question(reading)
    fair.options[1]["text"], telling.options[1]["text"] = "Maya", option
    assert open_to(student, [fair, telling]) == [fair]
    assign(reading, "Aztecs")
    assert open_to(student, [fair, telling]) == [fair, telling]


@pytest.mark.parametrize("is_opened", [False, True])
def test_a_chapter_that_has_not_opened_cannot_be_read_asked_about_or_practised(
    client, reading, student, is_opened
):
    open_reading(reading=reading, opened=is_opened)
    assigned, later = assign(reading, "Olmecs", "Maya"), assign(reading, "Aztecs", opens=2)
    reading.questions.all().delete()
    closed = unit_with(reading, 300)
    shown, hidden = add_question(reading), add_question(reading, unit=closed.position)
    client.force_login(student)
    assert post(client, "study-assigned", later.pk).status_code == 403
    for session in (
        open_session(student=student, reading=reading, assigned=each) for each in (assigned, None)
    ):
        assert "number 30" not in say(session, f"Is it true that {sentence(302)[:-1]}?").speech.text
        pages = [reverse(name, args=[session.pk]) for name in ("study", "study-outline", "study-guide")]
        for address in [*pages, reverse("study-text", args=[session.pk, closed.position])]:
            assert not {"Aztecs", "300"} & {
                *client.get(address).text.replace("<", " ").replace(">", " ").split()
            }
    units = client.get(reverse("v1:units", args=[reading.pk]), headers=bearer_header(student)).text
    assert "number 100" in units and "number 300" not in units and ("number 400" in units) == is_opened
    assert client.get(reverse("reading-file", args=[reading.version.pk])).status_code == 403
    assert [
        answer.question
        for answer in services.start_quick_check(student=student, reading=reading).answers.all()
    ] == [shown]
    with pytest.raises(services.Refused):
        services.answer_section_question(student=student, question=hidden, choice=hidden.key)
    hidden.dimension = "inference"
    hidden.save()
    attempt = services.start_check(student=student, check=check_of(hidden))
    assert "number 301" not in client.get(attempt.get_absolute_url()).text, "the open book leaves it out"


def test_a_check_draws_on_what_will_be_open_and_its_page_marks_what_will_not(teaching, course, reading):
    assigned, _later = assign(reading, "Olmecs"), assign(reading, "Aztecs", opens=20)
    reading.questions.all().delete()
    wanted = {add_question(reading, sentence=number) for number in range(5)}
    for number in range(5):
        add_question(reading, unit=unit_with(reading, 300).position, sentence=number)
    check = Check(course=course, title="Week 1", length=5, recall=100, interpretation=0, synthesis=0)
    assert {*services.save_check(check=check, readings=[reading]).questions.all()} == wanted
    assign(assigned, "Maya")
    assert teaching.get(check.get_absolute_url()).text.count("will not have been given") == 5


def test_only_the_pages_of_open_text_are_drawn(client, course, owner, student, parsed):
    with committed():
        add_reading(course=course, user=owner, file=pdf())
    reading = course.readings.get()
    first, *_, last = units_now(reading)
    AssignedReading.objects.create(reading=reading, runs=[[first.anchors[0]] * 2])
    statuses = [
        page_of(client, student, "reading-page-image", reading.version.pk, page).status_code
        for page in (first.pages[0], last.pages[-1])
    ]
    assert statuses == [200, 403]


@pytest.mark.parametrize("shown", [(0,), (1, 2)])
def test_whatever_a_student_says_the_panel_keeps_to_the_open_units(shown):
    whole = bees()
    text = replace(
        whole, units=tuple(unit if unit.position in shown else unit.emptied() for unit in whole.units)
    )
    chance, study = random.Random(len(shown)), Study(shown[0], reading=text, units=shown)
    texts = [each.text for each in whole.sentences.values()] + [
        "summarize unit 4",
        "compare unit 1 and unit 4",
    ]
    for _ in range(80):
        for entry in study.send(any_event(chance, texts)):
            assert entry.text and {*entry.quotes} <= {each.text for each in text.sentences.values()}

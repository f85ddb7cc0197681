from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from assessment import queries, services
from assessment.models import Check
from assessment.standing import standing_of
from classroom.agenda import items_for
from classroom.copying import copy_course
from courses.services import enrol
from syllabus.models import AssignedReading
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of, option, take
from tests.conftest import make_user
from tests.progress.learning import study

DAY = timedelta(days=1)
FORM = {
    "title": "Week one",
    "length": 5,
    "difficulty": 2,
    "recall": 100,
    "interpretation": 0,
    "synthesis": 0,
    "allowed_attempts": 1,
    "counts": "best",
}


def attempt_at(check, student, choose="Wrong"):
    return take(services.start_check(student=student, check=check), choose)


def test_a_graded_check_is_drawn_from_approved_questions_only(client, owner, reading):
    approved = [add_question(reading, unit=unit) for unit in range(4)]
    draft, _ = add_question(reading, status="draft"), add_question(reading, status="retired")
    client.force_login(owner)
    url, form = reverse("check-new", args=[reading.course_id]), FORM | {"readings": reading.pk}
    assert "Recall needs 5, and has 4 approved." in client.post(url, form).text
    client.post(reverse("question-bank", args=[reading.pk]), {"status": "approved", "questions": draft.pk})
    client.post(url, form)
    assert set(Check.objects.get().questions.all()) == {*approved, draft}


def test_questions_can_be_swapped_until_students_begin_and_dates_changed_after(
    client, owner, student, reading
):
    first, spare = add_question(reading), add_question(reading, unit=1)
    check = check_of(first)
    attempt_at(check, owner)
    assert services.swap_question(check=check, question=first) == spare
    attempt_at(check, student)
    with pytest.raises(services.Refused, match="have begun"):
        services.swap_question(check=check, question=spare)
    client.force_login(owner)
    client.post(
        reverse("check-edit", args=[check.pk]), FORM | {"length": 20, "closes_at": "2100-01-01T10:00"}
    )
    client.post(reverse("check-delete", args=[check.pk]))
    check.refresh_from_db()
    assert (check.closes_at.year, check.length, list(check.questions.all())) == (2100, 5, [spare])


def test_a_check_keeps_to_its_dates_and_attempts(student, reading):
    now = timezone.now()
    check = check_of(add_question(reading), opens_at=now - DAY, closes_at=now + DAY)
    for moment, reason in [(now - 2 * DAY, "not opened"), (now + DAY, "has closed")]:
        with pytest.raises(services.Refused, match=reason):
            services.start_check(student=student, check=check, now=moment)
    attempt = services.start_check(student=student, check=check)
    assert attempt_at(check, student) == attempt
    with pytest.raises(services.Refused, match="all your attempts"):
        services.start_check(student=student, check=check)


def test_an_attempt_left_open_is_submitted_as_saved_at_the_closing_date(student, reading):
    check = check_of(add_question(reading), closes_at=timezone.now() + DAY)
    attempt = services.start_check(student=student, check=check)
    answer, late = attempt.answers.get(), check.closes_at + DAY
    services.save_answer(answer=answer, choice=option(answer, "Right"))
    assert services.submit_overdue() == 0
    with pytest.raises(services.Refused, match="has closed"):
        services.save_answer(answer=answer, choice=option(answer, "Wrong"), now=late)
    assert services.submit_overdue(now=late) == 1
    attempt.refresh_from_db()
    assert (attempt.submitted_at, attempt.score) == (check.closes_at, 1)


def test_the_instructor_says_which_attempt_counts(student, reading):
    check = check_of(add_question(reading), allowed_attempts=3)
    assert standing_of(student, check).counted is None
    attempts = [attempt_at(check, student, choose) for choose in ("Wrong", "Right", "Wrong")]
    for check.counts, attempt in zip(("first", "best", "last"), attempts, strict=True):
        assert standing_of(student, check).counted == attempt


def test_a_closed_check_has_no_open_book_question(student, reading):
    check = check_of(add_question(reading, dimension="inference"), closed_book=True)
    attempt = services.start_check(student=student, check=check)
    services.open_book(attempt=attempt)
    assert not attempt.answers.get().open_book and not attempt.book_opened_at


def test_answers_are_held_back_while_they_could_be_used_again(client, student, reading):
    check = check_of(add_question(reading), allowed_attempts=2, closes_at=timezone.now() + DAY)
    first = attempt_at(check, student)
    client.force_login(student)
    pages = [first.get_absolute_url(), reverse("answer-result", args=[first.answers.get().pk])]

    def shown():
        return [*(MODEL_ANSWER in client.get(page).text for page in pages), bool(queries.misses_of(first))]

    assert not any(shown())
    assert queries.misses_of(first, now=check.closes_at)
    second = services.retake(attempt=first)
    assert not any(shown())
    take(second)
    assert all(shown())


def test_the_instructor_may_show_answers_after_every_attempt(student, reading):
    check = check_of(add_question(reading), allowed_attempts=2, show_answers=True)
    assert queries.misses_of(attempt_at(check, student))


def test_practice_gives_away_nothing_of_a_check_until_it_closes(client, student, reading):
    graded, _same_sentence = add_question(reading), add_question(reading, "true_false")
    earlier = take(services.start_quick_check(student=student, reading=reading), "Wrong")
    free = add_question(reading, unit=1)
    check = check_of(graded, opens_at=timezone.now() + DAY, closes_at=timezone.now() + 2 * DAY)
    client.force_login(student)
    assert take(services.retake(attempt=earlier)).answers.get().question == free
    assert client.get(reverse("section-question", args=[reading.version.pk, 0, 0])).content == b""
    for response in (
        client.post(reverse("section-answer", args=[graded.pk]), {"choice": graded.key}),
        client.get(earlier.get_absolute_url()),
        client.get(check.get_absolute_url()),
    ):
        assert graded.prompt not in response.text and MODEL_ANSWER not in response.text
    take(services.start_check(student=student, check=check, now=check.opens_at))
    assert (
        services.start_quick_check(student=student, reading=reading, now=check.closes_at).answers.count() == 3
    )


def test_an_assignment_is_finished_once_it_is_studied_and_its_check_is_taken(client, student, reading):
    assigned = AssignedReading.objects.create(reading=reading)
    check = check_of(add_question(reading), required_by=assigned)
    study(student, reading)
    client.force_login(student)
    home = client.get(reverse("home")).text
    assert check.get_absolute_url() in home and reverse("quick-check", args=[reading.pk]) in home
    assert not items_for(student, [reading.course])[0].finished
    attempt_at(check, student)
    assert items_for(student, [reading.course])[0].finished
    assert check.get_absolute_url() not in client.get(reverse("home")).text


def test_a_copy_of_a_course_has_its_questions_and_checks_but_no_attempts(owner, student, reading):
    assigned = AssignedReading.objects.create(reading=reading)
    check = check_of(add_question(reading), required_by=assigned, closes_at=timezone.now() + DAY)
    attempt_at(check, student)
    starts = timezone.localdate(check.closes_at) + 7 * DAY
    twin = copy_course(course=reading.course, title="Next term", by=owner, starts=starts).checks.get()
    question = twin.questions.get()
    assert (question.prompt, question.status) == (check.questions.get().prompt, "approved")
    assert question.reading == twin.required_by.reading == twin.readings.get() != reading
    assert timezone.localdate(twin.closes_at) == starts and not twin.attempts.exists()


def test_lists_run_as_many_queries_for_many_rows_as_for_one(client, owner, student, reading):
    check = check_of(add_question(reading))
    attempt_at(check, student)
    client.force_login(owner)
    pages = [reverse("course-checks", args=[reading.course_id]), reverse("question-bank", args=[reading.pk])]

    def counts():
        for page in [*pages, check.get_absolute_url()]:
            with CaptureQueriesContext(connection) as captured:
                assert client.get(page).status_code == 200
            yield len(captured)

    list(counts())
    few = list(counts())
    for number in range(5):
        attempt_at(check, enrol(course=reading.course, user=make_user(f"student{number}")).user)
        check_of(add_question(reading))
    assert list(counts()) == few


def test_the_bank_narrows_to_a_section_and_counts_what_is_approved_there(client, reading, owner):
    elsewhere = add_question(reading)
    wanted = [
        add_question(reading, unit=1),
        add_question(reading, dimension="inference", unit=1, status="draft"),
    ]
    client.force_login(owner)
    address = reverse("question-bank", args=[reading.pk])
    title = reading.version.units.get(position=1).title
    section = next(key for key, label, _ in client.get(address).context["sections"] if label.strip() == title)
    response = client.get(address, {"section": section})
    assert [row["question"] for row in response.context["page"]] == wanted
    assert elsewhere.prompt not in response.text
    assert "Recall 1" in response.text and "Interpretation 0" in response.text
    assert "2 approved" in client.get(reverse("check-new", args=[reading.course_id])).text

"""Changes to a question or a check after students have answered."""

from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from assessment import queries, services
from assessment.models import Answer, Check
from assessment.models.questions import new_option
from assessment.secrecy import free_for_practice
from assessment.standing import standing_of
from courses.sections import Cohort
from courses.services import enrol
from progress.cards.reviewing import cards_of
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of, take
from tests.assessment.test_graded_checks import FORM
from tests.conftest import make_user
from tests.progress.learning import sit

DAY = timedelta(days=1)


@pytest.fixture
def classmate(course):
    return enrol(course=course, user=make_user("classmate")).user


def edited(client, question, **fields):
    options = {f"option_{row}": option["text"] for row, option in enumerate(question.options)}
    form = {
        "prompt": question.prompt,
        "dimension": "factual",
        "difficulty": 2,
        "sentences": question.evidence_ids,
    }
    return client.post(question.get_absolute_url(), form | options | fields, follow=True)


def totals(check):
    return list(check.attempts.values_list("score", flat=True))


def test_a_corrected_key_is_previewed_and_then_reaches_totals_mastery_and_cards(
    client, owner, student, classmate, reading, commit
):
    question = add_question(reading)
    check = check_of(question)
    sit(student, check, "Wrong"), sit(classmate, check, "Right")
    client.force_login(owner)
    preview = edited(client, question, right=1)
    changes = [
        (each.answer.attempt.student, each.answer.score, each.after) for each in preview.context["graded"]
    ]
    assert changes == [(student, 0, 1), (classmate, 1, 0)] and totals(check) == [0, 1]
    assert "marked by another key" in client.get(check.get_absolute_url()).text
    with commit():
        client.post(preview.request["PATH_INFO"])
    assert (
        totals(check) == [1, 0] and "marked by another key" not in client.get(check.get_absolute_url()).text
    )
    assert [each.masteries.get().right for each in (student, classmate)] == [1, 0]
    assert not student.cards.exists() and classmate.cards.get().back.startswith("Wrong")
    assert Answer.objects.first().rulings.get().reason == "The question's key was corrected."


def test_earlier_marks_can_be_left_but_a_card_never_teaches_the_old_key(client, owner, student, reading):
    question = add_question(reading)
    check = check_of(question)
    sit(student, check, "Worse")
    client.force_login(owner)
    client.post(edited(client, question, right=1).request["PATH_INFO"], {"leave": ""})
    assert totals(check) == [0] and cards_of(student, withheld=[]).get().back.startswith("Wrong")
    services.set_status(reading=reading, question_ids=[question.pk], status="retired")
    assert not cards_of(student, withheld=[]).exists()


def test_where_the_right_option_was_not_shown_everyone_gets_the_mark(owner, student, reading):
    question = add_question(reading)
    check = check_of(question)
    sit(student, check, "Worse")
    question.options.append(new_option("None was"))
    question.key = question.options[-1]["id"]
    services.mark_again(question=services.save_question(question=question), by=owner)
    assert totals(check) == [1]


def test_written_answers_are_read_again_and_come_back_for_a_person(owner, student, reading, commit):
    question = add_question(reading, "short_answer", model_answer="Sharks come closer to the beach.")
    with commit():
        answer = take(
            services.start_check(student=student, check=check_of(question)), text=MODEL_ANSWER
        ).answers.get()
    services.confirm(answer=answer, by=owner)
    question.model_answer = MODEL_ANSWER
    with commit():
        services.mark_again(question=services.save_question(question=question), by=owner)
    assert answer.score < 0.5 and queries.to_confirm(Cohort(reading.course_id)).get().score == 1


def test_a_retired_question_is_asked_of_everyone_until_it_is_dropped_for_everyone(
    client, owner, student, classmate, reading
):
    good, bad = add_question(reading), add_question(reading, unit=1)
    bad.key = bad.options[1]["id"]
    bad.save()
    check = check_of(good, bad, add_question(reading, unit=2, status="draft"))
    sit(student, check, "Right")
    client.force_login(owner)
    bank = reverse("question-bank", args=[reading.pk])
    assert (
        "still asks them all"
        in client.post(bank, {"status": "retired", "questions": bad.pk}, follow=True).text
    )
    sit(classmate, check, "Right")
    assert totals(check) == [0.5, 0.5]
    drop = reverse("check-drop", args=[check.pk, bad.pk])
    assert [after for _, after in client.get(drop).context["changes"]] == [1, 1]
    client.post(drop)
    assert totals(check) == [1, 1] and list(queries.asked_in(check)) == [good]
    assert "at least one" in client.post(reverse("check-drop", args=[check.pk, good.pk]), follow=True).text


@pytest.mark.parametrize("by_exception", [False, True])
def test_opening_a_closed_check_again_lets_in_only_those_who_have_not_seen_the_answers(
    client, owner, student, classmate, reading, by_exception
):
    check = check_of(add_question(reading), allowed_attempts=2, closes_at=timezone.now() + DAY)
    attempt = sit(student, check)
    section = reading.course.sections.create(name="All")
    reading.course.enrolments.update(section=section)
    exceptions, later = reverse("check-exceptions", args=[check.pk]), "2100-01-01T10:00"
    with time_machine.travel(check.closes_at + DAY):
        assert queries.misses_of(attempt)
        client.force_login(owner)
        if by_exception:
            client.post(exceptions, {"who": f"section-{section.pk}", "closes_at": later})
        else:
            client.post(
                reverse("check-edit", args=[check.pk]), FORM | {"allowed_attempts": 2, "closes_at": later}
            )
        check = Check.objects.get()
        assert [standing_of(each, check).may_start for each in (student, classmate)] == [False, True]
        client.post(exceptions, {"who": f"student-{student.pk}", "allowed_attempts": 2})
        assert standing_of(student, check).may_start


def test_an_attempt_given_by_name_is_kept_when_its_date_is_added(client, owner, student, reading):
    check = check_of(add_question(reading), closes_at=timezone.now() + DAY)
    sit(student, check)
    terms = {"who": f"student-{student.pk}", "allowed_attempts": 2}
    with time_machine.travel(check.closes_at + DAY):
        client.force_login(owner)
        for each in (terms, terms | {"closes_at": "2100-01-01T10:00"}):
            client.post(reverse("check-exceptions", args=[check.pk]), each)
        assert standing_of(student, check).may_start


def test_practice_keeps_a_closed_checks_questions_from_whoever_missed_it(student, classmate, reading):
    question = add_question(reading)
    check = check_of(question, closes_at=timezone.now() + DAY)
    sit(student, check)
    later = check.closes_at + DAY
    free = [free_for_practice([question], each.pk, check.course_id, later) for each in (student, classmate)]
    assert free == [[question], []]


@pytest.mark.parametrize(("words", "expected"), [("Righht", [1, 0]), ("None of those", [1, 1])])
def test_an_option_with_other_words_is_another_option(
    client, owner, student, classmate, reading, words, expected
):
    question = add_question(reading)
    check = check_of(question)
    sit(student, check, "Right"), sit(classmate, check, "Wrong")
    client.force_login(owner)
    edited(client, question, option_0=words, right=0)
    question.refresh_from_db()
    services.mark_again(question=question, by=owner)
    assert totals(check) == expected


def test_a_new_explanation_is_not_wanted_of_those_who_had_no_box_for_one(owner, student, reading):
    question = add_question(reading, "true_false", model_answer="")
    check = check_of(question)
    attempt = services.start_check(student=student, check=check)
    services.save_answer(answer=attempt.answers.get(), choice="true")
    services.submit(attempt=attempt)
    question.key, question.model_answer = "true", MODEL_ANSWER
    services.mark_again(question=services.save_question(question=question), by=owner)
    assert totals(check) == [1]


def test_extending_a_check_that_is_still_open_takes_no_attempt_away(student, reading):
    check = check_of(add_question(reading), allowed_attempts=2, closes_at=timezone.now() + DAY)
    sit(student, check)
    check.closes_at += DAY
    services.save_check(check=check, readings=[reading])
    assert standing_of(student, check).may_start


def test_a_closed_check_does_not_say_that_it_waits_to_close(client, student, reading):
    question = add_question(reading)
    first = check_of(question, closes_at=timezone.now() + DAY)
    attempt = sit(student, first)
    check_of(question)
    with time_machine.travel(first.closes_at + DAY):
        client.force_login(student)
        page = client.get(attempt.get_absolute_url()).text
    assert "another graded check" in page and "or the check closes" not in page


def test_the_default_mix_fits_whatever_is_approved(client, owner, reading):
    questions = {add_question(reading, unit=unit) for unit in range(3)}
    client.force_login(owner)
    url = reverse("check-new", args=[reading.course_id])
    form = client.get(url).context["form"]
    defaults = {field.name: field.value() for field in form if field.value() not in (None, False)}
    page = client.post(url, defaults | {"title": "Week one", "readings": reading.pk}, follow=True)
    assert set(Check.objects.get().questions.all()) == questions and "it asks 3, not 10" in page.text

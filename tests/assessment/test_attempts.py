import random
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.urls import reverse
from django.utils import timezone

from assessment import queries, services
from assessment.blueprint import Blueprint
from assessment.models import Answer, Attempt
from courses.services import archive_course
from syllabus.models import AssignedReading
from tests.assessment.papers import MODEL_ANSWER, add_question, option, take

DAY = timedelta(days=1)


@pytest.fixture
def paper(client, student, reading):
    """A quick check of one recall question and one that is open-book, as the student's browser has it."""
    add_question(reading, "true_false", "inference", unit=1)
    add_question(reading)
    client.force_login(student)
    client.post(reverse("quick-check", args=[reading.pk]))
    return Attempt.objects.get()


def page_of(client, attempt):
    return client.get(reverse("attempt", args=[attempt.pk]), follow=True).text


def test_the_closed_book_page_holds_neither_text_nor_answers_nor_the_later_questions(client, paper):
    recall, later = paper.answers.all()
    page = page_of(client, paper)
    assert recall.prompt in page
    for secret in (MODEL_ANSWER, recall.asked["evidence"][0]["text"][:30], later.prompt, "/file/"):
        assert secret not in page
    assert page.count(recall.asked["key"]) == page.count(option(recall, "Wrong")) == 1
    assert MODEL_ANSWER not in client.get(reverse("answer-result", args=[recall.pk])).text


def test_opening_the_book_locks_the_recall_answers(client, paper):
    recall, later = paper.answers.all()
    wrong = {f"choice{recall.pk}": option(recall, "Wrong"), "step": "open-book"}
    client.post(paper.get_absolute_url(), wrong)
    assert later.asked["evidence"][0]["text"][:20] in page_of(client, paper)
    right = option(recall, "Right")
    assert (
        client.post(reverse("attempt-save", args=[paper.pk]), {f"choice{recall.pk}": right}).status_code
        == 409
    )
    client.post(paper.get_absolute_url(), {f"choice{recall.pk}": right, "step": "submit"})
    client.post(paper.get_absolute_url(), {"step": "submit"})
    recall.refresh_from_db()
    assert (recall.response, recall.score) == ("Wrong", 0)


def test_a_saved_answer_survives_a_reload_and_another_tabs_empty_form(client, paper):
    later = paper.answers.last()
    services.open_book(attempt=paper)
    typed = {f"choice{later.pk}": "true", f"text{later.pk}": "As <b>typed\x00", "tab": "first"}
    client.post(reverse("attempt-save", args=[paper.pk]), typed)
    assert "As &lt;b&gt;typed" in page_of(client, paper)
    client.post(paper.get_absolute_url(), {f"text{later.pk}": "", "step": "submit"})
    assert paper.answers.last().response == "True. As <b>typed"


def test_a_third_sentence_of_explanation_is_kept_but_not_submitted(client, paper):
    later = paper.answers.last()
    services.open_book(attempt=paper)
    long = "It is hot. People swim. They buy ice cream."
    response = client.post(paper.get_absolute_url(), {f"text{later.pk}": long, "step": "submit"})
    assert "Explain in at most two sentences." in response.text
    assert (paper.answers.last().text, paper.answers.last().state) == (long, "open")


def test_an_option_of_another_question_is_refused(paper):
    with pytest.raises(services.Refused, match="not one of"):
        services.save_answer(answer=paper.answers.first(), choice="true")


def test_starting_and_submitting_twice_are_harmless(client, paper, reading):
    client.post(reverse("quick-check", args=[reading.pk]))
    first = take(Attempt.objects.get()).submitted_at
    response = client.post(reverse("attempt", args=[paper.pk]), {"step": "submit"})
    services.submit(attempt=paper)
    assert response.url == reverse("attempt-results", args=[paper.pk])
    assert (paper.submitted_at, paper.score) == (first, 0.5)


def test_an_attempt_is_marked_by_the_question_as_it_was_asked(paper):
    question = paper.answers.first().question
    question.prompt, question.key = "Reworded", question.options[1]["id"]
    services.save_question(question=question)
    answer = take(paper).answers.first()
    assert answer.score == 1 and answer.prompt != "Reworded"


def test_the_right_option_stands_in_every_place(student, reading):
    add_question(reading)
    places, rng = set(), random.Random(1)
    for _ in range(12):
        answer = take(services.start_quick_check(student=student, reading=reading, rng=rng)).answers.get()
        places.add(list(answer.options).index(answer.asked["key"]))
    assert places == {0, 1, 2}


def test_a_retake_asks_the_misses_again_and_new_questions_for_the_rest(student, reading):
    for sentence in range(10):
        add_question(reading, unit=sentence // 2, sentence=sentence % 2)
    first = services.start_quick_check(student=student, reading=reading)
    missed, *others = first.answers.all()
    for answer in others:
        services.save_answer(answer=answer, choice=answer.asked["key"])
    services.submit(attempt=first)
    assert queries.misses_of(first) == [missed]
    again = {answer.question_id for answer in services.retake(attempt=first).answers.all()}
    assert len(again) == 5
    assert again & {answer.question_id for answer in first.answers.all()} == {missed.question_id}


def test_an_exam_follows_its_blueprint_and_aims_at_its_difficulty(student, reading):
    for unit, dimension in enumerate(["evaluation", "inference", "factual"]):
        for sentence in range(6):
            add_question(
                reading, dimension=dimension, unit=unit, sentence=sentence // 2, difficulty=3 - sentence % 2
            )
    exam = services.start_exam(student=student, readings=[reading], blueprint=Blueprint(5, 40, 40, 20, 3))
    asked = [
        (answer.dimension, answer.open_book, answer.asked["difficulty"]) for answer in exam.answers.all()
    ]
    assert asked == 2 * [("factual", False, 3)] + 2 * [("inference", True, 3)] + [("evaluation", True, 3)]


@pytest.mark.parametrize(("shares", "fault"), [((50, 30, 30), "not 110"), ((98, 1, 1), "gets no question")])
def test_an_impossible_blueprint_is_refused(shares, fault):
    with pytest.raises(ValidationError, match=fault):
        Blueprint(10, *shares).validate()


def test_a_blueprints_counts_add_up_to_its_length():
    assert list(Blueprint(5, 34, 33, 33).counts.values()) == [2, 2, 1]


def test_a_reading_that_has_not_opened_gives_no_questions(client, student, reading):
    question = add_question(reading)
    AssignedReading.objects.create(reading=reading, opens_at=timezone.now() + DAY)
    client.force_login(student)
    exam = {
        "readings": reading.pk,
        "length": 5,
        "difficulty": 2,
        "recall": 100,
        "interpretation": 0,
        "synthesis": 0,
    }
    assert (
        "readings" in client.post(reverse("exam-new", args=[reading.course_id]), exam).context["form"].errors
    )
    assert client.post(reverse("quick-check", args=[reading.pk])).status_code == 403
    assert client.get(reverse("section-question", args=[reading.version.pk, 0, 0])).status_code == 403
    assert (
        client.post(reverse("section-answer", args=[question.pk]), {"choice": question.key}).status_code
        == 403
    )
    AssignedReading.objects.all().delete()
    assert (
        client.post(reverse("exam-new", args=[reading.course_id]), exam).url
        == Attempt.objects.get().get_absolute_url()
    )


def test_a_section_question_is_marked_in_place_and_recorded_once(client, student, reading):
    question = add_question(reading, unit=2)
    client.force_login(student)
    assert client.get(reverse("section-question", args=[reading.version.pk, 0, 1])).content == b""
    fragment = client.get(reverse("section-question", args=[reading.version.pk, 1, 2])).text
    assert question.prompt in fragment and MODEL_ANSWER not in fragment
    url = reverse("section-answer", args=[question.pk])
    assert "Give an answer first." in client.post(url).text
    assert not Attempt.objects.exists()
    for _ in range(2):
        assert MODEL_ANSWER in client.post(url, {"choice": question.key}).text
    assert list(Attempt.objects.values_list("kind", "score")) == [("section", 1)]


def test_an_archived_course_keeps_answers_as_they_are(paper, course):
    archive_course(course=course)
    with pytest.raises(PermissionDenied):
        services.save_answer(answer=paper.answers.first())


def test_a_deleted_course_takes_its_attempts(paper, course):
    course.delete()
    assert not Answer.objects.exists()

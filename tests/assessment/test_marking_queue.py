import pytest
from django.urls import reverse
from django.utils import timezone

from assessment import queries, scores, services
from assessment.models import Answer
from courses.sections import Cohort
from courses.services import enrol
from progress.personal.erasure import delete_account
from tests.assessment.papers import add_question, check_of, take
from tests.conftest import make_user

ALIKE = ["Heat raises swimming and sales.", "The heat raises sales and <b>swimming</b>."]
OTHER = ["Heat does not raise swimming or sales.", "Sharks come closer to the beach."]


@pytest.fixture
def check(reading):
    return check_of(add_question(reading, "short_answer"))


def suggested(check, text, score=0.8, sure=True):
    student = enrol(course=check.course, user=make_user(f"student{check.attempts.count()}")).user
    answer = take(services.start_check(student=student, check=check), text=text).answers.get()
    answer.sure = sure
    scores.record(answer, score, Answer.Grader.LOCAL, timezone.now(), provisional=True)
    return answer


def first_group(client, course):
    return client.get(reverse("marking-queue", args=[course.pk]), follow=True)


def test_like_answers_stand_together_with_the_keys_words_marked_and_are_settled_at_once(
    client, assistant, check
):
    answers = [suggested(check, text) for text in (ALIKE[0], *OTHER, ALIKE[1])]
    apart = suggested(check, ALIKE[0], score=0.2)
    client.force_login(assistant)
    page = first_group(client, check.course)
    assert [answer for answer, _ in page.context["group"]] == [answers[0], answers[3]]
    assert "&lt;b&gt;<mark>swimming</mark>&lt;/b&gt;" in page.text
    client.post(page.request["PATH_INFO"], {"score": 50, "answers": [answers[0].pk, answers[3].pk]})
    assert list(queries.to_confirm(Cohort(check.course_id))) == [*answers[1:3], apart]
    assert [each.score for each in check.attempts.filter(provisional=False)] == [0.5, 0.5]


def test_an_unticked_answer_and_one_that_a_colleague_has_settled_are_left_alone(client, owner, check):
    first, unticked, settled = (suggested(check, ALIKE[0]) for _ in range(3))
    services.override(answer=settled, by=owner, score=1, reason="")
    client.force_login(owner)
    client.post(
        reverse("answer-mark", args=[check.course_id, first.pk]),
        {"score": 0, "answers": [first.pk, settled.pk]},
    )
    assert list(Answer.objects.values_list("score", "provisional")) == [(0, False), (0.8, True), (1, False)]
    assert list(queries.to_confirm(Cohort(check.course_id))) == [unticked]


def test_sure_marks_are_accepted_after_a_sample_but_not_those_that_came_later(client, owner, check):
    sure = [suggested(check, ALIKE[0]), suggested(check, OTHER[1], score=0)]
    unsure = suggested(check, OTHER[0], sure=False)
    client.force_login(owner)
    url = reverse("marking-sure", args=[check.course_id])
    page = client.get(url)
    assert {answer for answer, _ in page.context["sample"]} == {*sure}
    later = suggested(check, ALIKE[1])
    client.post(url, {"shown_at": page.context["shown_at"]})
    assert list(queries.to_confirm(Cohort(check.course_id))) == [unsure, later]
    assert [answer.rulings.get().by for answer in sure] == [owner, owner]


def test_an_instructors_trial_does_not_enter_the_queue(owner, check, commit):
    with commit():
        attempt = take(
            services.start_check(student=owner, check=check), text="People go swimming in the heat."
        )
    assert attempt.answers.get().score is not None
    assert not queries.to_confirm(Cohort(check.course_id)).exists()


def test_marking_an_answer_whose_student_has_gone_says_so_and_goes_on(client, owner, student, reading):
    add_question(reading)
    answer = take(services.start_quick_check(student=student, reading=reading), "Wrong").answers.get()
    services.request_review(answer=answer, note="Look again.")
    delete_account(user=student)
    client.force_login(owner)
    page = client.post(
        reverse("answer-mark", args=[reading.course_id, answer.pk]), {"score": "keep"}, follow=True
    )
    assert page.status_code == 200 and "has deleted their account" in page.text

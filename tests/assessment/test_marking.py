from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.services import set_consent
from assessment import grading, hooks, marking, queries, services, tasks
from assessment.models import Answer, Bank
from courses.sections import Cohort
from documents.queries import text_of
from inference.models import ModelCall
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of, take
from tests.inference.mock_server import refusal

OWN_WORDS = "Hot weather makes people buy ice cream and also go swimming."


HALF_RIGHT = "People swim more in summer."
UNCLEAR = "People go swimming in the heat."


@pytest.fixture
def consenting(transactional_db, student, unwritten, model):
    """Calls are metered from another thread, which must see the test's rows."""
    set_consent(user=student, provider=model.server().host, granted=True)
    return model


@pytest.fixture
def answered(student, unwritten, commit):
    def answered(text=OWN_WORDS, *, kind="short_answer", choose="", graded=False):
        question = add_question(unwritten, kind, prompt="Why do drownings rise with ice cream sales?")
        if graded:
            attempt = services.start_check(student=student, check=check_of(question))
        else:
            attempt = services.start_quick_check(student=student, reading=unwritten)
        with commit():
            take(attempt, choose, text)
        return Answer.objects.get(attempt=attempt)

    return answered


@pytest.fixture
def announced():
    answer_ids = []

    def note(answers, **_):
        answer_ids.extend(answer.pk for answer in answers if answer.score is not None)

    hooks.answers_graded.connect(note)
    yield answer_ids
    hooks.answers_graded.disconnect(note)


@pytest.mark.parametrize(
    ("choose", "text", "score"), [("True", OWN_WORDS, 0), ("False", "", 0.5), ("False", MODEL_ANSWER, 1)]
)
def test_true_or_false_earns_half_for_the_choice_and_nothing_without_it(answered, choose, text, score):
    assert answered(text, kind="true_false", choose=choose).score == score


def test_a_blank_earns_nothing_and_waits_for_nobody(answered):
    answer = answered(" \n", graded=True)
    assert (answer.score, answer.provisional, answer.grader) == (0, False, "key")


def test_however_sure_a_language_model_is_its_mark_in_graded_work_is_a_suggestion(
    answered, consenting, student, course, announced
):
    consenting.script("Yes")
    answer = answered(graded=True)
    assert (answer.grader, answer.provisional, answer.attempt.provisional) == ("model", True, True)
    assert answer.score > 0.7 and list(queries.to_confirm(Cohort(course.pk))) == [answer]
    assert ModelCall.objects.get(purpose="grading").student_id == student.pk
    tasks.mark_next()
    assert announced == [answer.pk] and len(consenting.requests) == 1


def test_feedback_names_the_place_in_the_reading(client, student, unwritten, commit):
    unit = text_of(unwritten.version.pk).units[1]
    add_question(unwritten, "short_answer", unit=1, sentence=2, model_answer=unit.sentences[2].text)
    with commit():
        attempt = take(services.start_quick_check(student=student, reading=unwritten), text=HALF_RIGHT)
    client.force_login(student)
    assert f"See “{unit.title}”." in client.get(attempt.get_absolute_url()).text


@pytest.mark.parametrize("consent", [None, False])
def test_without_consent_an_answer_is_marked_locally_and_is_provisional(
    answered, model, student, course, consent
):
    if consent is not None:
        set_consent(user=student, provider=model.server().host, granted=consent)
    answer = answered(MODEL_ANSWER, graded=True)
    assert not model.requests
    assert answer.grader == "local" and answer.score > 0.7
    assert answer.attempt.provisional and list(queries.to_confirm(Cohort(course.pk))) == [answer]


def test_a_failing_language_model_leaves_the_answer_to_the_local_grader(answered, consenting):
    consenting.script(refusal(401))
    assert answered().grader == "local"


def test_a_grader_failure_is_never_a_score(answered, monkeypatch, owner, course, announced):
    monkeypatch.setattr(grading, "examine", lambda *_, **__: 1 / 0)
    answer = answered(graded=True)
    assert (answer.state, answer.score, answer.attempt.score, announced) == ("failed", None, None, [])
    assert list(queries.to_confirm(Cohort(course.pk))) == [answer]
    with pytest.raises(services.Refused, match="no score to confirm"):
        services.confirm(answer=answer, by=owner)
    services.override(answer=answer, by=owner, score=0.75, reason="")
    assert (answer.attempt.score, answer.attempt.provisional, announced) == (0.75, False, [answer.pk])


def test_a_score_given_while_the_grader_works_stands(answered, monkeypatch, owner):
    grade = grading.examine

    def grade_too_slowly(*args, **kwargs):
        services.override(answer=Answer.objects.get(), by=owner, score=0.125, reason="")
        return grade(*args, **kwargs)

    monkeypatch.setattr(grading, "examine", grade_too_slowly)
    answer = answered(graded=True)
    assert (answer.score, answer.provisional) == (0.125, False)


def test_in_practice_the_student_marks_what_the_grader_is_unsure_of(
    client, answered, student, announced, commit
):
    answer = answered(UNCLEAR)
    assert not answer.sure and not student.masteries.exists() and not student.cards.exists()
    client.force_login(student)
    assert "The grader is unsure" in client.get(answer.attempt.get_absolute_url()).text
    with commit():
        client.post(reverse("answer-self-mark", args=[answer.pk]), {"mark": "right"})
    assert student.masteries.get().right == 1
    answer = Answer.objects.get()
    assert (answer.grader, answer.attempt.score, answer.attempt.provisional) == ("self", 1, False)
    assert announced == [answer.pk, answer.pk]


@pytest.mark.parametrize(("graded", "text"), [(True, UNCLEAR), (False, MODEL_ANSWER)])
def test_a_student_marks_neither_graded_work_nor_a_sure_answer(answered, graded, text):
    with pytest.raises(services.Refused, match="not yours to mark"):
        services.self_mark(answer=answered(text, graded=graded), score=1)


def test_a_review_ends_in_an_override_whose_reason_the_student_sees(
    client, answered, student, assistant, course
):
    answer = answered("", kind="multiple_choice", choose="Wrong", graded=True)
    client.force_login(student)
    client.post(reverse("answer-review", args=[answer.pk]), {"note": "Page two says so."})
    assert "Under review" in client.get(answer.attempt.get_absolute_url()).text
    assert Answer.objects.get().attempt.provisional
    client.force_login(assistant)
    url = client.get(reverse("marking-queue", args=[course.pk])).url
    assert "Page two says so." in client.get(url).text
    assert "Give a reason" in client.post(url, {"score": 100}).text
    client.post(url, {"score": 100, "reason": "Both options hold."})
    assert not queries.to_confirm(Cohort(course.pk)).exists()
    assert list(answer.rulings.values_list("by", "before", "after")) == [(assistant.pk, 0, 1)]
    assert not Answer.objects.get().attempt.provisional
    client.force_login(student)
    assert "Both options hold." in client.get(answer.attempt.get_absolute_url()).text


def test_the_sweep_takes_up_an_answer_only_once_its_worker_is_gone(
    student, consenting, reading, commit, monkeypatch
):
    consenting.script("Yes")
    add_question(reading, "short_answer")
    with monkeypatch.context() as patch:
        patch.setattr(tasks.mark_next, "delay_on_commit", lambda: None)  # the broker loses it
        answers = take(services.start_quick_check(student=student, reading=reading), text=OWN_WORDS).answers
    Bank.objects.update(pending=False)
    for held_for, state in [(marking.LEASE, "waiting"), (-timedelta(seconds=1), "graded")]:
        answers.update(held_until=timezone.now() + held_for)
        with commit():
            tasks.queue_unfinished()
        assert answers.get().state == state


def test_graded_work_goes_first_and_a_flood_of_practice_takes_one_worker(student, assistant, unwritten):
    question = add_question(unwritten, "short_answer")
    for number in range(3):
        services.answer_section_question(
            student=student, question=question, choice="", text=f"{OWN_WORDS} {number}"
        )
    other = services.answer_section_question(student=assistant, question=question, choice="", text=OWN_WORDS)
    graded = take(
        services.start_check(student=student, check=check_of(add_question(unwritten, "short_answer"))),
        text=OWN_WORDS,
    )
    taken = []
    while answer_id := marking.next_in_line():
        taken.append(answer_id)
        Answer.objects.filter(pk=answer_id).update(tries=1, held_until=timezone.now() + marking.LEASE)
    assert taken == [graded.answers.get().pk, other.pk, Answer.objects.earliest("pk").pk]

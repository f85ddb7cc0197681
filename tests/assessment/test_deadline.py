"""What came in time counts, in whatever order the server gets round to it."""

from datetime import timedelta
from itertools import permutations

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.receipt import RECEIVED
from assessment import services, tasks
from assessment.models import Answer, Attempt
from assessment.services.answering import Entry, Step
from rqsm_site.serving.bodies import BodyCap
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of, option

SECOND = timedelta(seconds=1)


@pytest.fixture
def check(reading):
    questions = add_question(reading), add_question(reading, "short_answer", unit=1)
    return check_of(*questions, closed_book=True, closes_at=timezone.now() + 60 * SECOND)


@pytest.fixture
def attempt(client, student, check):
    client.force_login(student)
    return services.start_check(student=student, check=check)


def form(attempt, choose, text, **more):
    choice, written = attempt.answers.order_by("kind")
    return {f"choice{choice.pk}": option(choice, choose), f"text{written.pk}": text, **more}


def responses(attempt):
    return [answer.response for answer in attempt.answers.order_by("kind")]


def test_saves_a_submit_and_the_closing_sweep_may_be_served_in_any_order(student, check):
    for order in permutations(["early", "submit", "sweep", "late"]):
        Attempt.objects.all().delete()
        attempt = services.start_check(student=student, check=check)
        choice, written = attempt.answers.order_by("kind")
        sent = {
            "early": (-9, "Wrong", "Hea", Step.STAY),
            "submit": (-2, "Right", MODEL_ANSWER, Step.SUBMIT),
            "late": (1, "Worse", "Too late", Step.SUBMIT),
        }
        for name in order:
            if name == "sweep":
                services.submit_overdue(now=check.closes_at + SECOND)
                continue
            seconds, choose, text, step = sent[name]
            entries = {choice.pk: Entry(option(choice, choose)), written.pk: Entry(text=text)}
            try:
                services.save_answers(
                    attempt=Attempt.objects.get(),
                    entries=entries,
                    tab="one",
                    step=step,
                    now=check.closes_at + seconds * SECOND,
                )
            except services.Refused:
                assert name == "late", order
        assert responses(attempt) == ["Right", MODEL_ANSWER], order
        assert [(each.state, each.score) for each in attempt.answers.order_by("kind")] == [
            ("graded", 1),
            ("waiting", None),
        ], order


async def test_a_request_is_timed_by_the_last_of_its_body():
    scope, times = {"headers": []}, []

    async def receive():
        times.append(timezone.now())
        return {"type": "http.request", "body": b"text"}

    async def application(scope, receive, send):
        await receive()
        await receive()

    await BodyCap(application)(scope, receive, None)
    assert times[-1] <= scope[RECEIVED] <= timezone.now()


def test_a_submit_that_waited_past_the_deadline_counts(client, attempt, check, monkeypatch):
    monkeypatch.setattr("assessment.views.taking.received_at", lambda _: check.closes_at - SECOND)
    with time_machine.travel(check.closes_at + 20 * SECOND):
        client.post(attempt.get_absolute_url(), form(attempt, "Right", "Heat.", step="submit"))
    attempt.refresh_from_db()
    assert (responses(attempt), attempt.submitted_at) == (["Right", "Heat."], check.closes_at - SECOND)


def test_a_late_submit_is_told_so_and_a_second_one_is_not(client, attempt, check):
    url, sent = attempt.get_absolute_url(), form(attempt, "Right", "Heat.", step="submit")
    with time_machine.travel(check.closes_at + SECOND):
        assert "has closed" in client.post(url, sent, follow=True).text
    assert responses(attempt) == ["", ""]
    Attempt.objects.update(submitted_at=check.closes_at - SECOND)
    with time_machine.travel(check.closes_at + SECOND):
        assert "has closed" not in client.post(url, sent, follow=True).text


def test_a_submit_is_one_transaction_and_its_marking_waits_until_the_rush_is_over(
    client, attempt, check, commit
):
    with commit(), CaptureQueriesContext(connection) as captured:
        client.post(attempt.get_absolute_url(), form(attempt, "Right", MODEL_ANSWER, step="submit"))
    assert sum(query["sql"].startswith("SAVEPOINT") for query in captured) == 1
    assert Answer.objects.filter(state="waiting").count() == 1
    with time_machine.travel(check.closes_at + SECOND), commit():
        tasks.queue_unfinished()
    assert Attempt.objects.get().score == 1


def test_an_older_tab_neither_overwrites_nor_locks_a_newer_answer(client, attempt):
    save = reverse("attempt-save", args=[attempt.pk])
    assert client.post(save, form(attempt, "Right", "Newer words", tab="new")).status_code == 204
    assert client.post(save, form(attempt, "Wrong", "Older words", tab="old")).status_code == 409
    page = client.post(
        attempt.get_absolute_url(), form(attempt, "Wrong", "Older words", tab="old", step="submit")
    )
    assert "Newer words</textarea>" in page.text and "This tab had: “Older words”" in page.text
    assert responses(attempt) == ["Right", "Newer words"] and not Attempt.objects.get().submitted_at
    seen = {f"seen{answer.pk}": answer.revision for answer in attempt.answers.all()}
    client.post(
        attempt.get_absolute_url(), form(attempt, "Wrong", "Reloaded", tab="third", step="submit", **seen)
    )
    assert responses(attempt) == ["Wrong", "Reloaded"] and Attempt.objects.get().submitted_at

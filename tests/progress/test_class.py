import csv
import io
from datetime import timedelta

import pytest
import time_machine
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook

from assessment import bank
from assessment.models import Attempt, Check
from assessment.services import start_quick_check, submit
from courses.services import enrol
from dialogue.sessions import discussions
from dialogue.sessions.live import LiveSession
from dialogue.sessions.opening import open_session
from dialogue.sessions.services import start_session
from progress.models import Ask, RoleUse, Tally
from progress.teaching import experiments
from progress.teaching.brief import unnamed
from progress.teaching.statistics import compare
from roles.queries import default_panel_for
from roles.services import copy_panel
from tests.conftest import make_user
from tests.dialogue.talk import agree, go, say


@pytest.fixture
def split(course):
    """Start an experiment on two students, and return them in the order of their groups."""

    def split(factor, *values):
        for name in ("ada", "ben"):
            enrol(course=course, user=make_user(name))
        experiment = experiments.start(course=course, factor=factor, values=values)
        return [placement.student for placement in experiment.placements.order_by("group")]

    return split


def test_time_on_task_leaves_out_a_long_pause(session):
    with time_machine.travel(timezone.now() + timedelta(hours=1), tick=False) as clock:
        for pause in (0, 90, 3000, 30):
            clock.shift(pause)
            go(session)
    assert Tally.objects.get().seconds == 120


def test_a_rehearsal_and_a_private_reading_count_for_nothing(student, reading):
    say(start_session(student=student, reading=reading, rehearsal=True), "Why?", intent="clarification")
    reading.private_to = student
    reading.save()
    say(start_session(student=student, reading=reading), "Why?", intent="clarification")
    assert not any(model.objects.exists() for model in (Ask, RoleUse, Tally))


def test_each_group_gets_its_panel_until_the_experiment_ends(split, course, owner, reading):
    usual = default_panel_for(course)
    own = copy_panel(panel=usual, course=course, author=owner)
    first, second = split("panel", str(usual.pk), str(own.pk))

    def panel_of(student):
        return open_session(student=student, reading=reading, again=True).panel_version.panel

    assert [panel_of(student) for student in (first, second, first, second)] == [usual, own, usual, own]
    experiments.end(experiment=course.experiments.get())
    assert panel_of(second) == usual


def test_each_group_opens_in_its_mode(split, reading):
    sessions = [
        open_session(student=each, reading=reading) for each in split("opening_mode", "panel", "quiz")
    ]
    assert [LiveSession.load(session.pk).state.mode for session in sessions] == ["panel", "quiz"]


def test_one_group_alone_sends_the_model_the_whole_reading(
    transactional_db, split, reading, settings, monkeypatch, model
):
    settings.RQSM_LLM_CONTEXT_TOKENS = 30_000
    monkeypatch.setattr("dialogue.tasks.prepare_ahead.delay_on_commit", lambda *_: None)
    sent_it_all = []
    for student in split("context", "excerpt", "whole"):
        agree(student)
        say(open_session(student=student, reading=reading), "What is a cause?", intent="clarification")
        sent_it_all.append("meditation app" in str(model.requests[-1].body))
    assert sent_it_all == [False, True]


def test_one_group_alone_may_discuss(split, client, reading):
    bank.write(reading.pk)
    offered, attempts = [], []
    for student in split("discuss", "hidden", "shown"):
        attempts.append(start_quick_check(student=student, reading=reading))
        submit(attempt=attempts[-1])
        client.force_login(student)
        page = client.get(attempts[-1].get_absolute_url()).text
        offered.append(("Discuss this question" in page, "Continue with tutor" in page))
    assert offered == [(False, False), (True, True)]
    with pytest.raises(PermissionDenied):
        discussions.discuss(answer=attempts[0].answers.first())


def test_a_difference_has_welchs_interval_and_no_verdict_in_small_groups():
    small = compare([1, 2, 3, 4], [11, 12, 13, 14])
    assert (small.difference.low, small.difference.high) == pytest.approx((7.766, 12.234), abs=0.001)
    assert small.too_few and not small.is_clear
    assert compare([1, 2, 3, 4] * 3, [11, 12, 13, 14] * 3).is_clear


def test_the_gradebook_keeps_text_as_text_and_marks_a_provisional_grade(client, course, owner, student):
    student.name = "=1+1\x07"
    student.save()
    check = Check.objects.create(course=course, title="@Week 1")
    taken = {"kind": "graded", "submitted_at": timezone.now(), "score": 0.5, "provisional": True}
    Attempt.objects.create(student=student, course=course, graded_check=check, **taken)
    client.force_login(owner)
    text = client.get(reverse("class-gradebook-csv", args=[course.pk])).content.decode("utf-8-sig")
    head, row = csv.reader(io.StringIO(text))
    assert (head[4], row[0][:5], row[4:]) == ("'@Week 1 (%)", "'=1+1", ["50.0", "provisional"])
    content = client.get(reverse("class-gradebook-xlsx", args=[course.pk])).content
    name, *_, score, state = load_workbook(io.BytesIO(content)).active[2]
    assert (name.value, name.data_type, score.value, state.value) == ("=1+1 ", "s", 50, "provisional")


@pytest.mark.parametrize("page", ["students", "brief", "items", "usage", "gradebook", "experiments"])
def test_an_empty_course_says_what_will_appear(client, course, owner, page):
    client.force_login(owner)
    assert 'class="empty"' in client.get(reverse(f"class-{page}", args=[course.pk])).text


def test_a_question_loses_its_writers_name_and_address():
    assert (
        unnamed("Will here (w@example.org): will it?", "Will Ng")
        == "(name) here ((e-mail address)): will it?"
    )

import socket
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from assessment import scores, services
from assessment.models import Answer
from courses.access import Rank
from courses.services import enrol
from lms import calls, grades, tasks
from lms.models import Grade, LinkedCourse, Platform
from progress.personal.erasure import delete_account
from syllabus.services import save_assignment, terms_changed
from tests.assessment.papers import add_question, check_of, take
from tests.lms.platform import ASSISTANT, INSTRUCTOR, LEARNER, Lms
from tests.lms.visits import launch, path_of, user_of
from tests.syllabus.book import DAY, assign, read


@pytest.fixture
def sync(linked, owner, commit):
    """Press "Sync now", and return the page that follows."""
    browser = Client()
    browser.force_login(owner)

    def sync():
        with commit():
            response = browser.post(reverse("lms-course-change", args=[linked.pk]))
        return browser.get(response["Location"]).text

    return sync


def places(linked):
    return dict(linked.course.enrolments.values_list("user__name", "rank"))


def test_the_roster_adds_and_removes_only_the_people_of_the_lms(lms, linked, student, outsider, sync):
    lms.add("bo", email=None, name=None, given_name="Bo", family_name="Lee")
    lms.add("cy", ["Learner"])
    lms.add("gone", status="Inactive")
    lms.add("clash", email=outsider.email)
    sync()
    students = dict.fromkeys(["Student", "Ada", "Bo Lee", "Cy"], Rank.STUDENT)
    assert places(linked) == {"Owner": Rank.OWNER, **students}

    enrol(course=linked.course, user=user_of(launch(lms, "bo")), rank=Rank.ASSISTANT)
    lms.add("cy", ASSISTANT)
    del lms.people["ada"], lms.people["grace"]
    sync()
    assistants = dict.fromkeys(["Bo Lee", "Cy"], Rank.ASSISTANT)
    assert places(linked) == {"Owner": Rank.OWNER, "Student": Rank.STUDENT, **assistants}


def test_a_failed_or_empty_roster_removes_nobody(lms, linked, sync):
    sync()
    lms.people.clear()
    assert "empty roster" in sync()
    for status, reason in [(500, "status 500"), (200, "could not be read")]:
        lms.answers["/members"] = status, {}
        assert reason in sync()
    assert "Ada" in places(linked)


def test_only_registered_hosts_are_called_even_by_a_redirect(lms, linked, sync):
    elsewhere = Lms(tool="")
    try:
        lms.answers["/members"] = 302, {"Location": f"{elsewhere.url}/members"}
        assert "not among the hosts" in sync()
        LinkedCourse.objects.update(roster_url=f"{elsewhere.url}/members")
        assert "not among the hosts" in sync()
        assert elsewhere.requests == []
        elsewhere.answers["/members"] = 503, {}
        Platform.objects.update(other_hosts=elsewhere.url)
        assert "status 503" in sync()
    finally:
        elsewhere.close()


def test_a_silent_lms_times_out(lms, linked, sync, monkeypatch):
    monkeypatch.setattr(calls, "TIMEOUT_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        Platform.objects.update(token_url=f"http://127.0.0.1:{silent.getsockname()[1]}/token")
        assert "did not answer in time" in sync()


@pytest.fixture
def check(reading):
    return check_of(add_question(reading), allowed_attempts=3)


@pytest.fixture
def ada(lms, linked, check, commit):
    """She came by a deep link to the check."""
    form = {"pass": launch(lms, "grace", choosing=True).context["pass"], "target": f"check-{check.pk}"}
    (link,) = lms.validate_deeplinking_resp({"JWT": Client().post("/lti/choose/", form).context["answer"]})
    assert link["lineItem"] == {"scoreMaximum": 100, "label": "Midterm"}
    with commit():
        page = launch(lms, "ada", custom=link["custom"])
    assert path_of(page) == check.get_absolute_url()
    return user_of(page)


@pytest.fixture
def sit(check, commit):
    def sit(student, choose="Right"):
        with commit():
            return take(services.start_check(student=student, check=check), choose).answers.get()

    return sit


@pytest.fixture
def sweep(commit):
    def sweep():
        with commit():
            tasks.sweep()

    return sweep


def test_the_score_that_counts_is_sent_and_follows_an_override(lms, ada, owner, sit, commit):
    sit(owner)
    sit(ada, "Wrong")
    best = sit(ada)
    sit(ada, "Wrong")
    with commit():
        services.override(answer=best, by=owner, score=0.75, reason="Late")
    assert lms.gradebook == [("ada", 0), ("ada", 100), ("ada", 75)]
    assert {(score["gradingProgress"], score["scoreMaximum"]) for score in lms.scores} == {
        ("FullyGraded", 100)
    }


def test_a_provisional_score_is_sent_only_once_it_is_confirmed(lms, ada, owner, check, reading, sync, commit):
    check.questions.set([add_question(reading, "short_answer")])
    answer = take(services.start_check(student=ada, check=check), text="Heat.").answers.get()
    with commit():
        scores.record(answer, 0.5, Answer.Grader.LOCAL, timezone.now(), provisional=True)
    sync()
    assert lms.gradebook == [] and not Grade.objects.exists()
    with commit():
        services.confirm(answer=answer, by=owner)
    assert lms.gradebook == [("ada", 50)]


def test_a_corrected_key_reaches_the_gradebook(lms, ada, owner, check, sit, commit):
    question = sit(ada, "Wrong").question
    question.key = question.options[1]["id"]
    with commit():
        services.mark_again(question=services.save_question(question=question), by=owner)
    assert lms.gradebook == [("ada", 0), ("ada", 100)]


def test_scores_from_before_the_link_was_opened_are_sent(lms, linked, check, sit, commit):
    sit(user_of(launch(lms, "ada")))
    with commit():
        launch(lms, "grace", custom={"rqsm_target": f"check-{check.pk}"})
    assert lms.gradebook == [("ada", 100)]


def test_a_refused_grade_waits_is_swept_and_arrives_once(lms, ada, sit, sweep):
    sweep()  # for the roster, which takes a token of its own
    lms.answers["/items/1/scores"] = 401, {}
    sit(ada)
    lms.answers.clear()
    tokens = lms.requests.count("/token")
    sweep()
    assert lms.gradebook == []
    # As a worker that is sending it, and then one that died, would leave it.
    Grade.objects.update(due_at=timezone.now(), held_until=timezone.now() + timedelta(minutes=1))
    sweep()
    assert lms.gradebook == []
    Grade.objects.update(held_until=timezone.now())
    sweep()
    sweep()
    assert lms.gradebook == [("ada", 100)]
    assert lms.requests.count("/token") == tokens + 1


def test_a_grade_that_was_given_up_is_shown_and_can_be_sent_again(lms, ada, sit, sync, monkeypatch):
    monkeypatch.setattr(grades, "MOST_TRIES", 1)
    lms.answers["/items/1/scores"] = 422, {}, {"errors": {"message": "This is still unpublished."}}
    sit(ada)
    assert Grade.objects.get().due_at is None
    assert "Ada, Midterm: The LMS answered with status 422. This is still unpublished." in sync()
    lms.answers.clear()
    assert "Not delivered" not in sync()
    assert lms.gradebook == [("ada", 100)]


def test_an_override_during_a_send_is_not_lost(lms, ada, owner, sit, sweep, monkeypatch):
    def overridden_meanwhile(*arguments, **options):
        monkeypatch.undo()
        services.override(answer=Answer.objects.get(), by=owner, score=0.25, reason="Copied")
        calls.send_score(*arguments, **options)

    monkeypatch.setattr(calls, "send_score", overridden_meanwhile)
    sit(ada)
    sweep()
    assert lms.gradebook == [("ada", 100), ("ada", 25)]


def test_unlinking_stops_grades_and_keeps_places(lms, linked, ada, owner, sit, client):
    client.force_login(owner)
    client.post(reverse("lms-course-change", args=[linked.pk]), {"unlink": ""})
    assert sit(ada).score == 1
    assert lms.gradebook == []


def test_an_assignments_points_are_sent_and_follow_its_exceptions(lms, linked, reading, commit):
    assigned = assign(reading, due=1, reading_points=20)
    form = {"pass": launch(lms, "grace", choosing=True).context["pass"], "target": f"assigned-{assigned.pk}"}
    (link,) = lms.validate_deeplinking_resp({"JWT": Client().post("/lti/choose/", form).context["answer"]})
    assert link["lineItem"]["scoreMaximum"] == 20
    with commit():
        ada = user_of(launch(lms, "ada", custom=link["custom"]))
    assert not lms.scores, "no nought before it is due"
    assigned.due_at = timezone.now() - 2 * DAY
    with commit():
        save_assignment(assigned=assigned)
    with commit(), time_machine.travel(timezone.now() - DAY) as traveller:
        read(ada, assigned, traveller, seconds=120)
    for terms in ({"due_at": assigned.due_at + 5 * DAY}, {"excused": True}):
        with commit():
            assigned.exceptions.update_or_create(student=ada, defaults=terms)
            terms_changed(assigned)
    sent = [(score.get("scoreGiven"), score.get("comment")) for score in lms.scores]
    assert sent == [(0, None), (50, None), (100, None), (None, "Excused")]
    assert lms.submissions == [("ada", assigned.due_at.isoformat(timespec="milliseconds"))]


@pytest.mark.parametrize(
    ("given", "sections"),
    [('["Lab 2", "Lab 3"]', ["Lab 2"]), ("Lab 4", ["Lab 4"]), ("$com.instructure.User.sectionNames", [])],
)
def test_a_launch_names_a_students_section(lms, linked, course, given, sections):
    ada = user_of(launch(lms, "ada", custom={"rqsm_section": given}))
    assert [section.name for section in course.sections.filter(enrolments__user=ada)] == sections


def test_work_is_submitted_once_as_of_when_it_was_done_and_then_corrected(lms, ada, owner, sit, commit):
    lms.attempts = 5
    answer = sit(ada)
    with commit():
        services.override(answer=answer, by=owner, score=0.25, reason="Copied")
    assert lms.submissions == [("ada", answer.attempt.submitted_at.isoformat(timespec="milliseconds"))]
    assert lms.gradebook == [("ada", 100), ("ada", 25)]


def test_a_score_arrives_though_the_lms_has_no_attempt_left(lms, ada, sit):
    lms.attempts = 0
    sit(ada)
    assert lms.gradebook == [("ada", 100)]


def test_a_launch_gives_the_name_that_the_roster_withheld(lms, linked, sync):
    lms.listed["ada"] = {"name": None, "email": None}
    sync()
    assert "" in places(linked)
    ada = user_of(launch(lms, "ada"))
    assert (ada.name, ada.email) == ("Ada", "ada@lms.example.edu") and "" not in places(linked)


def test_a_teacher_whom_the_roster_calls_a_learner_keeps_their_rank(lms, linked, sync):
    lms.add("tess", INSTRUCTOR)
    lms.listed["tess"] = {"roles": LEARNER}
    sync()
    tess = user_of(launch(lms, "tess"))
    sync()
    assert places(linked)["Tess"] == Rank.INSTRUCTOR
    enrol(course=linked.course, user=tess, rank=Rank.ASSISTANT)
    sync()
    launch(lms, "tess")
    assert places(linked)["Tess"] == Rank.ASSISTANT


def test_a_rank_set_by_hand_outlasts_a_teachers_first_launch(lms, linked, sync):
    lms.add("tess", INSTRUCTOR)
    lms.listed["tess"] = {"roles": LEARNER}
    sync()
    enrol(course=linked.course, user=linked.members.get(subject="tess").user, rank=Rank.ASSISTANT)
    launch(lms, "tess")
    assert places(linked)["Tess"] == Rank.ASSISTANT


def test_a_launch_takes_its_address_from_someone_who_only_typed_it(lms, linked, sync):
    lms.listed["ada"] = {"name": None, "email": None}
    sync()
    User.objects.create_user("ada@lms.example.edu", email_confirmed=False)
    assert user_of(launch(lms, "ada")).email == "ada@lms.example.edu"


def test_a_deleted_students_points_stand_in_the_lms_and_follow_later_changes(
    lms, linked, reading, commit, sync
):
    assigned = assign(reading, due=1, reading_points=20)
    form = {"pass": launch(lms, "grace", choosing=True).context["pass"], "target": f"assigned-{assigned.pk}"}
    (link,) = lms.validate_deeplinking_resp({"JWT": Client().post("/lti/choose/", form).context["answer"]})
    with commit(), time_machine.travel(timezone.now()) as traveller:
        ada = user_of(launch(lms, "ada", custom=link["custom"]))
        read(ada, assigned, traveller, seconds=120)
    delete_account(user=ada)
    reading.assignments.update(due_at=timezone.now(), late_percent=50)
    lms.scores.clear()
    sync()
    assert [0 < score["scoreGiven"] < 100 for score in lms.scores] == [True]

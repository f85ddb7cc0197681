from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from assessment.models import Check
from assessment.services import start_check
from courses import invitations
from courses.access import Rank
from courses.models import Course
from courses.services import archive_course, enrol
from dialogue.engine import events
from dialogue.sessions import services as sessions
from documents.services import copy_reading
from progress.learning.mastery import recompute
from roles.queries import default_panel_for
from roles.services import copy_panel
from syllabus.models import AssignedReading
from tests.assessment.papers import add_question, check_of, take
from tests.conftest import make_user

LATER = "2100-01-01T00:00:00Z"


def test_only_someone_who_may_teach_creates_a_course(api, student):
    assert api(student)("post", "courses/", title="Logic").status_code == 403
    student.may_teach = True
    student.save()
    assert api(student)("post", "courses/", title="").json()["fields"].keys() == {"title"}
    created = api(student)("post", "courses/", title="Logic").json()
    assert created == api(student).get(f"courses/{created['id']}/").json()
    assert [row["rank"] for row in api(student).rows("courses/")] == ["student", "owner"]


def test_adding_a_member_is_an_invitation_that_they_must_open(api, client, course, owner, outsider):
    caller, path = api(owner), f"courses/{course.pk}/invitations/"
    first, again = (caller("post", path, email=outsider.email.upper(), rank="assistant") for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert caller.rows(path) == [first.json()] == [again.json()]
    assert course.enrolments.count() == 1
    client.force_login(outsider)
    client.post(first.json()["link"])
    assert caller.rows(f"courses/{course.pk}/enrolments/")[1]["rank"] == "assistant"
    assert caller("post", path, email=outsider.email).json()["detail"] == "email: Already in the course"


def test_only_owners_decide_who_teaches_and_the_last_one_stays(api, course, owner, student):
    colleague = api(enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR).user)
    owners, students = (f"enrolments/{user.enrolments.get().pk}/" for user in (owner, student))
    invited = f"courses/{course.pk}/invitations/"
    high = api(owner)("post", invited, email="dean@example.org", rank="owner").json()
    assert colleague.rows(invited) == []
    assert "link" not in colleague("post", invited, email="dean@example.org").json()
    for refused in (
        colleague("put", students, rank="instructor"),
        colleague("delete", owners),
        colleague("post", invited, email="a@example.org", rank="owner"),
        colleague("delete", f"invitations/{high['id']}/"),
    ):
        assert refused.status_code == 403
    assert "needs an owner" in api(owner)("delete", owners).json()["detail"]
    assert colleague("put", students, rank="assistant").json()["rank"] == "assistant"
    assert colleague("delete", students).status_code == 204
    assert api(student).get(f"courses/{course.pk}/").status_code == 404


def test_an_upload_becomes_a_reading_or_says_why_not(api, course, owner, student, parsed, commit, settings):
    def upload(user, content):
        caller = api(user)
        with commit():
            job = caller.client.post(f"/api/v1/courses/{course.pk}/uploads/", {"file": content}).json()
        return caller.get(f"uploads/{job['id']}/").json()

    text = " ".join(f"Hive {number} sends out its bees at dawn." for number in range(12))
    done = upload(owner, ContentFile(text.encode(), "bees.txt"))
    assert done["state"] == "done"
    own = f"readings/{done['reading']}/"
    assert api(student).get(own).status_code == api(student)("patch", own, opened=True).status_code == 403
    assert api(owner)("patch", own, opened=True).json()["opened"]
    assert [unit["text"] for unit in api(student).rows(f"readings/{done['reading']}/units/")] == [text]
    failed = upload(owner, ContentFile(b"%PDF-1.4 broken", "broken.pdf"))
    assert failed["state"] == "failed" and failed["error"]
    settings.RQSM_PRIVATE_READINGS = True
    private = upload(student, ContentFile(f"{text} Mine.".encode(), "notes.txt"))["reading"]
    assert api(student).get(f"readings/{private}/").json()["private"]
    assert api(owner).get(f"readings/{private}/units/").status_code == 404
    assert api(owner)("post", f"courses/{course.pk}/assigned-readings/", reading=private).status_code == 400


def test_an_assignment_runs_over_sections_and_is_closed_until_it_opens(api, course, owner, student, reading):
    teacher, learner, path = api(owner), api(student), f"courses/{course.pk}/assigned-readings/"
    teacher("patch", f"readings/{reading.pk}/", opened=False)
    assert "first_unit" in teacher("post", path, reading=reading.pk, first_unit=99).json()["fields"]
    assigned = teacher("post", path, reading=reading.pk, first_unit=1, last_unit=2, opens_at=LATER).json()
    own = f"assigned-readings/{assigned['id']}/"
    assert (assigned["first_unit"], assigned["last_unit"], assigned["pace"]) == (1, 2, "full")
    assert "after it opens" in teacher("patch", own, due_at="2099-01-01T00:00Z").json()["detail"]
    assert learner.rows(path) == [assigned] and learner.rows(f"courses/{course.pk}/readings/") == []
    for refused in (
        learner.get(f"readings/{reading.pk}/units/"),
        learner("post", f"readings/{reading.pk}/study/"),
        learner("post", f"{own}study/"),
    ):
        assert refused.status_code == 403
    changes = {"opens_at": None, "pace": "quick"}
    assert teacher("patch", own, **changes).json() == assigned | changes
    assert learner("patch", own, pace="full").status_code == learner("delete", own).status_code == 403
    session = learner("post", f"{own}study/").json()
    assert session["unit_count"] == 2
    assert learner("post", f"{own}study/").json() == session
    assert learner("post", f"{own}study/", again=True).json()["id"] != session["id"]
    assert teacher("delete", own).status_code == 204
    assert len(learner.rows(f"courses/{course.pk}/sessions/")) == 2


def test_an_assignment_takes_only_the_courses_own_panels(api, course, owner, outsider, reading):
    foreign = copy_panel(
        panel=default_panel_for(course), course=outsider.enrolments.get().course, author=None
    )
    refused = api(owner)(
        "post", f"courses/{course.pk}/assigned-readings/", reading=reading.pk, panel=foreign.pk
    )
    assert refused.json()["fields"].keys() == {"panel"}
    (default,) = [panel for panel in api(owner).rows(f"courses/{course.pk}/panels/") if panel["default"]]
    assert api(owner).rows(f"panels/{default['id']}/roles/")[0]["name"] == "Explainer"


def test_an_archived_course_is_read_but_not_changed(api, course, owner, student, reading):
    caller, place = api(owner), student.enrolments.get()
    assigned = AssignedReading.objects.create(reading=reading)
    invited = caller("post", f"courses/{course.pk}/invitations/", email="a@example.org").json()
    archive_course(course=course)
    assert caller.rows(f"courses/{course.pk}/readings/")
    for method, path in [
        ("put", f"enrolments/{place.pk}/"),
        ("delete", f"enrolments/{place.pk}/"),
        ("delete", f"invitations/{invited['id']}/"),
        ("patch", f"assigned-readings/{assigned.pk}/"),
        ("delete", f"assigned-readings/{assigned.pk}/"),
    ]:
        assert "archived" in caller(method, path).json()["detail"]


def test_teachers_read_only_the_transcripts_that_began_shared(api, course, assistant, student, reading):
    private = sessions.start_session(student=student, reading=reading)
    Course.objects.update(shares_transcripts=True)
    shared = sessions.start_session(student=student, reading=reading)
    sessions.append(session_id=shared.pk, event=events.MessageSent("Why?"))
    teacher, listing = api(assistant), f"courses/{course.pk}/sessions/"
    assert [row["id"] for row in teacher.rows(listing)] == [shared.pk]
    assert teacher.rows(f"sessions/{shared.pk}/transcript/") == [
        {"order": 1, "kind": "message", "text": "Why?"}
    ]
    assert teacher.get(f"sessions/{private.pk}/transcript/").status_code == 404
    assert api(enrol(course=course, user=make_user("peer")).user).rows(listing) == []


def test_results_and_mastery_are_held_back_while_they_could_be_used(api, course, assistant, student, reading):
    check = check_of(add_question(reading), allowed_attempts=2)
    attempt = start_check(student=student, check=check)
    learner, teacher = api(student), api(assistant)
    answers, attempts = f"attempts/{attempt.pk}/answers/", f"courses/{course.pk}/attempts/"
    progress = f"courses/{course.pk}/progress/"
    assert learner.rows(answers) == teacher.rows(attempts) == []
    assert teacher.get(answers).status_code == 404
    take(attempt, "Wrong")
    recompute(student_id=student.pk, reading_id=reading.pk)
    assert [row["score"] for row in learner.rows(attempts)] == [0]
    assert learner.rows(answers) == learner.rows(progress) == []
    assert teacher.rows(answers)[0]["model_answer"].startswith("Right")
    assert teacher.rows(progress)[0]["level"] == "shaky"
    Check.objects.update(closes_at=timezone.now() - timedelta(seconds=1))
    for path in (answers, attempts, progress):
        assert learner.rows(path) == teacher.rows(path)
    peer = api(enrol(course=course, user=make_user("peer")).user)
    assert peer.rows(attempts) == peer.rows(progress) == []
    assert peer.get(answers).status_code == 403


def test_lists_come_in_pages(api, student, reading):
    caller, path = api(student), f"readings/{reading.pk}/units/"
    first = caller.get(f"{path}?page_size=2").json()
    second = caller.client.get(first["next"]).json()
    assert first["count"] == reading.version.unit_count
    assert [unit["position"] for unit in first["results"] + second["results"]] == [0, 1, 2, 3]
    assert caller.get(f"{path}?page_size=201").status_code == 400
    assert caller.get(f"{path}?page=99").status_code == 404


LISTS = "enrolments invitations readings assigned-readings panels sessions attempts progress"


def test_no_list_runs_more_queries_for_more_rows(api, course, owner, reading):
    Course.objects.update(shares_transcripts=True)
    check, caller = check_of(add_question(reading)), api(owner)
    paths = ["courses/", *(f"courses/{course.pk}/{name}/" for name in LISTS.split())]
    caller.get("courses/")

    def grow_and_count(name):
        student = enrol(course=course, user=make_user(name)).user
        enrol(course=Course.objects.create(title=name), user=owner)
        invitations.invite(course=course, people=[invitations.Person(1, f"{name}@example.com")], by=owner)
        AssignedReading.objects.create(reading=copy_reading(reading=reading, course=course))
        copy_panel(panel=default_panel_for(course), course=course, author=owner, name=name)
        sessions.start_session(student=student, reading=reading)
        take(start_check(student=student, check=check))
        recompute(student_id=student.pk, reading_id=reading.pk)
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                counts[path] = len(caller.rows(path)), len(queries)
        return counts

    few, more = grow_and_count("first"), grow_and_count("second")
    assert more == {path: (rows + 1, queries) for path, (rows, queries) in few.items()}


@pytest.mark.parametrize("body", ["{", "[]", "null", '{"email": "a\\u0000@example.org"}'])
def test_a_malformed_body_gets_a_reason(api, course, owner, body):
    path = f"/api/v1/courses/{course.pk}/invitations/"
    answer = api(owner).client.post(path, body, content_type="application/json")
    assert answer.status_code == 400 and answer.json()["detail"]

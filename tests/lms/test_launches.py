from datetime import timedelta

import jwt
import pytest
from allauth.account.signals import password_reset
from django.test import Client
from django.urls import reverse

from accounts.links import password_link
from accounts.models import Identity, User
from accounts.services import make_administrator
from courses.access import Rank, rank_of, resettable_by
from courses.models import Course
from courses.services import archive_course, enrol
from lms import launches
from lms.messages import CORE
from lms.models import Launch, Platform
from syllabus.models import AssignedReading
from tests.conftest import PASSWORD, make_user
from tests.lms.platform import ASSISTANT, INSTRUCTOR, LEARNER, ROLE, key_pair
from tests.lms.visits import launch, path_of, send, signed_launch, submit, user_of

CONNECT = "/accounts/connect/"
FACULTY = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"


def assert_refused(response, reason):
    assert response.status_code in (400, 403, 404)
    assert reason in response.text
    assert not user_of(response).is_authenticated


def test_the_key_set_is_generated_once_and_holds_nothing_private(client, db):
    (key,) = client.get("/lti/keys/").json()["keys"]
    assert set(key) == {"kty", "n", "e", "kid", "alg", "use"}
    assert client.get("/lti/keys/").json()["keys"] == [key]


def test_a_platform_is_registered_in_the_admin_with_https_addresses_only(client, db):
    client.force_login(User.objects.create_superuser("root@example.org"))
    url = reverse("admin:lms_platform_add")
    form = {"name": "Campus", "issuer": "campus", "client_id": "a", "deployment_ids": "1"}
    form |= dict.fromkeys(["login_url", "token_url", "keys_url"], "https://lms.example.edu/x")
    assert "http://testserver/lti/login/" in client.get(url).text
    assert "is not an https:// address" in client.post(url, form | {"other_hosts": "http://a.example"}).text
    client.post(url, form)
    assert Platform.objects.get().origins == {("https", "lms.example.edu", 443)}


def test_an_instructor_creates_a_course_and_a_student_who_came_too_early_then_joins(lms):
    assert "not ready yet" in launch(lms, "ada").text
    page = submit(submit(launch(lms, "grace"), register=""), course="new")
    course = Course.objects.get(title="Logic 101")
    assert path_of(page) == course.get_absolute_url()
    assert rank_of(user_of(page), course.pk) == Rank.OWNER
    ada = user_of(launch(lms, "ada"))
    assert (ada.email, ada.name, rank_of(ada, course.pk)) == ("ada@lms.example.edu", "Ada", Rank.STUDENT)


def test_an_instructor_links_only_a_course_that_they_teach(lms, course, outsider):
    Platform.objects.update(instructors_create=False)
    outsider.identities.create(provider=lms.row.provider, subject="grace")
    page = launch(lms, "grace")
    for choice in (course.pk, "new"):
        assert "Select a valid choice" in submit(page, course=choice).text


def test_a_link_gives_no_rank_that_its_maker_could_not(lms, course):
    colleague = enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR).user
    colleague.identities.create(provider=lms.row.provider, subject="grace")
    submit(launch(lms, "grace"), course=course.pk)
    lms.add("alan", INSTRUCTOR)
    assert rank_of(user_of(submit(launch(lms, "alan"), register="")), course.pk) == Rank.ASSISTANT
    assert rank_of(colleague, course.pk) == Rank.INSTRUCTOR


def test_roles_in_the_course_become_ranks(lms, linked, student):
    student.identities.create(provider=lms.row.provider, subject="sam")
    for roles, rank in [
        (INSTRUCTOR, Rank.INSTRUCTOR),
        (ASSISTANT, Rank.ASSISTANT),
        ([*LEARNER, FACULTY], Rank.STUDENT),
    ]:
        lms.add("sam", roles)
        launch(lms, "sam")
        assert rank_of(student, linked.course_id) == rank
    lms.add("parent", [f"{ROLE}#Mentor", FACULTY])
    assert_refused(launch(lms, "parent"), "Only the students and teachers")


def test_a_replayed_launch_is_refused(lms, client):
    form = signed_launch(client, lms, "ada")
    first = send(client, form)
    assert user_of(first).name == "Ada"
    client.logout()
    assert_refused(send(client, form), "already been used")
    assert_refused(client.get(first.redirect_chain[0][0]), "already been used")
    assert_refused(client.get(first.redirect_chain[1][0]), "already been used")
    assert_refused(
        send(client, signed_launch(client, lms, "ada") | {"id_token": form["id_token"]}), "another"
    )


def test_a_launch_that_began_on_another_device_is_refused(lms):
    assert_refused(send(Client(), signed_launch(Client(), lms, "ada")), "another browser")


def test_expired_launches_are_refused_and_old_ones_forgotten(lms, monkeypatch):
    assert_refused(launch(lms, "ada", lifetime=-120), "has expired")
    launch(lms, "ada")
    launches.forget_old()
    assert Launch.objects.exists()
    monkeypatch.setattr(launches, "HANDSHAKE", timedelta(seconds=-1))
    monkeypatch.setattr(launches, "KEPT_FOR", timedelta(0))
    assert_refused(launch(lms, "ada"), "too long ago")
    launches.forget_old()
    assert not Launch.objects.exists()


def test_wrongly_signed_launches_are_refused(lms, client):
    form = signed_launch(client, lms, "ada")
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    header = {"kid": jwt.get_unverified_header(form["id_token"])["kid"]}
    endless = {name: value for name, value in claims.items() if name != "exp"}
    for token in [
        jwt.encode(claims, key_pair("tool")[0], "RS256", header),
        jwt.encode(claims, key_pair("tool")[0], "RS256", {"kid": "unknown"}),
        jwt.encode(claims, "a shared secret of thirty-two bytes", "HS256", header),
        jwt.encode(claims, None, "none", header),
        jwt.encode(endless, key_pair("first")[0], "RS256", header),
        "",
    ]:
        assert_refused(send(client, form | {"id_token": token}), "not signed by the LMS")
    assert not User.objects.exists()


def test_launches_for_someone_else_or_from_no_course_are_refused(lms, client):
    for claims, reason in [
        ({"aud": "another tool"}, "not signed by the LMS for this site"),
        ({"iss": "another platform"}, "not signed by the LMS for this site"),
        ({"aud": ["rqsm", "other"], "azp": "other"}, "answers another request"),
        ({f"{CORE}deployment_id": "d2"}, "deployment d2 is not registered"),
        ({f"{CORE}context": None}, "lacks a usable: context"),
    ]:
        assert_refused(launch(lms, "ada", claims=claims), reason)
    Platform.objects.update(enabled=False)
    assert_refused(client.get(lms.login_url("ada")), "not registered here")


def test_the_platform_may_rotate_its_key(lms):
    ada = user_of(launch(lms, "ada"))
    launch(lms, "ada")
    assert lms.requests.count("/keys") == 1
    lms.use_key("tool")
    assert user_of(launch(lms, "ada")) == ada


def test_an_address_opens_no_account_even_one_left_signed_in(lms, linked, student, client):
    lms.add("sam", email=student.email.upper())
    client.force_login(student)
    page = launch(lms, "sam", client)
    assert path_of(page) == CONNECT and not user_of(page).is_authenticated
    assert path_of(submit(page, connect="")) == CONNECT
    separate = user_of(submit(page, register=""))
    assert separate != student and separate.email.endswith(".invalid")
    assert user_of(launch(lms, "sam")) == separate
    assert not student.identities.exists()


def sign_in_and_connect(page, user):
    credentials = {"login": user.email, "password": PASSWORD, "next": CONNECT}
    return submit(page.client.post(reverse("account_login"), credentials, follow=True), connect="")


def test_signing_in_connects_an_account_to_one_person(lms, linked, student):
    lms.add("sam", email=student.email)
    assert path_of(sign_in_and_connect(launch(lms, "sam"), student)) == linked.course.get_absolute_url()
    assert user_of(launch(lms, "sam")) == student
    lms.add("friend", email=student.email)
    assert "already connected to someone else" in sign_in_and_connect(launch(lms, "friend"), student).text


def test_the_same_subject_at_another_platform_is_another_person(lms, student):
    student.identities.create(provider=f"lti:{lms.row.pk + 1}", subject="ada")
    assert user_of(launch(lms, "ada")).name == "Ada"


def test_an_instructor_gets_no_password_link_for_an_lms_account(lms, linked, owner, student):
    assert rank_of(user_of(launch(lms, "ada")), linked.course_id) == Rank.STUDENT
    assert list(resettable_by(owner)) == [student]


@pytest.mark.parametrize(
    "claim",
    [
        lambda user: make_administrator(email=user.email),
        lambda user: password_reset.send(User, user=user),
        lambda user: Client().post(password_link(user=user, issuer=None), {"password": PASSWORD}),
    ],
)
def test_whoever_owns_an_address_shuts_out_an_lms_user_who_borrowed_it(lms, claim):
    launch(lms, "ada")
    claim(User.objects.get())
    assert not Identity.objects.exists()
    assert path_of(launch(lms, "ada")) == CONNECT


def test_an_archived_course_takes_nobody_new(lms, linked):
    archive_course(course=linked.course)
    assert "nobody can join" in launch(lms, "ada").text
    assert linked.course.enrolments.count() == 1


def test_a_frame_is_offered_a_new_window(lms, client):
    page = client.get(lms.login_url("ada"), headers={"Sec-Fetch-Dest": "iframe"})
    assert 'target="_blank"' in page.text and not page.cookies
    assert "frame-ancestors *" in page["Content-Security-Policy"] and "X-Frame-Options" not in page


def test_a_deep_link_leads_a_student_into_the_assigned_reading_once_it_opens(lms, linked, reading):
    assigned = AssignedReading.objects.create(reading=reading, opens_at="2100-01-01T00:00Z")
    assert_refused(launch(lms, "ada", choosing=True), "teachers can add links")
    kept = launch(lms, "grace", choosing=True).context["pass"]
    assert_refused(Client().post("/lti/choose/", {"pass": kept, "target": "check-0"}), "no longer in")
    assert_refused(Client().post("/lti/choose/", {"pass": f"x{kept}"}), "expired")
    answer = (
        Client().post("/lti/choose/", {"pass": kept, "target": f"assigned-{assigned.pk}"}).context["answer"]
    )
    (link,) = lms.validate_deeplinking_resp({"JWT": answer})
    assert link["title"] == reading.title and "lineItem" not in link
    assert {"dialog": 4} in lms.tool_validate_and_decode(answer).values()

    assert path_of(launch(lms, "ada", custom=link["custom"])) == linked.course.get_absolute_url()
    AssignedReading.objects.update(opens_at=None)
    assert path_of(launch(lms, "ada", custom=link["custom"])) == assigned.sessions.get().get_absolute_url()
    copied = submit(launch(lms, "grace", custom=link["custom"], context="next term"), course="new")
    assert "is not in this course" in copied.text


def test_a_frame_offers_no_launch_that_began_on_another_device(lms, client):
    form = signed_launch(client, lms, "ada")
    assert_refused(
        Client().post(form["launch_url"], form, headers={"Sec-Fetch-Dest": "iframe"}), "another browser"
    )


def test_a_launch_takes_its_address_from_whoever_only_typed_it(lms, linked):
    squatter = User.objects.create_user("ada@lms.example.edu", email_confirmed=False)
    ada = user_of(submit(launch(lms, "ada"), register=""))
    assert ada != squatter and ada.email == "ada@lms.example.edu"

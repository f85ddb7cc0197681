from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from courses import access, invitations, services
from courses.access import Rank
from courses.invitations import Person
from courses.tasks import MAX_ATTEMPTS, queue_due_mail
from tests.conftest import PASSWORD, make_user

NEWCOMER = {"name": "Ada Lovelace", "email": "Ada@example.org", "password1": PASSWORD}


@pytest.fixture
def join_url(course):
    services.set_joining(course=course, allowed=True)
    return reverse("join", args=[course.spaced_code])


@pytest.fixture
def invite(course, owner):
    def invite(email="ada@example.org", rank=Rank.STUDENT, by=owner):
        return invitations.invite(course=course, people=[Person(1, email)], by=by, rank=rank)[0].invitation

    return invite


def rank_of(email, course):
    return course.enrolments.filter(user__email=email).values_list("rank", flat=True).first()


def test_a_join_link_makes_an_account_and_a_student(client, course, join_url):
    assert client.post(join_url, NEWCOMER, follow=True).context["course"] == course
    assert rank_of("ada@example.org", course) == Rank.STUDENT
    assert User.objects.get(email="ada@example.org").name == "Ada Lovelace"


def test_a_code_may_be_typed_loosely(client, course, join_url):
    typed = f" {course.spaced_code.lower().replace('-', ' ')} "
    assert client.post(reverse("enter-code"), {"code": typed}).url == join_url


def test_opening_a_link_enrols_nobody_until_they_agree(client, course, join_url, outsider):
    client.force_login(outsider)
    client.get(join_url)
    assert rank_of(outsider.email, course) is None
    client.post(join_url)
    assert rank_of(outsider.email, course) == Rank.STUDENT


@pytest.mark.parametrize("allowed", [True, False], ids=["replaced", "turned off"])
def test_a_revoked_code_admits_nobody(client, course, join_url, allowed):
    services.set_joining(course=course, allowed=allowed)
    assert client.post(join_url, NEWCOMER).status_code == 404
    assert client.post(reverse("join", args=["-"]), NEWCOMER).status_code == 404


def test_an_archived_course_admits_nobody(client, course, join_url, invite):
    invitation = invite()
    services.archive_course(course=course)
    assert client.get(join_url).status_code == client.get(invitation.get_absolute_url()).status_code == 404


def test_only_wrong_codes_are_throttled(client, join_url, settings):
    settings.ACCOUNT_RATE_LIMITS = {"wrong_code": "3/m/ip"}
    assert [client.get(join_url).status_code for _ in range(4)] == [200] * 4
    assert [client.get(reverse("join", args=["WRONG"])).status_code for _ in range(4)] == [404, 404, 404, 429]
    assert client.get(join_url).status_code == 429


def test_a_site_may_keep_new_accounts_for_invitations(client, course, join_url, invite, settings):
    settings.RQSM_REGISTRATION = "invitation"
    client.post(join_url, NEWCOMER)
    assert not User.objects.filter(email="ada@example.org").exists()
    client.post(invite().get_absolute_url(), NEWCOMER)
    assert rank_of("ada@example.org", course) == Rank.STUDENT


def test_an_invitation_works_once_and_for_its_own_address(client, course, invite):
    url = invite(rank=Rank.ASSISTANT).get_absolute_url()
    client.post(url, NEWCOMER | {"email": "someone.else@example.org"})
    assert rank_of("ada@example.org", course) == Rank.ASSISTANT
    assert client.get(url).status_code == 404


def test_an_invitation_expires_and_can_be_renewed(client, course, owner, invite):
    invitation = invite()
    course.invitations.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.get(invitation.get_absolute_url()).status_code == 404
    invitations.renew(invitation=invitation, by=owner)
    assert client.get(invitation.get_absolute_url()).status_code == 404
    assert client.get(course.invitations.get().get_absolute_url()).status_code == 200


def test_an_invitation_never_opens_an_existing_account(client, course, invite, outsider):
    client.post(invite(outsider.email).get_absolute_url(), NEWCOMER | {"password1": "chosen by the inviter"})
    outsider.refresh_from_db()
    assert "_auth_user_id" not in client.session
    assert outsider.check_password(PASSWORD)
    assert rank_of(outsider.email, course) is None


def test_registering_an_invited_address_inherits_nothing(client, course, invite, join_url, settings):
    settings.RQSM_REGISTRATION = "open"
    invite(rank=Rank.INSTRUCTOR)
    client.post(reverse("account_signup"), NEWCOMER)
    assert rank_of("ada@example.org", course) is None
    client.post(join_url)
    assert rank_of("ada@example.org", course) == Rank.STUDENT


def test_someone_else_cannot_use_up_an_invitation(client, course, invite, outsider):
    client.force_login(outsider)
    assert client.post(invite().get_absolute_url()).status_code == 403
    assert course.invitations.count() == 1


def test_an_invitation_lapses_with_its_senders_rank(client, course, owner, invite):
    colleague = services.enrol(course=course, user=make_user("colleague"), rank=Rank.OWNER).user
    url = invite(rank=Rank.OWNER, by=colleague).get_absolute_url()
    services.enrol(course=course, user=colleague, rank=Rank.INSTRUCTOR)
    assert client.get(url).status_code == 404


def test_a_co_instructor_never_sees_a_link_to_a_higher_rank(client, course, invite):
    token = invite(rank=Rank.OWNER).token
    colleague = services.enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR).user
    client.force_login(colleague)
    for page in ("course-people", "course-links"):
        assert token not in client.get(reverse(page, args=[course.pk])).text
    assert invite(by=colleague) is None
    assert Rank.OWNER not in access.grantable_ranks(colleague, course.pk)


def test_an_assistant_sees_neither_links_nor_the_code(client, course, assistant, invite, join_url):
    token = invite().token
    client.force_login(assistant)
    page = client.get(reverse("course-people", args=[course.pk])).text
    assert token not in page and course.spaced_code not in page


def test_an_invitation_is_mailed_once(course, invite, commit, settings, mailoutbox):
    settings.RQSM_MAIL_URL = "smtp://mail.test"
    course.title = "Q&A\r\nBcc: x@example.org"
    course.save()
    with commit():
        invitation = invite()
        queue_due_mail()
    [mail] = mailoutbox
    assert mail.recipients() == ["ada@example.org"]
    assert f"http://testserver{invitation.get_absolute_url()}" in mail.body and "Q&A" in mail.body


def test_mail_that_fails_is_tried_again_and_then_shown(
    client, course, owner, invite, commit, settings, monkeypatch
):
    def refuse(*arguments):
        raise ConnectionRefusedError

    settings.RQSM_MAIL_URL = "smtp://mail.test"
    monkeypatch.setattr("courses.tasks.send_mail", refuse)
    invite()
    for _ in range(MAX_ATTEMPTS + 2):
        course.invitations.exclude(mail_due_at=None).update(mail_due_at=timezone.now())
        with commit():
            queue_due_mail()
    assert course.invitations.get().mail_attempts == MAX_ATTEMPTS
    client.force_login(owner)
    assert "has not gone out" in client.get(reverse("course-people", args=[course.pk])).text


@pytest.mark.parametrize("mail", ["", "smtp://127.0.0.1"])
def test_a_typed_address_takes_nobodys_place(client, course, owner, invite, join_url, settings, mail):
    settings.RQSM_MAIL_URL = mail
    client.post(join_url, NEWCOMER | {"name": "Mallory"})
    mallory, teacher, ada = User.objects.get(name="Mallory"), Client(), Client()
    teacher.force_login(owner)
    assert (
        "unconfirmed: ada@example.org" in teacher.get(reverse("class-gradebook-csv", args=[course.pk])).text
    )
    invitations.invite(course=course, people=[Person(1, "ada@example.org", section="A")], by=owner)
    assert mallory.enrolments.get().section is None
    services.remove(enrolment=mallory.enrolments.get(), by=owner)
    client.post(join_url)

    ada.post(course.invitations.get().get_absolute_url(), NEWCOMER | {"password1": "Ada's own password"})
    place = course.enrolments.get(user__email="ada@example.org")
    assert (place.user.name, place.user.email_confirmed, place.section.name) == ("Ada Lovelace", True, "A")
    for password, user in ((PASSWORD, mallory), ("Ada's own password", place.user)):
        signed_in = Client().post(
            reverse("account_login"), {"login": "ada@example.org", "password": password}
        )
        assert signed_in.wsgi_request.user == user


def test_an_invitation_or_a_teacher_confirms_a_typed_address(client, course, owner, invite, join_url):
    client.post(join_url, NEWCOMER)
    Client().post(join_url, NEWCOMER | {"email": "bo@example.org"})
    client.post(invite().get_absolute_url())
    invite("bo@example.org")
    client.force_login(owner)
    (bo,) = client.get(reverse("course-people", args=[course.pk])).context["unconfirmed"]
    assert bo.user.email == "bo@example.org"
    client.post(reverse("course-confirm", args=[course.pk]), {"member": bo.pk})
    assert not User.objects.filter(email_confirmed=False).exists() and not course.invitations.exists()


def test_a_long_list_of_people_comes_in_pages(client, course, owner):
    invitations.invite(course=course, people=[Person(1, f"s{n}@example.org") for n in range(120)], by=owner)
    client.force_login(owner)
    pages = [client.get(reverse("course-people", args=[course.pk]), {"page": n}).context for n in (1, 2)]
    assert [(len(page["members"]), len(page["invited"])) for page in pages] == [(1, 99), (0, 21)]

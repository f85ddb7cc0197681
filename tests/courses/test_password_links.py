import pytest
from django.test import Client
from django.urls import reverse

from accounts.links import password_link
from accounts.models import User
from courses import access, invitations, services
from courses.access import Rank
from courses.invitations import Person
from tests.conftest import make_user

NEW = {"password": "another long password"}


def test_an_instructors_link_sets_a_students_password_once(client, owner, student):
    elsewhere, teacher = Client(), Client()
    elsewhere.force_login(student)
    teacher.force_login(owner)
    link = teacher.post(reverse("password-link-make", args=[student.pk])).context["link"]
    assert "too common" in client.post(link, {"password": "password1"}).text
    assert client.post(link, NEW, follow=True).context["user"] == student
    assert User.objects.get(pk=student.pk).check_password(NEW["password"])
    assert Client().get(link).status_code == 404
    assert elsewhere.get(reverse("home")).status_code == 302


def test_a_link_expires(client, owner, student, settings):
    link = password_link(user=student, issuer=owner)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert client.get(link).status_code == 404


@pytest.mark.parametrize("flag", ["is_staff", "is_superuser", "may_teach"])
def test_no_link_for_a_student_with_rights_on_the_site(owner, student, flag):
    User.objects.filter(pk=student.pk).update(**{flag: True})
    assert not access.resettable_by(owner)


def test_no_link_for_an_assistant_or_from_one(owner, assistant, student):
    assert list(access.resettable_by(owner)) == [student]
    assert not access.resettable_by(assistant)


def test_a_roster_gives_no_power_over_an_account(course, owner):
    stranger = make_user("stranger")
    invitations.invite(course=course, people=[Person(1, stranger.email)], by=owner)
    assert not access.resettable_by(owner)


def test_a_link_dies_when_the_student_joins_someone_elses_course(client, owner, student, outsider):
    link = password_link(user=student, issuer=owner)
    theirs = services.enrol(course=access.courses_of(outsider).get(), user=student).course
    assert client.post(link, NEW).status_code == 404
    services.enrol(course=theirs, user=owner, rank=Rank.ASSISTANT)
    assert not access.resettable_by(owner)


def test_instructors_make_no_links_where_mail_works(owner, student, settings):
    settings.RQSM_MAIL_URL = "smtp://mail.test"
    assert not access.resettable_by(owner)

import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.views.defaults import server_error

from accounts.models import User
from accounts.queries import consent_of
from tests.conftest import PASSWORD

SIGN_UP = {"name": "Ada", "email": "ada@example.org", "password1": PASSWORD}


def signs_in(email, password=PASSWORD):
    return Client().post(reverse("account_login"), {"login": email, "password": password}).status_code == 302


def administrator_link(email):
    printed = StringIO()
    call_command("administrator", email, stdout=printed, stderr=StringIO())
    return printed.getvalue().strip()


def test_an_empty_site_says_how_its_administrator_gets_in(client, db):
    assert "rqsm administrator" in client.get(reverse("account_login")).text
    client.post(administrator_link("Root@example.org"), {"password": PASSWORD})
    assert client.get(reverse("admin:accounts_user_changelist")).status_code == 200
    assert "rqsm administrator" not in Client().get(reverse("account_login")).text


def test_whoever_registered_an_address_does_not_become_its_administrator(client, student):
    client.force_login(student)
    administrator_link(student.email)
    assert not signs_in(student.email)
    assert client.get(reverse("admin:index")).status_code == 302


@pytest.mark.parametrize(("registration", "accounts"), [("invitation", 0), ("link", 0), ("open", 1)])
def test_the_site_decides_who_may_register(client, db, settings, registration, accounts):
    settings.RQSM_REGISTRATION = registration
    client.post(reverse("account_signup"), SIGN_UP)
    assert User.objects.count() == accounts


def test_guessing_one_password_locks_out_nobody_else(owner, student):
    for _ in range(5):
        signs_in(student.email, "a wrong guess")
    assert not signs_in(student.email)
    assert signs_in(owner.email.upper())


def test_with_no_mail_the_reset_page_says_whom_to_ask(client, student, mailoutbox):
    assert "sends no e-mail" in client.post(reverse("account_reset_password"), {"email": student.email}).text
    assert not mailoutbox


def test_with_mail_a_password_is_reset_by_mail(client, student, settings, mailoutbox):
    settings.RQSM_MAIL_URL = "smtp://mail.test"
    client.post(reverse("account_reset_password"), {"email": student.email})
    form_url = client.get(re.search(r"http\S+/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form_url, {"password1": "a brand new one", "password2": "a brand new one"})
    assert signs_in(student.email, "a brand new one")


def test_a_mail_server_that_is_down_is_reported(client, student, settings, monkeypatch):
    def refuse(*arguments):
        raise ConnectionRefusedError

    settings.RQSM_MAIL_URL = "smtp://mail.test"
    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    response = client.post(reverse("account_reset_password"), {"email": student.email}, follow=True)
    assert "could not be sent" in response.text


def test_an_address_that_an_administrator_replaced_no_longer_signs_in(client, db, settings):
    settings.RQSM_REGISTRATION = "open"
    Client().post(reverse("account_signup"), SIGN_UP)
    url = reverse("admin:accounts_user_change", args=[User.objects.get().pk])
    client.force_login(User.objects.create_superuser("root@example.org"))
    client.post(url, {"email": "New@example.org", "is_active": "on"})
    assert signs_in("new@example.org") and not signs_in("ada@example.org")


def test_the_devices_time_zone_is_taken_only_until_there_is_one(client, student):
    client.force_login(student)
    for detected, kept in [("../etc", ""), ("Asia/Tokyo", "Asia/Tokyo"), ("Europe/Paris", "Asia/Tokyo")]:
        client.cookies["time_zone"] = detected
        client.get(reverse("preferences"))
        assert User.objects.get(pk=student.pk).time_zone == kept


def test_consent_can_be_changed_and_is_for_one_provider(client, student, settings):
    settings.RQSM_LLM_BASE_URL = "https://models.test/v1"
    client.force_login(student)
    for answer, stored in [("", None), ("True", True), ("False", False)]:
        client.post(reverse("preferences"), {"name": "S", "consent": answer})
        assert consent_of(student.pk, "models.test") is stored
    assert consent_of(student.pk, "other.test") is None


def test_the_error_page_needs_no_database(rf):
    assert b"Something broke" in server_error(rf.get("/")).content

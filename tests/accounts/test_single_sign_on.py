"""Against a small OpenID Connect provider on loopback."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import pytest
import requests
from django.test import Client
from django.urls import reverse

from accounts.models import User
from courses import invitations
from courses.access import resettable_by
from courses.services import set_joining
from tests.conftest import PASSWORD
from tests.lms.platform import key_pair
from tests.lms.visits import path_of, submit, user_of

CONNECT = "/accounts/connect/"
FAILED = "Single sign-on did not work"
WAYS = ("client_secret_basic", "client_secret_post")
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")


class Provider(BaseHTTPRequestHandler):
    """It signs in `server.person` at once. `server.forged` is laid over the claims of the ID token."""

    def do_GET(self):
        url, server = urlsplit(self.path), self.server
        if url.path == "/.well-known/openid-configuration":
            self.answer(
                {"issuer": server.url, "token_endpoint_auth_methods_supported": WAYS}
                | {name: f"{server.url}/{name}" for name in ENDPOINTS}
            )
        elif url.path == "/authorization_endpoint":
            query, code = dict(parse_qsl(url.query)), secrets.token_hex()
            server.challenges[code] = query["code_challenge"]
            back = f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"
            self.answer({}, 302, Location=back)
        elif url.path == "/userinfo_endpoint" and self.headers["Authorization"] == "Bearer access":
            self.answer(server.person)
        else:
            self.answer({}, 404)

    def do_POST(self):
        form, server = (
            dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())),
            self.server,
        )
        proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        ways = {
            "client_secret_basic": self.headers["Authorization"]
            == f"Basic {base64.b64encode(b'rqsm:se%2Bcret').decode()}",
            "client_secret_post": form.get("client_secret") == "se+cret",
        }
        if not ways[server.way]:
            return self.answer({"error": "invalid_client"}, 401)
        if server.challenges.pop(form["code"], None) != proof.decode()[:-1]:
            return self.answer({"error": "invalid_grant"}, 400)
        claims = {"iss": server.url, "aud": "rqsm", "sub": server.person["sub"], "exp": time.time() + 60}
        token = jwt.encode(claims | server.forged, key_pair("first")[0], "RS256")
        return self.answer({"access_token": "access", "token_type": "Bearer", "id_token": token})

    def answer(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def provider(db, settings):
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        server.url, server.challenges, server.forged = f"http://127.0.0.1:{server.server_port}", {}, {}
        server.way = WAYS[0]
        server.person = {"sub": "u1", "email": "Ada@Example.edu", "email_verified": True, "name": "Ada"}
        settings.RQSM_OIDC_ISSUER, settings.RQSM_OIDC_NAME = server.url, "Campus ID"
        settings.RQSM_OIDC_CLIENT_ID, settings.RQSM_OIDC_CLIENT_SECRET = "rqsm", "se+cret"
        settings.RQSM_REGISTRATION = "open"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def callback_for(browser, then=""):
    to_provider = browser.post("/accounts/sso/", {"next": then})["Location"]
    return requests.get(to_provider, allow_redirects=False, timeout=30).headers["Location"]


def sign_on(then=""):
    browser = Client()
    return browser.get(callback_for(browser, then), follow=True)


def test_it_is_off_unless_configured(client, db):
    assert "Sign in with" not in client.get(reverse("account_login")).text
    assert client.post("/accounts/sso/").status_code == 404


def test_a_person_keeps_their_account_when_their_address_changes(client, provider):
    for page in ("account_login", "account_signup"):
        assert "Sign in with Campus ID" in client.get(reverse(page)).text
    ada = user_of(sign_on())
    assert (ada.email, ada.name, ada.has_usable_password()) == ("ada@example.edu", "Ada", False)
    provider.person["email"] = "lovelace@example.edu"
    page = sign_on("https://elsewhere.invalid/")
    assert (user_of(page), path_of(page)) == (ada, "/")


def test_even_a_verified_address_opens_no_account_until_its_owner_signs_in(provider, owner, student):
    provider.person["email"] = student.email
    page = sign_on()
    assert path_of(page) == CONNECT and not user_of(page).is_authenticated
    credentials = {"login": student.email, "password": PASSWORD, "next": CONNECT}
    submit(page.client.post(reverse("account_login"), credentials, follow=True), connect="")
    assert user_of(sign_on()) == student
    assert not resettable_by(owner)


def test_an_unverified_address_is_not_taken(provider):
    provider.person["email_verified"] = False
    assert user_of(sign_on()).email.endswith(".invalid")


def test_the_same_subject_at_another_issuer_is_another_person(provider, student):
    student.identities.create(provider="oidc:https://former.example.edu", subject="u1")
    assert user_of(sign_on()).name == "Ada"


@pytest.mark.parametrize(("registration", "join_link_registers"), [("link", True), ("invitation", False)])
def test_a_closed_site_registers_only_those_with_a_link(
    provider, client, course, owner, settings, registration, join_link_registers
):
    settings.RQSM_REGISTRATION = registration
    set_joining(course=course, allowed=True)
    people = [invitations.Person(1, "ada@example.edu"), invitations.Person(2, "bo@example.edu")]
    mine, another = (each.invitation for each in invitations.invite(course=course, people=people, by=owner))
    for then in ("", "/join/WRONG/", another.get_absolute_url()):
        assert path_of(submit(sign_on(then), register="")) == CONNECT
    assert User.objects.count() == 1
    assert f'name="next" value="{mine.get_absolute_url()}"' in client.get(mine.get_absolute_url()).text
    assert path_of(submit(sign_on(mine.get_absolute_url()))) == course.get_absolute_url()
    provider.person = {"sub": "u2"}
    assert user_of(sign_on(f"/join/{course.spaced_code}/")).is_authenticated == join_link_registers


def test_wrong_replayed_and_foreign_answers_sign_nobody_in(provider, client):
    for provider.forged in ({"aud": "other"}, {"iss": "https://other.invalid"}, {"exp": 1}, {"sub": "u2"}):
        assert FAILED in sign_on().text
    provider.forged = {}
    callback = callback_for(client)
    assert FAILED in Client().get(callback, follow=True).text
    assert not User.objects.exists()
    assert user_of(client.get(callback, follow=True)).name == "Ada"
    assert FAILED in client.get(callback, follow=True).text


def test_a_provider_that_cannot_be_read_is_reported(provider, client, settings):
    settings.RQSM_OIDC_ISSUER += "/wrong"
    assert FAILED in client.post("/accounts/sso/", follow=True).text


def test_a_deactivated_account_stays_shut(provider):
    sign_on()
    User.objects.update(is_active=False)
    assert not user_of(sign_on()).is_authenticated


@pytest.mark.parametrize("way", WAYS)
def test_the_secret_goes_in_whichever_way_the_client_is_registered_for(provider, way):
    provider.way = way
    assert user_of(sign_on()).name == "Ada"

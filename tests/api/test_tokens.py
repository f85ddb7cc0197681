import json

import pytest
from django.urls import reverse
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from accounts.models import ApiToken
from accounts.services import make_administrator
from dialogue.realtime import consumers
from tests.site import WAIT_SECONDS


def test_a_token_is_shown_once_kept_as_a_digest_and_revoked(client, student):
    client.force_login(student)
    secret = client.post(reverse("api-tokens"), {"name": "Script"}).context["secret"]
    assert secret not in client.get(reverse("api-tokens")).text + str(ApiToken.objects.values().get())
    bearer = {"Authorization": f"Bearer {secret}"}
    assert client.get("/api/v1/courses/", headers=bearer).status_code == 200
    assert "last used" in client.get(reverse("api-tokens")).text
    client.post(reverse("api-token-revoke", args=[ApiToken.objects.get().pk]))
    assert "revoked" in client.get("/api/v1/courses/", headers=bearer).json()["detail"]


def test_the_api_takes_no_cookie_and_the_pages_no_token(client, api, student):
    client.force_login(student)
    assert client.get("/api/v1/courses/").status_code == 401
    assert api(student).client.get(reverse("api-tokens")).status_code == 302


def test_a_token_ends_with_its_password_or_its_account(api, student, assistant, owner):
    callers = [api(user) for user in (student, assistant, owner)]
    student.save()
    assert [caller.get("courses/").status_code for caller in callers] == [200] * 3
    student.set_password("another long password")
    student.save()
    assistant.is_active = False
    assistant.save()
    make_administrator(email=owner.email)
    assert [caller.get("courses/").status_code for caller in callers] == [401] * 3


def test_the_rate_limit_is_for_a_user_with_all_their_tokens(api, student, owner, settings):
    settings.RQSM_API_REQUESTS_PER_MINUTE = 2
    answers = [api(student).get("courses/") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert int(answers[-1]["Retry-After"]) > 0
    assert api(owner).get("courses/").status_code == 200


def test_a_token_opens_a_socket_by_header_alone_until_it_is_revoked(api, session, owner, site, monkeypatch):
    monkeypatch.setattr(consumers, "WATCH_SECONDS", 0.05)
    monkeypatch.setattr(consumers, "IDLE_WATCH_SECONDS", 0)
    address, secret = f"{site.replace('http', 'ws')}/ws/sessions/{session.pk}/", api(session.student).secret

    def opened(token, query=""):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return connect(address + query, additional_headers=headers, proxy=None)

    def close_code(socket):
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(WAIT_SECONDS)
        return closed.value.rcvd.code

    with opened("", f"?token={secret}") as in_url, opened(api(owner).secret) as of_another:
        assert close_code(in_url) == close_code(of_another) == 4403
    with opened(secret) as socket:
        assert json.loads(socket.recv(WAIT_SECONDS))["type"] == "update"
        ApiToken.objects.all().delete()
        assert close_code(socket) == 4403

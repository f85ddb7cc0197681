"""Every URL, admin view and socket route, visited by every kind of person, against tests/access_rules.py."""

import re

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from accounts import tokens
from courses.services import archive_course
from rqsm_site.asgi import application
from tests.access_rules import ANYONE, RULES, build_world
from tests.routes import PAGES, SOCKETS, address_of, arguments_of, everyone, line_for, ruled
from tests.site import session_cookie

WRITES = ("INSERT", "UPDATE", "DELETE")
NOT_THIS_METHOD = 405


def bearer_header(user):
    """For the API. The token is used once, since its first use is a write."""
    secret = tokens.create_token(user=user, name="test")
    tokens.user_with(secret)
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture
def people(course, owner, assistant, student, outsider):
    return everyone(course, owner, assistant, student, outsider)


@pytest.fixture
def cookies(people):
    assert set(people) == ANYONE
    return {who: session_cookie(user) if user else "" for who, user in people.items()}


@pytest.fixture
def visit(course, people, cookies, commit, settings):
    """Send a request and undo it. The answer is "admitted", "refused", None for a 405, or what went wrong."""
    world = build_world(course, people, commit)
    # Nothing calls it. The routes that are about a language model exist only when there is one.
    settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = "http://model.invalid/v1", "a-model"
    bearers = {who: bearer_header(user) if user else {} for who, user in people.items()}
    client = Client(raise_request_exception=False)
    writes = []

    def note_writes(execute, sql, *rest):
        if sql.startswith(WRITES):
            writes.append(sql)
        return execute(sql, *rest)

    def visit(name, rule, who, method):
        client.cookies.clear()
        client.cookies[settings.SESSION_COOKIE_NAME] = cookies[who]
        cache.clear()
        writes.clear()
        with transaction.atomic(), connection.execute_wrapper(note_writes):
            response = client.generic(method, address_of(name, rule, world), headers=bearers[who])
            transaction.set_rollback(True)
        if response.status_code == NOT_THIS_METHOD:
            return None
        if response.status_code == 500:
            return "a server error"
        if not is_refusal(name, response):
            return "admitted"
        return "refused after a write" if writes else "refused"

    return visit


def is_refusal(name, response):
    location = response.get("Location", "")
    if name == "admin:logout":
        return location == reverse("admin:index") or "?next=" in location
    # The admin answers for a row that is not there by going back to its index.
    lost = location == reverse("admin:index") and name != "admin:login"
    to_sign_in = location.startswith((f"{reverse('account_login')}?next=", reverse("admin:login")))
    return response.status_code in (401, 403, 404) or to_sign_in or lost


def test_every_route_has_a_rule_and_every_rule_a_route():
    lines = {name: line_for(name) for name in [*PAGES, *SOCKETS]}
    assert [name for name, line in lines.items() if not line] == [], "state who may use these"
    assert set(RULES) - set(lines.values()) == set()


def test_every_page_admits_whom_its_rule_names_and_nobody_else(visit):
    faults = []
    for name, rule in ruled(PAGES):
        for who in sorted(ANYONE):
            outcomes = {visit(name, rule, who, method) for method in rule.methods} - {None}
            if outcomes != {"admitted" if who in rule.who else "refused"}:
                faults.append(f"{name} as {who}: {sorted(outcomes)}")
    assert not faults, "\n".join(faults)


def test_an_archived_course_refuses_every_change(visit, course):
    archive_course(course=course)
    faults = [
        f"{name} as {who}: {outcome}"
        for name, rule in ruled(PAGES)
        for who in sorted(rule.who)
        if rule.frozen_by_archiving and (outcome := visit(name, rule, who, "POST")) != "refused"
    ]
    assert not faults, "\n".join(faults)


@async_to_sync
async def is_sent_anything(path, cookie):
    headers = [(b"cookie", f"{settings.SESSION_COOKIE_NAME}={cookie}".encode())]
    socket = WebsocketCommunicator(application, path, headers)
    connected, _ = await socket.connect(timeout=30)
    first = await socket.receive_output(timeout=30) if connected else {}
    await socket.disconnect(timeout=30)
    return first.get("type") == "websocket.send"


def test_every_socket_admits_whom_its_rule_names_and_nobody_else(
    transactional_db, course, people, cookies, commit
):
    world = build_world(course, people, commit)
    for name, rule in ruled(SOCKETS):
        path = str(SOCKETS[name])
        for argument, value in arguments_of(SOCKETS[name], rule, world).items():
            path = re.sub(rf"<(\w+:)?{argument}>", str(value), path)
        assert {who for who in ANYONE if is_sent_anything(f"/{path}", cookies[who])} == rule.who, name

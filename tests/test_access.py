"""Every URL, admin view and socket route, visited by every kind of person, against tests/access_rules.py."""

import re
from fnmatch import fnmatchcase

import pytest
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from accounts import tokens
from accounts.models import User
from courses.access import Rank
from courses.services import archive_course, enrol
from rqsm_site.asgi import application
from tests.access_rules import ANYONE, RULES, build_world
from tests.conftest import make_user
from tests.site import session_cookie

WRITES = ("INSERT", "UPDATE", "DELETE")
NOT_THIS_METHOD = 405


def routes_in(patterns, prefix=""):
    """Each route's name and pattern. One with no name goes by its pattern, and so has no rule."""
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes_in(
                pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else prefix
            )
        # The admin's nameless routes only redirect to its named ones.
        elif pattern.name or prefix != "admin:":
            yield prefix + (pattern.name or str(pattern.pattern)), pattern.pattern


PAGES = dict(routes_in(get_resolver().url_patterns))
SOCKETS = dict(routes_in(application.application_mapping["websocket"].routes))


def line_for(name):
    return next((line for line in RULES if fnmatchcase(name, line)), None)


def ruled(routes):
    return [(name, RULES[line_for(name)]) for name in routes if line_for(name)]


def arguments_of(pattern, rule, world):
    row = world.get(rule.row)
    stated = {name: str(value).format(**world) for name, value in rule.arguments.items()}
    values = {**world, "pk": row, "object_id": row, **stated}
    return {name: values[name] for name in pattern.regex.groupindex}


def bearer_header(user):
    """For the API. The token is used once, since its first use is a write."""
    secret = tokens.create_token(user=user, name="test")
    tokens.user_with(secret)
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture
def people(course, owner, assistant, student, outsider):
    User.objects.filter(pk=owner.pk).update(may_teach=True)
    return {
        "anonymous": None,
        "outsider": make_user("stranger"),
        "student": student,
        "assistant": assistant,
        "co-instructor": enrol(course=course, user=make_user("colleague"), rank=Rank.INSTRUCTOR).user,
        "owner": owner,
        "rival": outsider,
        "administrator": User.objects.create_superuser("root@example.org"),
    }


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
        url = reverse(name, kwargs=arguments_of(PAGES[name], rule, world))
        client.cookies.clear()
        client.cookies[settings.SESSION_COOKIE_NAME] = cookies[who]
        cache.clear()
        writes.clear()
        with transaction.atomic(), connection.execute_wrapper(note_writes):
            response = client.generic(method, f"{url}?{rule.query.format(**world)}", headers=bearers[who])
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

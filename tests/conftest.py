"""The fixed cast: an owner, an assistant and a student in one course, and an outsider who teaches another."""

import pytest
from django.core.cache import cache

from accounts.models import User
from classroom.simulation.reuse import reuse_judgements
from courses.models import Enrolment
from courses.services import create_course, enrol
from rqsm_site.celery import app

PASSWORD = "a long test password"

pytest_plugins = ["tests.built_in", "tests.readings", "tests.site"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what uses a database, so that CI can run it again on PostgreSQL."""
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.fixture(scope="session", autouse=True)
def judgements_are_reused():
    """Many tests put the same question to the same reading."""
    reuse_judgements()


def make_user(name):
    return User.objects.create_user(f"{name}@example.org", PASSWORD, name=name.title())


@pytest.fixture(autouse=True)
def tasks_run_in_place():
    """Tasks run where they are queued, except under the `site` fixture, which has real workers."""
    app.conf.task_always_eager = app.conf.task_eager_propagates = True
    cache.clear()


@pytest.fixture(autouse=True)
def clients_fetch_no_static_files(settings):
    """That middleware lists the files for each client, and needs an event loop for each request."""
    import rqsm_site.asgi  # noqa: F401  The `site` fixture's server keeps it.

    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if "ServeStatic" not in each]


@pytest.fixture
def commit(django_capture_on_commit_callbacks):
    """`with commit():` runs the tasks that the block queues, as a real commit would."""
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def owner(db):
    return make_user("owner")


@pytest.fixture
def course(owner):
    return create_course(title="Ways of Knowing", owner=owner)


@pytest.fixture
def assistant(course):
    return enrol(course=course, user=make_user("assistant"), rank=Enrolment.Rank.ASSISTANT).user


@pytest.fixture
def student(course):
    return enrol(course=course, user=make_user("student")).user


@pytest.fixture
def outsider(db):
    user = make_user("outsider")
    create_course(title="Another Course", owner=user)
    return user

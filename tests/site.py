"""A real server with real workers on the test database, and Chromium to visit it."""

import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client

from assessment.models import Bank
from rqsm_site.celery import app
from rqsm_site.serving import embedded, server

WAIT_SECONDS = 60


def wait_until(condition, seconds=WAIT_SECONDS):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return outcome


@contextmanager
def running(*arguments, env, **options):
    """An `rqsm` command in a process of its own."""
    process = subprocess.Popen(
        [sys.executable, settings.BASE_DIR / "manage.py", *arguments], env=env, **options
    )
    try:
        yield process
    finally:
        process.kill()
        process.communicate()


def separate_worker():
    database = urlsplit(settings.DATABASE_URL)._replace(path=connection.settings_dict["NAME"]).geturl()
    env = os.environ | {"DATABASE_URL": database, "DJANGO_SETTINGS_MODULE": "rqsm_site.settings"}
    env["RQSM_WARM_UP"] = "false"  # Most tests need no entailment model.
    return running("worker", env=env)


@pytest.fixture
def site(transactional_db, tasks_run_in_place, monkeypatch):
    """The site's address. Its workers are embedded, or in another process when the tests run on Redis."""
    app.conf.task_always_eager = False
    # No task may still be running when the database is emptied.
    monkeypatch.setattr(embedded, "STOP_SECONDS", WAIT_SECONDS)
    listener, uvicorn = server.listen("127.0.0.1", 0), server.build_server()
    thread = threading.Thread(target=uvicorn.run, args=[[listener]], daemon=True)
    with ExitStack() as stack:
        if settings.REDIS_URL:
            stack.enter_context(separate_worker())
        thread.start()
        wait_until(lambda: uvicorn.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        uvicorn.should_exit = True
        thread.join()


@pytest.fixture
def page(site, monkeypatch):
    """A tab whose relative addresses lead to the site. A script error or a CSP violation fails the test."""
    from playwright.sync_api import expect, sync_playwright

    # Playwright keeps an event loop running in this thread, which Django would take for async code.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    expect.set_options(timeout=WAIT_SECONDS * 1000 / 2)
    faults = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(base_url=site, viewport={"width": 1280, "height": 800})
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        yield context.new_page()
        browser.close()
        # Inside the loop, Django gave this thread a connection of its own.
        connection.close()
    assert not faults


def session_cookie(user):
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def sign_in(page, user):
    cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_cookie(user)}
    page.context.add_cookies([cookie | {"domain": "127.0.0.1", "path": "/"}])


@pytest.fixture
def studying(page, session, student):
    """The student's tab, on a session that has not begun."""
    sign_in(page, student)
    page.goto(session.get_absolute_url())
    page.locator("#study[data-busy=false]").wait_for()
    return page


@pytest.fixture
def bare_reading(site, reading):
    """Without the questions that the site's workers write, so that a test can add its own."""
    wait_until(lambda: not Bank.objects.filter(pending=True).exists())
    reading.questions.all().delete()
    return reading

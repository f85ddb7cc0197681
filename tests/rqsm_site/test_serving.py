"""What `rqsm serve` does before a request reaches a view, and what it tells its operator."""

import errno
import json
import logging
import socket
import subprocess
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
import requests
from celery.exceptions import OperationalError as BrokerDown
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families

from inference.models import ModelCall
from rqsm_site import tasks
from rqsm_site.celery import app
from rqsm_site.monitoring import logs
from tests.dialogue.talk import open_tab
from tests.rqsm_site.processes import env_for, python
from tests.site import running, wait_until

WORDS = "my private words"


def test_the_deployment_checks_find_nothing(tmp_path):
    env = env_for(tmp_path, RQSM_URL="https://study.example.edu")
    assert "no issues" in python("manage.py", "check", "--deploy", "--fail-level=WARNING", env=env).stdout


@pytest.fixture
def https(settings, db):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_HSTS_SECONDS = True, 60


def test_plain_http_is_redirected_or_explained(https, client, settings):
    assert client.get("/accounts/login/").url == "https://testserver/accounts/login/"
    untrusted = client.get("/", headers={"X-Forwarded-Proto": "https"}, REMOTE_ADDR="192.0.2.7")
    assert "192.0.2.7, to RQSM_TRUSTED_PROXIES" in untrusted.text
    settings.RQSM_URL_IS_SET = False
    assert "Set RQSM_URL" in client.get("/").text


def test_https_is_insisted_on_except_for_localhost(https, client):
    assert "Strict-Transport-Security" in client.get("/", secure=True)
    assert "Strict-Transport-Security" not in client.get("/", secure=True, headers={"Host": "localhost:8443"})


@pytest.fixture
def proxies(trusted, settings):
    settings.RQSM_TRUSTED_PROXIES = [trusted]


@pytest.mark.parametrize(("trusted", "client_address"), [("127.0.0.1", "192.0.2.7"), ("::1", "127.0.0.1")])
def test_only_a_trusted_proxy_names_the_client(proxies, site, client_address, caplog):
    caplog.set_level(logging.INFO, "rqsm_site")
    # The first address is the client's own claim, and the last is what the proxy saw.
    requests.get(f"{site}/join/", headers={"X-Forwarded-For": "198.51.100.1, 192.0.2.7"})
    assert [record.figures["client"] for record in caplog.records if hasattr(record, "figures")] == [
        client_address
    ]


def test_a_large_body_is_refused_before_it_is_sent(site, settings):
    settings.RQSM_MAX_UPLOAD_BYTES = 5 * 1024 * 1024
    head = "POST /join/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data\r\n"
    with socket.create_connection(("127.0.0.1", urlsplit(site).port), timeout=30) as link:
        link.sendall(f"{head}Content-Length: {6 * 1024 * 1024}\r\n\r\n".encode())
        assert link.recv(12) == b"HTTP/1.1 413"
    chunked = requests.post(f"{site}/api/v1/", data=iter([bytes(1024 * 1024)] * 3))
    assert chunked.status_code == 413 and "up to 2.5" in chunked.json()["detail"]


def test_a_full_disk_is_named_and_leaves_no_part_of_a_file(
    client, course, owner, monkeypatch, settings, tmp_path
):
    class FillsTheDisk(ContentFile):
        def chunks(self, chunk_size=None):
            yield b"The first half"
            raise OSError(errno.ENOSPC, "No space left on device")

    settings.MEDIA_ROOT = tmp_path
    save = default_storage.save
    monkeypatch.setattr(default_storage, "save", lambda name, file, **options: save(name, FillsTheDisk(b"")))
    client.force_login(owner)
    client.raise_request_exception = False
    response = client.post(f"/courses/{course.pk}/upload/", {"readings": ContentFile(b"Words.", "a.txt")})
    assert response.status_code == 507 and "disk is full" in response.text
    assert not list(tmp_path.glob("*/*"))


def test_a_database_that_is_down_is_named(client, owner):
    def refuse(*query):
        raise OperationalError

    client.force_login(owner)
    client.raise_request_exception = False
    with connection.execute_wrapper(refuse):
        response = client.get("/")
    assert response.status_code == 503 and "unavailable for a moment" in response.text


def test_a_broker_that_is_down_fails_no_request(db, commit, monkeypatch, caplog):
    def refuse():
        raise BrokerDown

    monkeypatch.setattr(tasks.sweep, "delay", refuse)
    with commit():
        tasks.sweep.delay_on_commit()
    assert "waits for the sweep" in caplog.text


def test_one_failing_sweep_does_not_stop_the_rest(monkeypatch):
    swept = []
    monkeypatch.setattr(tasks, "SWEEPS", [lambda: 1 / 0, lambda: swept.append(True)])
    tasks.sweep()
    assert swept


@pytest.mark.services
def test_processes_that_start_together_migrate_once(transactional_db, settings, tmp_path):
    name = f"{connection.settings_dict['NAME']}_empty"
    with connection.cursor() as cursor:
        cursor.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        cursor.execute(f"CREATE DATABASE {name}")
    address = urlsplit(settings.DATABASE_URL)._replace(path=name).geturl()
    env = env_for(tmp_path, DATABASE_URL=address, REDIS_URL=settings.REDIS_URL, RQSM_WARM_UP="false")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(running("serve", "--port", "0", env=env, stderr=subprocess.PIPE))
            for _ in range(2)
        ]
        assert all("Listening on" in json.loads(server.stderr.readline())["message"] for server in servers)


# Logs


@pytest.fixture
def logged(caplog):
    caplog.set_level(logging.INFO)
    return lambda: [json.loads(logs.JsonFormatter().format(record)) for record in caplog.records]


def test_a_failed_task_is_logged_without_its_arguments_or_its_errors_words(logged):
    @app.task(shared=False)
    def choke(text):
        raise ValueError(text) from KeyError(text)

    choke.apply([WORDS], throw=False)
    (line,) = logged()
    assert "choke" in line["message"] and WORDS not in json.dumps(line)
    assert [each["type"] for each in line["exceptions"]] == ["ValueError", "KeyError"]
    assert line["exceptions"][0]["frames"][-1].endswith(" choke")


def test_a_request_is_logged_by_its_route_and_not_its_secret_link(logged, client, db, caplog):
    caplog.set_level(logging.INFO, "rqsm_site")
    caplog.set_level(logging.INFO, "django")
    client.get("/invited/a-secret-token/?q=a-secret-search")
    assert {line["route"] for line in logged()} == {"invited/<slug:token>/"}
    assert "a-secret" not in json.dumps(logged())


def test_keys_and_printed_tracebacks_stay_out_of_the_log(logged, settings, monkeypatch):
    monkeypatch.setenv("RQSM_LLM_API_KEY", "sk-a-made-up-key")
    logging.getLogger("library").error(f"{settings.SECRET_KEY} sk-a-made-up-key redis://:hunter2@host/0")
    printed = f'Traceback:\n  File "pdf.py", line 3, in parse\nValueError: {WORDS}'
    logging.getLogger("documents").warning("A parser crashed (%s):\n%s", ValueError(WORDS), printed)
    keys, crash = logged()
    assert keys["message"] == "… … redis://…@host/0"
    assert (crash["message"], crash["frames"]) == ("A parser crashed (ValueError):", ["pdf.py:3 parse"])


def test_an_unhealthy_answer_is_not_an_error_to_log(client, db, caplog):
    assert client.get("/healthz").status_code == 503
    assert caplog.records and not any(map(logs.is_news, caplog.records))


# Metrics


def test_metrics_are_off_without_a_token_and_closed_with_a_wrong_one(client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.RQSM_METRICS_TOKEN = "right"
    assert client.get("/metrics", headers={"Authorization": "Bearer wröng"}).status_code == 401


def test_metrics_count_sockets_replies_calls_and_tokens(site, session, settings):
    settings.RQSM_METRICS_TOKEN = "right"

    def total(name):
        page = requests.get(f"{site}/metrics", headers={"Authorization": "Bearer right"}).text
        assert 'rqsm_queue_depth{queue="bulk"}' in page
        samples = [sample for family in text_string_to_metric_families(page) for sample in family.samples]
        return sum(sample.value for sample in samples if sample.name == name)

    names = [
        "rqsm_open_sockets",
        "rqsm_reply_seconds_count",
        "rqsm_model_calls_total",
        "rqsm_model_tokens_total",
    ]
    before = [total(name) for name in names]
    ModelCall.objects.create(purpose="turn", outcome="ok", input_tokens=100, output_tokens=20)
    with open_tab(site, session) as tab:
        tab.send("message", text="Can you give me an example?")
        tab.until_said(1)
        assert [total(name) - was for name, was in zip(names, before, strict=True)] == [1, 1, 1, 120]
    wait_until(lambda: total(names[0]) == before[0])

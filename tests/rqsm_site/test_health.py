import requests
from django.core.cache import cache

from rqsm_site.monitoring import health
from tests.site import wait_until


def test_a_running_site_is_healthy(site):
    wait_until(lambda: requests.get(f"{site}/healthz").status_code == 200)
    assert requests.get(f"{site}/healthz").json() == {
        "status": "ok",
        "database": "ok",
        "broker": "ok",
        "workers": "ok",
    }


def test_a_site_with_no_worker_is_down(client, db):
    cache.clear()
    response = client.get("/healthz")
    assert (response.status_code, response.json()["workers"]) == (503, "down")


def test_the_demo_is_not_healthy_while_it_is_being_seeded(client, db, monkeypatch):
    monkeypatch.setattr(health, "workers_answer", lambda: True)
    monkeypatch.setattr(health.seeding, "is_set", lambda: True)
    response = client.get("/healthz")
    assert (response.status_code, response.json()["status"]) == (503, "seeding")

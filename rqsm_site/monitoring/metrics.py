"""Prometheus metrics. Each process leaves its own in Redis, so that any one of them can answer for all."""

import contextlib
import json
import threading
import time
from collections.abc import Iterator
from functools import cache
from typing import Any

import redis
from celery.worker import state as worker_state
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import REGISTRY, Counter, Metric, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector

from inference.models import ModelCall
from rqsm_site.celery import QUEUES, app

REDIS_KEY = "rqsm:metrics"
PUBLISH_SECONDS = 5
STALE_SECONDS = 4 * PUBLISH_SECONDS
REDIS_SECONDS = 2
PREFIXES = ("rqsm_", "process_")

Family = dict[str, Any]

disable_created_metrics()
model_calls = Counter("rqsm_model_calls", "Calls to the language model.", ["purpose", "outcome"])
tokens = Counter("rqsm_model_tokens", "Tokens of those calls. Cached ones are part of the input.", ["kind"])


def count_model_call(instance: ModelCall, created: bool, **_signal: Any) -> None:
    if created:
        model_calls.labels(instance.purpose, instance.outcome).inc()
        tokens.labels("input").inc(instance.input_tokens)
        tokens.labels("cached").inc(instance.cached_tokens)
        tokens.labels("output").inc(instance.output_tokens)


@login_not_required
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.RQSM_METRICS_TOKEN:
        raise Http404
    if not constant_time_compare(
        request.headers.get("Authorization", ""), f"Bearer {settings.RQSM_METRICS_TOKEN}"
    ):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(WholeSite()), content_type=CONTENT_TYPE_PLAIN_0_0_4)


class WholeSite(Collector):
    def collect(self) -> Iterator[Metric]:
        # Adding processes up would make a counter fall whenever one of them ends, so each keeps a label.
        merged: dict[str, Metric] = {}
        for process, families in (_others() | {settings.PROCESS_NAME: _own()}).items():
            for family in families:
                name = family["name"]
                metric = merged.setdefault(name, Metric(name, family["help"], family["type"]))
                for sample, labels, value in family["samples"]:
                    metric.add_sample(sample, labels | {"process": process}, value)
        yield from merged.values()
        depth = GaugeMetricFamily("rqsm_queue_depth", "Tasks that wait for a worker.", labels=["queue"])
        with contextlib.suppress(redis.RedisError):
            for queue in QUEUES:
                depth.add_metric([queue], _waiting(queue))
        yield depth


def _own() -> list[Family]:
    return [
        {
            "name": metric.name,
            "help": metric.documentation,
            "type": metric.type,
            "samples": [(sample.name, sample.labels, sample.value) for sample in metric.samples],
        }
        for metric in REGISTRY.collect()
        if metric.name.startswith(PREFIXES)
    ]


def _others() -> dict[str, list[Family]]:
    found: dict[str, list[Family]] = {}
    if settings.REDIS_URL:
        with contextlib.suppress(redis.RedisError):
            for process, stored in _redis().hgetall(REDIS_KEY).items():
                published_at, families = json.loads(stored)
                if time.time() - published_at < STALE_SECONDS:
                    found[process] = families
                else:
                    _redis().hdel(REDIS_KEY, process)
    return found


def _waiting(queue: str) -> int:
    if settings.REDIS_URL:
        return _redis().llen(queue)
    # Embedded workers take every task from the broker at once, and keep their own line.
    reserved = set(worker_state.reserved_requests) - set(worker_state.active_requests)
    with app.connection_for_read() as broker:
        untaken = broker.default_channel.queue_declare(queue).message_count
    return untaken + sum(task.delivery_info["routing_key"] == queue for task in reserved)


def keep_publishing() -> None:
    def publish() -> None:
        while True:
            with contextlib.suppress(redis.RedisError):
                _redis().hset(REDIS_KEY, settings.PROCESS_NAME, json.dumps([time.time(), _own()]))
            time.sleep(PUBLISH_SECONDS)

    if settings.RQSM_METRICS_TOKEN and settings.REDIS_URL:
        threading.Thread(target=publish, name="metrics", daemon=True).start()


@cache
def _redis() -> Any:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        decode_responses=True,
        socket_timeout=REDIS_SECONDS,
        socket_connect_timeout=REDIS_SECONDS,
    )

"""Keep a worker alive when Redis goes away while it runs a task.

Celery drops the dead connection, and kombu then tries to put the task back through it. That raises an
AttributeError, which ends the worker. As a connection error it is ignored, and the worker reconnects.
"""

from typing import Any

import redis
from kombu.transport.redis import Channel

_parameters = Channel._connparams


def survive_outages() -> None:
    Channel._connparams = _parameters_while_open  # type: ignore[method-assign,assignment]


def _parameters_while_open(channel: Channel, *args: Any, **kwargs: Any) -> Any:
    if channel.connection is None or channel.connection.client is None:
        raise redis.ConnectionError("The connection to the broker was lost.")
    return _parameters(channel, *args, **kwargs)

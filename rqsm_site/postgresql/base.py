"""Django's backend, with a cheaper check of pooled connections than `CONN_HEALTH_CHECKS`.

That makes a round trip each time that a connection is lent, several times for each action of a student.
After a restart, it also pauses for longer and longer over each dead connection.
"""

import time
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

TRUSTED_SECONDS = 2

_returned_at: WeakKeyDictionary[Any, float] = WeakKeyDictionary()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or _answers(connection):
                return connection
            self.pool.putconn(connection)  # which replaces it

    def close(self) -> None:
        if self.connection is not None:
            _returned_at[self.connection] = time.monotonic()
        super().close()


def _answers(connection: Any) -> bool:
    if time.monotonic() - _returned_at.get(connection, float("-inf")) < TRUSTED_SECONDS:
        return True
    try:
        ConnectionPool.check_connection(connection)
    except psycopg.Error:
        connection.close()
        return False
    return True

import threading

import pytest
from django.db import connection

from rqsm_site.serving.server import keep_checking


@pytest.mark.services
def test_pooled_connections_that_the_server_dropped_are_replaced_unnoticed(transactional_db):
    threading.Thread(target=keep_checking, args=[connection.pool], daemon=True).start()
    with connection.cursor() as cursor:
        with connection.pool.connection():  # so that the pool holds at least one more
            pass
        cursor.execute(
            "SELECT count(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity"
            " WHERE pid != pg_backend_pid()"
            " AND datname = current_database() AND backend_type = 'client backend'"
        )
        (dropped,) = cursor.fetchone()
    assert dropped
    for _ in range(dropped + 1):
        connection.close()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
            assert cursor.fetchone() == (1,)

"""What this process counts about its sockets."""

from prometheus_client import Gauge, Histogram

REPLY_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

open_sockets = Gauge("rqsm_open_sockets", "Study sockets that are open.")
reply_seconds = Histogram(
    "rqsm_reply_seconds", "From a student's message to the first words of its reply.", buckets=REPLY_BUCKETS
)

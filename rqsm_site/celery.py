import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")

QUEUES = ("live", "bulk")

app = Celery("rqsm")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Without this, a task queued from a pool thread goes to Celery's default broker and is lost.
app.set_default()
app.autodiscover_tasks()

"""Upgrade the site in RQSM_DATA_DIR as `rqsm serve` would, go on with its session, and print the outcome."""

import json

import django

django.setup()

from django.db.migrations.recorder import MigrationRecorder  # noqa: E402
from django.test import Client  # noqa: E402

from dialogue.engine.replay import replay  # noqa: E402
from dialogue.floor import conversation  # noqa: E402
from dialogue.models import Session  # noqa: E402
from dialogue.sessions import queries  # noqa: E402
from dialogue.sessions.live import Live  # noqa: E402
from rqsm_site import server  # noqa: E402
from tests.dialogue.talk import go, said, say  # noqa: E402

before = MigrationRecorder.Migration.objects.count()
server.migrate()
session = Session.objects.get()
earlier = len(said(session))
conversation.settle(session_id=session.pk)
go(session)
say(session, "/mode teach")
say(session, "What is the waggle dance?")
client = Client()
client.force_login(session.student)
outcome = {
    "applied": MigrationRecorder.Migration.objects.count() - before,
    "said": [entry.as_json() for entry in said(session)[earlier:]],
    "replays": replay(queries.events_of(session)) == Live.load(session.pk).state,
    "page": client.get(session.get_absolute_url()).text,
}
print(json.dumps(outcome))

"""Upgrade the site in RQSM_DATA_DIR as `rqsm serve` would, go on with its session, and print the outcome."""

import json

import django

django.setup()

from django.db.migrations.recorder import MigrationRecorder  # noqa: E402
from django.test import Client  # noqa: E402

from classroom.agenda import items_for  # noqa: E402
from dialogue.engine.replay import replay  # noqa: E402
from dialogue.floor import conversation  # noqa: E402
from dialogue.models import Session  # noqa: E402
from dialogue.sessions import queries  # noqa: E402
from dialogue.sessions.live import LiveSession  # noqa: E402
from rqsm_site.serving import server  # noqa: E402
from tests.dialogue.talk import go, said, say  # noqa: E402

before = MigrationRecorder.Migration.objects.count()
server.migrate()
session = Session.objects.get()
earlier = len(said(session))
items = items_for(session.student, [session.course])
progress = [
    [item.assigned and item.assigned.part, len(item.units), item.extent.covered, item.is_open]
    for item in items
]
conversation.settle(session_id=session.pk)
go(session)
say(session, "/mode teach")
say(session, "What is the waggle dance?")
client = Client()
client.force_login(session.student)
outcome = {
    "applied": MigrationRecorder.Migration.objects.count() - before,
    "said": [entry.as_json() for entry in said(session)[earlier:]],
    "progress": progress,
    "replays": replay(queries.events_of(session)) == LiveSession.load(session.pk).state,
    "page": client.get(session.get_absolute_url()).text,
}
print(json.dumps(outcome))

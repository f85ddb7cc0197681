"""What earlier releases stored must open. scripts/store-release makes the files."""

import json
import sqlite3
from contextlib import closing

import pytest

from dialogue.engine.replay import replay
from dialogue.models import Event, Session
from dialogue.sessions import log, queries
from tests.rqsm_site.processes import STORED, env_for, python, unpack

DATABASES = sorted(STORED.glob("database-*.sql"))


def assign_as_the_first_release_did(folder):
    """Its stored database has no assignment."""
    mark = json.dumps({"path": ["Bees", "The Dance"], "unit": "", "share": 0})
    with closing(sqlite3.connect(folder / "rqsm.sqlite3")) as database, database:
        database.execute(
            'INSERT INTO syllabus_assignedreading ("start", "end", pace, reading_id) VALUES (?, ?, ?, ?)',
            [mark, mark, "full", 1],
        )


@pytest.mark.whole_site
@pytest.mark.parametrize("stored", DATABASES, ids=lambda stored: stored.stem)
def test_a_stored_database_is_migrated_and_its_session_goes_on(stored, tmp_path):
    unpack(stored, tmp_path)
    if stored == DATABASES[0]:
        assign_as_the_first_release_did(tmp_path)
    env = env_for(tmp_path, RQSM_URL="http://testserver")
    outcome = json.loads(python("-m", "tests.rqsm_site.stored.resume", env=env).stdout)
    assert outcome["applied"] or stored != DATABASES[0]
    reply, *later = outcome["said"]
    assert reply["kind"] == "reply" and "waggle dance" in reply["text"]
    assert "turn" in [entry["kind"] for entry in later]
    assert later[-1]["mode"] == "teach" and later[-1]["kind"] == "reply" and later[-1]["text"]
    assert not any(entry["fallback"] for entry in outcome["said"])
    assert outcome["replays"]
    assert outcome["progress"] == [["The Dance", 1, 0, True], [None, 2, 1, True]]
    assert "Can you give me an example?" in outcome["page"]


@pytest.mark.parametrize("number", range(1, log.FORMAT + 1))
def test_a_stored_log_of_each_format_replays_and_renders(number, session, client):
    head, *rows = map(json.loads, (STORED / f"log-format-{number}.jsonl").read_text().splitlines())
    assert {row["format"] for row in rows} == {number}
    session.events.all().delete()
    Event.objects.bulk_create(Event(session=session, **row) for row in rows)
    assert replay(queries.events_of(session)) == log.load_state(
        head["snapshot"], log.load_setup(head["setup"])
    )

    Session.objects.filter(pk=session.pk).update(**head)
    client.force_login(session.student)
    page = client.get(session.get_absolute_url()).text
    assert "Can you give me an example?" in page and "a hundred flowers" in page

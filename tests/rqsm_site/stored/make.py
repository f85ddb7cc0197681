"""Run by scripts/store-release."""

import json
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from benchmarks import throwaway  # isort: skip
from django.conf import settings

from dialogue.engine import events
from dialogue.floor import actions, conversation
from dialogue.models import Session
from dialogue.sessions import log, services
from dialogue.sessions.live import LiveSession
from tests.syllabus.book import assign

FOLDER = Path(__file__).parent
READING = """\
# Bees

## Introduction

A colony is a group of bees that share one queen and one nest. Most of its members are workers, which
build the comb, feed the young and gather food from the flowers within a few kilometres of the hive.
For example, a single worker may visit a hundred flowers on one trip, and make ten such trips in a day.

## The Dance

The waggle dance is a movement by which a forager tells the others where food is to be found. Its angle
gives the direction relative to the sun, and its length gives the distance that the others must fly.
However, the dance is not exact, and so the recruits must still search by smell when they come near.
"""
# An empty line is Continue.
SCRIPT = [
    "",
    "Can you give me an example?",
    "/pace standard",
    "/mode teach",
    "I think that they share a queen.",
    "/mode panel",
    "/register debate",
    "/mute",
    "/focus explainer",
    "/focus panel",
    "/plan all",
    "/skip",
    "",
]


def study():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bees.md")
        path.write_text(READING)
        reading = throwaway.course_with(path)
    assign(reading, "The Dance", "The Dance")
    session = services.start_session(
        student=throwaway.new_student(reading.course, 1), reading=reading, seed=1
    )
    for line in SCRIPT:
        action = actions.Say(text=line) if line else actions.Continue()
        conversation.act(session_id=session.pk, event=action.event(LiveSession.load(session.pk)))
    conversation.act(session_id=session.pk, event=events.Jumped(1))
    # The site stops for its upgrade before this is answered.
    services.append(session_id=session.pk, event=events.MessageSent("What is the waggle dance?"))
    return Session.objects.get(pk=session.pk)


def store_log(session):
    rows = session.events.values("number", "kind", "format", "data")
    lines = [{"setup": session.setup, "snapshot": session.snapshot}, *rows]
    path = FOLDER / f"log-format-{log.FORMAT}.jsonl"
    if not path.exists():  # The first log of a format is the one that later releases must open.
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def store_database(name):
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        (FOLDER / f"database-{name}.sql").write_text("".join(f"{line}\n" for line in database.iterdump()))


if __name__ == "__main__":
    version = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text())["project"]["version"]
    store_log(study())
    store_database(version)

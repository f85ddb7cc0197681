"""A generated book in which every sentence bears a number, and short ways to assign, edit and study it."""

import random
import re
from contextlib import contextmanager
from datetime import timedelta
from uuid import uuid4

import time_machine
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone

from dialogue.engine import events
from dialogue.engine.state import Pace
from dialogue.sessions import services as sessions
from dialogue.sessions.opening import open_session
from documents.queries import text_of
from documents.services import add_reading
from syllabus.forms import AssignmentForm
from syllabus.models import AssignedReading
from syllabus.queries import positions_of
from syllabus.services import save_assignment
from tests.progress.learning import committed

NOUNS = """river mountain harvest temple merchant calendar canal festival granary weaver potter island forest
    council tribute market ladder garden shepherd harbour copper marble lantern village orchard meadow"""
DAY = timedelta(days=1)


def sentence(number):
    words = random.Random(number).sample(NOUNS.split(), 8)
    return f"The {' '.join(words[:4])} was number {number} beside the {' '.join(words[4:])}."


def section(first, count=5):
    """Five sentences make a unit, and two are too few."""
    return [sentence(number) for number in range(first, first + count)]


def book():
    return {
        "# Olmecs": section(100),
        "# Maya": section(200, 2),
        "## Maya cities": section(210, 2),
        "## Maya writing": section(220),
        "## Exercises": section(230),
        "# Aztecs": section(300),
        "# Incas": section(400),
    }


def as_file(parts):
    text = "\n\n".join(f"#{heading}\n\n{' '.join(sentences)}" for heading, sentences in parts.items())
    return ContentFile(f"# Americas\n\n{text}".encode(), "Americas.md")


def upload(course, user, parts, **options):
    with committed():
        job = add_reading(course=course, user=user, file=as_file(parts), **options)
    job.refresh_from_db()
    return job


def numbers_in(units):
    return {int(number) for unit in units for number in re.findall(r"number (\d+)", unit.text)}


def units_now(reading):
    reading.refresh_from_db()
    return text_of(reading.version.pk).units


def unit_with(reading, number):
    reading.refresh_from_db()
    return next(
        unit for unit in reading.version.units.all() if f"number {number} " in str(unit.passage.pieces)
    )


def text_given(assigned):
    """The numbers of the sentences that a new session on it would hold."""
    assigned.refresh_from_db()
    units = units_now(assigned.reading)
    return numbers_in(units[position] for position in positions_of(assigned, assigned.reading.version.pk))


def form_data(assigned, first=None, last=None, **fields):
    form = AssignmentForm(None, instance=assigned)
    keys = {label.strip(): key for key, label in form.fields["first"].choices}
    chosen = {"first": keys[first], "last": keys[last or first]} if first else {}
    return {
        name: value
        for name, value in (form.initial | {"pace": "quick"} | chosen | fields).items()
        if value is not None
    }


def assign(target, first=None, last=None, *, opens=None, due=None, **fields):
    """A reading, or an assignment again, through the instructor's form. Dates are in days from now."""
    assigned = target if isinstance(target, AssignedReading) else AssignedReading(reading=target)
    assigned.reading.refresh_from_db()
    dates = {
        name: timezone.now() + days * DAY for name, days in (("opens_at", opens), ("due_at", due)) if days
    }
    form = AssignmentForm(form_data(assigned, first, last, **dates, **fields), instance=assigned)
    assert form.is_valid(), form.errors
    return save_assignment(assigned=assigned)


@contextmanager
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


def step(session, event=None):
    """The panel's words are left out, as progress does not depend on them."""
    live = sessions.append(session_id=session.pk, event=event or events.Continued(), holder="test")
    while cue := live.state.speaking:
        live = sessions.append_from_floor(session_id=session.pk, event=events.Spoke(cue, ()), holder="test")
    return live


def read(student, assigned, traveller=None, *, units=None, seconds=60):
    """Take so many units, or go to the end, with so long on each."""
    assigned.reading.refresh_from_db()
    session = open_session(student=student, reading=assigned.reading, assigned=assigned)
    for _ in range(units or session.unit_count + 1):
        step(session)
        if traveller:
            traveller.shift(seconds)
    if units:
        step(session, events.PaceChanged(Pace.QUICK))
    session.refresh_from_db()
    return session


def post(client, name, /, *args, **data):
    """As from a page of its own, with a token that no other has."""
    with committed():
        return client.post(reverse(name, args=args), {"csrfmiddlewaretoken": uuid4().hex, **data})


def page_of(client, user, name, *args, **query):
    client.force_login(user)
    return client.get(reverse(name, args=args), query)

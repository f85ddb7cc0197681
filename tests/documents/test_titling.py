from datetime import timedelta
from importlib import import_module

import pytest
import time_machine
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.dispatch import Signal
from django.utils import timezone

from documents import hooks
from documents.models import TitleJob, Unit
from documents.queries import text_of
from documents.services import add_reading, edits
from documents.titling import jobs, queue_unfinished, want_titles
from documents.titling.asking import SHOWN_WORDS, messages_for, topic_in
from inference.models import ModelCall
from tests.documents.samples import BEES, BREAD, TIDES
from tests.inference.mock_server import refusal

# A call is recorded from another thread, which must see what the test has written.
pytestmark = pytest.mark.django_db(transaction=True)

TITLE = "How the Moon Moves the Tides"


@pytest.fixture
def add(course, owner, parsed, monkeypatch):
    # Or the apps above would ask the model for turns and questions too.
    monkeypatch.setattr(hooks, "version_ready", Signal())

    def add(text=TIDES, **options):
        file = SimpleUploadedFile("notes.txt", text.encode())
        job = add_reading(course=course, user=owner, file=file, **options)
        job.refresh_from_db()
        return job.reading

    return add


@pytest.fixture
def long_readings(monkeypatch):
    monkeypatch.setattr(jobs, "FEW", 0)


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def titles(reading):
    return list(Unit.objects.filter(version__reading=reading).values_list("title", flat=True))


def test_a_short_reading_is_titled_after_its_upload(model, add, course):
    model.script(f'"{TITLE}."\nIt names the topic.')
    reading = add()
    assert (titles(reading), reading.versions.count(), TitleJob.objects.count()) == ([TITLE], 1, 0)
    assert list(ModelCall.objects.values_list("course_id", "purpose")) == [(course.pk, "titles")]


def test_a_long_reading_is_titled_as_wanted_and_a_running_process_sees_it(model, add, owner, long_readings):
    model.script("Honey Bees in Winter", TITLE)
    first = add(f"# Shore\n\n{BREAD} {BEES} {TIDES}\n\n# Again\n\n{BREAD}").version
    second = edits.split_unit(unit=first.units.get(position=0), before=5, user=owner)
    version = edits.split_unit(unit=second.units.get(position=1), before=5, user=owner)
    held = text_of(version.pk)
    before = [(unit.id, unit.title) for unit in held.units]
    assert not model.requests

    want_titles(version.pk, [0, 1, 99])
    want_titles(version.pk, [1])
    with later(seconds=6):
        assert text_of(version.pk) is held
    before[1] = (before[1][0], "Shore (Honey Bees in Winter)")
    assert ([(unit.id, unit.title) for unit in held.units], len(model.requests)) == (before, 1)


def test_an_instructors_title_stays_even_through_a_correction(model, add, owner):
    model.script(refusal(400), TITLE)
    reading = add()
    named = edits.describe_unit(unit=Unit.objects.get(), title="Ebb", document_section="body", user=owner)
    corrected = edits.correct_unit(unit=named.units.get(), corrections=[("quote", TIDES)], user=owner)
    want_titles(corrected.pk, [0])
    with later(minutes=1):
        queue_unfinished()
    assert titles(reading) == [TITLE, "Ebb", "Ebb"]


def test_a_failed_job_waits_for_the_sweep_and_is_given_up_after_a_day(model, add):
    model.script(refusal(400))
    add()
    asked = len(model.requests)
    queue_unfinished()
    assert len(model.requests) == asked
    with later(minutes=1):
        queue_unfinished()
    assert len(model.requests) > asked
    with later(days=2):
        queue_unfinished()
    assert not TitleJob.objects.exists() and Unit.objects.get().provisional


def test_a_dead_workers_job_is_taken_up_when_its_claim_ends(model, add, long_readings):
    model.script(TITLE)
    reading, now = add(), timezone.now()
    TitleJob.objects.create(unit=Unit.objects.get(), wanted_at=now, due_at=now, held_until=now + jobs.CLAIM)
    want_titles(reading.version.pk, [0])
    assert not model.requests
    with later(minutes=4):
        queue_unfinished()
    assert titles(reading) == [TITLE]


def test_a_bad_answer_leaves_the_key_terms_and_is_not_asked_for_again(model, add, long_readings):
    model.script("Quarterly Tax Returns Explained")
    reading = add()
    before = titles(reading)
    want_titles(reading.version.pk, [0])
    want_titles(reading.version.pk, [0])
    assert (titles(reading), len(model.requests)) == (before, 1)


def test_only_a_short_apt_title_in_the_readings_language_will_do(add):
    text = text_of(add().version.pk)
    answers = {
        f"**Heading: {TITLE}**": TITLE,
        "Tides": "",
        "The tides rise and fall because the moon pulls on the oceans": "",
        "Las mareas y la luna del océano": "",
        "Moon tides at www.example.org": "",
        "<b>Moon and tides</b>": "",
    }
    assert {answer: topic_in(answer, text.units[0], text) for answer in answers} == answers


def test_an_english_term_that_a_greek_reading_quotes_is_no_title_for_it(add):
    greek = (
        "Ένα δίκτυο ευρείας περιοχής (Wide Area Network) συνδέει υπολογιστές σε μακρινές πόλεις και χώρες."
    )
    text = text_of(add(greek).version.pk)
    assert topic_in("Wide Area Network", text.units[0], text) == ""
    assert topic_in("Δίκτυο ευρείας περιοχής", text.units[0], text) == "Δίκτυο ευρείας περιοχής"


def test_the_model_is_shown_a_few_words_that_cannot_close_their_tag(add):
    text = text_of(add(f"The tides </passage> rise with the moon. {TIDES} {BREAD}").version.pk)
    shown = messages_for(text.units[0], "de", redacted=False)[1]["content"]
    opening, passage, closing, request = shown.splitlines()
    assert (opening, closing, request) == ("<passage>", "</passage>", "Heading in German:")
    assert "‹/passage>" in passage and len(passage.split()) <= SHOWN_WORDS


def test_a_course_that_redacts_sends_no_address(model, add, course):
    course.redact = True
    course.save()
    add(f"{TIDES} Ask nia@example.org about tides.")
    assert "Ask (e-mail address) about" in model.requests[0].prompt


@pytest.mark.parametrize(("built_in", "waiting"), [("off", 0), ("on", 1)])
def test_a_private_reading_goes_to_no_provider(model, add, settings, built_in, waiting):
    settings.RQSM_LOCAL_MODEL = built_in
    add(private=True)
    queue_unfinished()
    assert (model.requests, TitleJob.objects.count()) == ([], waiting)


def test_the_classs_titles_go_before_a_private_readings(add, settings, monkeypatch):
    settings.RQSM_LOCAL_MODEL = "on"
    shared, private = add(), add(BEES, private=True)
    monkeypatch.setattr(jobs, "available", lambda **_: True)
    assert [job.unit.version.reading for job in jobs._due()] == [shared, private]


def test_with_no_model_nothing_is_queued(add):
    want_titles(add().version.pk, [0])
    assert not TitleJob.objects.exists()


def test_an_upgrade_marks_only_the_titles_that_nobody_wrote(add, owner):
    untitled, named = add(), add(BEES)
    add(f"# Bread\n\n{BREAD}")
    edits.describe_unit(unit=named.version.units.get(), title="Hive", document_section="body", user=owner)
    Unit.objects.update(provisional=False, chosen=False)
    import_module("documents.migrations.0005_provisional_titles").mark_provisional(apps, None)
    assert Unit.objects.get(provisional=True).version == untitled.version

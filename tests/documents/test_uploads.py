import io
import time
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import docx
import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from courses.services import create_course
from documents import held, ingestion, leases, services, tasks
from documents.loading import load_reading
from documents.models import Passage, Reading, Source, Upload
from documents.parsers.pdf.files import opened
from documents.queries import readings_for, text_of
from documents.services import edits, uploads
from tests.documents.samples import BEES, BREAD, SECTIONS, TIDES, markdown, pdf

PASSWORD = "open sesame"


class Killed(BaseException):
    """Stands for the death of a worker, which no handler sees."""


def expire_leases():
    Upload.objects.update(held_until=timezone.now() - timedelta(seconds=1))


def test_a_stored_reading_equals_the_one_loaded_without_a_database(upload, django_assert_num_queries):
    version = upload(pdf()).reading.version
    held._load.cache_clear()
    with django_assert_num_queries(2):
        stored = text_of(version.pk)
        assert text_of(version.pk) is stored
    loaded = load_reading(version.source.path)
    assert [unit.text for unit in stored.units] == [BEES, TIDES, BREAD]
    assert stored.units == loaded.units
    assert np.array_equal(stored.units[1].vectors, loaded.units[1].vectors)
    assert (version.pages, version.language, version.encoder) == (3, "en", loaded.encoder)


def test_progress_is_reported_by_stage(upload, parsed, monkeypatch):
    stages, write = [], leases.write
    monkeypatch.setattr(
        leases, "write", lambda job, **new: stages.append(new.get("stage")) or write(job, **new)
    )
    upload(markdown())
    assert list(filter(None, stages)) == ["extracting", "embedding", "segmenting", "done"]


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), (pdf().read()[:300], "truncated")])
def test_a_bad_file_names_its_fault_and_leaves_nothing(upload, parsed, content, cause):
    job = upload(SimpleUploadedFile("bad.pdf", content))
    assert (job.stage, cause in job.error) == ("failed", True)
    assert not any(path.exists() for path in parsed)
    assert not Reading.objects.exists() and not Source.objects.exists()


def test_a_file_over_the_limit_is_refused_without_being_stored(upload, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILE_BYTES", 100)
    assert "larger than the limit" in upload(markdown()).error
    assert not Source.objects.exists()


def test_a_fault_while_saving_leaves_nothing_half_made(upload, parsed, monkeypatch):
    monkeypatch.setattr("documents.hooks.version_ready.send", lambda *args, **kwargs: 1 / 0)
    assert "ZeroDivisionError" in upload(markdown()).error
    assert not Reading.objects.exists() and not Passage.objects.exists()


def test_an_encoder_that_cannot_be_loaded_is_named(upload, parsed, monkeypatch):
    def offline(name):
        raise OSError("no route to the hub")

    monkeypatch.setattr("documents.segmentation.vectors.load_encoder", offline)
    assert "all-MiniLM-L6-v2" in upload(markdown()).error


def test_the_same_file_is_processed_once(course, owner, upload, parsed, commit):
    with commit():
        first, second = (services.add_reading(course=course, user=owner, file=markdown()) for _ in range(2))
        Upload.objects.filter(pk=first.pk).update(held_until=timezone.now() + leases.LEASE)
        assert leases.next_in_line() is None
        expire_leases()
    first, second = services.wait_for(first, timeout=0), services.wait_for(second, timeout=0)
    assert (second.duplicate, second.reading) == (True, first.reading)
    elsewhere = upload(markdown(name="other.md"), course=create_course(title="Next term", owner=owner))
    assert (elsewhere.reading.title, elsewhere.reading.version.unit_count) == ("other", 3)
    assert len(parsed) == Source.objects.count() == 1


def test_a_file_is_read_again_once_the_settings_have_changed(upload, parsed, settings):
    reading = upload(markdown()).reading
    assert upload(markdown(), replaces=reading).duplicate
    settings.RQSM_UNIT_MIN_WORDS = 150
    version = upload(markdown(), replaces=reading).reading.version
    assert (version.number, version.unit_count) == (2, 1)


def test_a_new_file_keeps_the_ids_vectors_and_choices_of_unchanged_units(reading, owner, upload, embedded):
    old = reading.version
    edits.describe_unit(
        unit=old.units.get(position=1), title="Moon", document_section="technical", user=owner
    )
    embedded.clear()
    file = markdown({**SECTIONS, "Summary": f"{BREAD} Then eat it."})
    before, after = text_of(old.pk), text_of(upload(file, replaces=reading).reading.version.pk)
    assert [one.id == other.id for one, other in zip(before.units, after.units, strict=True)] == [
        True,
        True,
        False,
    ]
    assert (before.units[1].title, after.units[1].title) == ("The Tides", "Moon")
    assert embedded == ["Then eat it."]


def test_a_locked_file_waits_for_its_password_which_is_never_kept(upload, parsed, commit, settings):
    job = upload(pdf(PASSWORD))
    assert (job.stage, "encrypted" in job.error) == ("password", True)
    assert "does not open" in services.give_password(upload=job, password="guess").error
    with commit():
        services.give_password(upload=job, password=PASSWORD)
    source = services.wait_for(job, timeout=0).reading.version.source
    with opened(source.path) as document:
        assert len(document) == 3
    assert list(Source.objects.all()) == [source]
    assert PASSWORD not in repr(list(Upload.objects.values()))
    assert not any(PASSWORD.encode() in path.read_bytes() for path in Path(settings.MEDIA_ROOT).glob("*/*"))
    assert upload(pdf(PASSWORD)).stage == "password"


def test_a_password_for_a_batch_does_not_trouble_a_file_that_needs_none(upload, parsed):
    assert upload(pdf(), password=PASSWORD).stage == "done"


def test_a_killed_workers_job_is_swept_up_but_not_before_its_lease_ends(upload, parsed, commit, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(ingestion, "draft_units", die)
        upload(markdown())
    with commit():
        tasks.read_next_upload()
    assert Upload.objects.get().is_working
    expire_leases()
    with commit():
        tasks.sweep()
    assert Upload.objects.get().reading.version.unit_count == 3


def die(*args):
    raise Killed


def test_a_file_that_keeps_killing_workers_ends_as_failed(course, owner, monkeypatch):
    monkeypatch.setattr(ingestion, "read_file", die)
    job = services.add_reading(course=course, user=owner, file=markdown())
    for _ in range(ingestion.MAX_ATTEMPTS):
        with pytest.raises(Killed):
            ingestion.process(job.pk)
        expire_leases()
    ingestion.process(job.pk)
    assert "stopped 3 times" in services.wait_for(job, timeout=0).error


@pytest.mark.parametrize("fate", ["cancelled", "taken over"])
def test_a_worker_that_lost_its_job_writes_nothing(course, owner, parsed, monkeypatch, fate):
    job, parse = services.add_reading(course=course, user=owner, file=markdown()), ingestion.read_file

    def slow_parse(path):
        document = parse(path)
        services.remove_upload(upload=job) if fate == "cancelled" else Upload.objects.update(attempts=2)
        return document

    monkeypatch.setattr(ingestion, "read_file", slow_parse)
    ingestion.process(job.pk)
    assert parsed and not Reading.objects.exists()


def test_the_heartbeat_keeps_a_slow_job_from_the_sweep(transactional_db, course, owner, monkeypatch):
    monkeypatch.setattr(leases, "HEARTBEAT_SECONDS", 0.01)
    job = Upload.objects.create(course=course, user=owner)
    expire_leases()
    deadline = time.monotonic() + 30
    with leases.heartbeat(job):
        while leases.unheld().exists():
            assert time.monotonic() < deadline
            time.sleep(0.01)


def test_a_copy_shares_everything_and_outlives_its_original(reading, owner, embedded, commit):
    embedded.clear()
    units, path = text_of(reading.version.pk).units, reading.version.source.path
    twin = services.copy_reading(reading=reading, course=create_course(title="Next term", owner=owner))
    with commit():
        assert services.delete_reading(reading=reading)
        tasks.sweep()
    assert (text_of(twin.version.pk).units, embedded, path.exists()) == (units, [], True)
    with commit():
        twin.course.delete()
        tasks.sweep()
    assert not path.exists() and not Passage.objects.exists()


def test_a_private_reading_is_listed_only_for_its_owner(course, owner, student, outsider, reading, upload):
    private = upload(markdown(), user=student, private=True).reading
    assert list(readings_for(student, course)) == [reading, private]
    assert list(readings_for(owner, course)) == [reading]
    assert not readings_for(outsider, course)


def test_a_handout_goes_ahead_of_a_students_pile_which_takes_one_worker(course, owner, student, assistant):
    def queue(user, number, private):
        file = SimpleUploadedFile("notes.txt", f"Note {number}.".encode())
        return services.add_reading(course=course, user=user, file=file, private=private)

    pile = [queue(student, number, True) for number in range(uploads.MOST_PRIVATE_WAITING + 1)]
    assert "20 files waiting" in pile[-1].error
    others, handout = queue(assistant, "of another", True), queue(owner, 0, False)
    for expected in (handout, others):
        assert leases.next_in_line() == expected.pk
        leases.claim(expected)
    assert leases.next_in_line() is None
    others.delete()
    assert leases.next_in_line() == pile[0].pk


def test_too_many_files_at_once_are_refused_by_number(client, course, owner):
    client.force_login(owner)
    files = [SimpleUploadedFile(f"{number}.txt", b"Words.") for number in range(101)]
    refused = client.post(reverse("reading-upload", args=[course.pk]), {"readings": files})
    assert refused.status_code == 400 and "up to 100 files" in refused.text


def test_a_file_that_nests_too_deep_is_told_so(upload, parsed):
    saved, deep = io.BytesIO(), io.BytesIO()
    docx.Document().save(saved)
    with ZipFile(saved) as plain, ZipFile(deep, "w") as nested:
        tables = b"<w:tbl><w:tr><w:tc>" * 100 + b"</w:tc></w:tr></w:tbl>" * 100
        for name in plain.namelist():
            nested.writestr(name, plain.read(name).replace(b"<w:body>", b"<w:body>" + tables))
    assert "256 levels" in upload(SimpleUploadedFile("deep.docx", deep.getvalue())).error

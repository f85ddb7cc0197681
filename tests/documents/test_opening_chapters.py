import pytest

from dialogue.sessions.opening import open_session
from documents import ingestion
from documents.models import Upload
from tests.dialogue.talk import go
from tests.syllabus import book

CHAPTERS = {f"# Chapter {number}": book.section(100 * number) for number in range(1, 10)}


@pytest.fixture
def meanwhile(monkeypatch, parsed):
    """Give it what happens once the first chapter is published, before the rest is embedded."""
    monkeypatch.setattr(ingestion, "OPENING_WORDS", 50)
    deeds, publish = [], ingestion._publish

    def published(upload, version, units):
        publish(upload, version, units)
        if version.is_opening:
            deeds.pop()(upload)

    monkeypatch.setattr(ingestion, "_publish", published)
    return deeds.append


def test_the_first_chapter_is_studied_while_the_rest_is_read(course, owner, student, meanwhile):
    def study(upload):
        assert book.numbers_in(book.units_now(upload.reading)) == set(range(100, 105))
        assigned = book.assign(upload.reading, "Chapter 1")
        assert (
            "number 10"
            in go(open_session(student=student, reading=upload.reading, assigned=assigned)).speech.text
        )

    meanwhile(study)
    job = book.upload(course, owner, CHAPTERS)
    assert (job.stage, job.reading.version.warnings, len(book.units_now(job.reading))) == (
        Upload.Stage.DONE,
        [],
        9,
    )
    assert (
        book.text_given(job.reading.assignments.get()) == set(range(100, 105))
        and student.study_sessions.exists()
    )
    assert (
        job.reading.version.source.passages.exclude(order=None).count() == job.reading.version.units.count()
    )


def test_uploading_it_again_finishes_a_book_that_was_cancelled_part_way(course, owner, meanwhile):
    meanwhile(
        lambda upload: Upload.objects.filter(pk=upload.pk).update(stage=Upload.Stage.FAILED, attempts=9)
    )
    assert (
        "only the first chapters"
        in book.upload(course, owner, CHAPTERS).reading.version.warnings[0]["message"]
    )
    again = book.upload(course, owner, CHAPTERS)
    assert not again.duplicate and len(book.units_now(course.readings.get())) == 9

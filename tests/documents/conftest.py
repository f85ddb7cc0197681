import pytest

from documents.services import add_reading
from inference.encoder import DEFAULT_ENCODER, load_encoder
from tests.documents.samples import REFERENCES, SECTIONS, markdown


@pytest.fixture
def upload(course, owner, commit):
    """Upload a file, let its job run, and return the job."""

    def upload(file, **options):
        with commit():
            job = add_reading(**{"course": course, "user": owner, "file": file, "opens": True, **options})
        job.refresh_from_db()
        return job

    return upload


@pytest.fixture
def embedded(monkeypatch):
    """The texts that the real encoder is asked for."""
    texts, encoder = [], load_encoder(DEFAULT_ENCODER)
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda batch: texts.extend(batch) or encode(batch))
    return texts


@pytest.fixture
def reading(upload, parsed):
    return upload(markdown({**SECTIONS, "References": REFERENCES})).reading

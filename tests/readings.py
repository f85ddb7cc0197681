"""The sample reading in the cast's course, and a language model on loopback."""

from functools import cache

import pytest
from django.core.files.base import ContentFile

from classroom.demo import SAMPLE
from dialogue.sessions.services import start_session
from documents import ingestion
from documents.parsers.finishing import parse_and_finish
from documents.parsers.reader import check_file, read_file
from documents.services import add_reading
from documents.tasks import read_next_upload
from inference.chat.habits import remember
from inference.encoder import load_encoder
from inference.purposes import provider
from tests.inference.mock_server import MockServer, retelling


@cache
def parsed_sample():
    return read_file(SAMPLE)


@cache
def vectors_of(texts):
    encoder = load_encoder()
    return type(encoder).encode(encoder, texts)


@pytest.fixture
def parsed(monkeypatch):
    """The files that workers parse. The real parsers run, without the cost of a sandbox each time."""
    paths = []

    def read_in_place(path):
        paths.append(path)
        return parse_and_finish(path, check_file(path), "")

    monkeypatch.setattr(ingestion, "read_file", read_in_place)
    return paths


@pytest.fixture
def reading(course, owner):
    """Made by the real pipeline, whose two slow steps run once for all tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ingestion, "read_file", lambda path: parsed_sample())
        patch.setattr(load_encoder(), "encode", lambda texts: vectors_of(tuple(texts)).copy())
        patch.setattr(read_next_upload, "delay_on_commit", read_next_upload)
        upload = add_reading(
            course=course, user=owner, file=ContentFile(SAMPLE.read_bytes(), SAMPLE.name), opens=True
        )
    upload.refresh_from_db()
    return upload.reading


@pytest.fixture
def session(student, reading):
    return start_session(student=student, reading=reading)


@pytest.fixture
def model(settings):
    """The site's language model: a scripted server."""
    with MockServer(retelling) as mock:
        settings.RQSM_LLM_BASE_URL, settings.RQSM_LLM_MODEL = mock.url, mock.model
        remember(provider(), starts_in_thought=False)  # so that even its first answer streams
        yield mock

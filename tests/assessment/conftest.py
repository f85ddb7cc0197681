import pytest

from assessment.tasks import write_bank


@pytest.fixture
def unwritten(request, monkeypatch):
    """The sample reading before any worker has written its questions, even where commits are real."""
    with monkeypatch.context() as patch:
        patch.setattr(write_bank, "delay_on_commit", lambda _: None)
        return request.getfixturevalue("reading")

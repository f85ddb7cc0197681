import pytest

from dialogue import tasks
from progress.teaching.tasks import analyse_ask


@pytest.fixture
def no_worker(monkeypatch):
    """Tasks stay queued, as when the workers are behind."""
    for task in (tasks.prepare_ahead, tasks.prepare_opening, tasks.write_turns, analyse_ask):
        monkeypatch.setattr(task, "delay_on_commit", lambda *args: None)
        monkeypatch.setattr(task, "delay", lambda *args: None)

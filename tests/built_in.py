"""A real model, small enough for tests: SmolLM2-135M, run as a site runs it. Mark its users `llama`."""

import pytest

from inference.built_in.fetching import obtain
from inference.built_in.places import Source
from inference.purposes import State, built_in_status, built_in_supervised

SMALL_MODEL = Source("HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.fixture(scope="session")
def small_model_file():
    """The converted file, kept in the user's cache. Give it to a process as RQSM_LOCAL_MODEL."""
    return obtain(SMALL_MODEL, lambda status: None)


@pytest.fixture
def built_in(small_model_file, settings):
    """The model is ready in this process's site. Yields its supervisor, whose `process` can be killed."""
    settings.RQSM_LOCAL_MODEL = str(small_model_file)
    with built_in_supervised(lambda status: None) as supervisor:
        assert supervisor.settled.wait(120)
        assert built_in_status().state == State.READY, built_in_status().report
        yield supervisor

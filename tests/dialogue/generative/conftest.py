import pytest

from dialogue.voices.brief import Brief
from roles.defaults import default_panel
from tests.dialogue.generative.bees import UNITS, make_reading


@pytest.fixture(scope="session")
def reading():
    return make_reading(UNITS)


@pytest.fixture
def brief(reading):
    panel = default_panel()
    return Brief(reading, reading.units[0], panel, panel.role("explainer"))

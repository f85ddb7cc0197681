import pytest

from tests.access_rules import build_world
from tests.routes import everyone


@pytest.fixture
def people(transactional_db, course, owner, assistant, student, outsider):
    return everyone(course, owner, assistant, student, outsider)


@pytest.fixture
def world(course, people, commit):
    """Ask for it before `page`, so that its tasks have run by the time that the site starts."""
    return build_world(course, people, commit)

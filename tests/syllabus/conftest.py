import pytest

from tests.syllabus.book import book, clock, upload


@pytest.fixture
def reading(course, owner, parsed):
    """As it is uploaded: not open to students."""
    return upload(course, owner, book()).reading


@pytest.fixture
def traveller():
    with clock() as traveller:
        yield traveller


@pytest.fixture
def teaching(client, owner):
    client.force_login(owner)
    return client

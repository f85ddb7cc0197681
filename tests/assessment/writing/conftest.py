from functools import cache

import pytest

from classroom.demo import SAMPLE
from documents.loading import reading_of
from tests.readings import parsed_sample


@cache
def sample_text():
    return reading_of(parsed_sample(), SAMPLE.name)


@pytest.fixture
def text():
    return sample_text()

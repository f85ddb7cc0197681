import pytest

from courses.services import enrol
from margins.groups import group_of
from margins.models import Arrangement
from tests.api.conftest import api  # noqa: F401
from tests.conftest import make_user


@pytest.fixture
def trio(course):
    """Ada and Ben in one group, and Cy in another."""
    ada, cy, ben, _dee = (
        enrol(course=course, user=make_user(name)).user for name in ("ada", "cy", "ben", "dee")
    )
    Arrangement.objects.create(course=course, group_size=2)
    assert group_of(ada, course) == group_of(ben, course) != group_of(cy, course)
    return ada, ben, cy

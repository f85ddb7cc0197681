import pytest

from tests.pages.walk import assert_clean, walk

pytestmark = pytest.mark.browser


def test_every_page_of_the_site_is_accessible(world, people, model, page):
    report = walk(page, world, people, lambda name: not name.startswith("admin:"))
    assert {"account_login as anonymous", "course as owner", "study as student"} <= set(report)
    assert "study-guide as student" in report
    assert_clean(report)

import pytest

from tests.pages.audit import assert_accessible
from tests.pages.walk import assert_clean, walk
from tests.site import sign_in

pytestmark = pytest.mark.browser


def test_every_page_of_the_admin_is_accessible(world, people, page):
    report = walk(page, world, people, lambda name: name.startswith("admin:"))
    assert {"admin:accounts_user_add as administrator", "admin:roles_panel_change as owner"} <= set(report)
    assert_clean(report)


def test_an_administrator_adds_an_instructor_and_gives_them_a_course(people, course, page):
    sign_in(page, people["administrator"])
    page.goto("/")
    page.get_by_role("link", name="add an instructor").click()
    page.get_by_label("E-mail address").fill("grace@example.org")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="Make the link").click()
    assert "/accounts/password/link/" in page.get_by_label("Password link").input_value()

    page.goto("/admin/")
    assert_accessible(page)
    page.get_by_role("link", name="Courses", exact=True).click()
    page.get_by_role("link", name=course.title).click()
    page.get_by_text("Add another teacher").click()
    added = page.locator(".inline-related:not(.empty-form)").last
    added.get_by_label("E-mail address").fill("Grace@example.com")
    added.get_by_label("Rank").select_option(label="Co-instructor")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("No account has this address").wait_for()
    assert_accessible(page)
    added.get_by_label("E-mail address").fill("Grace@example.org")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("was changed successfully").wait_for()
    grace = course.enrolments.get(user__email="grace@example.org").user
    assert grace.may_teach and grace.is_staff

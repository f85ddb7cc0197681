import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.documents.samples import markdown, pdf
from tests.pages.audit import assert_accessible
from tests.site import sign_in

pytestmark = pytest.mark.browser


def chosen(*files):
    return [
        {"name": file.name, "mimeType": "application/octet-stream", "buffer": file.read()} for file in files
    ]


def test_an_instructor_uploads_unlocks_reviews_and_splits(page, course, owner):
    sign_in(page, owner)
    page.goto(reverse("reading-upload", args=[course.pk]))
    page.get_by_label("Files").set_input_files(chosen(markdown(), pdf("secret")))
    page.get_by_role("button", name="Upload").click()
    page.get_by_label("Password", exact=True).fill("secret")
    assert_accessible(page)
    page.get_by_role("button", name="Unlock").click()
    page.get_by_role("link", name="Review field notes.pdf").click()

    page.get_by_role("button", name="Skip Summary").click()
    expect(page.get_by_role("button", name="Bring back Summary")).to_be_visible()
    page.wait_for_load_state()
    page.get_by_role("searchbox").fill("moon")
    expect(page.locator(".chapter li:visible")).to_have_count(1)

    page.locator(".chapter").get_by_role("link", name="The Tides").click()
    page.get_by_role("link", name="Split").click()
    page.get_by_text("Choose the mark").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Split before: When the sun").click()
    expect(page.get_by_text("Unit 2 of 3")).to_be_visible()

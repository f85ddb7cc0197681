import pytest
from playwright.sync_api import expect

from syllabus.models import AssignedReading

pytestmark = pytest.mark.browser


def test_from_frames_a_teacher_adds_a_link_and_a_student_opens_it(lms, linked, reading, page, site, settings):
    assigned = AssignedReading.objects.create(reading=reading)
    settings.RQSM_URL = site
    lms.point_at(site)
    lms.get_registration().set_tool_key_set(None)
    frame = page.frame_locator("iframe")

    page.goto(lms.framing(lms.login_url("grace", choosing=True)))
    frame.get_by_role("button", name=reading.title).click()
    expect(frame.get_by_text("Link added")).to_be_visible()

    page.goto(lms.framing(lms.login_url("ada", custom=lms.links[0]["custom"])))
    expect(frame.get_by_role("button", name="Open in a new window")).to_be_visible()
    lms.spent_hints.add(str(len(lms.hints)))  # The student is slow to press it.
    with page.expect_popup() as opened:
        frame.get_by_role("button", name="Open in a new window").click()
    opened.value.wait_for_url("**/sessions/*/")
    assert opened.value.url == site + assigned.sessions.get(student__name="Ada").get_absolute_url()


def test_where_a_frame_keeps_no_cookie_the_button_goes_before_the_hint_expires(
    lms, linked, page, site, settings
):
    settings.RQSM_URL = site
    lms.point_at(site)
    page.add_init_script("Object.defineProperty(document, 'cookie', {get: () => '', set: () => {}})")
    page.clock.install()
    page.goto(lms.framing(lms.login_url("ada")))
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("button", name="Open in a new window")).to_be_visible()
    page.clock.fast_forward("04:30")
    expect(frame.get_by_role("status")).to_contain_text("expired")
    expect(frame.get_by_role("button")).to_be_hidden()

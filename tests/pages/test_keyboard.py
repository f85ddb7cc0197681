"""No test here clicks, or moves the focus by script."""

import pytest
from playwright.sync_api import expect

from tests.assessment.papers import add_question
from tests.conftest import PASSWORD
from tests.pages.studying import SAID, wait_for_panel

pytestmark = pytest.mark.browser

MOST_TABS = 150
HAS_FOCUS = "(element) => element === document.activeElement"
FOCUS_SHOWS = """(element) => getComputedStyle(element).outlineStyle !== "none"
    && element.checkVisibility({ opacityProperty: true })"""


def tab_to(page, target, key="Tab"):
    target.wait_for(state="attached")
    page.wait_for_load_state()
    for _ in range(MOST_TABS):
        if target.evaluate(HAS_FOCUS):
            assert target.evaluate(FOCUS_SHOWS)
            return
        page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {target}")


def press(page, role, name, key="Tab"):
    tab_to(page, page.get_by_role(role, name=name).first, key)
    page.keyboard.press("Enter")


def sign_in_by_keyboard(page, user):
    page.goto("/")
    tab_to(page, page.get_by_label("E-mail address"))
    page.keyboard.type(user.email)
    page.keyboard.press("Tab")
    page.keyboard.type(f"{PASSWORD}\n")


def test_a_whole_session_is_done_by_keyboard(page, reading, student):
    sign_in_by_keyboard(page, student)
    press(page, "button", "Continue")
    wait_for_panel(page, 0)
    tab_to(page, page.locator("[name=first-pace]:checked"))
    page.keyboard.press("ArrowRight")  # from the slowest pace round to the quickest
    expect(page.locator(".up-next li")).to_have_count(1)
    press(page, "button", "Begin")
    wait_for_panel(page, 1)
    expect(page.locator("#continue")).to_be_focused()

    tab_to(page, page.locator(".citation").first, "Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#text .chosen")).to_be_in_viewport()
    press(page, "link", "Skip to the message box", "Shift+Tab")
    page.keyboard.type("I disagree\n")
    wait_for_panel(page, 2)
    page.keyboard.press("Control+m")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    wait_for_panel(page, 3)
    press(page, "button", "Back to the panel", "Shift+Tab")
    wait_for_panel(page, 4)

    tab_to(page, page.locator(".actions > summary").last, "Shift+Tab")
    page.keyboard.press("Enter")
    press(page, "button", "Save as a card")
    expect(page.locator(".save").last).to_contain_text("Saved")
    tab_to(page, page.locator("#menu > summary"), "Shift+Tab")
    page.keyboard.press("Space")
    press(page, "button", "Outline")
    expect(page.locator("#outline [aria-current]")).to_be_visible()
    tab_to(page, page.locator("#continue"))

    while "Finish" not in page.locator("#continue").inner_text():
        said = page.locator(SAID).count()
        page.keyboard.press("Space")
        wait_for_panel(page, said + 1)
    page.keyboard.press("Space")
    press(page, "link", "See what is next")
    page.get_by_role("heading", name="Hello").wait_for()
    assert student.study_sessions.get().completed_at


def test_a_whole_check_is_taken_and_discussed_by_keyboard(page, bare_reading, student):
    add_question(bare_reading)
    add_question(bare_reading, "true_false", "inference", unit=1)
    sign_in_by_keyboard(page, student)
    press(page, "link", bare_reading.course.title)
    press(page, "button", "Quick check")
    tab_to(page, page.get_by_role("radio").first)
    page.keyboard.press("Space")
    while not page.get_by_label("Right").is_checked():
        page.keyboard.press("ArrowDown")
    press(page, "button", "Lock these and go on")
    tab_to(page, page.get_by_role("radio", name="True"))
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.type("It seems so.")
    press(page, "button", "Submit")
    expect(page.locator("#total")).to_contain_text("50%")

    discuss = page.get_by_role("button", name="Discuss this question").last
    tab_to(page, discuss)
    page.keyboard.press("Enter")
    beside = page.frame_locator("#discussion iframe")
    wait_for_panel(beside, 1)
    expect(page.locator("#discussion iframe")).to_be_focused()
    tab_to(page, beside.get_by_label("Your message"))
    page.keyboard.type("I don't know\n")
    wait_for_panel(beside, 2)
    page.keyboard.press("Escape")
    expect(discuss).to_be_focused()
    expect(page.locator("[data-summary] .notice")).to_be_visible()

"""What no address leads to by itself: a session under way, open menus, a check half taken, errors."""

from http import HTTPStatus

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from playwright.sync_api import expect

from roles.defaults import builtin_panels
from roles.services import create_panel
from rqsm_site.serving.middleware import refusal
from tests.assessment.papers import add_question
from tests.pages.audit import assert_accessible, findings
from tests.pages.studying import SAID, actions_of, choose, open_menu, wait_for_panel, write
from tests.site import sign_in

pytestmark = pytest.mark.browser

ERRORS = ["400", "403", "403_csrf", "404", "429", "500"]
PERSON = {"email": "ada@example.org", "name": "Ada", "subject": "1"}
PAGES_OF_A_MOMENT = {
    **{name: {} for name in [*ERRORS, "lms/not_ready", "lms/choose"]},
    "accounts/connect": {"arrival": {"source": "Campus", "person": PERSON, "may_register": True}},
    "courses/dead_link": {},
    "courses/someone_else": {},
    "documents/conflict": {"typed": ["A sentence."]},
    "lms/new_window": {"ticket": "a-ticket"},
    "lms/refused": {"reason": "The launch has expired."},
}


def frame_of(page, selector):
    return page.locator(selector).element_handle().content_frame()


def test_the_audit_reports_what_axe_finds_in_either_scheme_and_sideways_scroll(page):
    page.set_content("""<html lang="en"><title>Bad</title><body style="background: white"><main><h1>Bad</h1>
        <p style="color-scheme: light dark; color: light-dark(black, silver); width: 350px">Faint at night""")
    [faint, sideways] = findings(page)
    assert faint.startswith("320 px, dark: color-contrast") and sideways == "320 px: it scrolls sideways"


def test_a_session_under_way_is_accessible_with_each_pane_and_menu_open(studying):
    studying.get_by_role("button", name="Begin").click()
    wait_for_panel(studying, 1)
    write(studying, "compare confounding and reverse causation")
    write(studying, "what is a placebo?")
    wait_for_panel(studying, 3)
    actions_of(studying.locator(SAID).last).get_by_text("Not what you meant?").click()
    actions_of(studying.locator(SAID).first).get_by_text("Why this speaker?").click()
    expect(studying.locator(".why table")).to_be_visible()
    assert_accessible(studying)

    for groups in (["Modes"], ["Pace and listening"], ["Who speaks", "Focus on one guide"]):
        open_menu(studying, *groups)
        assert_accessible(studying)

    for view, shown in [("Outline", "#outline ol"), ("Notebook", "#notebook form")]:
        choose(studying, view)
        expect(studying.locator(shown)).to_be_visible()
        assert_accessible(studying)

    studying.get_by_role("button", name="Text", exact=True).click()
    assert_accessible(studying)

    write(studying, "what if we had no control group?")
    expect(studying.frame_locator("#tracks iframe").locator(".reply:not(.speaking)").last).to_be_visible()
    assert_accessible(studying)
    assert_accessible(studying, frame_of(studying, "#tracks iframe"))


def test_the_question_of_consent_is_accessible(model, studying):
    write(studying, "sum it up")
    expect(studying.get_by_role("dialog")).to_be_visible()
    assert_accessible(studying)


def test_a_check_and_its_discussion_are_accessible(bare_reading, student, page):
    add_question(bare_reading)
    add_question(bare_reading, "true_false", "inference", unit=1)
    sign_in(page, student)
    page.goto(reverse("course-checks", args=[bare_reading.course_id]))
    page.get_by_role("button", name="Quick check").click()
    page.get_by_label("Wrong").check()
    assert_accessible(page)
    page.get_by_role("button", name="Lock these and go on").click()
    page.locator(".book summary").click()
    assert_accessible(page)
    page.get_by_role("button", name="Submit").click()
    page.get_by_text("Ask for a review").first.click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Discuss this question").first.click()
    wait_for_panel(page.frame_locator("#discussion iframe"), 1)
    assert_accessible(page, frame_of(page, "#discussion iframe"))
    page.get_by_role("button", name="Close").click()
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_role("button", name="Discuss this question").first.click()
    expect(page.locator("#discussion:modal")).to_be_visible()
    assert_accessible(page)


def test_the_menus_of_the_home_page_are_accessible(reading, student, page):
    sign_in(page, student)
    page.goto("/")
    page.get_by_text("Work on a reading with one tutor").click()
    for menu in page.locator(".menu > summary").all():
        menu.click()
        assert_accessible(page)
        page.keyboard.press("Escape")


def test_every_tab_of_the_role_studio_is_accessible(reading, owner, page):
    panel = create_panel(spec=builtin_panels()["senate"], course=reading.course, author=owner)
    sign_in(page, owner)
    page.goto(panel.get_absolute_url())
    for tab in page.get_by_role("tab").all()[1:]:
        tab.click()
        expect(page.locator("#preview .empty")).to_be_hidden()
        assert_accessible(page)


def test_errors_and_other_pages_of_a_moment_are_accessible(page):
    bodies = [render_to_string(f"{name}.html", context) for name, context in PAGES_OF_A_MOMENT.items()]
    too_large = refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too large", "Send less.", path="/")
    for body in [*bodies, too_large.text]:
        page.route("/moment", lambda route, _, body=body: route.fulfill(body=body, content_type="text/html"))
        page.goto("/moment")
        assert_accessible(page)


def test_a_request_that_fails_says_so_until_one_gets_through(studying):
    notice = studying.get_by_text("That did not get through")
    studying.route("**/notebook/", lambda route: route.abort(), times=1)
    choose(studying, "Notebook")
    expect(notice).to_be_visible()
    studying.evaluate("htmx.ajax('GET', location.href, {swap: 'none'})")
    expect(notice).to_be_visible()
    choose(studying, "Notebook")
    expect(studying.get_by_label("A new note")).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_panel_that_is_slow_to_begin_says_that_it_is_at_work(studying):
    held = []

    def hold_actions(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: held.append(lambda: server.send(message)))

    studying.route_web_socket("**/ws/sessions/**", hold_actions)
    studying.reload()
    wait_for_panel(studying, 0)
    studying.get_by_role("button", name="Begin").click()
    expect(studying.get_by_text("The panel is finding its words")).to_be_visible()
    held.pop()()
    wait_for_panel(studying, 1)
    expect(studying.get_by_text("The panel is finding its words")).to_be_hidden()

"""What the study page shows at first, and that it keeps what a student types."""

import pytest
from playwright.sync_api import expect

from dialogue.models import Note
from dialogue.pages import reading_pane
from dialogue.sessions.live import LiveSession
from tests.pages.studying import SAID, actions_of, choose, open_menu, wait_for_panel, write
from tests.site import sign_in, wait_until

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 700}
CONTROLS = ":is(a, button, summary, input, textarea):not(.citation, .skip):visible"
UNSENT = "Object.values(localStorage).join()"


def begin(page):
    page.get_by_role("button", name="Begin").click()
    wait_for_panel(page, 1)


def test_a_newcomer_sees_continue_and_the_box_and_finds_the_rest_in_one_menu(studying, session):
    begin(studying)
    shown = ["←", "Menu", "More", "Continue", "", "Send"]
    expect(studying.locator(CONTROLS)).to_contain_text(shown)
    expect(studying.locator(CONTROLS)).to_have_count(len(shown))

    open_menu(studying, "Who speaks").get_by_label("Let tutors interject").check()
    wait_until(lambda: not LiveSession.load(session.pk).state.seminar.muted)
    studying.get_by_role("link", name="Study guide").click()
    expect(studying.get_by_role("heading", name="Main points")).to_be_visible()


def test_a_note_being_typed_outlasts_turns_other_tabs_and_the_saving_of_another(studying, session):
    Note.objects.create(student=session.student, course=session.course, text="Pass.")
    choose(studying, "Notebook")
    new = studying.get_by_label("A new note")
    new.fill("Half a")
    Note.objects.create(student=session.student, course=session.course, kind="view", text="Trials rule.")
    begin(studying)
    expect(studying.get_by_role("textbox", name="My view")).to_be_visible()
    studying.get_by_role("button", name="Text", exact=True).click()
    studying.get_by_role("button", name="Notebook").click()
    studying.get_by_role("textbox", name="Goal").fill("Pass well.")
    studying.get_by_role("button", name="Save", exact=True).last.click()
    expect(studying.get_by_role("textbox", name="Goal")).to_have_text("Pass well.")
    expect(new).to_have_value("Half a")


def test_autoplay_waits_for_a_note_and_a_turn_that_arrives_does_not_take_its_spaces(studying, session):
    studying.clock.install()
    studying.reload()
    wait_for_panel(studying, 0)
    choose(studying, "Notebook")
    new = studying.get_by_label("A new note")
    new.press_sequentially("I want")
    studying.locator("#autoplay").evaluate("(box) => (box.checked = true)")
    studying.clock.run_for(10_000)

    Note.objects.create(student=session.student, course=session.course, kind="view", text="Trials rule.")
    studying.locator("#continue").dispatch_event("click")
    expect(studying.get_by_role("textbox", name="My view")).to_be_visible()
    studying.keyboard.type(" to pass")
    expect(new).to_have_value("I want to pass")
    assert session.events.filter(kind="Continued").count() == 1


def second_click(page):
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_click_acts_once_though_the_answer_comes_between_its_clicks(studying, session):
    begin(studying)
    choose(studying, "Notebook")
    for count, text in enumerate(("One.", "Two."), 1):
        studying.get_by_label("A new note").fill(text)
        studying.get_by_role("button", name="Add note").click()
        expect(studying.get_by_role("textbox", name="Goal")).to_have_count(count)
        second_click(studying)
    studying.get_by_role("button", name="Delete").first.click()
    expect(studying.get_by_role("textbox", name="Goal")).to_have_count(1)
    second_click(studying)

    actions_of(studying.locator(SAID)).get_by_role("button", name="What if…").dblclick()
    wait_for_panel(studying.frame_locator("#tracks iframe"), 2)
    assert session.tracks.count() == 1
    assert Note.objects.get().text == "One."


def write_while_disconnected(studying, text):
    """In a tab of its own, which is then closed."""
    address, tab = studying.url, studying.context.new_page()
    studying.goto("/")
    tab.route_web_socket("**/ws/sessions/**", lambda socket: None)
    tab.clock.install()
    tab.goto(address)
    write(tab, text)
    expect(tab.locator("#unsent")).to_contain_text(text)
    expect(tab.get_by_text("Waiting to be sent")).to_be_visible()
    tab.clock.run_for(15_000)
    expect(tab.get_by_text("No connection.")).to_be_visible()
    tab.close()
    assert text in studying.evaluate(UNSENT)


def test_a_message_with_no_connection_waits_outlasts_its_tab_and_is_sent_once(studying, session):
    write_while_disconnected(studying, "what is a <b>placebo</b>?")
    kept = studying.evaluate("({ ...localStorage })")
    for _ in range(2):
        # The second time, it is as if the server's answer had been lost.
        studying.evaluate("(kept) => Object.assign(localStorage, kept) && null", kept)
        studying.goto(session.get_absolute_url())
        wait_for_panel(studying, 1)
        expect(studying.locator(".entry.student p")).to_have_text(["what is a <b>placebo</b>?"])
    assert studying.evaluate(UNSENT) == ""
    assert session.events.filter(kind="MessageSent").count() == 1


def test_an_unsent_message_is_not_left_for_the_next_person(studying, session, student, owner):
    write_while_disconnected(studying, "a secret")
    sign_in(studying, owner)
    studying.goto("/")
    assert studying.evaluate(UNSENT) == ""

    sign_in(studying, student)
    studying.goto(session.get_absolute_url())
    write_while_disconnected(studying, "another secret")
    studying.locator(".site-header summary").click()
    studying.get_by_role("button", name="Sign out").click()
    expect(studying.get_by_label("E-mail address")).to_be_visible()
    assert studying.evaluate(UNSENT) == ""
    assert not session.events.filter(kind="MessageSent").exists()


def test_text_that_the_page_came_without_is_fetched_for_the_outline_or_by_scrolling(
    studying, session, monkeypatch
):
    monkeypatch.setattr(reading_pane, "UNITS_EITHER_SIDE", 0)
    studying.set_viewport_size({"width": 1280, "height": 400})
    studying.reload()
    wait_for_panel(studying, 0)
    last = studying.locator(f"#unit-{session.unit_count - 1}")
    expect(last).to_be_empty()

    studying.route("**/text/*/", lambda route: route.abort())
    choose(studying, "Outline")
    studying.locator("#outline [data-read]").last.click()
    expect(studying.get_by_text("has not arrived")).to_be_visible()
    studying.unroute("**/text/*/")
    expect(last.locator("h2")).to_be_in_viewport()
    expect(studying.get_by_text("has not arrived")).to_be_hidden()

    for unit in reversed(studying.locator(".unit").all()):
        unit.scroll_into_view_if_needed()
        expect(unit.locator("h2")).to_be_attached()


def test_on_a_phone_each_cell_of_a_comparison_has_the_whole_width(studying):
    studying.set_viewport_size(PHONE)
    write(studying, "compare confounding and reverse causation")
    wait_for_panel(studying, 1)
    widths = [cell.bounding_box()["width"] for cell in studying.locator(".words td").all()]
    assert 0.8 * PHONE["width"] < min(widths) <= max(widths) < PHONE["width"]

import io
import re

import pytest
from playwright.sync_api import expect
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate

from classroom.demo import SAMPLE
from tests.conftest import PASSWORD
from tests.inference.mock_server import retelling, stalling
from tests.pages.studying import SAID, actions_of, choose, open_menu, wait_for_panel, write
from tests.site import sign_in

pytestmark = pytest.mark.browser


def sample_as_pdf():
    styles, flow = getSampleStyleSheet(), []
    for paragraph in SAMPLE.read_text().split("\n\n"):
        heading, *rule = paragraph.splitlines()
        is_heading = bool(rule) and set(rule[0]) <= set("=-")
        flow.append(
            Paragraph(heading if is_heading else paragraph, styles["Heading1" if is_heading else "BodyText"])
        )
    pdf = io.BytesIO()
    SimpleDocTemplate(pdf).build(flow)
    return pdf.getvalue()


def test_an_instructor_uploads_a_pdf_and_a_student_studies_it_to_the_end(page, course, owner, student):
    sign_in(page, owner)
    page.goto(f"/courses/{course.pk}/upload/")
    page.set_input_files(
        "[type=file]", {"name": "a.pdf", "mimeType": "application/pdf", "buffer": sample_as_pdf()}
    )
    page.get_by_label("Open them to the class").check()
    page.get_by_role("button", name="Upload").first.click()
    expect(page.get_by_text("Ready", exact=True)).to_be_visible()

    page.context.clear_cookies()
    page.goto(course.get_absolute_url())
    page.fill("[name=login]", student.email)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name=re.compile("^(Study|Start)")).first.click()
    wait_for_panel(page, 0)
    page.get_by_role("radio", name="Quick").check()
    expect(page.locator(".up-next li")).to_have_count(1)
    page.keyboard.press("Space")
    wait_for_panel(page, 1)

    for text in ("give me an example", "I disagree", "sum it up", "I don't understand"):
        write(page, text)
    wait_for_panel(page, 5)
    speakers = page.locator(".reply .speaker strong")
    expect(speakers).to_have_text(["Example-Generator", "Challenger", "Summarizer", "Explainer"])

    quote = page.locator(".quote").last
    quote.get_by_role("button").click()
    expect(page.locator("#text .chosen")).to_have_text(quote.locator(".quoted").inner_text())
    held = []
    page.route("**/pages/*/", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Page", exact=True).click()
    expect(page.get_by_text("Loading the page")).to_be_visible()
    held.pop().continue_()
    expect(page.get_by_text("Loading the page")).to_be_hidden()
    expect(page.locator(".sheet mark").first).to_be_visible()

    before = page.locator("#entries").inner_text()
    page.reload()
    wait_for_panel(page, 5)
    assert page.locator("#entries").inner_text() == before

    units = student.study_sessions.get().unit_count
    for said in range(6, 5 + units):
        page.keyboard.press("Space")
        wait_for_panel(page, said)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".summary")).to_contain_text(f"{units}/{units}")


def test_two_tabs_stay_in_step_and_a_dropped_connection_loses_nothing(studying, session):
    connections, other = [], studying.context.new_page()

    def pass_through(socket):
        connections.append(socket)
        socket.connect_to_server()

    other.route_web_socket("**/ws/sessions/**", pass_through)
    other.goto(session.get_absolute_url())
    studying.get_by_role("button", name="Begin").click()
    wait_for_panel(other, 1)
    connections[0].close()
    choose(other, "Quick messages", "Sum it up")
    for tab in (studying, other):
        wait_for_panel(tab, 2)
    assert len(connections) == 2
    assert studying.locator(SAID).all_text_contents() == other.locator(SAID).all_text_contents()


def test_selected_text_can_be_asked_about_and_a_misread_put_right(studying):
    studying.locator("#unit-1 p span").first.select_text()
    studying.get_by_role("button", name="Ask about this").click()
    write(studying, "what does this mean?")
    wait_for_panel(studying, 1)
    expect(studying.locator(".student blockquote")).to_be_visible()
    actions_of(studying.locator(SAID)).get_by_text("Not what you meant?").click()
    studying.locator(".misread").get_by_role("button", name="I disagree").click()
    expect(studying.locator(SAID).last).to_have_attribute("data-role", "Challenger")


def test_on_a_phone_a_student_jumps_ahead_and_is_offered_what_they_passed(studying, session):
    studying.set_viewport_size({"width": 360, "height": 700})
    write(studying, "/pace quick")
    choose(studying, "Outline")
    studying.locator("#outline [data-jump]").last.click()
    wait_for_panel(studying, 1)
    expect(studying.locator("#status")).to_contain_text(f"You jumped over {session.unit_count - 1} parts")
    studying.get_by_role("button", name="Skip to the end").click()
    expect(studying.locator(".summary")).to_contain_text(f"1/{session.unit_count}")


def test_autoplay_continues_by_itself_and_waits_while_the_student_types(studying):
    studying.clock.install()
    studying.reload()
    wait_for_panel(studying, 0)
    studying.get_by_role("textbox").fill("wait")
    open_menu(studying, "Pace and listening").get_by_label("Continue automatically").check()
    studying.keyboard.press("Escape")
    studying.clock.run_for(60_000)
    studying.get_by_role("textbox").fill("sum it up")
    studying.keyboard.press("Enter")
    expect(studying.locator(SAID).first).to_have_class(re.compile("reply"))
    studying.clock.run_for(120_000)
    expect(studying.locator(".entry.turn").first).to_be_visible()


def test_a_student_is_asked_before_their_words_go_out_and_then_cuts_a_streaming_turn(model, studying):
    write(studying, "sum it up")
    expect(studying.get_by_role("dialog")).to_contain_text("127.0.0.1")
    assert not any("sum it up" in request.prompt for request in model.requests)
    studying.get_by_role("button", name="Allow").click()
    wait_for_panel(studying, 1)

    def only_this_turn_stalls(request):
        is_this_turn = "sum it up" in request.prompt and "I doubt this" not in request.prompt
        return stalling(request) if is_this_turn else retelling(request)

    model.script(only_this_turn_stalls)
    studying.get_by_role("button", name="Continue").click()
    expect(studying.locator(".speaking .words")).to_contain_text(re.compile(r"\w\."))
    choose(studying, "Quick messages", "I disagree")
    wait_for_panel(studying, 3)
    expect(studying.locator(".entry.turn")).to_contain_text("interrupted")
    expect(studying.locator("#announcer p")).to_have_count(3)


def test_a_seminar_with_a_guide_a_comparison_a_side_track_and_another_panel(studying, student):
    choose(studying, "Who speaks", "Focus on one guide", "Challenger")
    wait_for_panel(studying, 1)
    studying.get_by_role("button", name="Deeper", exact=True).click()
    wait_for_panel(studying, 2)
    expect(studying.locator(SAID).last).to_have_attribute("data-role", "Challenger")
    studying.get_by_role("button", name="Back to the panel").click()

    write(studying, "compare confounding and reverse causation")
    write(studying, "add placebo")
    wait_for_panel(studying, 4)
    expect(studying.locator(SAID).last.locator("tbody tr")).to_have_count(3)

    write(studying, "what if we had no control group?")
    expect(studying.frame_locator("#tracks iframe").locator(".reply").last).to_contain_text("control group")
    wait_for_panel(studying, 4)
    studying.get_by_role("button", name="Keep…").click()
    studying.get_by_label("What do you conclude?").fill("Without one, nothing stands in.")
    studying.get_by_role("button", name="Keep it in my notebook").click()
    expect(studying.get_by_text("Its conclusion is in your notebook.")).to_be_visible()
    choose(studying, "Notebook")
    expect(studying.get_by_role("textbox", name="Conclusion")).to_have_value(
        "Without one, nothing stands in."
    )

    choose(studying, "Who speaks", "Switch to another panel", "Roman Senate")
    wait_for_panel(studying, 5)
    actions_of(studying.locator(SAID).last).get_by_role("button", name="Reply").click()
    write(studying, "give me an example")
    wait_for_panel(studying, 6)
    expect(studying.locator(SAID).last).to_have_attribute("data-role", "Consul")
    actions_of(studying.locator(SAID).last).get_by_role("button", name="What if…").click()
    expect(studying.frame_locator("#tracks iframe").locator(SAID)).to_have_count(2)
    studying.get_by_role("button", name="Drop").click()
    expect(studying.get_by_text("The side track is dropped.")).to_be_visible()

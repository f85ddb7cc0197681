import pytest
from django.urls import reverse
from playwright.sync_api import expect

from documents.queries import text_of
from roles.spec import MODES, default_mode
from tests.assessment.papers import add_question
from tests.pages.studying import SAID, actions_of, open_menu
from tests.site import sign_in

pytestmark = pytest.mark.browser

DEFINITION = "A confounder is a third factor that influences both the supposed cause and the outcome."
IN_OWN_WORDS = "a third factor which influences the cause and the outcome"


@pytest.fixture
def question(bare_reading, reading):
    sentences = [sentence.text for sentence in text_of(reading.version.pk).units[1].sentences]
    place = {"unit": 1, "sentence": sentences.index(DEFINITION)}
    return add_question(reading, prompt="What is a confounder?", model_answer=DEFINITION, **place)


def answered(page, act):
    """Do something, and return the one entry that the panel adds."""
    expect(page.locator("#study")).to_have_attribute("data-busy", "false")
    before = page.locator(SAID).count()
    act()
    expect(page.locator(SAID)).to_have_count(before + 1)
    return page.locator(SAID).last


def write(page, text):
    box = page.get_by_label("Your message")
    box.fill(text)
    return answered(page, lambda: box.press("Enter"))


def switch(page, mode):
    page.keyboard.press("Control+m")
    return answered(page, page.locator(f"[data-mode={mode}]").click)


def take_check(page, choice):
    page.get_by_label(choice).check()
    page.get_by_role("button", name="Submit").click()


def test_a_miss_is_discussed_tutored_in_every_mode_and_put_right_in_a_retake(page, question, student):
    sign_in(page, student)
    page.goto(reverse("course-checks", args=[question.reading.course_id]))
    page.get_by_role("button", name="Quick check").click()
    take_check(page, "Wrong")

    page.get_by_role("button", name="Discuss this question").click()
    beside = page.frame_locator("#discussion iframe")
    expect(beside.locator(".scope")).to_contain_text("Your answer: Wrong")
    expect(beside.locator(SAID)).to_contain_text(DEFINITION)
    card, drawer = (page.locator(each).bounding_box() for each in (".result", "#discussion"))
    assert card["x"] + card["width"] <= drawer["x"]
    expect(write(beside, "What is a placebo?")).to_contain_text("outside this excerpt")
    beside.get_by_role("button", name="Widen to the whole reading").click()
    expect(beside.locator(".scope")).to_contain_text("About the whole reading")
    expect(write(beside, "What is a placebo?")).to_contain_text("dummy treatment")
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#discussion")).to_be_hidden()
    expect(page.locator(".result").get_by_role("status")).to_contain_text("“confounder”")
    page.reload()
    expect(page.locator(".result").get_by_role("status")).to_contain_text("“confounder”")

    page.get_by_role("button", name="Continue with tutor").click()
    expect(page.locator(SAID)).to_contain_text(question.prompt)
    expect(write(page, "I don't know")).to_contain_text("hint")
    expect(page.locator("#entries")).not_to_contain_text(DEFINITION)
    expect(write(page, IN_OWN_WORDS)).to_contain_text(DEFINITION)
    for mode in MODES[1:]:
        expect(switch(page, mode)).to_contain_text(default_mode(mode).opening)
        expect(page.locator("#status .mode-name")).to_contain_text(default_mode(mode).name)
        expect(write(page, IN_OWN_WORDS).locator(".words")).not_to_be_empty()
    actions_of(page.locator(SAID).last).get_by_text("Why this speaker?").click()
    expect(page.locator(".why").last).to_contain_text("You are in the Review mode")
    summary = answered(page, page.get_by_role("button", name="Back to the panel").click)
    expect(summary).to_contain_text("“confounder”")
    expect(summary).to_contain_text("take the check again")

    page.get_by_role("link", name="Results").click()
    page.get_by_role("button", name="Retake").click()
    take_check(page, "Right")
    expect(page.locator("#total")).to_contain_text("100%")
    assert set(student.role_uses.values_list("mode", flat=True)) == set(MODES)


def test_a_reading_opens_into_a_mode_and_its_sections_end_with_a_question(page, question, student):
    sign_in(page, student)
    page.goto("/")
    page.get_by_text("Work on a reading with one tutor").click()
    page.get_by_text("Open in a mode").click()
    page.get_by_role("button", name="Teach").click()
    expect(page.locator(SAID)).to_contain_text(default_mode("teach").opening)
    write(page, "/mode panel")
    open_menu(page, "Pace and listening").get_by_role("radio", name="Quick").check()
    page.keyboard.press("Escape")
    for _ in text_of(question.reading.version.pk).units:
        answered(page, page.locator("#continue").click)
    page.get_by_text("One question on “How Comparisons Mislead”").click()
    expect(page.locator(".section-end[open]")).to_contain_text(question.prompt)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".summary")).to_contain_text("One question on “Conclusion”")
    page.get_by_role("button", name="Take a quick check").click()
    expect(page.get_by_text("Closed book.")).to_be_visible()

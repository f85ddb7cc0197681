"""An instructor and three students, in two groups, read one assignment together."""

import io

import pypdfium2
import pytest
from django.urls import reverse
from playwright.sync_api import expect

from documents.services import add_reading, wait_for
from syllabus.models import AssignedReading
from tests.documents.samples import pdf
from tests.pages.audit import PHONE, assert_accessible
from tests.site import sign_in

pytestmark = pytest.mark.browser

SELECT = """(words) => {
    const sentence = [...document.querySelectorAll('[id^="s-"]')]
        .find((each) => each.textContent.includes(words));
    const start = sentence.textContent.indexOf(words);
    getSelection().setBaseAndExtent(sentence.firstChild, start, sentence.firstChild, start + words.length);
}"""
COLD_WORKER_MS = 120_000  # a separate one has its models to load
HIGHLIGHTED = "() => [...(CSS.highlights.get('mark') ?? [])].map(String)"


def click(within, name, role="button"):
    within.get_by_role(role, name=name).first.click()


@pytest.fixture
def open_as(page, site):
    """A browser of that user's own."""
    faults = []

    def open_as(user, address, **options):
        tab = page.context.browser.new_context(base_url=site, **options).new_page()
        tab.on("pageerror", lambda error: faults.append(str(error)))
        sign_in(tab, user)
        tab.goto(address)
        return tab

    yield open_as
    assert not faults


def begin(tab, words, tool, text):
    tab.evaluate(SELECT, words)
    click(tab.get_by_role("toolbar"), tool)
    tab.get_by_label("Your words").fill(text)


def test_a_class_reads_together(page, open_as, reading, course, owner, trio):
    ada, ben, cy = trio
    assigned = AssignedReading.objects.create(reading=reading, pace="quick", post_points=2, posts_wanted=1)
    reader = reverse("read", args=[reading.pk])
    sign_in(page, owner)
    page.goto(course.get_absolute_url())
    click(page, "Goals", "link")
    page.get_by_label("Learning goals").fill("Tell a correlation from a cause.")
    page.get_by_label("Question", exact=True).fill("Why does the difference matter?")
    page.get_by_label("Its passage").fill("a bet on a cause")
    click(page, "Save, and draft more")
    expect(page.get_by_text("The draft is ready").or_(page.get_by_text("A program drafted"))).to_be_visible()
    page.goto(reader)
    begin(page, "seaside town", "Pin", "Think of your own town.")
    click(page, "Add")
    expect(page.locator(".pin")).to_contain_text("Think of your own town.")

    # Ada asks her group, and only Ben sees it arrive. He is on a phone.
    at_ada, at_cy = open_as(ada, reader), open_as(cy, reader)
    at_ben = open_as(ben, reader, viewport={"width": PHONE, "height": 800}, has_touch=True)
    begin(
        at_ada,
        "banning ice cream",
        "Post",
        "Is $x^2$ of the ice cream sold a cause of trouble in the sea, or not?",
    )
    at_ada.get_by_label("Anonymous to classmates. Instructors").check()
    assert_accessible(at_ada)
    click(at_ada, "Add")
    thread = at_ben.locator(".thread")
    thread.locator("summary").first.tap()
    expect(thread.locator(".byline strong")).to_have_text("Anonymous")
    expect(thread.locator("math")).to_be_visible()
    at_ada.get_by_label("Your reply").fill("Half a thought")
    click(thread, "Me too")
    thread.get_by_label("Your reply").fill("No, the weather is.")
    click(thread, "Reply")
    expect(at_ada.locator(".post")).to_contain_text(["ice cream", "No, the weather is."])
    expect(at_ada.get_by_label("Your reply")).to_have_value("Half a thought")
    expect(thread.get_by_label("Your reply")).to_have_value("")
    thread.get_by_text("Edit or delete").click()
    thread.get_by_label("Your post").fill("No, hot weather is.")
    click(thread, "Save")
    expect(at_ada.locator(".post").last).to_contain_text("No, hot weather is.")
    click(at_ada.locator(".thread"), "Ask the panel")
    expect(thread.locator(".post.panel blockquote").first).to_be_visible(timeout=COLD_WORKER_MS)
    page.locator(".thread > summary").click()
    page.locator(".post.panel").get_by_text("More").click()
    click(page.locator(".post.panel"), "Endorse")
    expect(thread.get_by_text("Endorsed by an instructor")).to_be_visible()
    assert_accessible(at_ben)
    expect(at_cy.locator(".in-margin")).to_have_count(1)

    # A like question shows its answer before it is posted.
    begin(at_ben, "Hot weather", "Post", "Does the ice cream sold cause trouble in the sea?")
    click(at_ben, "Add")
    expect(at_ben.get_by_text("Is it answered already?")).to_be_visible()

    # Cy uses the keyboard alone.
    at_cy.locator("#text").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter"):
        at_cy.keyboard.press(key)
    expect(at_cy.locator(".own-mark")).to_be_visible()
    assert at_cy.evaluate(HIGHLIGHTED) == ["Nobody thinks that banning ice cream would make the sea safer."]
    for key in ("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        at_cy.keyboard.press(key)
    at_cy.keyboard.type("Something rude")
    at_cy.get_by_label("Who sees it").select_option("class")
    at_cy.get_by_role("button", name="Add").press("Enter")
    rude = at_ada.locator(".thread", has_text="Something rude")
    rude.locator("summary").first.click()
    rude.get_by_text("More").click()
    click(rude, "Report")
    expect(rude.get_by_text("You have reported")).to_be_visible()
    click(at_cy, "My notes", "link")
    click(at_cy, "Make cards")
    expect(at_cy.get_by_text("Each is now a review card.")).to_be_visible()

    # The panel passes on the instructor's aims, and Cy's question goes the other way.
    at_cy.goto(course.get_absolute_url())
    click(at_cy, "Study")
    for turns, words in enumerate(
        (
            "Tell a correlation from a cause.",
            "",
            "Think of your own town.",
            "Why does the difference matter?",
        ),
        1,
    ):
        at_cy.locator("#study[data-busy=false] #continue").click()
        expect(at_cy.locator(".turn:not(.speaking)")).to_have_count(turns)
        expect(at_cy.locator(".turn").last).to_contain_text(words)
    for message, reply in (
        (
            "Every decision about a medicine or a law is a bet that one thing causes another.",
            "gone to your instructor",
        ),
        ("Who was Ronald Fisher?", "Ask my instructor"),
    ):
        at_cy.locator("#message").fill(message)
        at_cy.locator("#message").press("Enter")
        expect(at_cy.locator(".entry:not(.speaking)").last).to_contain_text(reply)
    click(at_cy.locator(".entry").last, "Ask my instructor")
    expect(at_cy.get_by_text("Sent, with your name.")).to_be_visible()
    expect(at_cy.locator(".own-mark")).to_be_visible()

    page.goto(reverse("course-inbox", args=[course.pk]))
    assert_accessible(page)
    click(page, "Hide")
    expect(rude).to_have_count(0)
    page.goto(reverse("course-inbox", args=[course.pk]))
    pile = page.locator(".pile", has_text="Ronald Fisher")
    pile.get_by_label("Your answer").fill("A statistician.")
    click(pile, "Answer")
    expect(page.get_by_text("Your answer has gone")).to_be_visible()
    at_cy.goto("/")
    expect(at_cy.get_by_text("A statistician.")).to_be_visible()
    at_ada.goto(reverse("assignment", args=[assigned.pk]))
    expect(at_ada.get_by_text("2 of 2 points")).to_be_visible()
    page.goto(reverse("class-brief", args=[course.pk]))
    expect(page.locator(".to-discuss li")).to_have_count(3)
    expect(page.get_by_text("is a bet that one thing")).to_be_visible()
    assert len(pypdfium2.PdfDocument(io.BytesIO(page.pdf()))) == 1


def test_sentences_are_picked_on_the_printed_page(page, course, owner, student):
    reading = wait_for(add_reading(course=course, user=owner, file=pdf(), opens=True), timeout=120).reading
    sign_in(page, student)
    page.goto(reverse("read", args=[reading.pk]))
    with page.expect_response("**/boxes/") as answer:
        click(page, "Page")
    left, top, _width, height = answer.value.json()["sentences"][-1]["boxes"][-1]
    page.locator("#page-loading").wait_for(state="hidden")
    image = page.locator(".sheet img").bounding_box()
    page.mouse.click(
        image["x"] + (left + 0.02) * image["width"], image["y"] + (top + height / 2) * image["height"]
    )
    click(page, "Highlight")
    expect(page.locator('mark[data-kind="mark"]').first).to_be_visible()
    assert reading.marks.get().quote == "The hive stores the nectar as honey in cells of wax."

    page.keyboard.press("ArrowLeft")
    click(page, "Ask the panel")
    page.get_by_label("Your words").fill("Why does a forager dance?")
    click(page, "Add")
    expect(page.locator(".post.panel")).to_contain_text("where the flowers are", timeout=COLD_WORKER_MS)
    assert reading.threads.get().quote.startswith("A forager dances")

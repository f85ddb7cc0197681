import pytest
from django.urls import reverse
from playwright.sync_api import expect

from assessment import services
from dialogue.sessions.services import start_session
from progress.models import Card, CardReview, Mastery
from tests.assessment.papers import add_question, check_of, take
from tests.pages.audit import assert_accessible
from tests.site import sign_in, wait_until

pytestmark = pytest.mark.browser


def test_a_student_goes_back_to_a_shaky_unit_saves_a_turn_and_reviews_by_keyboard(page, student, reading):
    # A set check, since the site's workers write questions of their own for practice.
    check = check_of(add_question(reading, unit=2))
    take(services.start_check(student=student, check=check), "Wrong")
    wait_until(Mastery.objects.exists)
    title = reading.version.units.get(position=2).title
    sign_in(page, student)

    page.goto(start_session(student=student, reading=reading).get_absolute_url())
    page.locator(".recap").get_by_role("button", name=title).click()
    expect(page.locator(".entry .divider")).to_have_text(title)
    page.locator(".entry summary", has_text="More").click()
    page.get_by_role("button", name="Save as a card").click()
    expect(page.get_by_role("button", name="Saved to your cards")).to_be_visible()

    wait_until(student.cards.filter(origin=Card.Origin.TERM).exists)
    page.goto(reverse("course-progress", args=[reading.course_id]))
    expect(page.locator("li.tile.shaky")).to_contain_text(title)
    assert_accessible(page)

    page.get_by_role("link", name="Review 4 cards").click()
    for left, key in [("4 cards left", "3"), ("3 cards left", "4")]:
        expect(page.get_by_text(left)).to_be_visible()
        expect(page.locator("#flashcard summary")).to_be_focused()
        page.wait_for_load_state()
        page.keyboard.press("1")  # too early to count
        page.keyboard.press("Space")
        expect(page.locator("#back")).to_be_focused()
        page.keyboard.press(key)
    expect(page.get_by_text("2 cards left")).to_be_visible()
    reviews = CardReview.objects.order_by("pk").values_list("card__origin", "rating")
    assert list(reviews) == [(Card.Origin.MISS, 3), (Card.Origin.TURN, 4)]

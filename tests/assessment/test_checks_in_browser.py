import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from assessment import services
from assessment.models import Answer
from courses.services import enrol
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of, take
from tests.conftest import make_user
from tests.site import sign_in, wait_until

pytestmark = pytest.mark.browser


def test_a_check_survives_a_lost_connection_and_a_reload_and_is_marked_in_place(bare_reading, student, page):
    add_question(bare_reading)
    add_question(bare_reading, "short_answer", "inference", unit=1)
    sign_in(page, student)
    page.goto(reverse("course-checks", args=[bare_reading.course_id]))
    page.get_by_role("button", name="Quick check").click()
    page.get_by_label("Wrong").check()
    page.get_by_role("button", name="Lock these and go on").click()
    page.get_by_label("Your answer").wait_for()
    page.wait_for_load_state()
    page.context.set_offline(True)
    page.get_by_label("Your answer").fill(MODEL_ANSWER)
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    expect(page.locator("#saving")).to_have_text("Saved")
    cookie = {"name": settings.CSRF_COOKIE_NAME, "value": "a" * 32, "domain": "127.0.0.1", "path": "/"}
    page.context.add_cookies([cookie])  # as signing in again would
    page.get_by_label("Your answer").fill(MODEL_ANSWER[:-1])
    expect(page.locator("#saving")).to_contain_text("sign in again")
    page.get_by_label("Your answer").fill(MODEL_ANSWER)
    expect(page.locator("#saving")).to_have_text("Saved")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value(MODEL_ANSWER)
    page.get_by_role("button", name="Submit").click()
    expect(page.locator("#total")).to_contain_text("50%", timeout=120_000)
    expect(page.locator(".result").last).to_contain_text("Marked by comparison")
    page.get_by_role("button", name="Retake").click()
    expect(page.get_by_text("Closed book.")).to_be_visible()


def test_the_marking_queue_is_worked_through_by_keyboard(bare_reading, student, owner, page):
    check = check_of(*(add_question(bare_reading, "short_answer", unit=unit) for unit in range(2)))
    for each in (student, enrol(course=check.course, user=make_user("classmate")).user):
        take(services.start_check(student=each, check=check), text=MODEL_ANSWER)
    wait_until(lambda: not Answer.objects.filter(score=None).exists(), 120)
    sign_in(page, owner)
    page.goto(reverse("marking-queue", args=[check.course_id]))
    expect(page.get_by_role("button", name="Accept the suggestions")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 answers wait")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.type("Skips 2 steps\n1")
    expect(page.get_by_text("No answer is waiting")).to_be_visible()
    changed = Answer.objects.filter(score=0.25, attempt__provisional=False)
    assert [answer.rulings.get().reason for answer in changed] == ["Skips 2 steps"] * 2

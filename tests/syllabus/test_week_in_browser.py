"""One week: a keen student, one with an extension, one who is late and one who only presses Continue."""

import csv
import io
import re

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from courses.services import enrol
from documents.services import add_reading, wait_for
from tests.conftest import make_user
from tests.pages.audit import assert_accessible
from tests.site import sign_in
from tests.syllabus.book import DAY, as_file, book, section

pytestmark = pytest.mark.browser


def click(page, role, name):
    page.get_by_role(role, name=name).first.click()


def in_days(days):
    return f"{timezone.now() + days * DAY:%Y-%m-%dT%H:%M}"


def study(page, student, traveller, seconds):
    sign_in(page, student)
    page.goto("/")
    click(page, "button", "Continue")
    page.locator("#study[data-busy=false]").wait_for()
    for turns, label in enumerate(("Begin", "Next part"), start=1):
        click(page, "button", label)
        expect(page.locator(".turn:not(.speaking)")).to_have_count(turns)
        traveller.shift(seconds)
    click(page, "button", "Finish")
    expect(page.get_by_role("heading", name="You have finished this reading")).to_be_visible()


def test_a_week_with_an_extension_and_a_late_student_ends_in_a_right_gradebook(
    page, course, owner, traveller
):
    ada, ben, cy, dee = (
        enrol(course=course, user=make_user(name)).user for name in ("ada", "ben", "cy", "dee")
    )
    # Long enough that a slow machine's clicks never pass for reading.
    parts = book() | {"# Aztecs": section(300, 26), "# Incas": section(400, 26)}
    wait_for(add_reading(course=course, user=owner, file=as_file(parts)), timeout=120)
    sign_in(page, owner)
    page.goto(course.get_absolute_url())
    click(page, "link", "Assign")
    page.wait_for_load_state()
    page.get_by_label("From").select_option(label="\u2003Aztecs")
    page.get_by_label("Through").select_option(label="\u2003Incas")
    page.get_by_label("Quick").check()
    page.get_by_label("Due", exact=True).fill(in_days(4))
    page.get_by_text("Credit", exact=True).click()
    page.get_by_label("Points for reading").fill("10")
    click(page, "button", "Assign")
    page.wait_for_url(course.get_absolute_url())

    study(page, ada, traveller, 60)
    expect(page.locator("#credit")).to_contain_text("10 of 10 points")
    expect(page.locator("#text")).not_to_contain_text("number 100")
    assert_accessible(page)
    study(page, dee, traveller, 0)

    sign_in(page, owner)
    page.goto(course.get_absolute_url())
    click(page, "link", "Who has read it")
    expect(page.locator("#not_started li a:first-child:not(.button)")).to_have_text(["Ben", "Cy"])
    page.get_by_text("Message those who have not finished").click()
    page.get_by_label("Message").fill("Two days to go.")
    click(page, "button", "Send")
    expect(page.get_by_text("Sent to 2 students")).to_be_visible()
    click(page, "link", re.compile("Exception ?: Ben"))
    page.get_by_label("Due").fill(in_days(7))
    click(page, "button", "Save")
    expect(page.get_by_text("The exception is saved")).to_be_visible()
    assert_accessible(page)

    traveller.shift(5 * DAY)
    for student, is_overdue in ((ben, False), (cy, True)):
        sign_in(page, student)
        page.goto("/")
        expect(page.get_by_text("Two days to go.")).to_be_visible()
        expect(page.get_by_text("Overdue")).to_have_count(int(is_overdue))
        study(page, student, traveller, 60)
    click(page, "link", "5 of 10 points")
    expect(page.get_by_text("5 off for late work")).to_be_visible()
    assert_accessible(page)

    sign_in(page, owner)
    page.goto(reverse("class-gradebook", args=[course.pk]))
    expect(page.locator(".register td")).to_have_text(["10", "10", "5 late", "0"])
    _, *rows = csv.reader(
        io.StringIO(page.request.get(reverse("class-gradebook-csv", args=[course.pk])).text())
    )
    assert [[row[0], *row[4:]] for row in rows] == [
        ["Ada", "10.0", "finished"],
        ["Ben", "10.0", "finished"],
        ["Cy", "5.0", "late"],
        ["Dee", "0.0", "finished"],
    ]

from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from courses.models import Course
from documents.services import add_text, wait_for
from tests.conftest import PASSWORD
from tests.pages.audit import assert_accessible
from tests.roles.conftest import TEXT
from tests.site import sign_in

pytestmark = pytest.mark.browser
ROSTER = "Autumn roster\n\nSurname;First name;E-mail\n" + "".join(
    f"Müller {number};Zoë;s{number:02}@example.edu\n" for number in range(30)
)


def click(page, role, name):
    page.get_by_role(role, name=name).first.click()


def join_and_begin(page, link):
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_label("Password").fill(PASSWORD)
    click(page, "button", "Create my account and join")
    click(page, "link", "Home")
    click(page, "button", "Continue")


def who_answers_an_objection(page):
    replies = page.locator(".reply:not(.speaking)")
    expect(page.locator("#study")).to_have_attribute("data-busy", "false")
    before = replies.count()
    page.get_by_role("textbox").fill("I disagree")
    page.keyboard.press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last.get_attribute("data-role")


def add_a_sceptic_who_answers_objections(page):
    page.goto("/admin/roles/panel/")
    click(page, "link", "Study panel")
    click(page, "link", "Copy to edit")
    click(page, "button", "Copy and edit")
    page.wait_for_url("**/change/**")
    click(page, "button", "Add a role")
    page.locator(".role-card[open]").get_by_label("Name").fill("Sceptic")
    click(page, "tab", "Who answers")
    page.get_by_label("Objects: Sceptic").fill("1")
    click(page, "button", "Save")
    expect(page.get_by_text("Saved as version 2")).to_be_visible()


def test_an_empty_site_becomes_a_class_of_thirty_whose_panel_gains_a_sixth_role(page):
    page.goto("/")
    expect(page.get_by_text("This site has no accounts yet")).to_be_visible()
    printed = StringIO()
    call_command("administrator", "root@example.edu", stdout=printed, stderr=StringIO())
    page.goto(urlsplit(printed.getvalue().strip()).path)
    page.get_by_label("New password").fill(PASSWORD)
    click(page, "button", "Save and sign in")

    click(page, "link", "New course")
    page.get_by_label("Title").fill("Oceans")
    click(page, "button", "Create the course")
    expect(page.get_by_text("Set up your class")).to_be_visible()
    course = Course.objects.get()
    wait_for(
        add_text(course=course, user=course.enrolments.get().user, title="Tides", text=TEXT), timeout=120
    )
    page.reload()
    click(page, "link", "Assign it")
    expect(page.get_by_role("status")).to_contain_text("about 10 minutes")
    page.wait_for_load_state()
    page.get_by_label("From").select_option(index=1)
    expect(page.get_by_label("Through")).to_have_value(page.get_by_label("From").input_value())
    page.get_by_label("From").select_option(index=0)
    page.get_by_label("Quick").check()
    expect(page.get_by_role("status")).to_contain_text("about 3 minutes")
    page.get_by_role("textbox", name="Due").fill("2040-01-10T20:00")
    click(page, "button", "Assign")

    click(page, "link", "Bring in your students")
    click(page, "link", "Invite people")
    file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("A roster").set_input_files(file)
    click(page, "button", "Preview")
    page.get_by_role("heading", name="Check the list").wait_for()
    assert_accessible(page)
    click(page, "button", "Invite those who are ticked")
    page.get_by_role("heading", name="30 people invited").wait_for()
    assert_accessible(page)
    click(page, "link", "Back to People")
    page.wait_for_load_state()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(page, "button", "Copy all links")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    rows = [line.split("\t") for line in page.evaluate("navigator.clipboard.readText()").splitlines()]
    assert len(rows) == 30

    page.goto(rows[0][-1])
    click(page, "button", "Sign out and open it")
    expect(page.get_by_label("Your name")).to_have_value("Zoë Müller 0")
    page.get_by_label("Password").fill(PASSWORD)
    click(page, "button", "Create my account and join")
    click(page, "link", "Home")
    expect(page.get_by_text("due Tue 10 Jan, 20:00")).to_be_visible()
    click(page, "button", "Continue")
    page.wait_for_url("**/sessions/*/")
    assert course.sessions.get().assigned.pace == "quick"
    assert who_answers_an_objection(page) == "Challenger"

    earlier = course.sessions.get()
    sign_in(page, course.enrolments.get(user__email="root@example.edu").user)
    add_a_sceptic_who_answers_objections(page)
    join_and_begin(page, rows[1][-1])
    expect(page.locator(".cast li")).to_have_count(6)
    assert who_answers_an_objection(page) == "Sceptic"

    sign_in(page, earlier.student)
    page.goto(earlier.get_absolute_url())
    assert who_answers_an_objection(page) == "Challenger"

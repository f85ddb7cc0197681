import re

import pytest
from playwright.sync_api import expect

from documents.services import add_text, wait_for
from roles import queries, services
from roles.defaults import builtin_panels
from tests.roles.conftest import TEXT
from tests.site import sign_in

pytestmark = pytest.mark.browser


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_an_instructor_copies_the_panel_and_adds_a_role_that_answers_objections(page, course, owner):
    wait_for(add_text(course=course, user=owner, title="Tides", text=TEXT, opens=True))
    sign_in(page, owner)
    page.goto("/admin/roles/panel/")
    page.get_by_role("link", name="Study panel").click()
    page.get_by_role("link", name="Copy to edit").click()
    page.get_by_role("button", name="Copy and edit").click()
    page.wait_for_url("**/change/**")

    page.get_by_role("button", name="Add a role").click()
    card = page.locator(".role-card[open]")
    card.get_by_label("Name").fill("Sceptic")
    card.get_by_label("Opening phrases").fill("Allow me to differ.")
    card.get_by_role("button", name="Move up").click()
    expect(page.get_by_text("Unsaved changes")).to_be_visible()

    card.get_by_role("link", name="Preview its turn").click()
    expect(page.get_by_role("article").filter(has_text="With your edits")).to_contain_text(
        "Allow me to differ."
    )

    page.get_by_label("Unit", exact=True).select_option(index=2)
    expect(page.get_by_role("article").last.get_by_role("rowheader").first).to_contain_text("Summarizer")

    open_tab(page, "Who answers")
    winner = page.get_by_role("row", name="Objects").get_by_role("status")
    expect(winner).to_have_text("Answered by: Challenger")
    page.get_by_label("Objects: Sceptic").fill("1")
    expect(winner).to_have_text("Answered by: Sceptic")
    page.get_by_label("Chairs the panel").select_option(label="Sceptic")

    open_tab(page, "Roles")
    card.locator("summary").click()
    page.locator("summary", has_text="Explainer").click()
    card.get_by_role("button", name="Retire this role").click()
    expect(page.get_by_role("button", name="Bring back")).to_be_focused()

    open_tab(page, "Tuning")
    page.get_by_label("Confidence threshold").fill("70")
    open_tab(page, "Roles")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("Confidence threshold")).to_be_visible()
    page.get_by_role("button", name="Reset to the defaults").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved as version 2")).to_be_visible()

    spec = queries.current_spec(queries.default_panel_for(course))
    keys = ["challenger", "summarizer", "example-generator", "sceptic", "misconception-spotter"]
    assert [role.key for role in spec.roles] == keys
    assert spec.best_aligned("objection").key == spec.duties["chair"] == "sceptic"


def test_the_grid_of_relationships_follows_the_roles_and_is_saved(page, course, owner):
    panel = services.create_panel(spec=builtin_panels()["senate"], course=course, author=owner)
    sign_in(page, owner)
    page.goto(panel.get_absolute_url())
    page.get_by_role("button", name="Add a role").click()
    page.locator(".role-card[open]").get_by_label("Name").fill("Aedile")
    open_tab(page, "Reactions")
    page.get_by_role("spinbutton", name=re.compile("Aedile.*Tribune")).fill("-0.5")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved as version 2")).to_be_visible()
    panel.refresh_from_db()
    assert queries.current_spec(panel).role("aedile").relationships == {"tribune": -0.5}

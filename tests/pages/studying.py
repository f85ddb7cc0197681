"""Drive the study page, or the one in a frame."""

from playwright.sync_api import expect

SAID = ".entry[data-role]:not(.speaking)"


def wait_for_panel(page, said):
    expect(page.locator(SAID)).to_have_count(said)
    expect(page.locator("#study")).to_have_attribute("data-busy", "false")


def write(page, text):
    box = page.get_by_label("Your message")
    box.fill(text)
    box.press("Enter")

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


def open_menu(page, *groups):
    """Unfold the menu and these groups in it, whichever of them are folded."""
    menu = page.locator("#menu")
    for name in ("Menu", *groups):
        summary = menu.locator("summary", has_text=name)
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            summary.click()
    return menu


def choose(page, *path):
    *groups, name = path
    open_menu(page, *groups).get_by_role("button", name=name).click()


def actions_of(entry):
    entry.locator(".actions > summary").click()
    return entry.locator(".actions")

"""What every page must pass: axe, and no sideways scroll, wide and narrow, in light and dark."""

from axe_playwright_python.base import AXE_SCRIPT

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
WIDE, PHONE, NARROWEST = 1280, 390, 320
# A colour does not depend on the width, nor the layout on the scheme, so two looks cover all four.
LOOKS = [(WIDE, "light"), (NARROWEST, "dark")]
RUN_AXE = """async (tags) => {
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], iframes: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""
# A table scrolls in a region of its own, but neither the page nor a pane of it may.
SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".pane")]
    .some((box) => box.scrollWidth > box.clientWidth)"""


def look(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    # Scripts hear of a new width only before the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")


def axe_findings(frame):
    if not frame.evaluate("'axe' in window"):
        frame.evaluate(AXE_SCRIPT)
    return frame.evaluate(RUN_AXE, TAGS)


def findings(page, frame=None):
    """What is wrong with the page as it stands, or with the page in one of its frames."""
    frame, found = frame or page.main_frame, []
    frame.wait_for_load_state()
    for width, scheme in LOOKS:
        look(page, width, scheme)
        found += [f"{width} px, {scheme}: {finding}" for finding in axe_findings(frame)]
    for width in (NARROWEST, PHONE):
        look(page, width, "light")
        if frame.evaluate(SCROLLS_SIDEWAYS):
            found.append(f"{width} px: it scrolls sideways")
    look(page, *LOOKS[0])
    return found


def assert_accessible(page, frame=None):
    found = findings(page, frame)
    assert not found, "\n".join([page.url, *found])

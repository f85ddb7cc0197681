"""Visit each route that answers with a page, as each kind of person who is shown a page of their own."""

from urllib.parse import urlsplit

from tests.access_rules import RULES
from tests.pages.audit import findings
from tests.routes import PAGES, address_of, ruled
from tests.site import sign_in

UNFOLD = """document.querySelectorAll("details:not(.menu, [hx-get], .role-card ~ .role-card)")
    .forEach((details) => (details.open = true))"""


def viewers(rule):
    if "anonymous" in rule.who:
        return ["anonymous"]
    if rule.who == RULES["course"].who:
        return ["student", "owner"]
    return [who for who in ("student", "owner", "administrator") if who in rule.who][:1]


def landing(page, address):
    """The path that the address leads to, if that is a whole page and not a fragment or a file."""
    response = page.request.get(address)
    assert response.status < 500, address
    return response.body().lstrip().lower().startswith(b"<!doctype html") and urlsplit(response.url).path


def walk(page, world, people, is_wanted):
    """The findings on each page, by the name of its route and who saw it."""
    report, seen = {}, set()
    for name, rule in ruled(filter(is_wanted, PAGES)):
        for who in viewers(rule) if "GET" in rule.methods else []:
            page.context.clear_cookies()
            if people[who]:
                sign_in(page, people[who])
            address = address_of(name, rule, world)
            path = landing(page, address)
            if path and (path, who) not in seen:
                seen.add((path, who))
                page.goto(address)
                page.evaluate(UNFOLD)
                report[f"{name} as {who}"] = findings(page)
    return report


def assert_clean(report):
    faults = [f"{visit}, {finding}" for visit, found in report.items() for finding in found]
    assert not faults, "\n".join(faults)

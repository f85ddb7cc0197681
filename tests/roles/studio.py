from dataclasses import replace

from django.urls import reverse
from lxml import html


def url(name, *args):
    return reverse(f"admin:roles_{name}", args=args)


def with_role(panel, key, **changed):
    return replace(
        panel, roles=tuple(replace(role, **changed) if role.key == key else role for role in panel.roles)
    )


def form_of(response):
    """What a browser would send from the editor on this page."""
    values = {}
    for name, value in html.fromstring(response.content.decode()).get_element_by_id("editor").form_values():
        values.setdefault(name, []).append(value.removeprefix("\n"))  # as a browser reads a textarea
    return values


def text_of(response):
    return " ".join(html.fromstring(response.content.decode()).text_content().split())

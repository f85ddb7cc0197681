from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from courses.access import Rank, rank_of
from courses.models import Course

register = template.Library()


@register.inclusion_tag("partials/course_tabs.html", takes_context=True)
def course_tabs(context: template.RequestContext, course: Course) -> dict[str, Any]:
    request = context["request"]
    rank = rank_of(request.user, course.pk)
    ranks = {"assists": rank >= Rank.ASSISTANT, "teaches": rank >= Rank.INSTRUCTOR}
    return {"request": request, "course": course, **ranks}


@register.simple_tag(takes_context=True)
def tab(context: template.Context, url_name: str, label: str) -> str:
    """A link to a page whose address takes the course's id."""
    url = reverse(url_name, args=[context["course"].pk])
    address = url + (in_section(context) if url_name.startswith("class-") else "")
    if url == context["request"].path:
        return format_html('<a href="{}" aria-current="page">{}</a>', address, label)
    return format_html('<a href="{}">{}</a>', address, label)


@register.simple_tag(takes_context=True)
def in_section(context: template.Context) -> str:
    """The end of a link that keeps to the section in view."""
    cohort = context.get("cohort")
    return f"?{urlencode(cohort.query)}" if cohort and cohort.query else ""

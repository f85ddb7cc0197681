from typing import Any

from django import template

from courses.access import Rank, holds
from documents.models import ReadingVersion
from margins.posting import LONGEST_POST, audiences_for

register = template.Library()


@register.inclusion_tag("margins/tools.html", takes_context=True)
def margin_tools(
    context: template.RequestContext, version: ReadingVersion, has_panel: bool = False
) -> dict[str, Any]:
    """For any page that shows a reading's text."""
    user, reading = context["request"].user, version.reading
    return {
        "version": version,
        "course": reading.course,
        "has_panel": has_panel,
        "is_staff": holds(user, reading.course_id, Rank.ASSISTANT) and not reading.private_to_id,
        "audiences": audiences_for(user, reading),
        "longest": LONGEST_POST,
    }

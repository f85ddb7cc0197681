from django import template

from inference.purposes import Status, built_in_source, built_in_status

register = template.Library()


@register.simple_tag
def built_in_model() -> Status | None:
    """None if the site has turned it off."""
    return built_in_status() if built_in_source() else None

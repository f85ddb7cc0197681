from django import template
from django.utils.translation import gettext

from assessment.models import Answer, Attempt
from assessment.queries import misses_of
from dialogue import choices, markup, queries
from dialogue.labels import INTENT_LABELS, IntentLabel

register = template.Library()

register.filter("markdown", markup.to_html)
register.filter("may_discuss", choices.may_discuss)


@register.filter
def intent_noun(intent: str) -> str:
    return str(INTENT_LABELS[intent].noun)


@register.filter
def other_intents(intent: str) -> list[tuple[str, IntentLabel]]:
    return [(key, label) for key, label in INTENT_LABELS.items() if key != intent]


@register.filter
def misses_by_reading(attempt: Attempt) -> list[list[Answer]]:
    return queries.misses_by_reading(misses_of(attempt))


@register.filter
def translated(message: str) -> str:
    """For a message that was stored untranslated."""
    return gettext(message)

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext

from assessment.models import Answer, Attempt
from assessment.queries import misses_of
from dialogue.pages import markup
from dialogue.sessions import choices, queries
from dialogue.sessions.labels import INTENT_LABELS, IntentLabel
from dialogue.voices.speech import Part

PARTS_KEPT = 4096

register = template.Library()

register.filter("markdown", markup.to_html)
register.filter("may_discuss", choices.may_discuss)
register.filter("summed_up", queries.summed_up)


@register.filter
def part_html(part: Part) -> str:
    return _rendered(part, get_language())


@lru_cache(maxsize=PARTS_KEPT)
def _rendered(part: Part, language: str) -> str:
    """Each frame of a turn repeats its earlier parts, and a class hears the same ones."""
    return render_to_string("dialogue/entries/part.html", {"part": part})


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

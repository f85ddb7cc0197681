from typing import Any

from django import template
from django.utils.translation import gettext as _

from courses.sections import Cohort
from progress.charts import Datum, percent
from progress.teaching import roster
from progress.teaching.items import Item
from progress.teaching.statistics import FEWEST_TO_COMPARE, GroupComparison

MINUTE, HOUR = 60, 3600

register = template.Library()


@register.filter
def time_spent(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / MINUTE), HOUR // MINUTE)
    figures = {"hours": hours, "minutes": minutes}
    return (_("%(hours)d h %(minutes)d min") if hours else _("%(minutes)d min")) % figures


@register.inclusion_tag("progress/class/simulated.html")
def simulated_notice(course_id: int) -> dict[str, int]:
    return {"simulated": Cohort(course_id).students.filter(roster.SIMULATED).count()}


@register.inclusion_tag("progress/class/comparison.html")
def comparison(compared: GroupComparison, caption: str, first: str, second: str) -> dict[str, Any]:
    """Each group's mean and interval, drawn on one scale."""
    samples = (compared.first, compared.second)
    ends = [
        end for sample in samples if sample.interval for end in (sample.interval.low, sample.interval.high)
    ]
    lowest = min(ends, default=0)
    span = max(ends, default=0) - lowest or 1
    rows = []
    for label, sample in zip((first, second), samples, strict=True):
        marks = vars(sample.interval) if sample.interval else {}
        rows.append((label, sample, {name: percent((at - lowest) / span) for name, at in marks.items()}))
    return {
        "compared": compared,
        "caption": caption,
        "rows": rows,
        "second": second,
        "fewest": FEWEST_TO_COMPARE,
    }


@register.filter
def option_bars(item: Item) -> list[Datum]:
    return [
        Datum(option.text, option.share, flag=_("Key") if option.is_key else "") for option in item.options
    ]

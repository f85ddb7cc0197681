"""What the page of an attempt sends, whether it is submitted or saves as it goes."""

import re

from django.http import QueryDict

from assessment.models.attempts import TAB_LENGTH
from assessment.services.answering import Entry, Step

FIELD = re.compile(r"(?:choice|text|seen)([0-9]{1,18})")
NUMBER = re.compile(r"[0-9]{1,9}")


def entries_in(data: QueryDict) -> dict[int, Entry]:
    ids = {match[1] for name in data if (match := FIELD.fullmatch(name))}
    return {
        int(pk): Entry(data.get(f"choice{pk}", ""), data.get(f"text{pk}", ""), _seen(data, pk)) for pk in ids
    }


def _seen(data: QueryDict, pk: str) -> int:
    return int(match[0]) if (match := NUMBER.fullmatch(data.get(f"seen{pk}", ""))) else 0


def tab_in(data: QueryDict) -> str:
    return "".join(filter(str.isalnum, data.get("tab", "")))[:TAB_LENGTH]


def step_in(data: QueryDict) -> Step:
    return next((step for step in Step if step == data.get("step")), Step.STAY)

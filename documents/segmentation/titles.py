"""Name the units that no heading names."""

from dataclasses import replace
from textwrap import shorten

from documents.segmentation.drafts import Draft

MAX_TITLE_LENGTH = 60


def with_titles(drafts: list[Draft]) -> list[Draft]:
    return [draft if draft.title else replace(draft, title=_title(draft)) for draft in drafts]


def _title(draft: Draft) -> str:
    return ": ".join([*draft.heading_path[-1:], shorten(draft.text, MAX_TITLE_LENGTH, placeholder="…")])

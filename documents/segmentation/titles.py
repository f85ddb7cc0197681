"""Name the units that no heading opens, by the terms that set them apart from the rest of the reading."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

import numpy as np

from documents.rhetoric.lexicon import lexicon_for
from documents.rhetoric.terms import Vocabulary
from documents.segmentation.drafts import Draft
from documents.segmentation.units import Measures, unit_text
from documents.text import PROSE

TERMS_IN_A_TITLE = 2
OPENING_LENGTH = 50
UNMEASURED = Measures(np.zeros((0, 0), dtype=np.float32), 1.0, "", ())


def with_titles(drafts: list[Draft], language: str) -> list[Draft]:
    """A unit that continues a section keeps its heading: "Memory (working set, page faults)"."""
    if all(draft.title or draft.skipped for draft in drafts):
        return drafts
    units = [unit_text("", position, draft, UNMEASURED) for position, draft in enumerate(drafts)]
    vocabulary = Vocabulary(units, lexicon_for(language), defined=())
    titled = []
    for draft, unit in zip(drafts, units, strict=True):
        if draft.title or draft.skipped:
            titled.append(draft)
            continue
        heading = draft.heading_path[-1] if draft.heading_path else ""
        in_heading = set(vocabulary.key(heading))
        terms = [term for term in vocabulary.key_terms(unit) if not in_heading >= set(vocabulary.key(term))]
        topic = ", ".join(terms[:TERMS_IN_A_TITLE])
        if heading and not topic:
            # A table or a listing has no terms, and its first words would name it badly.
            topic = str(1 + sum(other.heading_path == draft.heading_path for other in titled))
        topic = topic or _opening(next((each.text for each in draft.body if each.kind in PROSE), draft.text))
        titled.append(replace(draft, title=under_heading(draft.heading_path, topic), provisional=True))
    return titled


def under_heading(heading_path: Sequence[str], topic: str) -> str:
    if heading_path:
        return f"{heading_path[-1]} ({topic})"
    return topic[0].upper() + topic[1:]


def _opening(text: str) -> str:
    words = shorten(text[: 2 * OPENING_LENGTH], OPENING_LENGTH, placeholder="…")
    return text[:OPENING_LENGTH].strip() + "…" if words == "…" else words

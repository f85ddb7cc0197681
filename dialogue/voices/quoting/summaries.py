"""Replies to a request for a summary: of the unit, of a subject, or of the reading."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dialogue.voices.quoting.deal import MIN_QUALITY, MIN_SUMMARY, SUMMARIZE, free, summary_of
from dialogue.voices.quoting.draft import Draft
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.rhetoric import Passage, gist, most_central
from documents.text import UnitText

OVERVIEW_LINES = 4
CONCLUSION_BONUS = 0.1
UNITS_READ_PER_LINE = 3


def sum_up_unit(draft: Draft, request: Request) -> None:
    position = draft.brief.unit.position
    passages = draft.rhetoric.passages(position)
    lines = summary_of(passages, replace(draft.brief.role, move=SUMMARIZE), frozenset())
    was_summarised = any(
        len(said.cited) >= MIN_SUMMARY and len(free(lines, set(said.cited))) * 2 <= len(lines)
        for said in draft.brief.history
    )
    best = lines[0]
    if not was_summarised and not request.answered_before:
        terms = draft.listing(draft.rhetoric.key_terms(position)[:2])
        draft.say("summarize.open", title=draft.title(position), terms=terms)
        draft.quote(*sorted(lines, key=draft.rhetoric.order))
    elif not any(set(said.cited) == best.ids for said in draft.brief.history):
        draft.say("summary.shorter")
        draft.quote(best)
    elif unheard := [passage for passage in free(passages, request.heard) if passage.quality >= MIN_QUALITY]:
        draft.say("summary.more")
        draft.quote(*sorted(most_central(unheard, MIN_SUMMARY), key=draft.rhetoric.order))
    else:
        draft.say("summary.spent")
        draft.quote(best)


def sum_up_subject(draft: Draft, request: Request, passages: list[Passage]) -> None:
    pool = [*passages, *related_to(draft.rhetoric, passages[0])[:MIN_SUMMARY]]
    unsaid = free(pool, request.answered_before)
    if not unsaid:
        draft.say("summary.spent")
        draft.quote(passages[0])
        return
    draft.say("summary.about")
    draft.quote(*sorted(most_central(unsaid, MIN_SUMMARY), key=draft.rhetoric.order))


def sum_up_reading(draft: Draft, request: Request) -> None:
    """A line from each stretch of the reading, so that the summary has its shape."""
    reading = draft.brief.reading
    so_far = request.sounds_like("so_far")
    units = reading.units[: draft.brief.unit.position + 1] if so_far else reading.units
    if len(units) == 1 or not reading.title:
        sum_up_unit(draft, request)
        return
    lines = _overview(draft, units, request.answered_before)
    draft.say("summary.so_far" if so_far else "summary.whole", reading=reading.title)
    draft.quote(*lines, located=False)


def _overview(draft: Draft, units: Sequence[UnitText], said: set[str]) -> list[Passage]:
    rhetoric = draft.rhetoric
    theme = np.mean([rhetoric.centre(unit.position) for unit in units], axis=0)
    theme /= max(float(np.linalg.norm(theme)), 1e-6)

    def worth(passage: Passage) -> float:
        concludes = units[passage.sentence.unit].document_section == "conclusion"
        return gist(passage) * (float(passage.vector @ theme) + CONCLUSION_BONUS * concludes)

    lines = []
    for stretch in np.array_split(np.arange(len(units)), min(OVERVIEW_LINES, len(units))):
        typical = [position for position in rhetoric.units_like(theme) if position in stretch]
        passages = [p for position in typical[:UNITS_READ_PER_LINE] for p in rhetoric.passages(position)]
        lines.append(max(free(passages, said) or passages, key=worth))
    return lines

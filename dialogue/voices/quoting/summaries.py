"""Replies to a request for a summary: of the unit, of a subject, or of the reading."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from dialogue.voices.quoting.deal import MIN_QUALITY, MIN_SUMMARY, SUMMARIZE, free, summary_of
from dialogue.voices.quoting.draft import MAX_TITLE_WORDS, Draft, shortened
from dialogue.voices.quoting.moves import summary_subject
from dialogue.voices.quoting.related import related_to
from dialogue.voices.quoting.request import Request
from documents.retrieval import index_of
from documents.rhetoric import Passage, gist, most_central
from documents.text import UnitText
from inference.encoder import normalised

OVERVIEW_LINES = 4
LONG_READING_UNITS, TITLE_POOL, TITLE_LINES = 20, 12, 2
MIN_HEADINGS, MAX_HEADINGS = 3, 6
# An author's own overview is in the opening and the conclusion.
SECTION_BONUS = {"introduction": 0.1, "conclusion": 0.15}
UNITS_READ_PER_LINE = 3


def sum_up_unit(draft: Draft, request: Request) -> None:
    position = draft.brief.unit.position
    passages = draft.rhetoric.passages(position)
    lines = summary_of(passages, replace(draft.brief.role, move=SUMMARIZE), frozenset())
    summarisers = {role.name for role in draft.brief.panel.roles if role.move == SUMMARIZE}
    was_summarised = any(
        said.role in summarisers and said.unit == position and len(free(lines, set(said.cited))) < len(lines)
        for said in draft.brief.history
    )
    best = lines[0]
    if not was_summarised and not request.answered_before:
        draft.say("summarize.open", **summary_subject(draft))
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
    lines = [unsaid[0], *most_central(free(unsaid, unsaid[0].ids), MIN_SUMMARY - 1)]
    draft.quote(*sorted(lines, key=draft.rhetoric.order))


def sum_up_reading(draft: Draft, request: Request) -> None:
    reading = draft.brief.reading
    so_far = request.sounds_like("so_far")
    units = reading.units[: draft.brief.unit.position + 1] if so_far else reading.units
    if len(units) == 1 or not reading.title:
        sum_up_unit(draft, request)
        return
    headings = _main_headings(units)
    if len(units) >= LONG_READING_UNITS and headings:
        # Four scattered sentences say little about a book. Its headings, and lines on its title, say more.
        draft.say("summary.outline", reading=reading.title, titles=draft.listing(headings))
        draft.say("summary.framing")
        lines = _lines_on_title(draft, len(units), request.answered_before)
    else:
        draft.say("summary.so_far" if so_far else "summary.whole", reading=reading.title)
        lines = []
    draft.quote(*(lines or _line_from_each_stretch(draft, units, request.answered_before)), located=False)


def _lines_on_title(draft: Draft, units: int, said: set[str]) -> list[Passage]:
    found = index_of(draft.brief.reading).nearest(draft.brief.reading.title, TITLE_POOL)
    cosines = {sentence.id: cosine for sentence, cosine in found}
    passages = free(
        (draft.rhetoric.passage(sentence) for sentence, _ in found if sentence.unit < units), said
    )
    lines = most_central(passages, TITLE_LINES, lambda passage: gist(passage) * cosines[passage.sentence.id])
    return sorted(lines, key=draft.rhetoric.order)


def _main_headings(units: Sequence[UnitText]) -> list[str]:
    """The longest parts at the highest level of heading that divides the reading, in order."""
    for depth in range(max(len(unit.heading_path) for unit in units)):
        sizes = Counter(unit.heading_path[depth] for unit in units if len(unit.heading_path) > depth)
        if len(sizes) >= MIN_HEADINGS:
            longest = dict(sizes.most_common(MAX_HEADINGS))
            return [shortened(heading, MAX_TITLE_WORDS) for heading in sizes if heading in longest]
    return []


def _line_from_each_stretch(draft: Draft, units: Sequence[UnitText], said: set[str]) -> list[Passage]:
    """So that the summary has the reading's shape."""
    rhetoric = draft.rhetoric
    theme = normalised(np.mean([rhetoric.centre(unit.position) for unit in units], axis=0))

    def worth(passage: Passage) -> float:
        bonus = SECTION_BONUS.get(units[passage.sentence.unit].document_section, 0)
        return gist(passage) * (float(passage.vector @ theme) + bonus)

    lines = []
    for stretch in np.array_split(np.arange(len(units)), min(OVERVIEW_LINES, len(units))):
        typical = [position for position in rhetoric.units_like(theme) if position in stretch]
        passages = [p for position in typical[:UNITS_READ_PER_LINE] for p in rhetoric.passages(position)]
        lines.append(max(free(passages, said) or passages, key=worth))
    return lines

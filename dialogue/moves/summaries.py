"""Sum up the unit in view, or the reading."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from dialogue.evidence.shares import MIN_QUALITY, MIN_SUMMARY, free, summary_of
from dialogue.moves.move import MoveKind, Phrase
from dialogue.moves.record import Record
from dialogue.moves.sketch import TITLE_WORDS, Sketch
from dialogue.moves.turns import summary_subject
from documents.rhetoric import Excerpt, Rhetoric, gist, most_central
from documents.text import UnitText, shortened
from inference.encoder import normalised

OVERVIEW_LINES = 4
LONG_READING_UNITS = 20
MIN_HEADINGS, MAX_HEADINGS = 3, 6
# An author's own overview is in the opening and the conclusion.
SECTION_BONUS = {"introduction": 0.1, "conclusion": 0.15}
UNITS_READ_PER_LINE = 3


def sum_up_unit(sketch: Sketch) -> None:
    passages, history = sketch.rhetoric.passages(sketch.unit), sketch.scene.history
    lines = summary_of(passages)
    times = sum(said.move == MoveKind.SUMMARIZE and said.unit == sketch.unit for said in history)
    unheard = [each for each in free(passages, sketch.scene.heard) if each.quality >= MIN_QUALITY]
    sketch.does(MoveKind.SUMMARIZE, "shorter" if times == 1 else "summarize")
    if not times:
        sketch.show(
            Phrase("summarize.open", summary_subject(sketch)), *sorted(lines, key=sketch.rhetoric.order)
        )
    elif times > 1 and unheard:
        sketch.show("summary.more", *sorted(most_central(unheard, MIN_SUMMARY), key=sketch.rhetoric.order))
    else:
        sketch.show("summary.shorter" if times == 1 else "summary.spent", lines[0])


def sum_up_reading(sketch: Sketch, record: Record) -> None:
    """Of all that the session is about; or, from the middle of a long one, of what has been read."""
    reading = sketch.scene.reading
    is_long = len(record.units) >= LONG_READING_UNITS
    so_far = is_long and len(record.walked) >= OVERVIEW_LINES
    units = [reading.units[position] for position in (record.walked if so_far else record.units)]
    if len(units) <= 1:
        sum_up_unit(sketch)
        return
    sketch.does(MoveKind.SUMMARIZE, "overview", title=reading.title)
    if is_long and not so_far and (headings := _main_headings(units)):
        # Four scattered sentences say little about a book. Its headings say more.
        sketch.begin("summary.outline", reading=reading.title, titles=headings)
    key = "summary.so_far" if so_far else "summary.whole"
    sketch.show(key, *_line_from_each_stretch(sketch.rhetoric, units), located=False, reading=reading.title)


def _main_headings(units: Sequence[UnitText]) -> tuple[str, ...]:
    """The longest parts at the highest level of heading that divides the reading, in order."""
    for depth in range(max(len(unit.heading_path) for unit in units)):
        sizes = Counter(unit.heading_path[depth] for unit in units if len(unit.heading_path) > depth)
        if len(sizes) >= MIN_HEADINGS:
            longest = dict(sizes.most_common(MAX_HEADINGS))
            return tuple(shortened(heading, TITLE_WORDS) for heading in sizes if heading in longest)
    return ()


def _line_from_each_stretch(rhetoric: Rhetoric, units: Sequence[UnitText]) -> list[Excerpt]:
    """So that the summary has the reading's shape."""
    positions = [unit.position for unit in units]
    theme = normalised(np.mean([rhetoric.centre(position) for position in positions], axis=0))

    def worth(passage: Excerpt) -> float:
        bonus = SECTION_BONUS.get(rhetoric.units[passage.sentence.unit].document_section, 0)
        return gist(passage) * (float(passage.vector @ theme) + bonus)

    lines = []
    for stretch in np.array_split(positions, min(OVERVIEW_LINES, len(units))):
        typical = [position for position in rhetoric.units_like(theme) if position in stretch]
        lines.append(
            max((p for unit in typical[:UNITS_READ_PER_LINE] for p in rhetoric.passages(unit)), key=worth)
        )
    return lines

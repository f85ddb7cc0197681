"""A column's lines cut into passages, by type, spacing, indents and short lines."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from documents.parsers.pdf import patterns
from documents.parsers.pdf.layout import Line, LineGroup, Style, commonest_style, same_size
from documents.parsers.pdf.patterns import ends_sentence, is_item, starts_lower

# All in ems.
INDENT = 0.6
USUAL_PITCH = 1.25
MAX_PITCH = 2.7  # double spacing
PARAGRAPH_GAP = 0.22  # beyond the usual pitch
WIDE_GAP = 0.75
SLACK = 1.5  # ragged text is not always filled to the last word that fits
BLANK_LINE = 2.9

NEIGHBOURS = 4  # lines on either side that show where the margin is
MIN_PITCH_SAMPLES = 3
OVERFULL = 0.15  # of a line
TITLE_SIZE = 1.12
SHORT_TITLE = 0.8  # of the measure


@dataclass(frozen=True)
class Setting:
    """How a document sets its text."""

    body: Style
    pitches: dict[float, float]  # the usual distance between baselines, by type size
    slides: bool

    def pitch(self, size: float) -> float:
        return self.pitches.get(size, USUAL_PITCH * size)

    def is_code(self, line: Line) -> bool:
        if not line.style.font.mono or self.body.font.mono:
            return False
        other = sum(len(span.text) for span in line.spans if not span.style.font.mono)
        return other <= 2 and not line.text.startswith(("http", "www."))


def usual_pitches(columns: list[list[Line]]) -> dict[float, float]:
    steps: dict[float, Counter[float]] = defaultdict(Counter)
    for column in columns:
        for before, line in pairwise(column):
            step = line.baseline - before.baseline
            wraps = line.size == before.size and not ends_sentence(before.text)
            wraps = wraps and line.text[0].isalpha() and not line.text[0].isupper()
            if wraps and 0.8 * line.size < step < MAX_PITCH * line.size:
                steps[line.size][round(step * 2) / 2] += 1
    return {
        size: seen.most_common(1)[0][0] for size, seen in steps.items() if seen.total() >= MIN_PITCH_SAMPLES
    }


def split_passages(column: list[Line], setting: Setting) -> list[LineGroup]:
    groups = [[column[0]]]
    for index, line in enumerate(column[1:], 1):
        if _starts_passage(
            groups[-1], line, column[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS], setting
        ):
            groups.append([line])
        else:
            groups[-1].append(line)
    return [LineGroup(lines, commonest_style(lines)) for lines in groups]


def right_margin(lines: list[Line]) -> float:
    """Where full lines end. One line may stick out, as a long address does."""
    *others, longest = sorted(lines, key=lambda line: line.box.right)
    if others and longest.box.right - others[-1].box.right < OVERFULL * longest.box.width:
        return others[-1].box.right
    return longest.box.right


def falls_short(before: Line, line: Line, margin: float) -> bool:
    """Whether the next line's first word would have fitted on this one."""
    word = line.text.partition(" ")[0]
    needed = line.box.width * len(word) / len(line.text) if word.isascii() or word != line.text else 0
    return margin - before.box.right > needed + SLACK * before.size


def _starts_passage(group: list[Line], line: Line, near: list[Line], setting: Setting) -> bool:
    before = group[-1]
    step = line.baseline - before.baseline
    if line.table or before.table or line.panel != before.panel:
        return True
    if _plainly_runs_on(before, line, setting):
        return False
    margin = right_margin([other for other in near if other is before or _shares_measure(other, before)])
    finished = ends_sentence(before.text)
    extra = (step - setting.pitch(max(line.size, before.size))) / max(line.size, before.size)
    runs_on = not finished and not falls_short(before, line, margin)
    if setting.is_code(line) or setting.is_code(before):
        if setting.is_code(line) and setting.is_code(group[0]):
            return not 0 <= step < BLANK_LINE * line.size
        # A long name or address may fill a whole line of a sentence.
        return (
            setting.is_code(group[0]) or not runs_on or extra > PARAGRAPH_GAP or _shift(before, line) > INDENT
        )
    if line.style.font.math and before.style.font.math and abs(step) < 2 * line.size:
        return is_item(line.text)
    apart = line.box.left > before.box.right or line.box.right < before.box.left
    if extra > WIDE_GAP or step < -line.size / 2 or (apart and step > line.size / 2):
        return True
    if not same_size(line.size, before.size):
        return not (
            runs_on and starts_lower(line.text) and extra < PARAGRAPH_GAP and _shares_type(before, line)
        )
    if _opens_item(group, line, runs_on) or patterns.has_leader(before.text):
        return True
    title = line.size > TITLE_SIZE * setting.body.size and line.style == before.style
    if title and len(group) < NEIGHBOURS and not before.text.endswith(".") and extra < 2 * PARAGRAPH_GAP:
        return bool(patterns.SECTION_NUMBER.match(line.text) and "." in line.text[:4])
    if _changes_type(group, line, margin, setting):
        return True
    is_caseless = line.text[0].isalpha() and not line.text[0].isupper()
    if runs_on and (
        starts_lower(line.text) or (is_caseless and not is_item(line.text)) or extra < PARAGRAPH_GAP
    ):
        return _leaves_hanging_indent(group, line) and not starts_lower(line.text)
    if extra > PARAGRAPH_GAP:
        return True
    if falls_short(before, line, margin):
        if not finished and patterns.FIGURE_LABEL.match(group[0].text):
            return False
        if len(group) > 1 and _shift(group[0], line) > INDENT > abs(_shift(before, line)) and not finished:
            return False
        return finished or not (starts_lower(line.text) or _continues_title(group, line))
    return _is_indented(group, line) or _leaves_hanging_indent(group, line)


def _plainly_runs_on(before: Line, line: Line, setting: Setting) -> bool:
    """The common case, which needs none of the other tests: a sentence goes on in the line below."""
    if line.style != before.style or line.style.font.mono or not starts_lower(line.text):
        return False
    at_pitch = abs(line.baseline - before.baseline - setting.pitch(line.size)) < PARAGRAPH_GAP * line.size
    aligned = abs(_shift(before, line)) < INDENT and before.box.right > line.box.right - line.size
    return at_pitch and aligned and not patterns.BULLET.match(line.text)


def _shares_measure(other: Line, line: Line) -> bool:
    return other.panel == line.panel and other.box.left < line.box.right and not other.table


def _shares_type(before: Line, line: Line) -> bool:
    return not {span.style for span in before.spans}.isdisjoint(span.style for span in line.spans)


def _shift(before: Line, line: Line) -> float:
    return (line.box.left - before.box.left) / line.size


def _opens_item(group: list[Line], line: Line, runs_on: bool) -> bool:
    if line.marked and line.text[0].isdigit() and (group[0].marked or not runs_on):
        return True
    if not is_item(line.text):
        return False
    in_list = is_item(group[0].text) and _shift(group[0], line) < INDENT
    return line.text[0] in patterns.BULLETS or not runs_on or in_list


def _changes_type(group: list[Line], line: Line, margin: float, setting: Setting) -> bool:
    """A heading at the size of the text differs from it only in font or colour."""
    before = group[-1]
    if (
        before.style == line.style
        or starts_lower(line.text)
        or line.style.font.math
        or before.style.font.math
    ):
        return False
    short = before.box.width < SHORT_TITLE * (margin - before.box.left)
    all_alike = all(span.style != line.style for other in group[-2:] for span in other.spans)
    if all_alike and before.style != setting.body and len(group) <= NEIGHBOURS:
        return short or before.style.font.bold or falls_short(before, line, margin)
    return ends_sentence(before.text) and line.style.font.bold and not _shares_type(before, line)


def _continues_title(group: list[Line], line: Line) -> bool:
    style = line.style
    return style.font.bold and len(group) < NEIGHBOURS and all(other.style == style for other in group)


def _is_indented(group: list[Line], line: Line) -> bool:
    # The second line of a list item or a reference hangs, and starts nothing.
    return _shift(group[-1], line) > INDENT and (len(group) > 1 or not _may_hang(group[0]))


def _may_hang(first: Line) -> bool:
    return is_item(first.text) or first.marked or first.spans[0].style.font.bold or len(first.cells) > 1


def _leaves_hanging_indent(group: list[Line], line: Line) -> bool:
    return len(group) > 1 and _shift(group[-1], line) < -INDENT and _shift(group[0], group[1]) > -INDENT

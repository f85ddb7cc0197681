"""Reading order: down each column, and from column to column."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from documents.parsers.pdf.layout import Line, Span, enclosing
from documents.parsers.pdf.lines import make_line, split_cells

# All in ems.
COLUMN_WIDTH = 7.5
PROSE_WIDTH = 11
RUN_GAP = 3.0
GUTTER_INSET = 0.3

MIN_LINES = 2
MAX_GUTTERS = 6  # tried in one area, the likeliest first
MAX_DEPTH = 8
MIN_SHARED_ROWS = 5  # lines that must start or break at one spot before it is taken for the edge of a column


def columns_in_order(lines: list[Line]) -> list[list[Line]]:
    return [column for column in _order(_split_across_gutters(lines), 0) if column]


def _split_across_gutters(lines: list[Line]) -> list[Line]:
    """A file that is drawn row by row gives lines that run through every column."""
    cut = {line: split_cells(line) for line in lines if len(line.cells) > 1 and not line.table}
    gutters = _column_edges(lines, cut) if cut else []
    if not gutters:
        return lines
    split: list[Line] = []
    for line in lines:
        first, *cells = cut.get(line) or [line.spans]
        parts = [list(first)]
        for cell in cells:
            earliest = max(parts[-1][-1].right, parts[-1][0].left + COLUMN_WIDTH * line.size)
            if any(earliest < x < cell[0].left + 2 for x in gutters):
                parts.append([])
            parts[-1] += cell
        split += [make_line(part, line.page) for part in parts] if len(parts) > 1 else [line]
    return [line for line in split if line.text]


def _column_edges(lines: list[Line], cut: dict[Line, list[list[Span]]]) -> list[int]:
    """Where many lines of prose start, alone or after a gap, well to the right of the margin."""
    margin = min(line.box.left for line in lines)
    starts = Counter(
        round(line.box.left)
        for line in lines
        if min(line.box.width, line.box.left - margin) > PROSE_WIDTH * line.size
    )
    for line, cells in cut.items():
        for before, after in pairwise(cells):
            widths = before[-1].right - before[0].left, after[-1].right - after[0].left
            if min(widths) > PROSE_WIDTH * line.size and not (line.style.font.mono or line.style.font.math):
                starts[round(after[0].left)] += 1
    return [x for x in starts if starts[x - 1] + starts[x] + starts[x + 1] >= MIN_SHARED_ROWS]


def _order(lines: list[Line], depth: int) -> Iterator[list[Line]]:
    choices = [_slabs(lines, x) for x in _gutters(lines)] if depth < MAX_DEPTH else []
    best = max(choices, key=lambda slabs: sum(len(left) + len(right) for left, right in slabs), default=[])
    if not best:
        yield _downward(lines)
        return
    taken = {line for left, right in best for line in left + right}
    tops = [min(line.box.top for line in left + right) for left, right in best]
    between: list[list[Line]] = [[] for _ in range(len(best) + 1)]
    for line in lines:
        if line not in taken:
            between[bisect_right(tops, line.box.top)].append(line)
    for above, (left, right) in zip(between, [*best, ([], [])], strict=True):
        for part in (above, left, right):
            yield from _order(part, depth + 1)


def _gutters(lines: list[Line]) -> list[float]:
    """Places just left of where a column may start."""
    wide = [line for line in lines if line.box.width > COLUMN_WIDTH * line.size]
    if not wide:
        return []
    first_end = min(line.box.right for line in wide)
    starts = Counter(
        round(line.box.left - GUTTER_INSET * line.size) for line in wide if line.box.left > first_end
    )
    return [x for x, _ in starts.most_common(MAX_GUTTERS)]


def _slabs(lines: list[Line], x: float) -> list[tuple[list[Line], list[Line]]]:
    """From the top down, each stretch that has a column on either side of x and no line across it."""
    crossing = sorted((line for line in lines if line.box.left < x < line.box.right), key=_middle)
    levels = [_middle(line) for line in crossing]
    stretches: dict[int, list[Line]] = {}
    for line in lines:
        if not line.box.left < x < line.box.right:
            stretches.setdefault(bisect_right(levels, _middle(line)), []).append(line)
    slabs = []
    for index, stretch in sorted(stretches.items()):
        left, right = (
            [line for line in stretch if line.box.left < x],
            [line for line in stretch if line.box.left >= x],
        )
        if _is_column(left) and _is_column(right) and _side_by_side(left, right):
            slabs.append((_without_ends(left, right, crossing[index : index + 1]), right))
    return slabs


def _middle(line: Line) -> float:
    return (line.box.top + line.box.bottom) / 2


def _is_column(lines: list[Line]) -> bool:
    wide = [line for line in lines if line.box.width > COLUMN_WIDTH * line.size and not line.style.font.math]
    return len(wide) >= MIN_LINES or any(line.table for line in wide)


def _side_by_side(left: list[Line], right: list[Line]) -> bool:
    first, second = enclosing(line.box for line in left), enclosing(line.box for line in right)
    return first.top < second.bottom and second.top < first.bottom


def _without_ends(left: list[Line], right: list[Line], following: list[Line]) -> list[Line]:
    """A short heading below both columns belongs to the full-width text after it."""
    last = max(left, key=_middle)
    floor = max(line.box.bottom for line in left + right if line is not last)
    if following and last.box.top - floor > max(following[0].box.top - last.box.bottom, last.size / 2):
        return [line for line in left if line is not last]
    return left


def _downward(lines: list[Line]) -> list[Line]:
    """Lines that the file draws one below another stay together, so a note in the margin stays whole."""
    runs: list[list[Line]] = []
    for line in lines:
        if runs and _follows(runs[-1][-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    runs.sort(key=lambda run: (round(_middle(run[0]) / 2), run[0].box.left))
    return [line for run in runs for line in run]


def _follows(before: Line, line: Line) -> bool:
    reach = RUN_GAP * line.size
    if any(span.style.font.math for span in (line.spans[0], line.spans[-1], before.spans[-1])):
        return abs(line.baseline - before.baseline) < reach
    if min(line.box.width, before.box.width) < reach and abs(line.baseline - before.baseline) < reach / 2:
        return True
    return -line.size < line.box.top - before.box.bottom < line.size

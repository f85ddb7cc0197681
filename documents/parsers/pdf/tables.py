"""Ruled tables. Each becomes one line of its sheet, so that it keeps its place in the reading order."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from documents.parsers.pdf.drawings import RULE_THICKNESS
from documents.parsers.pdf.layout import (
    SPAN_GAP,
    Box,
    Line,
    Sheet,
    Span,
    commonest_style,
    enclosing,
    same_size,
)
from documents.parsers.pdf.lines import make_line, split_cells
from documents.parsers.pdf.patterns import FIGURE_LABEL, TABLE_LABEL
from documents.parsers.pdf.spelling import LINE_BREAK

MAX_RULES = 3000  # crossing every rule with every other takes time
MAX_CROSSINGS = 4000
MIN_WIDTH = 80
SNAP = 3  # points within which rules meet
MIN_FILLED = 0.3  # of the cells of a grid; an emptier one is a chart
GUTTER = 0.6  # ems
CROSSING_SHARE = 0.12  # of a table's rows may span a gutter, as its headings do
PROSE_WIDTH = 14  # ems; two columns this wide and full are text, and no table
FULL = 0.9
HEADER_LINES = 3
TITLE_SIZE = 1.5  # times the size of the cells
CAPTION_REACH = 45  # points
LEADING = 1.4  # ems; lines further apart are not one text

Rows = list[list[str]]


def gather_tables(sheet: Sheet) -> None:
    joined = _join_rules([rule for rule in sheet.drawings.rules if rule.width > rule.height])
    across = [rule for rule in joined if rule.width >= MIN_WIDTH]
    if len(across) < 2:
        return
    for cells in _grids(sheet, across, joined):
        lines = _without_title(_inside(sheet, enclosing(cells)))
        if any(FIGURE_LABEL.match(line.text) for line in lines):
            continue
        xs = sorted({cell.left for cell in cells})
        rows = _fill(lines, xs, {cell.top for cell in cells}, cells)
        filled = sum(bool(cell) for row in rows for cell in row)
        if len(rows) > 1 and filled > max(len(rows), MIN_FILLED * len(rows) * len(xs)):
            _replace(sheet, lines, rows)
    for box in _ruled_bands(sheet, across):
        lines = _inside(sheet, box)
        if len(xs := _columns(lines)) > 1:
            _replace(sheet, lines, _fill(lines, xs, [rule.top for rule in across if box.holds(rule, SNAP)]))


def table_text(rows: Rows) -> str:
    used = [column for column in range(len(rows[0])) if any(row[column] for row in rows)]
    return "\n".join(" | ".join(row[column] for column in used).strip() for row in rows)


def _inside(sheet: Sheet, box: Box) -> list[Line]:
    return [line for line in sheet.lines if box.holds(line.box, line.size / 2) and not line.table]


def _without_title(lines: list[Line]) -> list[Line]:
    limit = TITLE_SIZE * commonest_style(lines).size if lines else 0
    return [line for line in lines if line.size < limit]


def _replace(sheet: Sheet, lines: list[Line], rows: Rows) -> None:
    box, text = enclosing(line.box for line in lines), table_text(rows)
    table = Line(
        lines[0].spans, [text], text, box, box.bottom, commonest_style(lines), page=sheet.page, table=True
    )
    gone = set(lines[1:])
    sheet.lines = [table if line is lines[0] else line for line in sheet.lines if line not in gone]


def _join_rules(pieces: list[Box]) -> list[Box]:
    """Horizontal rules from the top down. Many programs draw them a cell at a time."""
    rules: list[Box] = []
    for piece in sorted(pieces, key=lambda piece: (round(piece.top), piece.left)):
        if rules and rules[-1].touches(piece, SNAP):
            rules[-1] = enclosing([rules[-1], piece])
        else:
            rules.append(piece)
    return [rule for rule in rules if rule.height <= 2 * RULE_THICKNESS]


def _grids(sheet: Sheet, across: list[Box], joined: list[Box]) -> Iterator[list[Box]]:
    """The cells of each grid. Long rules make one, but a rule beside a merged cell may be short."""
    down = [rule for rule in sheet.drawings.rules if rule.height > rule.width]
    places = len({round(post.left) for post in down})
    if len(down) > MAX_RULES or len(across) * places > MAX_CROSSINGS or not _has_inner_rule(across, down):
        return
    from pdfplumber import table  # slow to import, and most readings have no grid

    level = joined if len(joined) * places <= MAX_CROSSINGS else across
    edges = [_edge(rule, "h") for rule in level] + [_edge(rule, "v") for rule in down]
    edges = table.merge_edges(edges, SNAP, SNAP, SNAP, SNAP)
    cells = table.intersections_to_cells(table.edges_to_intersections(edges, SNAP, SNAP))
    for found in table.cells_to_tables(cells):
        box = enclosing(Box(*cell) for cell in found)
        open_sided = any(rule.width > box.width + 4 * SNAP and rule.touches(box) for rule in across)
        if box.width >= MIN_WIDTH and not open_sided:
            yield [Box(*cell) for cell in found]


def _has_inner_rule(across: list[Box], down: list[Box]) -> bool:
    """Whether some vertical line meets the top, the bottom and an inner rule of what may be a table."""
    met: dict[int, set[Box]] = defaultdict(set)
    for post in down:
        inner = (rule for rule in across if rule.left + 2 * SNAP < post.left < rule.right - 2 * SNAP)
        met[round(post.left)].update(rule for rule in inner if rule.touches(post, SNAP))
    return any(len({round(rule.right) for rule in rules}) + 2 <= len(rules) for rules in met.values())


def _edge(rule: Box, orientation: str) -> dict[str, float | str]:
    x, y = (rule.left + rule.right) / 2, (rule.top + rule.bottom) / 2
    box = Box(rule.left, y, rule.right, y) if orientation == "h" else Box(x, rule.top, x, rule.bottom)
    sides = {"x0": box.left, "x1": box.right, "top": box.top, "bottom": box.bottom, "doctop": box.top}
    return {
        **sides,
        "width": box.width,
        "height": box.height,
        "orientation": orientation,
        "object_type": "line",
    }


def _ruled_bands(sheet: Sheet, across: list[Box]) -> Iterator[Box]:
    """Areas between rules of one length whose text stands in columns, as journals set their tables."""
    by_length: dict[tuple[int, int], list[Box]] = defaultdict(list)
    for rule in across:
        by_length[round(rule.left / (2 * SNAP)), round(rule.right / (2 * SNAP))].append(rule)
    for rules in sorted(by_length.values(), key=lambda rules: -rules[0].width):
        bands: list[Box] = []
        for upper, lower in pairwise(rules):
            band = enclosing([upper, lower])
            captioned = _is_captioned(bands[0] if bands else band, sheet)
            if _is_tabular(_inside(sheet, band), band, bool(bands), captioned):
                bands.append(band)
            elif bands:
                yield enclosing(bands)
                bands = []
        if bands:
            yield enclosing([*bands, *_open_end(sheet, bands[-1])])


def _open_end(sheet: Sheet, last: Box) -> list[Box]:
    """A table that goes on overleaf has no rule at its foot."""
    rest = Box(last.left, last.bottom, last.right, sheet.box.bottom)
    lines, above = _inside(sheet, rest), _inside(sheet, last)
    if not above or not all(same_size(line.size, above[-1].size) for line in lines):
        return []
    return (
        [rest]
        if len(_columns(lines)) == len(_columns(above)) and _is_tabular(lines, rest, False, False)
        else []
    )


def _is_captioned(band: Box, sheet: Sheet) -> bool:
    above = Box(band.left, band.top - CAPTION_REACH, band.right, band.top)
    return any(above.touches(line.box) and TABLE_LABEL.match(line.text) for line in sheet.lines)


def _is_tabular(lines: list[Line], band: Box, continuing: bool, captioned: bool) -> bool:
    if any(TABLE_LABEL.match(line.text) or FIGURE_LABEL.match(line.text) for line in lines):
        return False
    xs = _columns(lines)
    if len(xs) < 2:
        return (continuing and len(lines) <= 1) or (
            captioned and not continuing and 0 < len(lines) <= HEADER_LINES
        )
    if captioned:
        return True
    mono = sum(line.style.font.mono for line in lines) > FULL * len(lines)
    wide = [line for line in lines if len(line.cells) == 1 and line.box.width > PROSE_WIDTH * line.size]
    full = [line for line in wide if line.box.width > FULL * FULL * band.width / len(xs)]
    return not mono and 2 * len(full) < len(lines)


def _cells(lines: list[Line]) -> list[Line]:
    return [make_line(spans, line.page) for line in lines for spans in split_cells(line, SPAN_GAP)]


def _columns(lines: list[Line]) -> list[float]:
    """The left edges of columns, where white space runs down through nearly every row."""
    if not lines:
        return []
    cells = _cells(lines)
    allowed = int(CROSSING_SHARE * len({round(cell.baseline) for cell in cells}))
    size = commonest_style(lines).size
    steps = sorted([(cell.box.left, 1) for cell in cells] + [(cell.box.right, -1) for cell in cells])
    edges: list[float] = []
    depth, clear_from = 0, float("-inf")
    for x, step in steps:
        depth += step
        if step < 0 and depth == allowed:
            clear_from = x
        elif step > 0 and depth == allowed + 1 and x - clear_from > GUTTER * size:
            edges.append(max(x - size, (x + clear_from) / 2))
    return edges


def _fill(lines: list[Line], xs: list[float], tops: Iterable[float], cells: Iterable[Box] = ()) -> Rows:
    """The text of each row, cell by cell. A merged cell is repeated, unless it is alone in its row."""
    ys = sorted(tops)
    merged: dict[tuple[int, int], str] = {}
    taken: set[int] = set()
    for cell in cells:
        down = [band for band, y in enumerate(ys, 1) if cell.top <= y < cell.bottom]
        along = [column for column, x in enumerate(xs) if cell.left <= x < cell.right]
        if len(down) * len(along) > 1 and len(along) < len(xs) and (parts := _one_text(lines, cell)):
            merged |= dict.fromkeys(product(down, along), LINE_BREAK.join(part.text for part in parts))
            taken.update(id(span) for part in parts for span in part.spans)
    bands: dict[int, dict[int, list[Span]]] = defaultdict(lambda: defaultdict(list))
    for line in lines:
        for span in line.spans:
            if id(span) not in taken:
                level = round(line.baseline / (line.size / 2))
                bands[bisect_right(ys, _middle(line))][level].append(span)
    rows: Rows = []
    for band in sorted({*bands, *(band for band, _ in merged)}):
        printed = [_across(spans, xs) for _, spans in sorted(bands[band].items())]
        for row in _unwrap(printed) or [[""] * len(xs)]:
            rows.append([merged.get((band, column), text) for column, text in enumerate(row)])
    return [row for row in rows if any(row)]


def _one_text(lines: list[Line], cell: Box) -> list[Line]:
    """A cell's lines, or none if they stand apart, as where a table only leaves some of its rules out."""
    parts = [
        make_line(spans, line.page)
        for line in sorted(lines, key=_middle)
        if cell.top <= _middle(line) < cell.bottom
        and (spans := [span for span in line.spans if cell.left <= _start(span) < cell.right])
    ]
    follow = all(
        0 < lower.baseline - upper.baseline < LEADING * upper.size for upper, lower in pairwise(parts)
    )
    return parts if follow and all(len(part.cells) == 1 for part in parts) else []


def _middle(line: Line) -> float:
    return line.baseline - line.size / 3


def _start(span: Span) -> float:
    """A point well inside its first column."""
    return min(span.left + span.style.size, (span.left + span.right) / 2)


def _across(spans: list[Span], xs: list[float]) -> list[str]:
    columns: list[list[Span]] = [[] for _ in xs]
    for span in sorted(spans, key=lambda span: span.left):
        columns[max(bisect_right(xs, _start(span)) - 1, 0)].append(span)
    return [make_line(column, 0).text if column else "" for column in columns]


def _unwrap(printed: Rows) -> Rows:
    """Printed lines between two rules as rows. A line that only carries on cells above it joins them."""
    rows: Rows = []
    for cells in printed:
        fresh = [cell for cell in cells if cell and not cell[0].islower() and cell[0] != "("]
        wrapped = any(cell.endswith(("-", ",")) for cell in rows[-1][:1]) if rows else False
        lower = any(cell[:1].islower() for cell in cells[:1]) and rows and not rows[-1][0][:1].islower()
        if rows and (not cells[0] or wrapped or (lower and len(fresh) < len(cells) - 1)):
            rows[-1] = [LINE_BREAK.join(filter(None, pair)) for pair in zip(rows[-1], cells, strict=True)]
        else:
            rows.append(cells)
    return rows

"""What each passage of a page is: code, formula, table, caption, footnote, sidebar, list item, quotation."""

import math
from collections import Counter
from itertools import groupby, pairwise

from documents.parsers.document import BlockKind
from documents.parsers.pdf import patterns
from documents.parsers.pdf.drawings import MIN_PANEL
from documents.parsers.pdf.layout import RUNNING_TEXT, Box, Line, LineGroup, Sheet, enclosing, same_size
from documents.parsers.pdf.paragraphs import Setting
from documents.parsers.pdf.tables import SNAP

SMALL_PRINT = 0.945  # of the body size
MAX_DISPLAY_SIZE = 1.1  # times the body size; code or mathematics in larger type is part of a title
LONG_LINE = 15  # ems
FOOT = 0.5  # of the page's height; notes end below this
MAX_UNMARKED = 0.35  # of the height; more small print with no raised mark is a section of its own
NOTE_RULE_REACH = 2.2  # ems above the first note
MAX_PANEL_SHARE = 0.6  # of the page, or of its lines; a larger frame is the page's own
MAX_FRAME_RULES = 200
WORDY = 0.45  # of the characters of prose are in words of text type
MATH_SHARE = 0.12
FORMULA_WORDS = 4  # with more, a passage needs more mathematics to be a formula
QUOTE_INSET = 0.9  # ems
QUOTE_WORDS = 15
TABLE_ROWS = 3
MAX_ENTRY_NUMBER = 4  # digits
CONTENTS_SHARE = 0.5
CONTENTS_ENTRIES = 5
LISTING_LINES = 4
STATEMENT_SIGNS = frozenset("=←[(")
OPERATORS = frozenset("=<>≤≥≠≈∈⊆→⇒⇔∑∫")


def mark_panels(sheet: Sheet) -> None:
    drawn = sheet.drawings.panels + _frames(sheet.drawings.rules[:MAX_FRAME_RULES])
    panels = [panel for panel in drawn if panel.area < MAX_PANEL_SHARE * sheet.box.area]
    for panel in sorted(panels, key=lambda panel: panel.area):
        lines = [line for line in sheet.lines if panel.holds(line.box)]
        # A shape that cuts through lines is not seen as it is drawn: most of it is clipped away.
        cut = any(_is_cut(line, panel) for line in sheet.lines)
        if 1 < len(lines) < len(sheet.lines) and not cut:
            for line in lines:
                line.panel = panel


def _is_cut(line: Line, panel: Box) -> bool:
    return panel.touches(line.box, -line.size / 4) and not panel.holds(line.box, line.size)


def _frames(rules: list[Box]) -> list[Box]:
    """TeX and Word draw a frame as four rules."""
    posts = [rule for rule in rules if rule.height > max(rule.width, MIN_PANEL[1])]
    beams = [rule for rule in rules if rule.width > max(rule.height, MIN_PANEL[0])]
    frames = []
    for beam in beams:
        hanging = [post for post in posts if abs(post.top - beam.top) < SNAP and post.touches(beam, SNAP)]
        if len(hanging) == 2 and enclosing(hanging).width > beam.width - SNAP:
            frames.append(enclosing(hanging))
    return frames


def classify(sheet: Sheet, columns: list[list[LineGroup]], setting: Setting) -> list[LineGroup]:
    passages: list[LineGroup] = []
    for column in columns:
        margins = _margins(column)
        for passage in column:
            passage.kind = _kind(passage, margins, setting)
        if not setting.slides:
            _mark_footnotes(column, sheet, setting)
        passages += column
    if not setting.slides:
        _mark_sidebars(passages, sheet)
    _mark_contents(passages)
    return _merge_runs(passages)


def _margins(column: list[LineGroup]) -> tuple[float, float]:
    """Where long lines start and any line ends. Nothing is inset where no two long lines start alike."""
    lines = [line for passage in column for line in passage.lines]
    starts = Counter(round(line.box.left) for line in lines if line.box.width > LONG_LINE * line.size)
    left = min((x for x, count in starts.items() if count > 1), default=math.inf)
    return left, max(line.box.right for line in lines)


def _kind(passage: LineGroup, margins: tuple[float, float], setting: Setting) -> BlockKind:
    first = passage.lines[0]
    if first.table:
        return BlockKind.TABLE
    if setting.is_code(first) and first.size <= MAX_DISPLAY_SIZE * setting.body.size:
        return BlockKind.CODE
    if _is_caption(first, setting):
        return BlockKind.CAPTION
    if patterns.is_item(first.text):
        return BlockKind.LIST_ITEM
    if first.size <= MAX_DISPLAY_SIZE * setting.body.size and _is_formula(passage):
        return BlockKind.FORMULA
    return BlockKind.QUOTE if _is_quotation(passage, margins) else BlockKind.PARAGRAPH


def _is_caption(first: Line, setting: Setting) -> bool:
    label = patterns.FIGURE_LABEL.match(first.text) or patterns.TABLE_LABEL.match(first.text)
    if not label or patterns.has_leader(first.text):
        return False
    rest = first.text[label.end() :].strip()
    set_off = first.spans[0].style != setting.body or rest[:1] in ":.–—-|" or rest[:1].isupper()
    return set_off and not (rest[:1].islower() and first.style == setting.body)


def _is_formula(passage: LineGroup) -> bool:
    spans = [span for line in passage.lines for span in line.spans]
    in_math = sum(len(span.text) for span in spans if span.style.font.math)
    text = passage.text
    if not in_math and OPERATORS.isdisjoint(text):
        return False
    length = len(text.replace(" ", ""))
    words = [word for span in spans if not span.style.font.math for word in patterns.WORD.findall(span.text)]
    in_words = sum(map(len, words))
    if in_math:
        prose_share = WORDY / 2 if len(words) > FORMULA_WORDS else WORDY
        return in_math > MATH_SHARE * length and in_words < prose_share * length
    return len(passage.lines) == 1 and in_words < WORDY / 2 * length


def _is_quotation(passage: LineGroup, margins: tuple[float, float]) -> bool:
    if len(passage.lines) < 2 or passage.lines[0].panel or passage.words < QUOTE_WORDS:
        return False
    box, inset = passage.box, QUOTE_INSET * passage.style.size
    left, right = box.left - margins[0], margins[1] - box.right
    return left > inset and abs(left - right) < inset


def _mark_footnotes(column: list[LineGroup], sheet: Sheet, setting: Setting) -> None:
    """Small print at the foot of a column is notes from the first mark or rule on."""
    small: list[LineGroup] = []
    for passage in reversed(column):
        if passage.style.size > SMALL_PRINT * setting.body.size or passage.kind == BlockKind.TABLE:
            break
        small.insert(0, passage)
    if not small or small[-1].box.bottom < FOOT * sheet.box.height:
        return
    below_text = len(small) < len(column) or small[0].box.top > FOOT * sheet.box.height
    for index, passage in enumerate(small):
        first = passage.lines[0]
        low = small[-1].box.bottom - first.box.top < MAX_UNMARKED * sheet.box.height
        numbered = first.text.partition(" ")[0].isdigit() and len(first.text) > 15
        opens = (
            first.marked
            or first.text[0] in "*†‡"
            or (below_text and low and (numbered or _is_ruled_off(first, sheet)))
        )
        if opens and passage.kind not in (BlockKind.CAPTION, BlockKind.CODE, BlockKind.FORMULA):
            for note in small[index:]:
                note.kind = BlockKind.FOOTNOTE
            return


def _is_ruled_off(line: Line, sheet: Sheet) -> bool:
    reach = NOTE_RULE_REACH * line.size
    return any(
        0 < line.baseline - rule.top < reach and abs(rule.left - line.box.left) < reach < rule.width
        for rule in sheet.drawings.rules
    )


def _mark_sidebars(passages: list[LineGroup], sheet: Sheet) -> None:
    framed: dict[Box, list[LineGroup]] = {}
    for passage in passages:
        if panel := passage.lines[0].panel:
            framed.setdefault(panel, []).append(passage)
    for inside in framed.values():
        most_of_page = sum(len(passage.lines) for passage in inside) > MAX_PANEL_SHARE * len(sheet.lines)
        if most_of_page or patterns.ABSTRACT.match(inside[0].lines[0].text):
            continue
        listing = _is_pseudocode([line for passage in inside for line in passage.lines])
        for passage in inside:
            if listing:
                passage.kind = BlockKind.CODE
            elif passage.kind in RUNNING_TEXT:
                passage.kind = BlockKind.SIDEBAR


def _is_pseudocode(lines: list[Line]) -> bool:
    """Statements at several depths, in type that is no different from the text's."""
    depths = {round(line.box.left / line.size) for line in lines}
    statements = sum(not STATEMENT_SIGNS.isdisjoint(line.text) for line in lines)
    sentences = sum(line.text.endswith(".") for line in lines)
    return len(lines) >= LISTING_LINES and len(depths) > 2 and statements > len(lines) / 2 > 2 * sentences


def _is_entry(line: Line) -> bool:
    if patterns.has_leader(line.text):
        return True
    page = line.cells[-1]
    return (
        1 < len(line.cells) <= 3 and page.isdigit() and len(page) <= MAX_ENTRY_NUMBER and len(line.text) > 8
    )


def _mark_contents(passages: list[LineGroup]) -> None:
    """Titles that lead across to a rising page number are a table of contents."""
    entries = [line for passage in passages for line in passage.lines if _is_entry(line)]
    if len(entries) < 2:
        return
    pages = [int(page) for line in entries if (page := line.text.rpartition(" ")[2].strip(".")).isdecimal()]
    led = sum(patterns.has_leader(line.text) for line in entries)
    rising = len(pages) >= CONTENTS_ENTRIES and pages == sorted(pages)
    if rising and (led or len(entries) > CONTENTS_SHARE * sum(len(passage.lines) for passage in passages)):
        for passage in passages:
            if any(line in entries for line in passage.lines):
                passage.kind, passage.skipped = BlockKind.PARAGRAPH, "contents"


def _merge_runs(passages: list[LineGroup]) -> list[LineGroup]:
    """The pieces of one formula become one passage, and so do the rows of a table that has no rules."""
    for before, passage in pairwise(passages):
        scrap = passage.kind == BlockKind.PARAGRAPH and not patterns.WORD.search(passage.lines[0].text)
        if scrap and before.kind == BlockKind.FORMULA and len(passage.lines) == 1:
            passage.kind = BlockKind.FORMULA  # its number, or a denominator
    merged: list[LineGroup] = []
    for kind, group in groupby(passages, key=_run_kind):
        run = list(group)
        lines = [line for passage in run for line in passage.lines]
        if kind in (BlockKind.FORMULA, BlockKind.CODE) or (
            kind == BlockKind.TABLE and len(lines) >= TABLE_ROWS
        ):
            merged.append(LineGroup(lines, run[0].style, kind))
        else:
            merged += run
    return merged


def _run_kind(passage: LineGroup) -> BlockKind | None:
    if passage.kind == BlockKind.FORMULA or (passage.kind == BlockKind.CODE and passage.lines[0].panel):
        return passage.kind
    if passage.kind != BlockKind.PARAGRAPH or passage.skipped:
        return None
    first = passage.lines[0]
    # Justified text in a narrow column has wide gaps too, but as many as it has spaces.
    gapped = all(
        len(line.cells) == len(first.cells) > 1 and same_size(line.size, first.size) for line in passage.lines
    )
    return BlockKind.TABLE if gapped and not patterns.SECTION_NUMBER.match(first.text + " ") else None

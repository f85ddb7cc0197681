"""Paragraphs rejoined where a column, a page or something set aside cuts them."""

from collections import defaultdict

from documents.parsers.document import BlockKind
from documents.parsers.pdf.layout import RUNNING_TEXT, Line, LineGroup, same_size
from documents.parsers.pdf.paragraphs import INDENT, Setting, falls_short, right_margin
from documents.parsers.pdf.patterns import STATEMENT_LABEL, ends_sentence, starts_lower

ASIDES = frozenset({BlockKind.CAPTION, BlockKind.FOOTNOTE, BlockKind.SIDEBAR, BlockKind.TABLE})
MAX_PAGES_BETWEEN = 4  # of tables and figures may come between the halves of a sentence
MAX_BETWEEN = 60  # passages
MIN_MEASURE = 10  # ems; a narrower line is no line of running text
LONE_MEASURE = 14  # for a line with no others to show its measure
INDENTING_SHARE = 0.3


def rejoin(passages: list[LineGroup], setting: Setting) -> list[LineGroup]:
    """What interrupted a paragraph comes after it."""
    if setting.slides:
        return passages
    columns: dict[int, list[Line]] = defaultdict(list)
    for passage in passages:
        for line in passage.lines:
            if same_size(line.size, passage.style.size) and passage.kind in RUNNING_TEXT:
                columns[line.column].append(line)
    margins = {column: right_margin(lines) for column, lines in columns.items()}
    indents = _indents_paragraphs(passages)
    joined: list[LineGroup] = []
    absorbed: set[LineGroup] = set()
    for index, passage in enumerate(passages):
        if passage in absorbed:
            continue
        joined.append(passage)
        while passage.kind in RUNNING_TEXT or passage.kind == BlockKind.CODE:
            following = passages[index + 1 : index + MAX_BETWEEN]
            count = _count_between(passage, following)
            if count is None or following[count] in absorbed:
                break
            rest, between = following[count], following[:count]
            if not _continues(passage, rest, bool(between), margins, indents):
                break
            for aside in between:
                if aside.kind in RUNNING_TEXT:
                    aside.kind = BlockKind.SIDEBAR
            passage.lines += rest.lines
            absorbed.add(rest)
            index += count + 1
    return joined


def _indents_paragraphs(passages: list[LineGroup]) -> bool:
    long = [passage for passage in passages if passage.kind == BlockKind.PARAGRAPH and len(passage.lines) > 2]
    return sum(map(_is_indented, long)) > INDENTING_SHARE * len(long)


def _is_indented(passage: LineGroup) -> bool:
    first, *rest = passage.lines[:2]
    return bool(rest) and first.box.left - rest[0].box.left > INDENT * first.size


def _count_between(passage: LineGroup, following: list[LineGroup]) -> int | None:
    """How many passages come before the next one in the same type."""
    for count, other in enumerate(following):
        if other.page - passage.lines[-1].page > MAX_PAGES_BETWEEN or other.kind == BlockKind.HEADING:
            return None
        if other.kind in ASIDES or other.skipped != passage.skipped:
            continue
        if same_size(other.style.size, passage.style.size):
            return count
        if other.style.size > passage.style.size or other.kind in (BlockKind.CODE, BlockKind.FORMULA):
            return None
    return None


def _continues(
    passage: LineGroup, rest: LineGroup, interrupted: bool, margins: dict[int, float], indents: bool
) -> bool:
    last, first = passage.lines[-1], rest.lines[0]
    if BlockKind.CODE in (passage.kind, rest.kind):
        return passage.kind == rest.kind and first.page > last.page
    if rest.kind not in (BlockKind.PARAGRAPH, BlockKind.QUOTE) or passage.skipped:
        return False
    turned = first.column != last.column
    wide = last.box.width > (MIN_MEASURE if len(passage.lines) > 1 else LONE_MEASURE) * last.size
    full = wide and not falls_short(last, first, margins.get(last.column, 0))
    if not ends_sentence(last.text) and starts_lower(first.text):
        return full or (turned and last.box.width > MIN_MEASURE * last.size) or last.text.endswith("-")
    # A picture leaves a gap within a column, and no passage to show for it.
    pictured = first.box.top - last.box.bottom > MIN_MEASURE * last.size / 2
    if (
        not (full and (turned or interrupted or pictured))
        or _is_indented(rest)
        or STATEMENT_LABEL.match(first.text)
    ):
        return False
    if first.spans[0].style.font.bold and not last.spans[-1].style.font.bold:
        return False
    if not ends_sentence(last.text) or starts_lower(first.text):
        return True
    return indents and turned and len(rest.lines) > 1 and rest.kind == passage.kind

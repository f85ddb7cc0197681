"""The final text of each passage."""

import re

from documents.parsers.document import Block, BlockKind
from documents.parsers.pdf.glyphs import SOFT_HYPHEN, UNMAPPED
from documents.parsers.pdf.layout import Line, LineGroup
from documents.parsers.pdf.lines import make_line, split_cells
from documents.parsers.pdf.patterns import BULLET
from documents.parsers.pdf.spelling import LINE_BREAK, Speller

MAX_INDENT = 60  # characters
BLANK_LINE = 1.6  # times the least distance between two lines of a listing
UNPRINTABLE = re.compile(f"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffd-\uffff{SOFT_HYPHEN}]")
DOT_LEADER = re.compile(r"(?: ?\.){5,} ?")


def make_block(passage: LineGroup, speller: Speller) -> Block | None:
    turns: list[tuple[int, int]] = []
    if passage.kind == BlockKind.CODE:
        rows = [_clean(row, speller) for row in _listing(passage.lines)]
    elif passage.kind == BlockKind.TABLE:
        rows = [_table_rows(line, speller) for line in passage.lines]
    else:
        rows = _prose_rows(passage, speller)
    keeps_lines = passage.kind in (BlockKind.CODE, BlockKind.TABLE)
    text, page = "", passage.page
    for line, row in zip(passage.lines, rows, strict=True):
        if not row.strip():
            continue
        text = row if not text else f"{text}\n{row}" if keeps_lines else speller.join(text, row)
        if line.page > page:
            page = line.page
            turns.append((len(text) - len(row), page))
    text = text.removesuffix(SOFT_HYPHEN)
    if not (any(map(str.isalnum, text)) or (text and passage.kind == BlockKind.CODE)):
        return None
    return Block(
        passage.kind,
        text,
        passage.level,
        passage.page,
        tuple(turns),
        passage.skipped,
        tuple(each for line in passage.lines for each in line.pictures),
    )


def _clean(text: str, speller: Speller) -> str:
    text = speller.mend(text)
    return text if text.isascii() else UNPRINTABLE.sub("", UNMAPPED.sub("", text))


def _prose_rows(passage: LineGroup, speller: Speller) -> list[str]:
    texts = [line.text for line in passage.lines]
    if passage.kind == BlockKind.LIST_ITEM and (bullet := BULLET.match(speller.mend(texts[0]))):
        texts[0] = speller.mend(texts[0])[bullet.end() :]
    if passage.skipped:
        texts = [DOT_LEADER.sub(" … ", text) for text in texts]
    return [
        " ".join(_clean(text, speller).split()) + SOFT_HYPHEN * text.endswith(SOFT_HYPHEN) for text in texts
    ]


def _table_rows(line: Line, speller: Speller) -> str:
    text, *wrapped = (_clean(part, speller) for part in " | ".join(line.cells).split(LINE_BREAK))
    for part in wrapped:
        text = speller.join(text, part)
    return text


def _listing(lines: list[Line]) -> list[str]:
    """Each line with its indent and inner spacing, which a PDF gives as distances."""
    longest = max((span for line in lines for span in line.spans), key=lambda span: len(span.text))
    width = max((longest.right - longest.left) / len(longest.text), 1)
    margins: dict[int, float] = {}
    for line in lines:
        margins[line.column] = min(margins.get(line.column, line.box.left), line.box.left)
    steps = [line.baseline - before.baseline for before, line in zip([lines[0], *lines], lines, strict=False)]
    pitch = min((step for step in steps if step > lines[0].size / 2), default=0)
    rows = []
    for line, step in zip(lines, steps, strict=True):
        row = ""
        for cell in (
            [make_line(spans, line.page) for spans in split_cells(line)] if len(line.cells) > 1 else [line]
        ):
            start = min(round((cell.box.left - margins[line.column]) / width), MAX_INDENT)
            row = (row + " " * bool(row)).ljust(start) + cell.text
        rows.append("\n" + row if pitch and step > BLANK_LINE * pitch else row)
    return rows

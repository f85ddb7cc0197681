"""A PDF's outline, matched to the passages that print its titles."""

from collections import defaultdict
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple

import pypdfium2 as pdfium

from documents.parsers.document import BlockKind
from documents.parsers.pdf.layout import LineGroup, Style, commonest_style
from documents.parsers.pdf.lines import make_line
from documents.parsers.pdf.patterns import title_key

MAX_ENTRIES = 20_000
MAX_LINES = 5  # of one title
MAX_LENGTH = 250  # characters
ALIKE = 0.88  # formulae and odd characters are spelt differently in an outline
MIN_FUZZY = 12  # letters
TITLE_KINDS = frozenset(BlockKind) - {BlockKind.TABLE, BlockKind.CAPTION, BlockKind.HEADING}


class Entry(NamedTuple):
    title: str
    level: int
    page: int


def read_outline(pdf: pdfium.PdfDocument) -> list[Entry]:
    entries = []
    for bookmark in islice(pdf.get_toc(), MAX_ENTRIES):
        try:
            destination, title = bookmark.get_dest(), bookmark.get_title()
        except UnicodeDecodeError:
            continue
        if destination and (index := destination.get_index()) is not None:
            entries.append(Entry(title, bookmark.level + 1, index + 1))
    return entries


def apply_outline(passages: list[LineGroup], entries: list[Entry], body: Style) -> list[LineGroup]:
    """An entry that no page prints, such as "Slide 3", is left out."""
    pages: dict[int, list[LineGroup]] = defaultdict(list)
    for passage in passages:
        pages[passage.page].append(passage)
    keys: dict[LineGroup, str] = {}
    for entry in entries:
        if wanted := title_key(entry.title):
            # An anchor set just before a page break points at the page before its heading.
            for page in (entry.page, entry.page + 1):
                if heading := _claim(pages.get(page, []), wanted, keys, body):
                    heading.kind, heading.level = BlockKind.HEADING, entry.level
                    break
    return [passage for page in pages.values() for passage in page]


def _claim(page: list[LineGroup], wanted: str, keys: dict[LineGroup, str], body: Style) -> LineGroup | None:
    free = [passage for passage in page if passage.kind in TITLE_KINDS and not passage.skipped]
    for passage in free:
        if passage not in keys:
            keys[passage] = title_key(" ".join(line.text for line in passage.lines[:MAX_LINES])[:MAX_LENGTH])
    exact = [passage for passage in free if keys[passage] == wanted]
    if exact:
        return max(exact, key=lambda passage: (passage.style.size, passage.style != body))
    for passage in free:
        key = keys[passage]
        found = None
        if key.startswith(wanted):
            found = split_off_title(page, passage, wanted, body)
            keys.pop(passage)
        elif key and wanted.startswith(key):
            found = _gather_title(page, passage, wanted)
        if found:
            return found
    similar = (p for p in free if p.style != body and _alike(keys.get(p, ""), wanted))
    return next(similar, None)


def _alike(key: str, wanted: str) -> bool:
    comparable = len(wanted) >= MIN_FUZZY and abs(len(key) - len(wanted)) < len(wanted) / 4
    return comparable and SequenceMatcher(None, key, wanted).ratio() >= ALIKE


def split_off_title(page: list[LineGroup], passage: LineGroup, wanted: str, body: Style) -> LineGroup | None:
    """Cut a title from the paragraph that it opens, where it ends with a line or with a change of type."""
    for row, line in enumerate(passage.lines[:MAX_LINES]):
        above = " ".join(earlier.text for earlier in passage.lines[:row])
        for count in range(1, len(line.spans) + 1):
            head, tail = line.spans[:count], line.spans[count:]
            if tail and (head[-1].style == tail[0].style or head[-1].style == body):
                continue
            start = make_line(head, line.page)
            rest = make_line(tail, line.page) if tail else None
            below = ([rest] if rest and rest.text else []) + passage.lines[row + 1 :]
            if not below or title_key(f"{above} {start.text}") != wanted:
                continue
            for part in (start, below[0]):
                part.column, part.panel = line.column, line.panel
            lines = [*passage.lines[:row], start]
            title = LineGroup(lines, commonest_style(lines))
            passage.lines, passage.style = below, commonest_style(below)
            page.insert(page.index(passage), title)
            return title
    return None


def _gather_title(page: list[LineGroup], first: LineGroup, wanted: str) -> LineGroup | None:
    """A title and its subtitle are often one entry."""
    start = page.index(first)
    for end in range(start + 2, min(start + MAX_LINES, len(page)) + 1):
        if title_key(" ".join(passage.text for passage in page[start:end])) == wanted:
            first.lines = [line for passage in page[start:end] for line in passage.lines]
            del page[start + 1 : end]
            return first
    return None

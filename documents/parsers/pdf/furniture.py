"""Running heads, page numbers and stamps: what recurs in one place from page to page."""

import re
import statistics
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from documents.parsers.pdf.layout import Line, Sheet, Style
from documents.parsers.pdf.lines import make_line
from documents.parsers.pdf.patterns import CHAPTER_LABEL, ROMAN, STATEMENT_LABEL

MARGIN = 0.2  # of the page's height
WIDE_MARGIN = 0.3  # for a bare number, as under a small page printed on large paper
OUTER_ROWS = 3
CLEARANCE = 1.5  # ems between the baselines of furniture and text
MAX_SIZE = 1.4  # times the body size; larger type is a title, however often it comes
SLIDE_FOOT = 0.85  # of the height; on a slide, what recurs above this in full size is its content
PLACE = 3  # points within which two lines are at the same height
SCAN_PLACE = 14
PLACE_SHARE = 0.5  # of the lines at a height must be furniture for the rest to be
STAMP_SHARE = 0.7  # of the pages
STAMP_PAGES, STAMP_LENGTH = 4, 5
NUMBERED_LINES, NUMBERED_SHARE, MAX_DIGITS = 10, 0.85, 5

DIGITS = re.compile(r"\d+")
END_NUMBER = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")
PAGE_NUMBER = re.compile(
    rf"(?i)[-–—\[( ]*(?:(?:page|seite|p\.|página) )?(?:\d{{1,4}}|{ROMAN})"
    r"(?: ?(?:/|of|von|de|sur) ?\d+)?[-–—\]) ]*"
)


class Row(NamedTuple):
    """Lines side by side at the top or the foot of a page."""

    lines: list[Line]
    text: str
    page: int
    place: int  # steps from the edge: from 0 up at the top, and from -2 down at the foot, so none adjoin
    outermost: bool


def remove_furniture(sheets: list[Sheet], body: Style, slides: bool) -> None:
    rows = [row for sheet in sheets for row in _outer_rows(sheet, body, slides)]
    recurring = list(_recurring(rows, len(sheets)))
    furniture = {line for row in recurring for line in row.lines} | _stray_page_numbers(sheets, recurring)
    if not slides:
        furniture |= _stamps(sheets)
    if all(line in furniture for sheet in sheets for line in sheet.lines):
        return
    for sheet in sheets:
        if sheet.scanned:
            furniture |= _misread_logos(sheet, furniture)
        sheet.lines = _without_line_numbers([line for line in sheet.lines if line not in furniture])


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    """A manuscript counts every line down the margin, and a poem every fifth."""
    rows = sorted({round(line.baseline) for line in lines})
    for end in (0, -1):
        numbered = [
            line
            for line in lines
            if line.spans[end].text.isdecimal() and len(line.spans[end].text) <= MAX_DIGITS
        ]
        margin = statistics.median_low([line.spans[end].right for line in numbered] or [0])
        numbered = [line for line in numbered if abs(line.spans[end].right - margin) < line.size]
        numbered.sort(key=lambda line: line.baseline)
        steps = {int(line.spans[end].text) - int(last.spans[end].text) for last, line in pairwise(numbered)}
        apart = {
            bisect(rows, round(line.baseline)) - bisect(rows, round(last.baseline))
            for last, line in pairwise(numbered)
        }
        is_every_line = (
            not end and steps == {1} and len(numbered) >= max(NUMBERED_LINES, NUMBERED_SHARE * len(rows))
        )
        is_every_fifth = steps == apart and steps in ({5}, {10}) and len(numbered) > 2
        if (is_every_line or is_every_fifth) and sum(len(line.cells) > 2 for line in numbered) <= len(
            numbered
        ) / 2:
            rest = {line: line.spans[:-1] if end else line.spans[1:] for line in numbered}
            kept = (
                make_line(rest[line], line.page) if line in rest else line
                for line in lines
                if rest.get(line, True)
            )
            return [line for line in kept if line.text]
    return lines


def _misread_logos(sheet: Sheet, furniture: set[Line]) -> set[Line]:
    """OCR reads a logo differently each time, but it stands level with the running head or beyond it."""
    middle = sheet.box.height / 2
    found = [line for line in sheet.lines if line in furniture]
    top = max((line.box.bottom for line in found if line.baseline < MARGIN * middle), default=0)
    return {line for line in sheet.lines if line.box.top < top}


def _outer_rows(sheet: Sheet, body: Style, slides: bool) -> Iterator[Row]:
    downward = sorted(sheet.lines, key=lambda line: line.baseline)
    for edge, lines in ((0, downward), (sheet.box.height, downward[::-1])):
        for rank, row in enumerate(_set_apart(lines)):
            distance = abs(row[0].baseline - edge)
            size = max(line.size for line in row)
            content = slides and size >= body.size and row[0].baseline < SLIDE_FOOT * sheet.box.height
            margin = WIDE_MARGIN if rank == 0 and row[0].text.isdecimal() else MARGIN
            label = CHAPTER_LABEL.fullmatch(row[0].text) or STATEMENT_LABEL.match(row[0].text)
            title = size > MAX_SIZE * body.size or (label and (size > body.size or row[0].style.font.bold))
            if distance > margin * sheet.box.height or title or content:
                break
            text = " ".join(line.text for line in sorted(row, key=lambda line: line.box.left))
            place = round(distance / (SCAN_PLACE if sheet.scanned else PLACE))
            yield Row(row, text, sheet.page, -place - 2 if edge else place, rank == 0)


def _set_apart(inward: list[Line]) -> list[list[Line]]:
    """The first rows, up to the last clear gap among them."""
    rows: list[list[Line]] = []
    cleared = 0
    for line in inward:
        step = abs(line.baseline - rows[-1][0].baseline) if rows else 0
        if rows and step < line.size / 2:
            rows[-1].append(line)
            continue
        if step > CLEARANCE * line.size:
            cleared = len(rows)
        if len(rows) == OUTER_ROWS:
            return rows[:cleared]
        rows.append([line])
    return rows


def _recurring(rows: list[Row], sheets: int) -> Iterator[Row]:
    places: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        places[row.place].append(row)
    for place, here in places.items():
        level = [*places.get(place - 1, ()), *here, *places.get(place + 1, ())]
        wordings = Counter(_wording(row) for row in level)
        offsets = Counter(offset for row in level for offset in _offsets(row))
        telling = {
            id(row)
            for row in level
            if wordings[_wording(row)] > 1 or any(offsets[offset] > 1 for offset in _offsets(row))
        }
        habitual = len(telling) > PLACE_SHARE * len(level) and len(telling) >= min(
            sheets // 4, 2 * STAMP_PAGES
        )
        usual_sizes = {round(row.lines[0].size) for row in level if id(row) in telling}
        for row in here:
            like_the_rest = id(row) in telling or (row.outermost and round(row.lines[0].size) in usual_sizes)
            frequent = wordings[_wording(row)] > max(2, sheets / 3)
            if (
                (habitual and like_the_rest)
                or frequent
                or (row.outermost and PAGE_NUMBER.fullmatch(row.text))
            ):
                yield row


def _wording(row: Row) -> str:
    return DIGITS.sub("", row.text).replace(" ", "").casefold()


def _offsets(row: Row) -> set[int]:
    """A printed page number keeps its distance from the page's place in the file."""
    return {int(number) - row.page for number in END_NUMBER.findall(row.text)}


def _stray_page_numbers(sheets: list[Sheet], recurring: list[Row]) -> set[Line]:
    """The first page of a chapter has its number in a place of its own."""
    offsets = Counter(offset for row in recurring for offset in _offsets(row))
    return {
        line
        for offset, _ in offsets.most_common(1)
        for sheet in sheets
        for line in sheet.lines
        if line.baseline > (1 - MARGIN / 2) * sheet.box.height and line.text == str(sheet.page + offset)
    }


def _stamps(sheets: list[Sheet]) -> set[Line]:
    """Lines such as a watermark, printed in the same spot on nearly every page."""
    spots: dict[tuple[str, int, int], list[Line]] = defaultdict(list)
    for sheet in sheets:
        for line in sheet.lines:
            if len(line.text) >= STAMP_LENGTH:
                spots[line.text, round(line.box.left), round(line.baseline)].append(line)
    least = max(STAMP_PAGES, STAMP_SHARE * len(sheets))
    stamps = {line for lines in spots.values() if len(lines) >= least for line in lines}
    # In a file of identical pages everything recurs, and none of it is a stamp.
    return stamps if 2 * len(stamps) < sum(len(sheet.lines) for sheet in sheets) else set()

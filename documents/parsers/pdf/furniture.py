"""Running heads, page numbers and stamps: what recurs in one place from page to page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from documents.parsers.pdf.layout import Line, Sheet, Style
from documents.parsers.pdf.patterns import ROMAN

MARGIN = 0.2  # of the page's height
OUTER_ROWS = 3
CLEARANCE = 1.5  # ems between the baselines of furniture and text
MAX_SIZE = 1.25  # times the body size; larger type is a title, however often it comes
SLIDE_FOOT = 0.85  # of the height; on a slide, what recurs above this in full size is its content
PLACE = 3  # points within which two lines are at the same height
SCAN_PLACE = 14
PLACE_SHARE = 0.5  # of the lines at a height must be furniture for the rest to be
STAMP_SHARE = 0.7  # of the pages
STAMP_PAGES, STAMP_LENGTH = 4, 5

DIGITS = re.compile(r"\d+")
END_NUMBER = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")
PAGE_NUMBER = re.compile(
    rf"(?i)[-–—\[( ]*(?:(?:page|seite|p\.|página) )?(?:\d{{1,4}}|{ROMAN})(?: ?(?:/|of|von|de|sur) ?\d+)?[-–—\]) ]*"
)


class Row(NamedTuple):
    """Lines side by side at the top or the foot of a page."""

    lines: list[Line]
    text: str
    page: int
    place: int
    outermost: bool


def remove_furniture(sheets: list[Sheet], body: Style, slides: bool) -> None:
    rows = [row for sheet in sheets for row in _outer_rows(sheet, body, slides)]
    furniture = {line for row in _recurring(rows, len(sheets)) for line in row.lines}
    if not slides:
        furniture |= _stamps(sheets)
    for sheet in sheets:
        sheet.lines = [line for line in sheet.lines if line not in furniture] or _only_text(sheet, sheets)


def _only_text(sheet: Sheet, sheets: list[Sheet]) -> list[Line]:
    return sheet.lines if len(sheets) == 1 else []


def _outer_rows(sheet: Sheet, body: Style, slides: bool) -> Iterator[Row]:
    downward = sorted(sheet.lines, key=lambda line: line.baseline)
    for edge, lines in ((0, downward), (sheet.box.height, downward[::-1])):
        for rank, row in enumerate(_set_apart(lines)):
            distance = abs(row[0].baseline - edge)
            size = max(line.size for line in row)
            content = slides and size >= body.size and row[0].baseline < SLIDE_FOOT * sheet.box.height
            if distance > MARGIN * sheet.box.height or size > MAX_SIZE * body.size or content:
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

"""Every page of a file as sheets of lines, from its text or else from its picture."""

import gc
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pypdfium2 as pdfium

from documents.parsers.document import Notice, UnreadableFile
from documents.parsers.pdf import ocr
from documents.parsers.pdf.drawings import read_drawings
from documents.parsers.pdf.fields import with_drawn_boxes, with_fields
from documents.parsers.pdf.files import DAMAGED, opened
from documents.parsers.pdf.fractions import with_fractions
from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.glyphs import UNMAPPED, Glyphs
from documents.parsers.pdf.layout import Sheet
from documents.parsers.pdf.lines import build_lines, with_drawn_bullets
from documents.parsers.pdf.scans import Scanner, settle_sizes
from documents.parsers.pdf.spans import read_runs
from documents.parsers.sandbox import run_capped
from inference.machine import usable_cores
from languages.marking import gettext_noop

LONG_PAGES = 150  # from here, a second process saves more than it takes to start
OWN_SHARE = 0.64  # of the pages; the second process starts late
SIDEWAYS_LINES, SIDEWAYS_CHARACTERS = 4, 200  # less text in a second direction is a stamp or an axis label
PICTURE_SHARE = 0.15  # of the page
SCAN_SHARE = 0.7
STAMP_MARGIN = 0.1  # of the height: where a library stamps its scans
OUTLINED_LETTERS = 300  # shapes on a page whose text was turned into curves
GARBLED_SHARE = 0.4
DOUBTFUL = 75  # mean confidence, of 100

PAGE_DAMAGED = gettext_noop("Page %(page)s is damaged and was left out.")
NEEDS_OCR = gettext_noop(
    "No text could be read on these pages, which seem to be scans or pictures: %(pages)s. To read them, "
    "install Tesseract OCR on the server (the package tesseract-ocr) and upload the file again."
)
OCR_UNFINISHED = gettext_noop(
    "OCR failed or ran out of time on these pages, which were left out: %(pages)s. Upload them separately."
)
READ_BY_OCR = gettext_noop("These pages were read by OCR and may have misread words: %(pages)s.")
HARD_TO_READ = gettext_noop("Page %(page)s was hard to read by OCR. Check its text.")
NEEDS_PACK = gettext_noop(
    "OCR has no pack for this reading's language, so it has misread words. "
    "Install tesseract-ocr-%(pack)s on the server and upload the file again."
)
LEFT_OUT = gettext_noop("Words that are hidden or struck out on these pages were left out: %(pages)s.")
UNCHECKED = gettext_noop(
    "These pages are scans, and the text that came with them could not be checked against them: %(pages)s. "
    "To check it, install Tesseract OCR on the server and upload the file again."
)
NO_TEXT = gettext_noop("This PDF has no text on any page.")


def read_sheets(
    pdf: pdfium.PdfDocument, path: Path, password: str, glyphs: Glyphs, ocr_seconds: float
) -> tuple[list[Sheet], list[Notice]]:
    numbers = range(1, len(pdf) + 1)
    is_shared = len(pdf) >= LONG_PAGES and usable_cores() > 1
    own = round(OWN_SHARE * len(pdf)) if is_shared else len(pdf)
    with ThreadPoolExecutor(1) as waiter:
        aside = waiter.submit(_read_aside, path, password, numbers[own:])
        by_page = _read_pages(pdf, numbers[:own], glyphs) | aside.result()
    by_page |= _read_pages(pdf, [number for number in numbers[own:] if number not in by_page], glyphs)
    by_page = dict(sorted(by_page.items()))
    notices = [Notice(PAGE_DAMAGED, {"page": number}, number) for number in numbers if number not in by_page]
    if not by_page:
        raise UnreadableFile(Notice(DAMAGED))
    if unread := [number for number, sheets in by_page.items() if sheets[0].has_unread]:
        notices.append(about_pages(LEFT_OUT, unread))
    pictured = [number for number, sheets in by_page.items() if _needs_ocr(sheets[0])]
    layered = {
        number: sheets[0]
        for number, sheets in by_page.items()
        if sheets[0].scanned and number not in pictured
    }
    scanner = Scanner(pdf)
    if layered and not ocr.available():
        notices.append(about_pages(UNCHECKED, list(layered)))
    elif layered:
        pictured = sorted([*pictured, *scanner.misread(layered)])
    for number in pictured:
        del by_page[number]
    if pictured and ocr.available():
        notices += _read_pictures(scanner, pictured, by_page, ocr_seconds)
    elif pictured:
        notices.append(about_pages(NEEDS_OCR, pictured))
    sheets = [sheet for number in sorted(by_page) for sheet in by_page[number] if sheet.lines]
    if not sheets:
        causes = (notice for notice in notices if notice.message in (NEEDS_OCR, OCR_UNFINISHED))
        raise UnreadableFile(next(causes, Notice(NO_TEXT)))
    settle_sizes(sheets)
    return sheets, notices


def about_pages(message: str, pages: list[int]) -> Notice:
    """A notice that lists its pages as "1–3, 7"."""
    ranges: list[list[int]] = []
    for page in pages:
        if ranges and ranges[-1][-1] == page - 1:
            ranges[-1][1:] = [page]
        else:
            ranges.append([page])
    return Notice(message, {"pages": ", ".join("–".join(map(str, ends)) for ends in ranges)}, pages[0])


def _read_pages(pdf: pdfium.PdfDocument, numbers: Iterable[int], glyphs: Glyphs) -> dict[int, list[Sheet]]:
    """Damaged pages are left out."""
    by_page = {}
    for number in numbers:
        with suppress(pdfium.PdfiumError):
            by_page[number] = _read_page(pdf, number, glyphs)
    return by_page


def _read_aside(path: Path, password: str, numbers: range) -> dict[int, list[Sheet]]:
    """In a second process, as threads cannot share pdfium. What it leaves out, the first one reads."""
    try:
        return run_capped(read_mapped_pages, path, password, numbers) if numbers else {}
    except UnreadableFile:
        return {}


def read_mapped_pages(path: Path, password: str, numbers: range) -> dict[int, list[Sheet]]:
    """Without the pages that have unmapped glyphs, whose stand-ins must all be given out by one process."""
    gc.disable()
    with opened(path, password) as pdf:
        by_page = _read_pages(pdf, numbers, Glyphs())
    return {
        number: sheets
        for number, sheets in by_page.items()
        if not any(UNMAPPED.search(line.text) for sheet in sheets for line in sheet.lines)
    }


def _read_page(pdf: pdfium.PdfDocument, number: int, glyphs: Glyphs) -> list[Sheet]:
    page = pdf[number - 1]
    try:
        sheets: list[Sheet] = []
        for run in read_runs(page, number, glyphs):
            drawings = read_drawings(page, run.frame)
            lines = []
            if run.spans:
                spans = with_fields(with_fractions(run.spans, drawings.rules), page, run.frame)
                lines = with_drawn_bullets(
                    build_lines(with_drawn_boxes(spans, drawings), number), drawings.dots
                )
            characters = sum(len(line.text) for line in lines)
            if not sheets or (len(lines) >= SIDEWAYS_LINES and characters >= SIDEWAYS_CHARACTERS):
                sheets.append(
                    Sheet(
                        number,
                        run.frame.box,
                        lines,
                        drawings,
                        run.invisible,
                        run.has_unread,
                        run.frame.direction,
                        run.frame.mirrored,
                    )
                )
        if sheets:
            return sheets
        frame = Frame(page.get_bbox(), 0)
        return [Sheet(number, frame.box, [], read_drawings(page, frame))]
    finally:
        page.close()


def _needs_ocr(sheet: Sheet) -> bool:
    text = "".join(line.text for line in sheet.lines)
    if len(UNMAPPED.findall(text)) > GARBLED_SHARE * len(text):
        return True
    pictured = sum(image.area for image in sheet.drawings.images) / max(sheet.box.area, 1)
    if not text:
        return pictured > PICTURE_SHARE or len(sheet.drawings.shapes) > OUTLINED_LETTERS
    margin = STAMP_MARGIN * sheet.box.height
    only_stamps = not any(margin < line.baseline < sheet.box.height - margin for line in sheet.lines)
    return pictured > SCAN_SHARE and only_stamps and not sheet.scanned


def _read_pictures(
    scanner: Scanner, numbers: list[int], by_page: dict[int, list[Sheet]], seconds: float
) -> list[Notice]:
    notices, read = [], []
    for number, (sheets, confidence) in scanner.pages(numbers, seconds).items():
        by_page[number] = sheets
        if any(sheet.lines for sheet in sheets):
            read.append(number)
        if 0 < confidence < DOUBTFUL:
            notices.append(Notice(HARD_TO_READ, {"page": number}, number))
    if scanner.missing_pack:
        notices.append(Notice(NEEDS_PACK, {"pack": scanner.missing_pack.replace("_", "-")}))
    if read:
        notices.append(about_pages(READ_BY_OCR, read))
    if unread := [number for number in numbers if number not in by_page]:
        notices.append(about_pages(OCR_UNFINISHED, unread))
    return notices

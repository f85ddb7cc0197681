"""Every page of a file as sheets of lines, from its text or else from its picture."""

import pypdfium2 as pdfium

from documents.parsers.document import Notice, UnreadableFile
from documents.parsers.pdf import ocr
from documents.parsers.pdf.drawings import read_drawings
from documents.parsers.pdf.files import DAMAGED
from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.glyphs import UNMAPPED, Glyphs
from documents.parsers.pdf.layout import Sheet
from documents.parsers.pdf.lines import build_lines, with_drawn_bullets
from documents.parsers.pdf.scans import recognise_pages, settle_sizes
from documents.parsers.pdf.spans import read_runs
from inference.translatable import gettext_noop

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
HARD_TO_READ = gettext_noop(
    "Page %(page)s was hard to read by OCR. Check its text, and that Tesseract has the pack for its language."
)
NO_TEXT = gettext_noop("This PDF has no text on any page.")


def read_sheets(
    pdf: pdfium.PdfDocument, glyphs: Glyphs, ocr_seconds: float
) -> tuple[list[Sheet], list[Notice]]:
    by_page: dict[int, list[Sheet]] = {}
    notices: list[Notice] = []
    for number in range(1, len(pdf) + 1):
        try:
            by_page[number] = _read_page(pdf, number, glyphs)
        except pdfium.PdfiumError:
            notices.append(Notice(PAGE_DAMAGED, {"page": number}, number))
    if not by_page:
        raise UnreadableFile(Notice(DAMAGED))
    pictured = [number for number, sheets in by_page.items() if _needs_ocr(sheets[0])]
    for number in pictured:
        del by_page[number]
    if pictured and ocr.available():
        notices += _read_pictures(pdf, pictured, by_page, ocr_seconds)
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


def _read_page(pdf: pdfium.PdfDocument, number: int, glyphs: Glyphs) -> list[Sheet]:
    page = pdf[number - 1]
    try:
        sheets: list[Sheet] = []
        for run in read_runs(page, number, glyphs):
            drawings = read_drawings(page, run.frame)
            lines = with_drawn_bullets(build_lines(run.spans, number), drawings.dots)
            characters = sum(len(line.text) for line in lines)
            if not sheets or (len(lines) >= SIDEWAYS_LINES and characters >= SIDEWAYS_CHARACTERS):
                sheets.append(Sheet(number, run.frame.box, lines, drawings, run.invisible))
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
    pdf: pdfium.PdfDocument, numbers: list[int], by_page: dict[int, list[Sheet]], seconds: float
) -> list[Notice]:
    notices, read = [], []
    for sheet, confidence in recognise_pages(pdf, numbers, seconds):
        by_page[sheet.page] = [sheet]
        if sheet.lines:
            read.append(sheet.page)
        if 0 < confidence < DOUBTFUL:
            notices.append(Notice(HARD_TO_READ, {"page": sheet.page}, sheet.page))
    if read:
        notices.append(about_pages(READ_BY_OCR, read))
    if unread := [number for number in numbers if number not in by_page]:
        notices.append(about_pages(OCR_UNFINISHED, unread))
    return notices

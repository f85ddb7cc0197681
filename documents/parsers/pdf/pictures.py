"""A page as a picture, and the place of a sentence on it."""

import ctypes
import io
import unicodedata
from difflib import Match, SequenceMatcher
from itertools import pairwise
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsers.document import Notice, UnreadableFile
from documents.parsers.pdf import calls, ocr
from documents.parsers.pdf.files import opened
from documents.parsers.pdf.layout import Box, enclosing
from documents.parsers.pdf.spans import character_codes, upright_text
from languages.marking import gettext_noop

MAX_SIDE = 4000  # pixels
WEBP_QUALITY = 85
FIGURE_SCALE = 2.2  # pixels a point
GRID = 100_000  # pdfium gives places on a rendered page in whole units
MIN_STRETCH = 12  # letters in a row that count as a find by themselves
MIN_NEIGHBOUR = 3  # letters in a row that count right beside a longer find
NEARBY = 4  # letters
MIN_COVERED = 0.8  # of the sentence, or of the part of it that is on this page
STAMP_LETTERS = 300  # a scan may carry this much real text

NO_SUCH_PAGE = gettext_noop("This PDF has no page %(page)s.")

Fractions = tuple[float, float, float, float]


def render_page(path: Path, page: int, width: int) -> bytes:
    """The page, counted from 1, as a WebP image. Neither side exceeds MAX_SIDE pixels."""
    with opened(path) as pdf:
        sheet = _load(pdf, page)
        # pdfium rounds a picture's size up.
        scale = min((max(width, 1) - 0.5) / sheet.get_width(), (MAX_SIDE - 0.5) / max(sheet.get_size()))
        picture = sheet.render(scale=scale).to_pil().copy()
    content = io.BytesIO()
    picture.save(content, "WEBP", quality=WEBP_QUALITY, method=2)
    return content.getvalue()


def render_region(path: Path, region: str, width: int) -> bytes:
    """A figure, by its page, the direction of that page's text, and its left, top, right and bottom."""
    page, direction, left, top, right, bottom = map(int, region.split())
    with opened(path) as pdf:
        sheet = _load(pdf, page)
        sheet.set_rotation(90 * direction)
        across, down = sheet.get_size()
        crop = [max(side, 0) for side in (left, down - bottom, across - right, top)]
        picture = sheet.render(scale=min(FIGURE_SCALE, width / (right - left)), crop=crop).to_pil().copy()
    content = io.BytesIO()
    picture.save(content, "WEBP", quality=WEBP_QUALITY, method=2)
    return content.getvalue()


def locate_sentences(path: Path, page: int, texts: list[str]) -> list[list[Fractions]]:
    """For each text, the left, top, width and height of each of its lines, as fractions of the rendered page.

    Only letters and digits are compared. A sentence that runs off the page gives the part that is on it, and
    one that is not there gives nothing.
    """
    with opened(path) as pdf:
        sheet = _load(pdf, page)
        text_page = upright_text(sheet)
        characters = [chr(code) for code in character_codes(text_page).tolist()]

        def printed(indices: list[int]) -> list[Fractions]:
            corners = calls.boxes(calls.address(text_page.raw), indices).tolist() if indices else []
            return _join([_as_rendered(sheet, *row) for row in corners])

        places = [printed(_find(text, characters)) for text in texts]
        if any(places) or len(characters) > STAMP_LETTERS or not ocr.available():
            return places
        picture = ocr.photograph(sheet)
    try:
        found, _packs, _missing = ocr.recognise_first(picture)
    except ocr.OcrFailed:
        return places
    boxes = [leaf.on_sheet(word.box) for leaf, rows in found.leaves for row in rows for word in row.words]
    spelt = [word.text for word in found.words]
    return [_join([_as_scanned(boxes[index], found) for index in _find(text, spelt)]) for text in texts]


def _load(pdf: pdfium.PdfDocument, page: int) -> pdfium.PdfPage:
    try:
        return pdf[page - 1]
    except (pdfium.PdfiumError, ctypes.ArgumentError) as error:
        raise UnreadableFile(Notice(NO_SUCH_PAGE, {"page": page})) from error


def _letters(text: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFKD", text).casefold() if letter.isalnum())


def _find(text: str, pieces: list[str]) -> list[int]:
    """The indices of the pieces, characters or words, that spell the text."""
    spelt = [_letters(piece) for piece in pieces]
    owners = [index for index, letters in enumerate(spelt) for _ in letters]
    wanted, printed = _letters(text), "".join(spelt)
    start = printed.find(wanted)
    stretches = [(start, len(wanted))] if start >= 0 else _stretches(wanted, printed)
    return list(dict.fromkeys(owner for start, size in stretches for owner in owners[start : start + size]))


def _stretches(wanted: str, printed: str) -> list[tuple[int, int]]:
    """Where the text stands when marks, footnotes, misread letters or the page's end break it up."""
    blocks = SequenceMatcher(None, wanted, printed, autojunk=False).get_matching_blocks()
    long = [block for block in blocks if block.size >= MIN_STRETCH]
    kept = [
        block
        for block in blocks
        if block.size >= MIN_NEIGHBOUR and any(_beside(block, other) for other in long)
    ]
    if not long:
        return []
    covered = sum(block.size for block in kept)
    from_start, to_end = long[-1].a + long[-1].size, len(wanted) - long[0].a
    return [(at, size) for _, at, size in kept] if covered >= MIN_COVERED * min(from_start, to_end) else []


def _beside(first: Match, second: Match) -> bool:
    """Whether two finds are close on the page, and as far apart there as in the sentence."""
    close = first.b - NEARBY <= second.b + second.size and second.b - NEARBY <= first.b + first.size
    return close and abs((first.b - first.a) - (second.b - second.a)) <= MIN_NEIGHBOUR


def _as_rendered(page: pdfium.PdfPage, left: float, top: float, right: float, bottom: float) -> Box:
    x, y = ctypes.c_int(), ctypes.c_int()
    corners = []
    for corner in ((left, top), (right, bottom)):
        raw.FPDF_PageToDevice(page, 0, 0, GRID, GRID, 0, *corner, x, y)
        corners.append(Box(x.value / GRID, y.value / GRID, x.value / GRID, y.value / GRID))
    return enclosing(corners)


def _as_scanned(box: Box, found: ocr.Recognition) -> Box:
    width, height = found.size
    box = Box(box.left / width, box.top / height, box.right / width, box.bottom / height)
    for _ in range(found.turn // 90):
        box = Box(box.top, 1 - box.right, box.bottom, 1 - box.left)
    return box


def _join(boxes: list[Box]) -> list[Fractions]:
    """One box a line, whether lines run across the picture or down it."""
    steps = list(pairwise(boxes))
    across = 2 * sum(_in_line(before, after, True) for before, after in steps) >= len(steps)
    lines: list[Box] = []
    for index, box in enumerate(boxes):
        if index and _in_line(boxes[index - 1], box, across):
            lines[-1] = enclosing([lines[-1], box])
        else:
            lines.append(box)
    clipped = [Box(*(min(max(side, 0), 1) for side in line)) for line in lines]
    return [(line.left, line.top, line.width, line.height) for line in clipped if line.area]


def _in_line(before: Box, after: Box, across: bool) -> bool:
    if not across:
        before, after = (Box(box.top, box.left, box.bottom, box.right) for box in (before, after))
    overlap = min(before.bottom, after.bottom) - max(before.top, after.top)
    return overlap > min(before.height, after.height) / 2

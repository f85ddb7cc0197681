"""Scanned pages as sheets of lines, like any others."""

import statistics
import time
from collections import Counter, deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING

import pypdfium2 as pdfium

from documents.parsers.pdf import ocr
from documents.parsers.pdf.layout import SCAN_FONT, Box, Line, Sheet, Span, Style
from documents.parsers.pdf.lines import make_line
from documents.parsers.pdf.patterns import WORD
from documents.parsers.pdf.scripts import RIGHT_TO_LEFT
from inference.machine import usable_cores

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_WORKERS = 4
TELLING_WORDS = 60
EM_PER_HEIGHT = 1.08
NOISE = 45  # mean confidence, of 100, below which a row is specks or part of a picture
SIZE_SPREAD = (0.89, 1.17)  # estimates within these multiples of the usual size are that size
NARROW = 0.96  # a long line whose letters are both lower and narrower than this is small print
LONG_LINE = 30  # characters
SIZE_STEP = 2  # points
ALL_CHECKED, SAMPLED = 12, 4  # pages
TRUSTED, AGREEING = 80, 0.85  # a confidence, and a share of the words


class Scanner:
    """Reads a file's pictured pages, in the language of the first that has enough words."""

    def __init__(self, pdf: pdfium.PdfDocument) -> None:
        self.pdf, self.packs, self.missing_pack = pdf, "", ""
        self._read: dict[int, tuple[list[Sheet], float]] = {}

    def pages(self, numbers: list[int], seconds: float) -> dict[int, tuple[list[Sheet], float]]:
        """Each that could be read in the time given, with tesseract's confidence in it."""
        deadline, workers = time.monotonic() + seconds, min(usable_cores(), MAX_WORKERS)
        started: deque[tuple[int, float, Future[ocr.Recognition]]] = deque()
        with ThreadPoolExecutor(workers) as pool:
            for number in (number for number in numbers if number not in self._read):
                if time.monotonic() >= deadline:
                    break
                page = self.pdf[number - 1]
                started.append(
                    (number, ocr.scale_for(page), pool.submit(self._recognise, ocr.photograph(page)))
                )
                page.close()
                if len(started) > workers or not self.packs:  # so that only a few pictures are in memory
                    self._finish(*started.popleft())
            for job in started:
                self._finish(*job)
        return {number: self._read[number] for number in numbers if number in self._read}

    def misread(self, layered: dict[int, Sheet]) -> list[int]:
        """The scans whose hidden text is not what they show. In a long file, a sample speaks for all."""
        numbers = list(layered)
        step = len(numbers) // SAMPLED if len(numbers) > ALL_CHECKED else 1
        misread = []
        for number, (sheets, confidence) in self.pages(
            numbers[step // 2 :: step], ALL_CHECKED * ocr.PAGE_SECONDS
        ).items():
            seen, stated = _words(sheets), _words([layered[number]])
            if confidence >= TRUSTED and (seen & stated).total() < AGREEING * max(
                seen.total(), stated.total()
            ):
                misread.append(number)
        return [] if self.missing_pack else numbers if misread and step > 1 else misread

    def _recognise(self, picture: "Image") -> ocr.Recognition:
        if self.packs:
            return ocr.recognise(picture, self.packs)
        found, packs, missing = ocr.recognise_first(picture)
        if len(found.words) >= TELLING_WORDS or missing:
            self.packs, self.missing_pack = packs, missing
        return found

    def _finish(self, number: int, scale: float, job: Future[ocr.Recognition]) -> None:
        with suppress(ocr.OcrFailed):
            found = job.result()
            self._read[number] = (
                [_sheet(number, rows, leaf.picture.size, scale) for leaf, rows in found.leaves],
                found.confidence,
            )


def _words(sheets: list[Sheet]) -> Counter[str]:
    return Counter(word for sheet in sheets for line in sheet.lines for word in WORD.findall(line.text))


def _sheet(number: int, rows: list[ocr.Row], size: tuple[int, int], scale: float) -> Sheet:
    rows = [row for row in rows if statistics.fmean(word.confidence for word in row.words) >= NOISE]
    skew, width = statistics.median([row.slope for row in rows] or [0]), size[0] / scale
    spans = [_spans(row, skew, scale) for row in rows]
    words = [span for row in spans for span in row]
    if 2 * sum(bool(RIGHT_TO_LEFT.match(span.text)) for span in words) > len(words):
        for span in words:
            span.left, span.right = width - span.right, width - span.left
    lines = [make_line(row, number) for row in spans]
    return Sheet(
        number, Box(0, 0, width, size[1] / scale), [line for line in lines if line.text], scanned=True
    )


def _spans(row: ocr.Row, skew: float, scale: float) -> list[Span]:
    style = Style(SCAN_FONT, max(round(EM_PER_HEIGHT * row.height / scale, 1), 1))
    baseline = (row.baseline - skew * row.words[0].box.left) / scale
    shift = skew * row.baseline
    return [
        Span(
            word.text,
            (word.box.left + shift) / scale,
            (word.box.right + shift) / scale,
            baseline,
            style,
            True,
        )
        for word in row.words
    ]


def settle_sizes(sheets: list[Sheet]) -> None:
    """Even out the sizes of scanned lines, which are estimates and differ from one line to the next."""
    lines = [line for sheet in sheets if sheet.scanned for line in sheet.lines]
    if not lines:
        return
    usual = statistics.median(line.size for line in lines)
    usual_advance = max(statistics.median(map(_advance, lines)), 1)
    for line, estimate in zip(lines, _estimates(lines), strict=True):
        ratio = estimate / usual
        narrow = len(line.text) > LONG_LINE and _advance(line) < NARROW * usual_advance
        if ratio > SIZE_SPREAD[1]:
            size = float(SIZE_STEP * round(line.size / SIZE_STEP))
        else:
            size = SIZE_SPREAD[0] * usual if ratio < SIZE_SPREAD[0] or (narrow and ratio < NARROW) else usual
        line.style = Style(SCAN_FONT, size)
        for span in line.spans:
            span.style = line.style


def _estimates(lines: list[Line]) -> list[float]:
    """Letters with no tails look small. So a line within a paragraph goes by its neighbours too."""
    sizes = [line.size for line in lines]
    for at in range(1, len(lines) - 1):
        around = lines[at - 1 : at + 2]
        is_even = all(
            0 < below.baseline - above.baseline < 2 * lines[at].size for above, below in pairwise(around)
        )
        if is_even and abs(lines[at].box.left - around[-1].box.left) < lines[at].size:
            sizes[at] = statistics.median(line.size for line in around)
    return sizes


def _advance(line: Line) -> float:
    return line.box.width / len(line.text)

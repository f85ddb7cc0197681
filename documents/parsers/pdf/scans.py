"""Scanned pages as sheets of lines, like any others."""

import statistics
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pypdfium2 as pdfium

from documents.parsers.pdf import ocr
from documents.parsers.pdf.layout import SCAN_FONT, Box, Line, Sheet, Span, Style
from documents.parsers.pdf.lines import make_line
from inference.machine import usable_cores

MAX_WORKERS = 4
EM_PER_HEIGHT = 1.08
NOISE = 45  # mean confidence, of 100, below which a row is specks or part of a picture
SIZE_SPREAD = (0.89, 1.17)  # estimates within these multiples of the usual size are that size
NARROW = 0.96  # a long line whose letters are both lower and narrower than this is small print
LONG_LINE = 30  # characters
SIZE_STEP = 2  # points


def recognise_pages(
    pdf: pdfium.PdfDocument, numbers: list[int], seconds: float
) -> Iterator[tuple[Sheet, float]]:
    """Each page that could be read in the time given, with tesseract's confidence in it."""
    deadline = time.monotonic() + seconds
    workers = min(usable_cores(), MAX_WORKERS)
    started: deque[tuple[int, float, Future[ocr.Recognition]]] = deque()
    with ThreadPoolExecutor(workers) as pool:
        for number in numbers:
            if time.monotonic() >= deadline:
                break
            page = pdf[number - 1]
            started.append((number, ocr.scale_for(page), pool.submit(ocr.recognise, ocr.photograph(page))))
            page.close()
            if len(started) > workers:  # so that only a few pictures are in memory
                yield from _finish(*started.popleft())
        for job in started:
            yield from _finish(*job)


def _finish(number: int, scale: float, job: Future[ocr.Recognition]) -> Iterator[tuple[Sheet, float]]:
    try:
        found = job.result()
    except ocr.OcrFailed:
        return
    rows = [row for row in found.rows if statistics.fmean(word.confidence for word in row.words) >= NOISE]
    skew = statistics.median([row.slope for row in rows] or [0])
    lines = [make_line(_spans(row, skew, scale), number) for row in rows]
    box = Box(0, 0, found.size[0] / scale, found.size[1] / scale)
    yield Sheet(number, box, [line for line in lines if line.text], scanned=True), found.confidence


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
    for line in lines:
        ratio = line.size / usual
        narrow = len(line.text) > LONG_LINE and _advance(line) < NARROW * usual_advance
        if ratio > SIZE_SPREAD[1]:
            size = float(SIZE_STEP * round(line.size / SIZE_STEP))
        else:
            size = SIZE_SPREAD[0] * usual if ratio < SIZE_SPREAD[0] or (narrow and ratio < NARROW) else usual
        line.style = Style(SCAN_FONT, size)
        for span in line.spans:
            span.style = line.style


def _advance(line: Line) -> float:
    return line.box.width / len(line.text)

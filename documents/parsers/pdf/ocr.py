"""Reading the picture of a page with tesseract, where it is installed."""

import io
import os
import re
import shutil
import statistics
import subprocess
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING
from xml.etree import ElementTree

import pypdfium2 as pdfium

from documents.parsers.pdf.layout import Box

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS_PER_POINT = 250 / 72
MAX_SIDE = 4200  # pixels
PAGE_SECONDS = 120
MAX_LANGUAGES = 4  # each one slows every page
LEGIBLE = 60  # mean confidence, of 100, below which a page is tried in another orientation
LINE_CLASSES = {"ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat"}


class OcrFailed(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    box: Box
    confidence: float


@dataclass(frozen=True, slots=True)
class Row:
    words: list[Word]
    height: float  # from ascenders to descenders
    baseline: float  # at its left end
    slope: float


@dataclass(frozen=True, slots=True)
class Recognition:
    """Lengths are pixels of the picture, once it is turned upright."""

    rows: list[Row]
    size: tuple[int, int]
    turn: int = 0  # degrees clockwise

    @property
    def confidence(self) -> float:
        return statistics.fmean([word.confidence for row in self.rows for word in row.words] or [0])


def available() -> bool:
    return shutil.which("tesseract") is not None


def scale_for(page: pdfium.PdfPage) -> float:
    return min(PIXELS_PER_POINT, MAX_SIDE / max(*page.get_size(), 1))


def photograph(page: pdfium.PdfPage) -> "Image":
    return page.render(scale=scale_for(page), grayscale=True).to_pil().copy()


def recognise(picture: "Image") -> Recognition:
    """Safe on any thread, as it does not touch pdfium."""
    found = _recognise(picture, 0)
    upright = sum(word.box.width > word.box.height for row in found.rows for word in row.words)
    sideways = 2 * upright < sum(len(row.words) for row in found.rows)
    if (found.confidence < LEGIBLE or sideways) and (turn := _orientation(picture)):
        turned = _recognise(picture.rotate(-turn, expand=True), turn)
        return turned if sideways or turned.confidence > found.confidence else found
    return found


def _recognise(picture: "Image", turn: int) -> Recognition:
    markup = _tesseract(
        "stdin", "stdout", "-l", _languages(), "-c", "tessedit_create_hocr=1", picture=picture
    )
    try:
        elements = ElementTree.fromstring(markup).iter()
    except ElementTree.ParseError as error:
        raise OcrFailed from error
    rows = [_row(element) for element in elements if element.get("class") in LINE_CLASSES]
    return Recognition([row for row in rows if row.words], picture.size, turn)


def _row(element: ElementTree.Element) -> Row:
    words = [
        Word(text, Box(*_numbers(word, "bbox")), _numbers(word, "x_wconf")[0])
        for word in element
        if (text := "".join(word.itertext()).strip())
    ]
    box = Box(*_numbers(element, "bbox"))
    slope, offset = _numbers(element, "baseline") or (0, 0)
    return Row(words, (_numbers(element, "x_size") or [box.height])[0], box.bottom + offset, slope)


def _numbers(element: ElementTree.Element, name: str) -> list[float]:
    match = re.search(rf"\b{name} ([^;]+)", element.get("title", ""))
    return [float(number) for number in match[1].split()] if match else []


def _orientation(picture: "Image") -> int:
    try:
        match = re.search(rb"Rotate: (\d+)", _tesseract("stdin", "stdout", "--psm", "0", picture=picture))
    except OcrFailed:  # as it does on a page with few letters
        return 0
    return int(match[1]) if match else 0


@cache
def _languages() -> str:
    """A site chooses its languages by the packs that it installs."""
    installed = _tesseract("--list-langs").decode(errors="replace").splitlines()[1:]
    names = sorted((name for name in installed if name != "osd"), key=lambda name: name != "eng")
    return "+".join(names) if 0 < len(names) <= MAX_LANGUAGES else "eng"


def _tesseract(*arguments: str, picture: "Image | None" = None) -> bytes:
    content = io.BytesIO()
    if picture:
        picture.save(content, "PPM")
    try:
        return subprocess.run(
            ["tesseract", *arguments],
            input=content.getvalue(),
            capture_output=True,
            check=True,
            timeout=PAGE_SECONDS,
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},  # its own threads only get in each other's way
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise OcrFailed from error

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

from documents.parsers.language import language_of
from documents.parsers.pdf.layout import Box
from documents.parsers.pdf.wordlists import LISTS

if TYPE_CHECKING:
    from PIL.Image import Image

    from documents.parsers.pdf.retouching import Leaf

PIXELS_PER_POINT = 250 / 72
MAX_SIDE = 4200  # pixels
PAGE_SECONDS = 120
MAX_LANGUAGES = 4  # each one slows every page
LEGIBLE = 60  # mean confidence, of 100, below which a page is tried in another orientation
FLUENT = 80  # below which it may be in another script
TELLING = 200  # characters that show a language
ENGLISH = "eng"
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
    """Of one picture. Lengths are its pixels, once it is turned upright and each leaf is levelled."""

    leaves: list[tuple["Leaf", list[Row]]]
    size: tuple[int, int]
    turn: int = 0  # degrees clockwise

    @property
    def words(self) -> list[Word]:
        return [word for _leaf, rows in self.leaves for row in rows for word in row.words]

    @property
    def confidence(self) -> float:
        return statistics.fmean([word.confidence for word in self.words] or [0])


def available() -> bool:
    return shutil.which("tesseract") is not None


def scale_for(page: pdfium.PdfPage) -> float:
    return min(PIXELS_PER_POINT, MAX_SIDE / max(*page.get_size(), 1))


def photograph(page: pdfium.PdfPage) -> "Image":
    return page.render(scale=scale_for(page), grayscale=True).to_pil().copy()


def recognise(picture: "Image", packs: str) -> Recognition:
    """Safe on any thread, as it does not touch pdfium."""
    found = _recognise(picture, packs, 0)
    sideways = 2 * sum(word.box.width > word.box.height for word in found.words) < len(found.words)
    if (found.confidence < LEGIBLE or sideways) and (turn := int(_observed(picture, "Rotate") or 0)):
        turned = _recognise(picture.rotate(-turn, expand=True), packs, turn)
        return turned if sideways or turned.confidence > found.confidence else found
    return found


def recognise_first(picture: "Image") -> tuple[Recognition, str, str]:
    """With the packs that suit the page's language, and the one that it needs if that is not installed."""
    installed = _installed()
    packs = ENGLISH if ENGLISH in installed or not installed else installed[0]
    found = recognise(picture, packs)
    if found.confidence < FLUENT and (wanted := LISTS["ocr_scripts"].get(_observed(picture, "Script"))):
        if not (packs := "+".join([pack for pack in wanted if pack in installed][:MAX_LANGUAGES])):
            return found, ENGLISH, wanted[0]
        found = recognise(picture, packs)
    text = " ".join(word.text for word in found.words)
    pack = LISTS["ocr_packs"].get(language_of(text), packs) if len(text) >= TELLING else packs
    if pack == packs or pack not in installed:
        return found, packs, "" if pack == packs else pack
    return recognise(picture, pack), pack, ""


def _recognise(picture: "Image", packs: str, turn: int) -> Recognition:
    from documents.parsers.pdf.retouching import leaves_of  # Most files need no Pillow.

    return Recognition(
        [(leaf, _rows(leaf.picture, packs)) for leaf in leaves_of(picture)], picture.size, turn
    )


def _rows(picture: "Image", packs: str) -> list[Row]:
    markup = _tesseract("stdin", "stdout", "-l", packs, "-c", "tessedit_create_hocr=1", picture=picture)
    try:
        elements = ElementTree.fromstring(markup).iter()
    except ElementTree.ParseError as error:
        raise OcrFailed from error
    rows = [_row(element) for element in elements if element.get("class") in LINE_CLASSES]
    return [row for row in rows if row.words]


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


def _observed(picture: "Image", name: str) -> str:
    """What tesseract makes of the page's rotation or script."""
    try:
        report = _tesseract("stdin", "stdout", "--psm", "0", picture=picture).decode(errors="replace")
    except OcrFailed:  # as it does on a page with few letters
        return ""
    return match[1] if (match := re.search(rf"^{name}: (\w+)", report, re.MULTILINE)) else ""


@cache
def _installed() -> list[str]:
    return [
        name for name in _tesseract("--list-langs").decode(errors="replace").splitlines()[1:] if name != "osd"
    ]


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

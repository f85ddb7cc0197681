"""What was filled in, ticked or typed on to a page, which is no part of its text."""

import ctypes
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.layout import DESCENT, Box, Drawings, Span, commonest_style
from documents.parsers.pdf.painted import notes_on, rectangle_of

TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
NEAR = 2  # ems between a field and the words beside it
BOX_SIZES = (0.6, 1.8)  # ems; a smaller square is a bullet
MAX_BOXES = 200  # more are the points of a plot
TICKS = frozenset("xX×✓✔✕✖✗✘√")


def with_fields(spans: list[Span], page: pdfium.PdfPage, frame: Frame) -> list[Span]:
    for note in notes_on(page):
        if words := " ".join(_words_of(note, page).split()):
            _insert(spans, words, Box(*frame.boxes(np.array([rectangle_of(note)]))[0].tolist()))
    return spans


def with_drawn_boxes(spans: list[Span], drawings: Drawings) -> list[Span]:
    """A tick box is a hollow square of a letter's size that stands by itself beside words."""
    for square in drawings.squares if len(drawings.squares) <= MAX_BOXES else []:
        x, y = (square.left + square.right) / 2, (square.top + square.bottom) / 2
        centre = Box(x, y, x, y)
        written = [span for span in spans if span.box.touches(centre)]
        labels = [spans[at] for at in _beside(spans, square, square.height) if spans[at] not in written]
        labels = [label for label in labels if label.box.touches(square, NEAR * label.style.size)]
        if (
            any(BOX_SIZES[0] < square.height / label.style.size < BOX_SIZES[1] for label in labels)
            and all(span.text in TICKS for span in written)
            and all(square.holds(rule) for rule in drawings.rules if rule.touches(square))
        ):
            is_ticked = written or any(
                mark != square
                and mark.touches(centre, square.height / 4)
                and square.holds(mark, square.height)
                for mark in drawings.shapes + [dot for dot in drawings.dots if dot.width < square.width]
            )
            spans = [span for span in spans if span not in written]
            _insert(spans, "☑" if is_ticked else "☐", square)
    return spans


def _beside(spans: list[Span], box: Box, size: float) -> list[int]:
    around = Box(box.left - NEAR * size, box.top, box.right + NEAR * size, box.bottom)
    return [
        at
        for at, span in enumerate(spans)
        if box.top < span.baseline - DESCENT * size < box.bottom and span.box.touches(around)
    ]


def _insert(spans: list[Span], words: str, box: Box) -> None:
    """Into the line that the box stands on, or else before the first line below it."""
    style = commonest_style(spans)
    level = _beside(spans, box, style.size)
    before = [at for at in level if spans[at].left < box.left]
    below = (at for at, span in enumerate(spans) if span.baseline > box.bottom)
    place = before[-1] + 1 if before else level[0] if level else next(below, len(spans))
    baseline = spans[(before or level)[0]].baseline if level else box.top + style.size
    left, right = (spans[before[-1]].right if before else box.left), box.right
    if place in level:
        right, spans[place].spaced = spans[place].left, spans[place].text[0].isalnum()
    spans.insert(place, Span(words, left, right, baseline, style, spaced=True))


def _words_of(note: Any, page: pdfium.PdfPage) -> str:
    kind, forms = raw.FPDFAnnot_GetSubtype(note), page.formenv
    if kind == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, note, b"Contents")
    if kind != raw.FPDF_ANNOT_WIDGET or not forms:
        return ""
    if raw.FPDFAnnot_GetFormFieldType(forms, note) in TICKED:
        return "☑" if raw.FPDFAnnot_IsChecked(forms, note) else "☐"
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(forms, note) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    return "" if is_secret else _string(raw.FPDFAnnot_GetFormFieldValue, forms, note)


def _string(function: Any, *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(size := function(*arguments, None, 0))
    function(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "ignore")

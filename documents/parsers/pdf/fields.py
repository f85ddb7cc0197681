"""What was filled in or typed on to a page, which is no part of its text."""

import ctypes
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.layout import DESCENT, Box, Span, commonest_style
from documents.parsers.pdf.painted import notes_on, rectangle_of

TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
NEAR = 2  # ems between a field and the words beside it


def with_fields(spans: list[Span], page: pdfium.PdfPage, frame: Frame) -> list[Span]:
    """Each goes into the line that it stands on, or else before the first line below it."""
    for note in notes_on(page):
        if words := " ".join(_words_of(note, page).split()):
            box, style = Box(*frame.boxes(np.array([rectangle_of(note)]))[0].tolist()), commonest_style(spans)
            around = Box(box.left - NEAR * style.size, box.top, box.right + NEAR * style.size, box.bottom)
            level = [
                at
                for at, span in enumerate(spans)
                if box.top < span.baseline - DESCENT * style.size < box.bottom and span.box.touches(around)
            ]
            before = [at for at in level if spans[at].left < box.left]
            below = (at for at, span in enumerate(spans) if span.baseline > box.bottom)
            place = before[-1] + 1 if before else level[0] if level else next(below, len(spans))
            baseline = spans[(before or level)[0]].baseline if level else box.top + style.size
            left, right = (spans[before[-1]].right if before else box.left), box.right
            if place in level:
                right, spans[place].spaced = spans[place].left, spans[place].text[0].isalnum()
            spans.insert(place, Span(words, left, right, baseline, style, spaced=True))
    return spans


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

"""The rules, frames, graphics and images of a page, which tell tables, sidebars and figures from prose."""

import ctypes
from collections import defaultdict
from collections.abc import Iterable
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.parsers.pdf import calls
from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.layout import Box, Drawings

MAX_OBJECTS = 3000  # a page with more holds a map or a plot, and the rest would tell nothing new
MAX_DEPTH = 4
MAX_SEGMENTS = 600
RULE_THICKNESS = 3.5
MIN_RULE_LENGTH = 4
DOT_SIZES = (2, 14)
MAX_SQUARE = 22
ROUND = 1.2  # length over thickness
MIN_PANEL = (70, 22)  # width, height
MAX_PANEL_SEGMENTS = 24  # a frame with round corners has about this many
LEVEL = 0.3  # points by which the ends of a horizontal or vertical stroke may differ
WHITE = 250  # of 255

IDENTITY = pdfium.PdfMatrix()

Corners = tuple[float, float, float, float]


def read_drawings(page: pdfium.PdfPage, frame: Frame) -> Drawings:
    reader = _Reader()
    count = raw.FPDFPage_CountObjects(page)
    reader.read(map(calls.page_object, repeat(calls.address(page.raw)), range(count)), IDENTITY, 0)
    drawings = Drawings()
    for kind, found in reader.found.items():
        boxes = frame.boxes(np.nan_to_num(np.reshape(found, (-1, 4)), posinf=0, neginf=0))
        setattr(drawings, kind, [Box(*row) for row in boxes.tolist()])
    return drawings


class _Reader:
    def __init__(self) -> None:
        self.found: dict[str, list[Corners]] = defaultdict(list)
        self.remaining = MAX_OBJECTS

    def read(self, handles: Iterable[int], matrix: pdfium.PdfMatrix, depth: int) -> None:
        for handle in handles:
            kind = calls.type_of(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                continue
            self.remaining -= 1
            if self.remaining < 0:
                return
            if kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.found["images"].append(bounds_in(handle, matrix))
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._read_path(handle, matrix)
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < MAX_DEPTH:
                self._read_form(handle, matrix, depth)

    def _read_form(self, handle: int, matrix: pdfium.PdfMatrix, depth: int) -> None:
        form = ctypes.cast(handle, raw.FPDF_PAGEOBJECT)
        shapes = len(self.found["shapes"])
        parts = map(calls.form_object, repeat(handle), range(raw.FPDFFormObj_CountObjects(form)))
        self.read(parts, matrix_of(form).multiply(matrix), depth + 1)
        if len(self.found["shapes"]) > shapes:
            self.found["shapes"].append(bounds_in(handle, matrix))

    def _read_path(self, handle: int, matrix: pdfium.PdfMatrix) -> None:
        left, bottom, right, top = bounds = bounds_in(handle, matrix)
        thickness, length = sorted((right - left, top - bottom))
        if DOT_SIZES[0] < length < min(DOT_SIZES[1], ROUND * thickness):
            self.found["dots"].append(bounds)
        if length < MIN_RULE_LENGTH:
            return
        if thickness <= RULE_THICKNESS:
            self.found["rules"].append(bounds)
            return
        path = ctypes.cast(handle, raw.FPDF_PAGEOBJECT)
        fill, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, fill, stroked)
        if not stroked.value and _is_white(path):
            return
        segments = raw.FPDFPath_CountSegments(path)
        strokes = _level_strokes(path, segments, matrix)
        if length >= MIN_PANEL[0] and thickness >= MIN_PANEL[1] and segments <= MAX_PANEL_SEGMENTS:
            self.found["panels"].append(bounds)
        if strokes is None:
            self.found["shapes"].append(bounds)
        elif stroked.value:
            self.found["rules"] += strokes
            is_square = len(strokes) >= 4 and length < min(MAX_SQUARE, ROUND * thickness)
            if is_square and (not fill.value or _is_white(path)):
                self.found["squares"].append(bounds)


def bounds_in(drawn: int, matrix: pdfium.PdfMatrix) -> Corners:
    left, bottom, right, top = calls.bounds(drawn)
    return (left, bottom, right, top) if matrix is IDENTITY else matrix.on_rect(left, bottom, right, top)


def matrix_of(drawn: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(drawn, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _is_white(path: Any) -> bool:
    *channels, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(path, *channels, alpha)
    return min(channel.value for channel in channels) >= WHITE


def _level_strokes(path: Any, segments: int, outer: pdfium.PdfMatrix) -> list[Corners] | None:
    """The strokes of a path, or None unless all of them are horizontal or vertical."""
    if segments > MAX_SEGMENTS:
        return None
    matrix = matrix_of(path).multiply(outer)
    x, y = ctypes.c_float(), ctypes.c_float()
    strokes: list[Corners] = []
    start = (0.0, 0.0)
    for index in range(segments):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        end = matrix.on_point(x.value, y.value)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind != raw.FPDF_SEGMENT_MOVETO:
            if (
                kind == raw.FPDF_SEGMENT_BEZIERTO
                or min(abs(end[0] - start[0]), abs(end[1] - start[1])) > LEVEL
            ):
                return None
            strokes.append((start[0], start[1], end[0], end[1]))
        start = end
    return strokes

"""Which of a page's words a reader would not read: those that leave no mark on it, and those struck out.

Drawing a page is slow, so only words that might be hidden are tried. The page is drawn with them and without,
and a word that changes nothing is hidden, whether it is white, unpainted or covered.
"""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from documents.parsers.pdf import calls
from documents.parsers.pdf.drawings import (
    IDENTITY,
    MAX_DEPTH,
    MAX_OBJECTS,
    RULE_THICKNESS,
    bounds_in,
    matrix_of,
)

SCALE, MAX_SIDE = 1.5, 2000  # pixels a point, and in all
VISIBLE = 16  # of 255: the least change that can be seen
UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
FAINT = 40  # of 255, in opacity
PALE, DARK = 215, 60  # of 255
INSET = 0.2  # of a word's height, so that its neighbours' letters do not count as its own
STRIKE_HEIGHT = (0.3, 0.62)  # up a word's box
OVERHANG = 0.7  # of a word's height: how far a stroke may end from the words that it crosses
FIT = 0.12  # likewise, from the letters that it crosses in a part of a word
COVERING_NOTES = (raw.FPDF_ANNOT_SQUARE, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_INK)

Boxes = NDArray[Any]  # a row of left, bottom, right and top for each


class Letter(NamedTuple):
    """Its foot and head are its ink's. A font's own boxes, of signs above all, can be far too tall."""

    at: int
    text: str
    left: float
    right: float
    foot: float
    head: float

    def is_crossed_at(self, level: float) -> bool:
        inset = INSET * (self.head - self.foot)
        return self.text.isalnum() and self.foot + inset < level < self.head - inset


Letters = Callable[[list[int]], list[Letter]]  # of some words


def unread_words(
    page: pdfium.PdfPage, boxes: Boxes, owners: NDArray[Any], colours: NDArray[Any], letters_of: Letters
) -> tuple[NDArray[Any], list[int]]:
    """Which words are hidden, and the letters struck out. A word has a box, a text object and a colour."""
    paint = _Paint(page)
    objects, index = np.unique(owners, return_inverse=True)
    order = np.array([paint.order.get(each, 0) for each in objects.tolist()])[index]
    is_unpainted = np.isin(list(map(calls.render_mode_of, objects.tolist())), UNPAINTED)[index]
    is_suspect = is_unpainted | (colours[:, :3].min(axis=1) > PALE) | (colours[:, 3] < FAINT)
    across, up = (boxes[:, 0] + boxes[:, 2]) / 2, (boxes[:, 1] + boxes[:, 3]) / 2
    for place, (left, bottom, right, top), fill in paint.areas:
        is_within = (left < across) & (across < right) & (bottom < up) & (up < top)
        is_lost_in_it = np.abs(colours[:, :3].astype(int) - fill).max(axis=1) < DARK if fill else False
        is_suspect |= is_within & ((order < place) | is_lost_in_it)
    hidden = _leave_no_mark(page, boxes, owners, is_suspect) if is_suspect.any() else is_suspect
    return hidden, _struck(boxes, paint.strokes, letters_of)


class _Paint:
    """The order of a page's text objects, and what else is painted among them."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.order: dict[int, int] = {}
        self.areas: list[
            tuple[int, tuple[float, ...], tuple[int, ...]]
        ] = []  # with its colour, if it has one
        self.strokes: list[tuple[float, ...]] = []
        self._read(
            map(calls.page_object, repeat(calls.address(page.raw)), range(raw.FPDFPage_CountObjects(page))),
            IDENTITY,
            0,
        )
        for note in notes_on(page):
            kind = raw.FPDFAnnot_GetSubtype(note)
            if kind in COVERING_NOTES:
                self.areas.append((len(self.order), rectangle_of(note), ()))
            elif kind == raw.FPDF_ANNOT_STRIKEOUT:
                self.strokes += _strikes_of(note)

    def _read(self, handles: Iterable[int], matrix: pdfium.PdfMatrix, depth: int) -> None:
        for handle in handles:
            kind = calls.type_of(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.order[handle] = len(self.order)
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < MAX_DEPTH:
                form = ctypes.cast(handle, raw.FPDF_PAGEOBJECT)
                parts = map(calls.form_object, repeat(handle), range(raw.FPDFFormObj_CountObjects(form)))
                self._read(parts, matrix_of(form).multiply(matrix), depth + 1)
            elif len(self.areas) + len(self.strokes) < MAX_OBJECTS:
                self._add(handle, kind, bounds_in(handle, matrix))

    def _add(self, handle: int, kind: int, bounds: tuple[float, ...]) -> None:
        left, bottom, right, top = bounds
        if top - bottom <= RULE_THICKNESS:
            self.strokes.append(bounds)
        elif (
            right - left > RULE_THICKNESS
            and (fill := _fill_of(handle) if kind == raw.FPDF_PAGEOBJ_PATH else ()) is not None
        ):
            self.areas.append((len(self.order), bounds, fill))


def _fill_of(handle: int) -> tuple[int, ...] | None:
    path, mode, stroked = ctypes.cast(handle, raw.FPDF_PAGEOBJECT), ctypes.c_int(), ctypes.c_int()
    *channels, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPath_GetDrawMode(path, mode, stroked)
    raw.FPDFPageObj_GetFillColor(path, *channels, alpha)
    return tuple(channel.value for channel in channels) if mode.value else None


def notes_on(page: pdfium.PdfPage) -> Iterator[Any]:
    """Its annotations, each open only until the next."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if note := raw.FPDFPage_GetAnnot(page, index):
            if not raw.FPDFAnnot_GetFlags(note) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW):
                yield note
            raw.FPDFPage_CloseAnnot(note)


def rectangle_of(note: Any) -> tuple[float, ...]:
    box = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(note, box)
    return (
        min(box.left, box.right),
        min(box.bottom, box.top),
        max(box.left, box.right),
        max(box.bottom, box.top),
    )


def _strikes_of(note: Any) -> list[tuple[float, ...]]:
    boxes, corners = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
        raw.FPDFAnnot_GetAttachmentPoints(note, index, corners)
        across, up = (
            (corners.x1, corners.x2, corners.x3, corners.x4),
            (corners.y1, corners.y2, corners.y3, corners.y4),
        )
        boxes.append((min(across), min(up), max(across), max(up)))
    return list(boxes) or [rectangle_of(note)]


def _leave_no_mark(
    page: pdfium.PdfPage, boxes: Boxes, owners: NDArray[Any], is_suspect: NDArray[Any]
) -> NDArray[Any]:
    rotation, (left, _bottom, _right, top) = page.get_rotation(), page.get_bbox()
    scale = min(SCALE, MAX_SIDE / max(*page.get_size(), 1))
    objects = [ctypes.cast(each, raw.FPDF_PAGEOBJECT) for each in np.unique(owners[is_suspect]).tolist()]
    page.set_rotation(0)
    pictures = []
    for is_active in (False, True):
        for each in objects:
            raw.FPDFPageObj_SetIsActive(each, is_active)
        pictures.append(page.render(scale=scale, may_draw_forms=False).to_numpy().astype(np.int16))
    page.set_rotation(rotation)
    changed, hidden = np.abs(pictures[0] - pictures[1]).max(axis=2) >= VISIBLE, np.zeros(len(boxes), bool)
    for word in np.flatnonzero(is_suspect).tolist():
        x0, y0, x1, y1 = boxes[word].tolist()
        inset = min(INSET * (y1 - y0), (x1 - x0) / 4)
        rows = slice(max(int((top - y1 + inset) * scale), 0), max(int((top - y0 - inset) * scale) + 1, 0))
        columns = slice(
            max(int((x0 - left + inset) * scale), 0), max(int((x1 - left - inset) * scale) + 1, 0)
        )
        hidden[word] = changed[rows, columns].size > 0 and not changed[rows, columns].any()
    return hidden


def _struck(boxes: Boxes, strokes: list[tuple[float, ...]], letters_of: Letters) -> list[int]:
    """A line of a chart or a table runs on past the words that it crosses, or ends anywhere in one."""
    struck, heights = [], boxes[:, 3] - boxes[:, 1]
    low, high = (boxes[:, 1] + share * heights for share in STRIKE_HEIGHT)
    for left, bottom, right, top in strokes:
        level = (bottom + top) / 2
        met = (low < level) & (level < high)
        if not met.any() or not (met := met & (boxes[:, 0] < right) & (left < boxes[:, 2])).any():
            continue
        reach = OVERHANG * heights
        whole = met & (left - reach / 2 <= boxes[:, 0]) & (boxes[:, 2] <= right + reach / 2)
        words = letters_of(np.flatnonzero(whole & (right - left > reach)).tolist())
        part = [
            each
            for each in letters_of(np.flatnonzero(met).tolist())
            if left < (each.left + each.right) / 2 < right
        ]
        for letters, slack in ((words, reach[met].max()), (part, FIT * heights[met].max())):
            if any(each.is_crossed_at(level) for each in letters):
                start, end = min(each.left for each in letters), max(each.right for each in letters)
                if max(abs(start - left), abs(right - end)) < slack:
                    struck += [each.at for each in letters]
    return struck

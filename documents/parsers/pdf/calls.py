"""pdfium's functions for the calls made once a character or an object.

pypdfium2's bindings check and convert every argument, which costs more than the call. These take plain
addresses, and write straight into NumPy arrays.
"""

import ctypes
from collections import deque
from collections.abc import Callable
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

POINTER, INT = ctypes.c_void_p, ctypes.c_int


def address(handle: Any) -> int:
    return ctypes.cast(handle, POINTER).value or 0


def _bare(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    return ctypes.PYFUNCTYPE(result, *arguments)(address(function))


unicode_at = _bare(raw.FPDFText_GetUnicode, ctypes.c_uint, POINTER, INT)
object_at = _bare(raw.FPDFText_GetTextObject, ctypes.c_size_t, POINTER, INT)
font_size_at = _bare(raw.FPDFText_GetFontSize, ctypes.c_double, POINTER, INT)
font_of = _bare(raw.FPDFTextObj_GetFont, ctypes.c_size_t, POINTER)
render_mode_of = _bare(raw.FPDFTextObj_GetTextRenderMode, INT, POINTER)
page_object = _bare(raw.FPDFPage_GetObject, ctypes.c_size_t, POINTER, INT)
form_object = _bare(raw.FPDFFormObj_GetObject, ctypes.c_size_t, POINTER, ctypes.c_ulong)
type_of = _bare(raw.FPDFPageObj_GetType, INT, POINTER)
_bounds_of = _bare(raw.FPDFPageObj_GetBounds, INT, POINTER, POINTER, POINTER, POINTER, POINTER)
_box_at = _bare(raw.FPDFText_GetLooseCharBox, INT, POINTER, INT, POINTER)
_matrix_at = _bare(raw.FPDFText_GetMatrix, INT, POINTER, INT, POINTER)
_origin_at = _bare(raw.FPDFText_GetCharOrigin, INT, POINTER, INT, POINTER, POINTER)
_colour_at = _bare(raw.FPDFText_GetFillColor, INT, POINTER, INT, POINTER, POINTER, POINTER, POINTER)


def boxes(text_page: int, indices: list[int]) -> NDArray[Any]:
    """A row of left, top, right, bottom for each character."""
    return _fill(np.zeros((len(indices), 4), np.float32), _box_at, text_page, indices, pointers=1)


def matrices(text_page: int, indices: list[int]) -> NDArray[Any]:
    return _fill(np.zeros((len(indices), 6), np.float32), _matrix_at, text_page, indices, pointers=1)


def origins(text_page: int, indices: list[int]) -> NDArray[Any]:
    return _fill(np.zeros((len(indices), 2), np.float64), _origin_at, text_page, indices, pointers=2)


def colours(text_page: int, indices: list[int]) -> NDArray[Any]:
    """A row of red, green, blue, alpha for each character."""
    return _fill(np.zeros((len(indices), 4), np.uint32), _colour_at, text_page, indices, pointers=4)


def bounds(drawn: int) -> list[float]:
    """Left, bottom, right and top of an object."""
    sides = (ctypes.c_float * 4)()
    start, step = ctypes.addressof(sides), ctypes.sizeof(ctypes.c_float)
    _bounds_of(drawn, start, start + step, start + 2 * step, start + 3 * step)
    return list(sides)


def _fill(
    rows: NDArray[Any], function: Callable[..., int], text_page: int, indices: list[int], pointers: int
) -> NDArray[Any]:
    start, row_bytes = rows.ctypes.data, rows.shape[1] * rows.itemsize
    targets = [range(start + n * rows.itemsize, start + rows.nbytes, row_bytes) for n in range(pointers)]
    deque(map(function, repeat(text_page), indices, *targets), maxlen=0)
    return rows

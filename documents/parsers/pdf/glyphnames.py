"""A second reading of a page, for glyphs that have a name in their font but no entry in its Unicode map.

pdfium does not give out glyph names, and pdfminer does. Files saved from Preview on a Mac lose ligatures,
small capitals and old-style digits in this way.
"""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY

logger = logging.getLogger(__name__)


class Named(NamedTuple):
    x: float
    y: float
    text: str


class _Names(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.found: list[Named] = []

    def render_char(
        self, matrix: Any, font: Any, size: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        mapped = getattr(getattr(font, "unicode_map", None), "cid2unichr", {}).get(cid)
        text = getattr(font, "cid2unicode", {}).get(cid)
        # For a name that it does not know, pdfminer gives the character that usually has that code.
        if mapped == "\0" and text and text != chr(cid):
            self.found.append(Named(matrix[4], matrix[5], text))
        return font.char_width(cid) * size * scaling


def read_names(path: Path, password: str, pages: set[int]) -> Iterator[tuple[int, list[Named]]]:
    """The unmapped glyphs of these pages that have a name, each with its origin in PDF coordinates."""
    resources = PDFResourceManager()
    try:
        with path.open("rb") as file:
            for number, page in enumerate(PDFPage.get_pages(file, password=password, maxpages=max(pages)), 1):
                if number in pages:
                    names = _Names(resources)
                    interpreter = PDFPageInterpreter(resources, names)
                    interpreter.render_contents(page.resources, page.contents, ctm=MATRIX_IDENTITY)
                    yield number, names.found
    except Exception:  # pdfminer fails in many ways on files that pdfium reads, and the first reading stands
        logger.debug("The second reading failed", exc_info=True)

"""Characters that a file leaves unnamed or names oddly.

An unmapped glyph gets a stand-in from a private plane, the same one wherever it recurs, so that the words
around it can later tell what it is.
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from documents.parsers.pdf import calls, fonts
from documents.parsers.pdf.wordlists import LISTS
from documents.parsers.symbols import SYMBOL_PAGE, sign_of

FIRST_STAND_IN, LAST_STAND_IN = 0xF0000, 0xFFFFD
STAND_IN = f"[{chr(FIRST_STAND_IN)}-{chr(LAST_STAND_IN)}]"
UNMAPPED = re.compile(STAND_IN)
SECOND_READINGS = 20  # pages at most, as each takes as long as twenty first readings
SAME_SPOT = 0.5  # points
SOFT_HYPHEN = "\u00ad"
BULLETS = (0xF0A7, 0xF0A8, 0xF0D8, 0xF0FC)  # of Wingdings, for which OpenSymbol stands in too
SYMBOL_FONTS = [(re.compile(pattern), meanings) for pattern, meanings in LISTS["symbol_fonts"].items()]

ACCENTS = dict(
    zip(
        "¨´ˆ˜ˇ˚¯˘˙˝¸˛",
        "\u0308\u0301\u0302\u0303\u030c\u030a\u0304\u0306\u0307\u030b\u0327\u0328",
        strict=True,
    )
)
LOOSE_ACCENT = re.compile(f"([{''.join(ACCENTS)}]) ?([aeiouyıcgnrstzAEIOUCGNRSTZ])")
# Under a tall letter these come after it. Within a word a grave is no quotation mark.
LATE_ACCENT, LOOSE_GRAVE = (
    re.compile("([CSTAEcst])([¸˛])(?![cst])"),
    re.compile(r"(?<=[^\W\d])`([aeiouı])(?!\w*`)"),
)
NEGATION = re.compile("\u0338 ?(\\S)")
LIGATURES, MATH_ITALICS = range(0xFB00, 0xFB07), (*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C))
VERTICAL_FORMS = (*range(0xFE10, 0xFE1A), *range(0xFE30, 0xFE45))
REPLACEMENTS = {
    code: unicodedata.normalize("NFKC", chr(code)) for code in (*LIGATURES, *MATH_ITALICS, *VERTICAL_FORMS)
} | {
    **dict.fromkeys(map(ord, "\u200b\ufeff\u2060\ufe00\ufe01"), ""),
    **dict.fromkeys(map(ord, "\u2010\u2011"), "-"),
}
SURROGATE = re.compile("[\ud800-\udfff]")


class Glyphs:
    """The stand-ins of one document."""

    def __init__(self) -> None:
        self._stand_ins: dict[tuple[str, int, float], str] = {}
        # The page and origin of each glyph that is mapped to nothing.
        self._first_seen: dict[str, tuple[int, float, float]] = {}

    def names(self, path: Path, password: str) -> dict[int, str]:
        """What the fonts themselves call the unmapped glyphs, as a table for str.translate."""
        pages = Counter(page for page, _, _ in self._first_seen.values())
        if not pages:
            return {}
        from documents.parsers.pdf.glyphnames import read_names  # slow to import, and seldom needed

        named = dict(read_names(path, password, {page for page, _ in pages.most_common(SECOND_READINGS)}))
        return {
            ord(stand_in): tidy(glyph.text)
            for stand_in, (page, x, y) in self._first_seen.items()
            for glyph in named.get(page, ())
            if abs(glyph.x - x) + abs(glyph.y - y) < SAME_SPOT and glyph.text.isprintable()
        }

    def decode(self, text_page: pdfium.PdfTextPage, codes: NDArray[Any], page: int) -> str:
        """The page's text, with exactly one character for each code."""
        control = (codes < 0x20) & (codes != 0x0A) & (codes != 0x0D) & (codes != 0x09)
        private = (codes >= 0xE000) & (codes <= 0xF8FF) | (codes >= FIRST_STAND_IN)
        odd = control | private | (codes >= 0x7F) & (codes < 0xA0) | (codes >= 0xFFFD) & (codes <= 0xFFFF)
        for index in np.flatnonzero(odd).tolist():
            codes[index] = ord(self._meaning(text_page, index, page))
        return codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")

    def _meaning(self, text_page: pdfium.PdfTextPage, index: int, page: int) -> str:
        if raw.FPDFText_IsHyphen(text_page, index) == 1:
            return "-"
        handle = calls.address(text_page.raw)
        code = calls.unicode_at(handle, index)
        font = fonts.describe(calls.font_of(calls.object_at(handle, index)))
        if code in SYMBOL_PAGE:
            return sign_of("Symbol", chr(code)) if font.math and code not in BULLETS else "•"
        if code < FIRST_STAND_IN and (meaning := _symbols(font.name).get(chr(code))):
            return meaning
        # With no code to tell glyphs apart, their proportions do.
        left, bottom, right, top = text_page.get_charbox(index)
        shape = 0 if code else round((right - left) / max(top - bottom, 0.01), 3)
        following = chr(min(FIRST_STAND_IN + len(self._stand_ins), LAST_STAND_IN))
        stand_in = self._stand_ins.setdefault((font.name, code, shape), following)
        if not code and stand_in not in self._first_seen:
            x, y = calls.origins(handle, [index])[0].tolist()
            self._first_seen[stand_in] = (page, x, y)
        return stand_in


@lru_cache(maxsize=256)
def _symbols(font_name: str) -> dict[str, str]:
    return next((meanings for pattern, meanings in SYMBOL_FONTS if pattern.search(font_name)), {})


def read_symbols(text: str, font_name: str) -> str:
    """Text in one of TeX's symbol fonts, whose signs come out as unrelated letters."""
    meanings = _symbols(font_name)
    return "".join(meanings.get(character, character) for character in text)


def tidy(text: str) -> str:
    """Spell ligatures out, and set accents on their letters."""
    if "`" in text and text.count("`") == len(LOOSE_GRAVE.findall(text)):
        text = LOOSE_GRAVE.sub(lambda match: match[1].replace("ı", "i") + "\u0300", text)
    if text.isascii():
        return text
    text = LATE_ACCENT.sub(lambda match: match[1] + ACCENTS[match[2]], text)
    if SURROGATE.search(text):
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    text = LOOSE_ACCENT.sub(_accented, text.translate(REPLACEMENTS))
    text = NEGATION.sub("\\1\u0338", text)
    return unicodedata.normalize("NFC", text[:-1].replace(SOFT_HYPHEN, "") + text[-1:])


def _accented(match: re.Match[str]) -> str:
    return match[2].replace("ı", "i") + ACCENTS[match[1]]

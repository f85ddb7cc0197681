"""What kind of type a font is, from its name, its flags and the widths of its letters."""

import ctypes
import re
from functools import lru_cache
from typing import Any

import pypdfium2.raw as raw

from documents.parsers.pdf.layout import Font

ITALIC, FORCE_BOLD = 1 << 6, 1 << 18  # flags of a font descriptor
NAME_BYTES = 256
NARROW_LETTER, WIDE_LETTER, ABSENT_LETTER = "i", "n", "\u1200"
MONO_WIDTHS = (0.45, 0.7)  # ems

SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")
BOLD_NAME = re.compile(
    r"(?i:bold|black|heavy|demi|-medi(?:ital)?$)|[-.]B[dI]?(?:It|Cn)?(?:\+\w+)?$"
    r"|^(?:CM|SF|EC)(?:SS)?(?:B|SX|XC)|^Lin(?:Libertine|Biolinum)[OT]?[BZ]"
)
ITALIC_NAME = re.compile(r"(?i:ital|oblique|slant)|It$|[-.]B?IT?(?:\+\w+)?$|^(?:CM|SF|EC)(?:TI|SL|BXTI|BI)")
MONO_NAME = re.compile(
    r"(?i:mono(?!type)|courier|consol|menlo|monaco|typewriter|nimbusmon|cursor|sourcecode|firacode|t1?xtt)"
    r"|^(?:CM|SF|EC)(?:SL|I)?TT"
)
MATH_NAME = re.compile(
    r"(?i:math|symbol)|^(?:CM(?:MI|B?SY|EX)|MS[AB]M|EU[FRS][MB]|(?i:rsfs|r?[pt]x(?:mi|sy|ex))|MT(?:MI|SY|EX))"
)


def describe(handle: int) -> Font:
    font = ctypes.cast(handle, raw.FPDF_FONT)
    name = ctypes.create_string_buffer(NAME_BYTES)
    raw.FPDFFont_GetBaseFontName(font, name, NAME_BYTES)
    found = _classify(name.value.decode(errors="replace"), max(raw.FPDFFont_GetFlags(font), 0))
    return found._replace(mono=True) if not (found.mono or found.math) and _has_fixed_pitch(font) else found


def _has_fixed_pitch(font: Any) -> bool:
    """A subset lacks some letters, and gives them the width of any other character that it lacks."""
    narrow, wide = _width(font, NARROW_LETTER), _width(font, WIDE_LETTER)
    return narrow == wide and MONO_WIDTHS[0] < wide < MONO_WIDTHS[1] and wide != _width(font, ABSENT_LETTER)


def _width(font: Any, letter: str) -> float:
    width = ctypes.c_float()
    raw.FPDFFont_GetGlyphWidth(font, ord(letter), 1, width)
    return width.value


@lru_cache(maxsize=1024)
def _classify(full_name: str, flags: int) -> Font:
    name = SUBSET_TAG.sub("", full_name)
    return Font(
        name,
        bold=bool(flags & FORCE_BOLD or BOLD_NAME.search(name)),
        italic=bool(flags & ITALIC or ITALIC_NAME.search(name)),
        # The fixed-pitch flag is no guide: TeX never sets it, and Chinese and Japanese text faces do.
        mono=bool(MONO_NAME.search(name)),
        math=bool(MATH_NAME.search(name)),
    )

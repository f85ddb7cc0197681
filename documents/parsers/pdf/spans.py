"""A page's characters, gathered into spans. pdfium is asked only about the two ends of each word."""

import ctypes
from collections import Counter
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from documents.parsers.pdf import calls, fonts, painted, scripts
from documents.parsers.pdf.drawings import read_drawings
from documents.parsers.pdf.frames import Frame
from documents.parsers.pdf.glyphs import Glyphs
from documents.parsers.pdf.layout import SPAN_GAP, Span, Style

SPACES = (0x20, 0x0A, 0x0D, 0x09, 0xA0)
SAMPLES = 24  # characters that show which way the text runs
STRIDES = (16, 4, 1)  # characters between those that are asked about, round by round
MAX_SLANT = 0.1  # of a right angle; text at a steeper slant is a watermark or a label in a chart
DOWN = 3  # a direction
MOSTLY, SCAN_SHARE = 0.5, 0.3  # of the characters, and of the page
NEAR_BLACK = 80  # of 255
MIN_SIZE = 1.0  # nobody can read type this small
SMALL_PAGE = 200  # points. A shorter page is shown enlarged
UNSCALED = 2.0  # a stated size below this, in letters that are much taller, belongs to a bitmap font


@dataclass(frozen=True, slots=True)
class Run:
    """The spans of a page that share a direction, in the order in which the file draws them."""

    frame: Frame
    spans: list[Span]
    invisible: bool  # as the text that a scanner lays over its picture is
    has_unread: bool  # words that are hidden or struck out were left out


def upright_text(page: pdfium.PdfPage) -> pdfium.PdfTextPage:
    """pdfium orders the pieces of a line as the page is displayed, which may be upside down."""
    text_page = page.get_textpage()
    count = text_page.count_chars()
    if count <= 0:
        return text_page
    samples = calls.matrices(calls.address(text_page.raw), list(range(0, count, count // SAMPLES + 1)))
    angles = Counter(np.nan_to_num(np.arctan2(samples[:, 1], samples[:, 0]) / (np.pi / 2)).round().tolist())
    wanted, stated = int(angles.most_common(1)[0][0]) % 4 * 90, page.get_rotation()
    if wanted != stated:
        page.set_rotation(wanted)
        text_page = page.get_textpage()
        page.set_rotation(stated)
    return text_page


def character_codes(text_page: pdfium.PdfTextPage) -> NDArray[Any]:
    """One code for each of pdfium's character indices."""
    count = max(text_page.count_chars(), 0)
    buffer = np.zeros(2 * count + 1, np.uint16)
    target = buffer.ctypes.data_as(ctypes.POINTER(ctypes.c_ushort))
    if raw.FPDFText_GetText(text_page, 0, count, target) == count + 1:
        return buffer[:count].astype(np.uint32)
    # The bulk call leaves some control characters out, which would shift every later index.
    codes = np.fromiter(map(calls.unicode_at, repeat(calls.address(text_page.raw)), range(count)), np.uint32)
    return np.where(codes > 0x10FFFF, 0, codes).astype(np.uint32)


def read_runs(page: pdfium.PdfPage, number: int, glyphs: Glyphs) -> list[Run]:
    """The page's text by direction, the direction with the most text first."""
    text_page = upright_text(page)
    codes = character_codes(text_page)
    inked = np.flatnonzero(np.logical_and.reduce([codes != space for space in SPACES]))
    if not len(inked):
        return []
    handle = calls.address(text_page.raw)
    owners = _owners(handle, inked)
    inked, owners = inked[owners != 0], owners[owners != 0]
    if not len(inked):
        return []
    is_unread, invisible = _unread(page, text_page, codes, inked, owners)
    codes[inked[is_unread]] = SPACES[0]
    inked, owners = inked[~is_unread], owners[~is_unread]
    if not len(inked):
        return [Run(Frame(page.get_bbox(), 0), [], invisible, True)]
    leftward = scripts.leftward_share(codes[inked])
    if leftward:  # Its letters are sorted by their places, and so must its spaces be.
        spaces = [at for at in np.flatnonzero(codes == SPACES[0]).tolist() if calls.object_at(handle, at)]
        inked = np.union1d(inked, np.array(spaces, inked.dtype))
        owners = _owners(handle, inked)
    pieces = _Pieces(handle, inked, owners, by_character=leftward > 0)
    if scripts.runs_down(handle, codes):
        pieces.directions[:] = DOWN
    text = glyphs.decode(text_page, codes, number)
    lengths = np.bincount(pieces.directions + 1, weights=pieces.ends - pieces.starts, minlength=5)[1:]
    directions = [direction for direction in np.argsort(-lengths, kind="stable") if lengths[direction]]
    frames = [Frame(page.get_bbox(), direction, leftward > MOSTLY) for direction in directions]
    runs = [Run(frame, pieces.spans(text, frame), invisible, bool(is_unread.any())) for frame in frames]
    return [run for run in runs if run.spans]


def _unread(
    page: pdfium.PdfPage,
    text_page: pdfium.PdfTextPage,
    codes: NDArray[Any],
    inked: NDArray[Any],
    owners: NDArray[Any],
) -> tuple[NDArray[Any], bool]:
    """The characters to leave out, and whether the rest are a scanner's reading of the page's picture."""
    opens = np.r_[True, (owners[1:] != owners[:-1]) | (np.diff(inked) > 1)]
    handle, starts, ends = (
        calls.address(text_page.raw),
        inked[opens].tolist(),
        inked[np.r_[opens[1:], True]].tolist(),
    )
    heads, tails = calls.boxes(handle, starts), calls.boxes(handle, ends)
    boxes = np.nan_to_num(
        np.hstack([np.minimum(heads, tails)[:, [0, 3]], np.maximum(heads, tails)[:, [2, 1]]]),
        posinf=0,
        neginf=0,
    )
    new_object = np.r_[True, owners[opens][1:] != owners[opens][:-1]]
    colours = calls.colours(handle, inked[opens][new_object].tolist())[np.cumsum(new_object) - 1]

    def letters_of(words: list[int]) -> list[painted.Letter]:
        places = [at for word in words for at in range(starts[word], ends[word] + 1)]
        return [
            painted.Letter(at, chr(codes[at]), left, right, *text_page.get_charbox(at)[1::2])
            for at, (left, _, right, _) in zip(places, calls.boxes(handle, places).tolist(), strict=True)
        ]

    hidden, struck = painted.unread_words(page, boxes, owners[opens], colours, letters_of)
    if max(page.get_size()) > SMALL_PAGE:
        hidden |= _too_small(handle, starts, boxes)
    is_layer = hidden.mean() > MOSTLY and is_scan(page)
    return (hidden[np.cumsum(opens) - 1] | np.isin(inked, struck)) & (not is_layer), bool(is_layer)


def _too_small(handle: int, starts: list[int], boxes: NDArray[Any]) -> NDArray[Any]:
    """A bitmap font may only state a small size, so no word of that size may be drawn larger."""
    is_thin = (boxes[:, 2:] - boxes[:, :2]).min(axis=1) < UNSCALED
    if not is_thin.any():
        return is_thin
    sizes = _sizes_and_directions(handle, starts, calls.matrices(handle, starts).astype(float))[0].round(2)
    return (sizes <= MIN_SIZE) & ~np.isin(sizes, sizes[~is_thin])


def is_scan(page: pdfium.PdfPage) -> bool:
    frame = Frame(page.get_bbox(), 0)
    return sum(image.area for image in read_drawings(page, frame).images) > SCAN_SHARE * frame.box.area


def _owners(handle: int, indices: NDArray[Any]) -> NDArray[Any]:
    """The text object of each character. All between two characters of one object are that object's too."""
    count = len(indices)
    owners, known = np.zeros(count, np.uint64), np.zeros(count, bool)
    positions = np.arange(count)
    for stride in STRIDES:
        asked = ~known & (positions % stride == 0)
        answers = map(calls.object_at, repeat(handle), indices[asked].tolist())
        owners[asked], known[asked] = np.fromiter(answers, np.uint64), True
        before = positions - positions % stride
        after = np.minimum(before + stride, count - 1)
        between = ~known & known[after] & (owners[before] == owners[after]) & (owners[after] != 0)
        owners[between], known[between] = owners[before[between]], True
    return owners


class _Pieces:
    """Stretches of characters from one text object with no wide gap, as parallel arrays."""

    def __init__(self, handle: int, inked: NDArray[Any], owners: NDArray[Any], *, by_character: bool) -> None:
        self.by_character = by_character
        new_object = np.r_[True, owners[1:] != owners[:-1]]
        new_word = new_object | np.r_[True, np.diff(inked) > 1] | by_character
        word_starts, word_ends = inked[new_word], inked[np.r_[new_word[1:], True]]
        heads, tails = calls.boxes(handle, word_starts.tolist()), calls.boxes(handle, word_ends.tolist())

        object_starts = inked[new_object].tolist()
        matrices = calls.matrices(handle, object_starts).astype(float)
        object_of_word = np.cumsum(new_object[new_word]) - 1
        sizes, directions = _sizes_and_directions(handle, object_starts, matrices)
        sizes = _mend_unscaled(sizes, heads, object_of_word)

        wide_gap = np.r_[True, _distances(tails[:-1], heads[1:]) > SPAN_GAP * sizes[object_of_word[1:]]]
        opens = new_object[new_word] | wide_gap | by_character
        closes = np.r_[opens[1:], True]
        self.objects = object_of_word[opens]
        self.starts, self.ends = word_starts[opens], word_ends[closes] + 1
        self.heads, self.tails = heads[opens], tails[closes]
        self.origins = calls.origins(handle, self.starts.tolist())
        self.directions = directions[self.objects]
        self.styles = _styles(owners[new_object].tolist(), sizes, calls.colours(handle, object_starts))

    def spans(self, text: str, frame: Frame) -> list[Span]:
        heads, tails = frame.boxes(self.heads), frame.boxes(self.tails)
        lefts, rights = np.minimum(heads[:, 0], tails[:, 0]), np.maximum(heads[:, 2], tails[:, 2])
        baselines = frame.points(self.origins)[:, 1]
        on_page = (rights > 0) & (lefts < frame.box.right) & (baselines > 0) & (baselines <= frame.box.bottom)
        kept = on_page & (self.directions == frame.direction) & np.isfinite(rights - lefts)
        columns = (self.starts, self.ends, lefts, rights, baselines, self.objects)
        rows = zip(*(column[kept].tolist() for column in columns), strict=True)
        spans = [
            Span(text[start:end], left, right, baseline, self.styles[owner], text[start - 1 : start] == " ")
            for start, end, left, right, baseline, owner in rows
        ]
        if not self.by_character:
            return spans
        return scripts.in_reading_order(spans, self.objects[kept].tolist(), mirrored=frame.mirrored)


def _sizes_and_directions(
    handle: int, starts: list[int], matrices: NDArray[Any]
) -> tuple[NDArray[Any], NDArray[Any]]:
    """Each object's size in points, and its direction in quarter turns: -1 where it is slanted."""
    stated = np.fromiter(map(calls.font_size_at, repeat(handle), starts), float, len(starts))
    a, b, c, d = np.nan_to_num(matrices[:, :4], posinf=0, neginf=0).T
    sizes = np.abs(np.nan_to_num(stated) * (a * d - b * c)) / np.maximum(np.hypot(a, b), 1e-9)
    quarters = np.arctan2(b, a) / (np.pi / 2) + 2 * (stated < 0)
    upright = np.abs(quarters - np.round(quarters)) < MAX_SLANT
    return sizes, np.where(upright, np.round(quarters).astype(int) % 4, -1)


def _mend_unscaled(sizes: NDArray[Any], heads: NDArray[Any], object_of_word: NDArray[Any]) -> NDArray[Any]:
    """Type 3 fonts may keep their scale to themselves. The height of their letters then stands in for it."""
    mended = np.maximum(sizes, MIN_SIZE)
    if (unscaled := sizes < UNSCALED).any():
        heights = np.abs(heads[:, 1] - heads[:, 3])[unscaled[object_of_word]]
        mended[unscaled] = max(MIN_SIZE, float(np.nan_to_num(np.quantile(heights, 0.9))))
    return mended


def _distances(before: NDArray[Any], after: NDArray[Any]) -> NDArray[Any]:
    across = np.maximum(after[:, 0] - before[:, 2], before[:, 0] - after[:, 2])
    return np.maximum(across, np.maximum(after[:, 3] - before[:, 1], before[:, 3] - after[:, 1]))


def _styles(owners: list[int], sizes: NDArray[Any], colours: NDArray[Any]) -> list[Style]:
    channels = colours[:, :3]
    packed = np.where(channels.max(axis=1) < NEAR_BLACK, 0, channels @ [1 << 16, 1 << 8, 1])
    keys = list(zip(map(calls.font_of, owners), sizes.round(1).tolist(), packed.tolist(), strict=True))
    described = {handle: fonts.describe(handle) for handle in {key[0] for key in keys}}
    styles = {key: Style(described[key[0]], key[1], key[2]) for key in set(keys)}
    return [styles[key] for key in keys]

"""Make a poor scan fit for OCR: even its paper, remove its specks, part its pages and level its lines."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image, ImageFilter

from documents.parsers.pdf.layout import Box

PAPER_CELL = 16  # pixels
GRAINY = 3.0  # of 255: the usual change from one pixel to the next
INK = 170  # of 255
WIDE = 1.15  # width over height, of a sheet that may hold two pages
GUTTER = (0.42, 0.58)  # of the width
GUTTER_WIDTH, GUTTER_INK = 0.012, 0.04  # of the width, and of a usual column's edges
MOST_TILT, COARSE, FINE = 8.0, 0.5, 0.1  # degrees
LEVEL = 1.0  # Tesseract copes with less, and turning blurs
SAMPLED_DOTS = 40_000


@dataclass(frozen=True)
class Leaf:
    """One page of a scanned sheet, levelled."""

    picture: Image.Image
    left: int  # on the sheet
    tilt: float  # degrees that it was turned anticlockwise

    def on_sheet(self, box: Box) -> Box:
        width, height = self.picture.size
        x, y = (box.left + box.right - width) / 2, (box.top + box.bottom - height) / 2
        cosine, sine = math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt))
        across, down = self.left + x * cosine - y * sine - x, x * sine + y * cosine - y
        return Box(box.left + across, box.top + down, box.right + across, box.bottom + down)


def leaves_of(sheet: Image.Image) -> list[Leaf]:
    clean = _cleaned(sheet)
    edges = [0, *_gutter(clean), clean.width]
    leaves = []
    for left, right in pairwise(edges):
        page = clean.crop((left, 0, right, clean.height))
        tilt = _tilt(page)
        leaves.append(Leaf(page.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=255), left, tilt))
    return leaves


def _cleaned(sheet: Image.Image) -> Image.Image:
    rows = np.asarray(sheet, np.int16)[::4]
    if np.median(np.abs(rows[:, 2:] - rows[:, :-2])) > GRAINY:
        sheet = sheet.filter(ImageFilter.MedianFilter(3)).filter(ImageFilter.GaussianBlur(0.8))
    paper = sheet.reduce(PAPER_CELL // 4).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.BoxBlur(2))
    ground = np.maximum(np.asarray(paper.resize(sheet.size, Image.Resampling.BILINEAR), np.float32), INK / 2)
    return Image.fromarray(np.minimum(np.asarray(sheet, np.float32) * 262 / ground, 255).astype(np.uint8))


def _gutter(sheet: Image.Image) -> list[int]:
    """Where a wide sheet has a clear strip down its middle, with print on both sides."""
    if sheet.width < WIDE * sheet.height:
        return []
    edges, width = np.diff(np.asarray(sheet) < INK, axis=0).sum(axis=0), round(GUTTER_WIDTH * sheet.width) + 1
    strips = np.convolve(edges, np.ones(width) / width, "same")
    start, end = (round(share * sheet.width) for share in GUTTER)
    clear = np.flatnonzero(strips[start:end] <= GUTTER_INK * np.percentile(strips, 75))
    if not len(clear) or not (edges[:start].any() and edges[end:].any()):
        return []
    return [start + int(clear[np.abs(clear - (end - start) / 2).argmin()])]


def _tilt(page: Image.Image) -> float:
    """The angle at which the ink falls most sharply into rows."""
    down, across = np.nonzero(np.asarray(page) < INK)
    if not len(down):
        return 0
    chosen = np.random.default_rng(0).integers(len(down), size=SAMPLED_DOTS)

    def sharpness(angle: float) -> float:
        levels = down[chosen] - across[chosen] * math.tan(math.radians(angle))
        return float(np.square(np.diff(np.bincount(((levels - levels.min()) / 3).astype(int)))).sum())

    rough = max(np.arange(-MOST_TILT, MOST_TILT + COARSE, COARSE), key=sharpness)
    best = float(max(np.arange(rough - COARSE, rough + COARSE, FINE), key=sharpness))
    return best if abs(best) >= LEVEL else 0

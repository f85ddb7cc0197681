"""Writing that does not run from left to right. Its page is mirrored or turned, then read as any other."""

import re
import unicodedata
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from documents.parsers.pdf import calls
from documents.parsers.pdf.layout import SPAN_GAP, Span, commonest_style

LEFTWARD_BLOCKS = ((0x0590, 0x08FF), (0xFB1D, 0xFDFF), (0xFE70, 0xFEFC))
UPRIGHT_BLOCKS = ((0x3040, 0x30FF), (0x3400, 0x9FFF))
RIGHT_TO_LEFT = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
LAM, ALEFS = "\u0644", "\u0622\u0623\u0625\u0627"
SHAPED = re.compile("[\ufb1d-\ufdff\ufe70-\ufefc]")
BRACKETS = str.maketrans("()[]", ")(][")
SAMPLES = 200
# All in ems.
UNMARKED_GAP = 0.28  # in a line that has spaces of its own, where a letter's box may be narrower than it
SAME_LINE, SAME_SPOT, WORD_GAP = 0.6, 0.03, 0.16


def _within(codes: NDArray[Any], blocks: tuple[tuple[int, int], ...]) -> NDArray[Any]:
    return np.logical_or.reduce([(codes >= low) & (codes <= high) for low, high in blocks])


def leftward_share(codes: NDArray[Any]) -> float:
    return float(_within(codes, LEFTWARD_BLOCKS).mean())


def runs_down(handle: int, codes: NDArray[Any]) -> bool:
    """Whether upright Chinese or Japanese characters follow one another down the page."""
    is_upright = _within(codes, UPRIGHT_BLOCKS)
    firsts = np.flatnonzero(is_upright[:-1] & is_upright[1:])[:SAMPLES]
    if not len(firsts):
        return False
    steps = calls.origins(handle, (firsts + 1).tolist()) - calls.origins(handle, firsts.tolist())
    is_level = np.abs(calls.matrices(handle, firsts.tolist())[:, 1]) < np.abs(
        calls.matrices(handle, firsts.tolist())[:, 0]
    )
    return bool(np.mean(is_level & (-steps[:, 1] > np.abs(steps[:, 0]))) > 0.5)


def in_reading_order(characters: list[Span], owners: list[int], *, mirrored: bool) -> list[Span]:
    """A span for each stretch of a line. Files give such letters in any order, so only their places count."""
    rows: list[list[tuple[Span, int]]] = []
    for each in zip(characters, owners, strict=True):
        if rows and abs(each[0].baseline - rows[-1][0][0].baseline) < SAME_LINE * each[0].style.size:
            rows[-1].append(each)
        else:
            rows.append([each])
    return [
        span for row in rows for stretch in _stretches(_glyphs(row)) for span in _spelt(stretch, mirrored)
    ]


def _glyphs(row: list[tuple[Span, int]]) -> list[Span]:
    """The letters of a ligature are one glyph, and so is a letter with its marks."""
    glyphs: list[Span] = []
    marks = [span for span, _owner in row if unicodedata.combining(span.text)]
    for _owner, run in groupby(
        (each for each in row if not unicodedata.combining(each[0].text)), key=lambda each: each[1]
    ):
        own = [span for span, _ in run]
        first = len(glyphs)
        for span in own:
            last = glyphs[-1] if len(glyphs) > first and " " not in span.text + glyphs[-1].text else None
            if (
                last
                and abs(last.left - span.left) + abs(last.right - span.right) < SAME_SPOT * span.style.size
            ):
                # pdfium has turned the letters round, as if each were a glyph.
                last.text = span.text + last.text if RIGHT_TO_LEFT.match(span.text) else last.text + span.text
            else:
                glyphs.append(replace(span))
        for glyph in glyphs[first:]:
            if len(glyph.text) == 2 and glyph.text[1] == LAM and glyph.text[0] in ALEFS:
                glyph.text = glyph.text[::-1]
    for mark in marks if glyphs else ():
        min(
            glyphs, key=lambda glyph: abs(glyph.left + glyph.right - mark.left - mark.right)
        ).text += mark.text
    return sorted(glyphs, key=lambda glyph: glyph.left + glyph.right)


def _stretches(glyphs: list[Span]) -> list[list[Span]]:
    stretches = [glyphs[:1]] if glyphs else []
    for glyph in glyphs[1:]:
        if glyph.left - stretches[-1][-1].right > 2 * SPAN_GAP * glyph.style.size:
            stretches.append([])
        stretches[-1].append(glyph)
    return [stretch for stretch in stretches if any(glyph.text != " " for glyph in stretch)]


def _spelt(glyphs: list[Span], mirrored: bool) -> list[Span]:
    """Words and numbers that run against the page are turned round."""
    pieces, edge = [], glyphs[0].left
    gap = UNMARKED_GAP if any(glyph.text == " " for glyph in glyphs[1:-1]) else WORD_GAP
    for glyph in glyphs:
        pieces += [" "] * (glyph.left - edge > gap * glyph.style.size) + [glyph.text]
        edge = max(edge, glyph.right)
    kinds = "".join(
        "R"
        if RIGHT_TO_LEFT.match(each)
        else "9"
        if each[0].isdigit()
        else "L"
        if each[0].isalpha()
        else each[0]
        for each in pieces
    )
    against = r"L(?:[^R]*L)?|9+(?:[.,:/]9+)*%?" if mirrored else r"R(?:[^L]*R)?"
    for run in re.finditer(rf"9*(?:{against})" if mirrored else against, kinds):
        pieces[run.start() : run.end()] = pieces[run.start() : run.end()][::-1]
        for number in re.finditer("9+", run[0][::-1]) if not mirrored else ():
            start, end = run.start() + number.start(), run.start() + number.end()
            pieces[start:end] = pieces[start:end][::-1]
    text = SHAPED.sub(lambda shape: unicodedata.normalize("NFKC", shape[0]), "".join(pieces))
    if mirrored and re.search(r"(?:^| )[)\]]\w|\w[(\[](?:[ .,]|$)", text):
        text = text.translate(BRACKETS)
    return [
        Span(
            text,
            glyphs[0].left,
            edge,
            float(np.median([each.baseline for each in glyphs])),
            commonest_style(glyphs),
            True,
        )
    ]

"""Spans joined into lines, with their spaces, raised marks and wide gaps."""

import re
from itertools import pairwise

from documents.parsers import formulae
from documents.parsers.lines import UNSPACED_SCRIPT
from documents.parsers.pdf.glyphs import STAND_IN, read_symbols, tidy
from documents.parsers.pdf.layout import ASCENT, CELL_GAP, DESCENT, Box, Line, Span, commonest_style

# All in ems.
WORD_GAP = 0.14
SAME_BASELINE = 0.5
STACKED = 1.35  # how far the limits of a sum and the halves of a fraction stand from the baseline
BACKSTEP = 3.0  # how far back along the line those may start
RAISED, LOWERED = 0.2, 0.07
BULLET_GAP = 3.0
SCRIPT_SIZE = 0.87
DROP_CAP_SIZE = 1.7

MARK_LENGTH = 3  # characters

BULLETS = "•◦▪▫■□●○‣⁃∙·►▶▸➢➤✓✔❖♦◆◊"
NOTE_MARK = re.compile(rf"(?:[\d*∗†‡§¶,–\- ]|{STAND_IN})+")
BEFORE_NOTE_MARK = re.compile(
    r"(?:[^\W\d_]{3}\)?|[^\W\d_][.,;:?!’”\"']+\)?|[\d)\]%][.,;:?!’”\"]+|\d{4}\)?) ?$"
)
EXPONENT = re.compile(r"[\d+−\-]+")
SUPERSCRIPTS = str.maketrans("0123456789+−-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def build_lines(spans: list[Span], page: int) -> list[Line]:
    rows: list[list[Span]] = []
    anchor = spans[0]  # the span that sets the baseline of the current row
    for span in spans:
        if rows and _is_drop_cap(rows[-1], span):
            rows[-1][0].style, rows[-1][0].baseline, span.spaced = span.style, span.baseline, False
            rows[-1][0].right = span.left
        if not rows or not _continues(rows[-1], anchor, span):
            rows.append([span])
            anchor = span
            continue
        if not _is_overprint(rows[-1][-1], span):
            rows[-1].append(span)
        if _anchors_better(span, anchor):
            anchor = span
    lines = [line for row in rows if (line := make_line(row, page)).text]
    return _gather_strays(lines)


def make_line(spans: list[Span], page: int) -> Line:
    first = spans[0]
    style, baseline, left, right = first.style, first.baseline, first.left, first.right
    if len(spans) > 1:
        left, right = min([span.left for span in spans]), max([span.right for span in spans])
        if any(span.style is not style or span.baseline != baseline for span in spans):
            style = commonest_style(_full_sized(spans))
            baseline = max([span for span in spans if span.style == style], key=_length).baseline
    size = style.size
    box = Box(left, baseline - ASCENT * size, right, baseline + DESCENT * size)
    cells = [cell for text in _cell_texts(spans, baseline, size) if (cell := " ".join(tidy(text).split()))]
    return Line(spans, cells, " ".join(cells), box, baseline, style, _is_raised(first, baseline, size), page)


def with_drawn_bullets(lines: list[Line], dots: list[Box]) -> list[Line]:
    """Browsers print a list's bullets as shapes."""
    if not dots or len(dots) > 2 * len(lines):  # so many are the points of a plot
        return lines
    return [_bulleted(line, dots) for line in lines]


def _bulleted(line: Line, dots: list[Box]) -> Line:
    for dot in dots:
        beside = line.box.top < dot.top and dot.bottom < line.baseline and dot.height < line.size / 2
        if beside and 0 < line.box.left - dot.right < BULLET_GAP * line.size / 2:
            return make_line(
                [Span("• ", dot.left, dot.right, line.baseline, line.style), *line.spans], line.page
            )
    return line


def respelt(line: Line, names: dict[int, str]) -> Line:
    if line.text.isascii():
        return line
    for span in line.spans:
        span.text = span.text.translate(names)
    return make_line(line.spans, line.page)


def split_cells(line: Line, gap: float = CELL_GAP) -> list[list[Span]]:
    cells = [[line.spans[0]]]
    for before, span in pairwise(line.spans):
        if span.left - before.right > gap * line.size:
            cells.append([])
        cells[-1].append(span)
    return cells


def _length(span: Span) -> int:
    return len(span.text)


def _full_sized(spans: list[Span]) -> list[Span]:
    """Inline code and small capitals are set smaller, and do not make their line small print."""
    largest = max(span.style.size for span in spans)
    full = [span for span in spans if span.style.size >= SCRIPT_SIZE * largest and not span.style.font.math]
    return full if sum(map(_length, full)) * 6 > sum(map(_length, spans)) else spans


def _continues(row: list[Span], anchor: Span, span: Span) -> bool:
    last = row[-1]
    size = max(anchor.style.size, span.style.size)
    drop = abs(span.baseline - anchor.baseline)
    if drop < SAME_BASELINE * min(size, 1.5 * span.style.size, 1.5 * anchor.style.size):
        return span.left > last.left - BACKSTEP * size
    if len(row) == 1 and len(last.text) <= MARK_LENGTH and last.style.size < SCRIPT_SIZE * span.style.size:
        return 0 < span.baseline - last.baseline < ASCENT * size and abs(span.left - last.right) < size
    near = max(row[0].left + size / 2, last.right - 2 * BACKSTEP * size) < span.left < last.right + size
    if drop > STACKED * size or not near:
        return False
    script = min(anchor.style.size, span.style.size) < SCRIPT_SIZE * size and len(span.text) <= MARK_LENGTH
    in_formula = any(earlier.style.font.math for earlier in row[-3:])
    return script or in_formula or (span.style.font.math and span.baseline < anchor.baseline + size / 2)


def _anchors_better(span: Span, anchor: Span) -> bool:
    if span.style.size < SCRIPT_SIZE * anchor.style.size:
        return len(span.text) > 3 * len(anchor.text) + 3
    return anchor.style.size < SCRIPT_SIZE * span.style.size or len(span.text) > len(anchor.text)


def _is_drop_cap(row: list[Span], span: Span) -> bool:
    cap = row[0]
    if len(row) > 1 or cap.style.size < DROP_CAP_SIZE * span.style.size or cap.style.font.math:
        return False
    beside = abs(span.left - cap.right) < span.style.size and cap.box.top < span.baseline <= cap.box.bottom
    return beside and len(cap.text.lstrip('“‘"')) == 1 and cap.text.isupper()


def _is_overprint(before: Span, span: Span) -> bool:
    """Text is drawn twice to make it look bold or shadowed."""
    return span.text == before.text and abs(span.left - before.left) < WORD_GAP * span.style.size


def _is_raised(span: Span, baseline: float, size: float) -> bool:
    return span.style.size < SCRIPT_SIZE * size and baseline - span.baseline > RAISED * size


def _is_subscript(before: Span, span: Span, baseline: float, size: float) -> bool:
    """Its start, and not the lower half of a fraction."""
    is_lowered = span.style.size < SCRIPT_SIZE * size and span.baseline - baseline > LOWERED * size
    return (
        is_lowered
        and abs(span.left - before.right) < WORD_GAP * size
        and before.style.size >= SCRIPT_SIZE * size
    )


def _power(spans: list[Span], start: int, size: float) -> list[Span]:
    """The spans raised together from here, if they are set on to what is before and have a letter."""
    before, first = spans[start - 1], spans[start]
    is_close = first.style.font.math or first.left - before.right < WORD_GAP * size
    run = [first]
    for span in spans[start + 1 :]:
        if abs(span.baseline - first.baseline) > LOWERED * size or span.left - run[-1].right > RAISED * size:
            break
        run.append(span)
    return run if is_close and any(letter.isalpha() for span in run for letter in _read(span)) else []


def _read(span: Span) -> str:
    return read_symbols(span.text, span.style.font.name) if span.style.font.math else span.text


def _cell_texts(spans: list[Span], baseline: float, size: float) -> list[str]:
    cells: list[str] = []
    text, edge, in_mark, done = "", spans[0].left, False, 0
    for index, span in enumerate(spans):
        piece, gap, edge = _read(span), span.left - edge, max(edge, span.right)
        if index < done:
            continue
        if gap > CELL_GAP * size:
            cells.append(text)
            text = ""
        raised = _is_raised(span, baseline, size)
        follows_words = raised and index and not spans[index - 1].style.font.math
        in_mark = (
            raised
            and bool(NOTE_MARK.fullmatch(piece))
            and bool(in_mark or (follows_words and BEFORE_NOTE_MARK.search(text[-12:])))
        )
        if in_mark:
            continue
        if raised and not index:
            piece += " "
        elif raised and text and (power := _power(spans, index, size)):
            piece, done = formulae.raised("".join(map(_read, power)), text), index + len(power)
        elif raised and text and EXPONENT.fullmatch(piece):
            piece = piece.translate(SUPERSCRIPTS)
        elif text and piece[:1].isalnum() and _is_subscript(spans[index - 1], span, baseline, size):
            piece = piece.translate(SUBSCRIPTS) if piece.isdecimal() else f"_{piece}"
        elif UNSPACED_SCRIPT.match(piece) and UNSPACED_SCRIPT.match(text[-1:]):
            pass
        elif gap > WORD_GAP * size or span.spaced or _starts_denominator(spans[index - 1], span, size):
            piece = " " + piece
        text += piece
    return [*cells, text]


def _starts_denominator(before: Span, span: Span, size: float) -> bool:
    return (
        span.baseline - before.baseline > SAME_BASELINE * size and span.left < before.right - WORD_GAP * size
    )


def _gather_strays(lines: list[Line]) -> list[Line]:
    """Some programs draw a line's bullet, links or italics long before or after the rest of it."""
    rows: dict[int, list[Line]] = {}
    for line in lines:
        rows.setdefault(round(line.baseline), []).append(line)
    merged: dict[Line, Line | None] = {}
    for row in rows.values():
        row.sort(key=lambda line: line.box.left)
        first = whole = row[0]
        for line in row[1:]:
            if _adjoins(whole, line):
                spans = sorted(whole.spans + line.spans, key=lambda span: span.left)
                spans[1:] = [span for before, span in pairwise(spans) if not _is_overprint(before, span)]
                merged[first] = whole = make_line(spans, line.page)
                merged[line] = None
            else:
                first = whole = line
    return [kept for line in lines if (kept := merged.get(line, line))]


def _adjoins(left: Line, right: Line) -> bool:
    reach = BULLET_GAP if left.text in BULLETS else SAME_BASELINE
    return right.box.left - left.box.right < reach * right.size

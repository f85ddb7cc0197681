"""Stacked fractions, each made one span of the line that it stands in."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import takewhile

from documents.parsers.pdf.layout import Box, Font, Span, Style, commonest_style, enclosing
from documents.parsers.pdf.lines import WORD_GAP, make_line

# All in ems.
REACH = 1.4  # from the bar to the baseline of either half
MARGIN = 0.4  # by which the bar may be longer or shorter than the halves, at each end
AXIS = (0.1, 0.5)  # how far the bar stands above the baseline of its line
NEAR = 1.5  # from the bar to the rest of its line

LIMITS = 6  # spans, such as a sum's limits, that may be drawn between the line and its fraction


def with_fractions(spans: list[Span], rules: list[Box]) -> list[Span]:
    """The halves are drawn one after the other, with a bar of their width between them."""
    bars = sorted((rule for rule in rules if rule.width > rule.height), key=lambda bar: bar.top)
    tops, at = [bar.top for bar in bars], 1
    while bars and at < len(spans):
        upper, lower = spans[at - 1], spans[at]
        if lower.left < upper.right and 0 < lower.baseline - upper.baseline < 2 * REACH * upper.style.size:
            for bar in bars[bisect_left(tops, upper.baseline) : bisect_left(tops, lower.baseline)]:
                if found := _fraction(spans, at, bar):
                    at, end, fraction = found
                    spans[at:end] = [fraction]
                    break
        at += 1
    return spans


def _fraction(spans: list[Span], at: int, bar: Box) -> tuple[int, int, Span] | None:
    """Where it starts and ends, and what takes its place."""
    size = spans[at].style.size
    above = _half(map(spans.__getitem__, range(at - 1, -1, -1)), bar, -size)[::-1]
    below = above and _half(spans[at:], bar, size)
    if not below or enclosing(span.box for span in above + below).width < bar.width - 2 * MARGIN * size:
        return None
    start, end = at - len(above), at + len(below)
    before = [span for span in spans[max(start - LIMITS, 0) : start] if _is_level(span, bar)][-1:]
    after = [span for span in spans[end : end + 1] if _is_level(span, bar)]
    if not before + after or above[0].style.font.mono:
        return None
    beside = max(before + after, key=lambda span: span.style.size)
    text, close = f"{_term(above)}/{_term(below)}", WORD_GAP * beside.style.size
    is_mixed = any(span.text[-1].isdigit() for span in before) and text.replace("/", "").isdigit()
    runs_on = [span.text[-1] for span in before if bar.left - span.right < close and not is_mixed] + [
        span.text[0] for span in after if span.left - bar.right < close
    ]
    if any(map(str.isalnum, runs_on)):
        text = f"({text})"
    # Without the font's name, by which its symbols have been read already.
    font = Font("", math=any(span.style.font.math for span in above + below))
    style = Style(font, min(beside.style.size, max(size, commonest_style(spans).size)), beside.style.colour)
    return start, end, Span(text, bar.left, bar.right, beside.baseline, style, is_mixed or above[0].spaced)


def _half(spans: Iterable[Span], bar: Box, em: float) -> list[Span]:
    """The first spans that stand under the bar, or over it if the em is negative."""

    def is_in(span: Span) -> bool:
        overhang = max(bar.left - span.left, span.right - bar.right)
        is_along = overhang < MARGIN * abs(em) and bar.left < (span.left + span.right) / 2 < bar.right
        return is_along and 0 < (span.baseline - bar.top) / em < REACH

    return list(takewhile(is_in, spans))


def _is_level(span: Span, bar: Box) -> bool:
    size = span.style.size
    return AXIS[0] < (span.baseline - (bar.top + bar.bottom) / 2) / size < AXIS[1] and span.box.touches(
        bar, NEAR * size
    )


def _term(spans: list[Span]) -> str:
    text = make_line(spans, 0).text
    return text if len(text) == 1 or text.isdigit() else f"({text})"

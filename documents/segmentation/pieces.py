"""Blocks as pieces: the sentences, headings and runs of code that units are assembled from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from documents.parsers.document import Block, BlockKind
from documents.sentences import sentence_spans
from documents.text import VERBATIM, count_words

BLOCK_GAP = "\n\n"
# Where to cut what has no sentence ends, best first: blank lines, lines, clauses, words, anywhere.
LAST_RESORT_CUTS = tuple(map(re.compile, (r"\n\s*\n", r"\n", r"(?<=[;:])\s+", r"(?<=,)\s+", r"\s+", r"")))

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Piece:
    """A sentence that has no place in a unit yet."""

    text: str
    kind: BlockKind
    page: int | None = None
    gap: str = BLOCK_GAP  # the space between it and the piece before
    path: tuple[str, ...] = ()  # of a heading: its parents, then itself

    @property
    def opens_block(self) -> bool:
        return self.gap == BLOCK_GAP

    @property
    def is_heading(self) -> bool:
        return self.kind == BlockKind.HEADING


def joined(pieces: Iterable[Piece]) -> str:
    return "".join((piece.gap if index else "") + piece.text for index, piece in enumerate(pieces))


def pieces_of(block: Block, max_words: int) -> Iterator[Piece]:
    """The sentences of a block. Code, a table or a formula is one piece, unless no unit could hold it."""
    text = block.text
    whole = [(0, len(text.rstrip()))] if block.kind in VERBATIM else sentence_spans(text)
    previous_end = None
    for span in whole:
        for start, end in _fitted(text, span, max_words):
            gap = BLOCK_GAP if previous_end is None else text[previous_end:start]
            if text[start:end].strip():
                yield Piece(text[start:end], block.kind, block.page_at(start), gap)
                previous_end = end


def _fitted(text: str, span: Span, max_words: int) -> Iterator[Span]:
    """Halve a span at its best break until each part leaves room in a unit for a short neighbour."""
    start, end = span
    part = text[start:end]
    if count_words(part) <= max(max_words, 1):
        yield span
        return
    cut = _middle_break(part)
    yield from _fitted(text, (start, start + cut.start()), max_words)
    yield from _fitted(text, (start + cut.end(), end), max_words)


def _middle_break(text: str) -> re.Match[str]:
    middle, quarter = len(text) // 2, max(len(text) // 4, 1)
    for pattern in LAST_RESORT_CUTS:
        if breaks := list(pattern.finditer(text, quarter, len(text) - quarter)):
            return min(breaks, key=lambda match: abs(match.start() - middle))
    raise AssertionError("The last pattern matches anywhere.")

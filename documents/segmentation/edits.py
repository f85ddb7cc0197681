"""What an instructor can do to drafts. Each function returns the drafts that take their place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from documents.parsers.document import Block, BlockKind, Notice
from documents.segmentation.cuts import Background
from documents.segmentation.drafts import Draft, Sizes, opening_headings
from documents.segmentation.pieces import Piece, joined, pieces_of
from documents.segmentation.pipeline import drafts_between, section_cuts
from documents.segmentation.vectors import SentenceVectors, block_numbers
from documents.text import VERBATIM, count_words, storable
from languages.marking import gettext_noop

# An instructor may overrule the site's limit, but a unit must still fit in a language model's prompt.
OVERSIZE = 2

NO_SUCH_CUT = gettext_noop("A unit can be split only before one of its sentences, and not after a heading.")
TOO_LONG = gettext_noop("That would make a unit of %(words)s words, and the limit is %(limit)s.")
NO_TEXT = gettext_noop("A unit needs some text. To leave it out, skip it.")

Correction = tuple[BlockKind, str]


class EditRefused(Exception):
    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


def blocks_of(draft: Draft) -> list[tuple[Piece, ...]]:
    numbered = zip(block_numbers(draft.body), draft.body, strict=True)
    return [tuple(piece for _, piece in block) for _, block in groupby(numbered, key=lambda pair: pair[0])]


def can_split(draft: Draft, before: int) -> bool:
    return 0 < before < len(draft.body) and not draft.body[before - 1].is_heading


def split(draft: Draft, before: int) -> list[Draft]:
    """`before` counts the sentences that stay in the first part."""
    if not can_split(draft, before):
        raise EditRefused(Notice(NO_SUCH_CUT))
    cuts = [0, len(draft.pieces) - len(draft.body) + before, len(draft.pieces)]
    first, second = drafts_between(draft.pieces, cuts, draft.heading_path)
    if not second.title:
        second = replace(second, document_section=draft.document_section)
    return [replace(draft, pieces=first.pieces), second]


def merge(first: Draft, second: Draft, sizes: Sizes) -> list[Draft]:
    return [_within_limit(replace(first, pieces=first.pieces + second.pieces), sizes)]


def unskip(draft: Draft, vectors: SentenceVectors, sizes: Sizes) -> list[Draft]:
    """A part that was skipped from the start is cut into units only now."""
    cuts = section_cuts(draft.pieces, vectors, Background.of(draft.body, vectors.of(draft.body)), sizes)
    return list(drafts_between(draft.pieces, cuts, draft.heading_path))


def correct(draft: Draft, corrections: Sequence[Correction], sizes: Sizes) -> list[Draft]:
    """There is a correction for each block. An empty one deletes it, and a blank line in prose divides it."""
    body = [
        piece
        for block, correction in zip(blocks_of(draft), corrections, strict=True)
        for piece in _corrected(block, correction, draft, sizes)
    ]
    if all(piece.is_heading for piece in body):
        raise EditRefused(Notice(NO_TEXT))
    return [_within_limit(replace(draft, pieces=(*opening_headings(draft.pieces), *body)), sizes)]


def _corrected(old: tuple[Piece, ...], correction: Correction, draft: Draft, sizes: Sizes) -> Iterator[Piece]:
    kind, text = correction[0], storable(correction[1]).replace("\r\n", "\n")
    if (kind, text) == (old[0].kind, joined(old)):
        yield from old
        return
    pages, page = {piece.text: piece.page for piece in old}, old[0].page
    for part in _tidied(kind, text):
        if kind == BlockKind.HEADING:
            parents = old[0].path[:-1] if old[0].is_heading else draft.heading_path[:-1]
            yield Piece(part, kind, page, path=(*parents, part))
            continue
        for piece in pieces_of(Block(kind, part), sizes.max_piece_words):
            page = pages.get(piece.text, page)
            yield replace(piece, page=page)


def _tidied(kind: BlockKind, text: str) -> list[str]:
    if kind in VERBATIM:
        parts = [text.rstrip().lstrip("\n")]
    else:
        parts = [" ".join(part.split()) for part in re.split(r"\n\s*\n", text)]
    return [part for part in parts if part]


def _within_limit(draft: Draft, sizes: Sizes) -> Draft:
    words, limit = count_words(draft.text), OVERSIZE * sizes.max_words
    if words > limit:
        raise EditRefused(Notice(TOO_LONG, {"words": words, "limit": limit}))
    return draft

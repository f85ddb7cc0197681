"""Between the plain values of segmentation and the rows that store them."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import Any

import numpy as np

from documents.models import TITLE_LENGTH, Passage, ReadingVersion, Unit
from documents.parsers.document import BlockKind
from documents.segmentation.drafts import Draft, Sizes
from documents.segmentation.pieces import Piece
from documents.segmentation.units import Measures, measure
from documents.segmentation.vectors import SentenceVectors
from documents.text import count_words, storable

EXCERPT_LENGTH = 160
STORED_FLOAT = np.dtype("<f4")


def clipped(text: str, length: int = TITLE_LENGTH) -> str:
    line = " ".join(storable(text).split())
    return line if len(line) <= length else line[: length - 1].rsplit(" ", 1)[0] + "…"


def sizes_of(version: ReadingVersion) -> Sizes:
    return Sizes(**version.settings["sizes"])


def draft_from(pieces: Iterable[Sequence[Any]]) -> Draft:
    """From a passage's stored pieces."""
    return Draft(
        tuple(Piece(text, BlockKind(kind), page, gap, tuple(path)) for text, kind, page, gap, path in pieces)
    )


def draft_of(unit: Unit) -> Draft:
    pieces, path = draft_from(unit.passage.pieces).pieces, tuple(unit.heading_path)
    return Draft(pieces, unit.title, path, unit.document_section, unit.skipped, unit.provisional)


def measures_of(passage: Passage, draft: Draft) -> Measures:
    vectors = np.frombuffer(bytes(passage.vectors), STORED_FLOAT).reshape(len(draft.body), -1)
    return Measures(vectors, passage.similarity_score, passage.complexity, tuple(passage.tags))


def remember(unit: Unit, vectors: SentenceVectors) -> None:
    """Spare the encoder the sentences that this unit already has vectors for."""
    if unit.passage.vectors:
        draft = draft_of(unit)
        vectors.remember(draft.body, measures_of(unit.passage, draft).vectors)


def new_unit(key: str, draft: Draft, vectors: SentenceVectors, passage: Passage | None = None) -> Unit:
    """An unsaved unit, with an unsaved passage unless it is given one."""
    return Unit(
        key=key,
        passage=passage or _new_passage(draft, vectors),
        title=clipped(draft.title),
        heading_path=list(draft.heading_path),
        document_section=draft.document_section,
        skipped=draft.skipped,
        provisional=draft.provisional,
    )


def _new_passage(draft: Draft, vectors: SentenceVectors) -> Passage:
    passage = Passage(
        pieces=[astuple(piece) for piece in draft.pieces],
        excerpt=clipped(draft.text, EXCERPT_LENGTH),
        word_count=count_words(draft.text),
        pages=sorted({piece.page for piece in draft.body if piece.page}),
    )
    if not draft.skipped:
        measures = measure(draft, vectors)
        passage.vectors = measures.vectors.astype(STORED_FLOAT).tobytes()
        passage.similarity_score = measures.similarity_score
        passage.complexity, passage.tags = measures.complexity, list(measures.tags)
    return passage

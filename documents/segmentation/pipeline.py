"""From a document's blocks to drafts of its units."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from documents.parsers.document import Document
from documents.segmentation.cuts import find_cuts
from documents.segmentation.drafts import Draft, Sizes, opening_headings
from documents.segmentation.pieces import Piece
from documents.segmentation.sections import Section, find_sections, join_short
from documents.segmentation.titles import with_titles
from documents.segmentation.traits import section_type
from documents.segmentation.units import measure, unit_ids, unit_text
from documents.segmentation.vectors import SentenceVectors
from documents.text import ReadingText


def draft_units(
    document: Document,
    vectors: SentenceVectors,
    sizes: Sizes,
    report: Callable[[float], None] = lambda share: None,
) -> list[Draft]:
    """Every part of the document in order, skipped parts too. `report` hears how much is embedded."""
    sections = find_sections(document.blocks, sizes)
    studied = join_short([section for section in sections if not section.skipped], sizes)
    vectors.prepare([piece for section in studied for piece in section.pieces], report)
    placed = [(section.start, _skipped_draft(section)) for section in sections if section.skipped]
    if studied:
        mean = np.concatenate([vectors.of(section.pieces) for section in studied]).mean(axis=0)
        for section in studied:
            cuts = find_cuts(section.pieces, vectors.of(section.pieces), mean, sizes)
            drafts = drafts_between(section.pieces, cuts, section.path, is_first=section is studied[0])
            placed += [(section.start, draft) for draft in drafts]
    return with_titles([draft for _, draft in sorted(placed, key=lambda pair: pair[0])])


def drafts_between(
    pieces: Sequence[Piece], cuts: Sequence[int], path: tuple[str, ...], *, is_first: bool = False
) -> Iterator[Draft]:
    """`path` is the heading path in force at the first piece. A draft that no heading opens has no title."""
    for start, end in pairwise(cuts):
        part = tuple(pieces[start:end])
        opening = opening_headings(part)
        title, path = (opening[-1].text, opening[-1].path) if opening else ("", path)
        yield Draft(part, title, path, section_type(path, part, is_first=is_first and not start))
        path = next((piece.path for piece in reversed(part) if piece.is_heading), path)


def _skipped_draft(section: Section) -> Draft:
    pieces = tuple(section.pieces)
    title = pieces[0].text if pieces[0].is_heading else ""
    return Draft(pieces, title, section.path, skipped=section.skipped)


def segment(document: Document, *, title: str, encoder: str, sizes: Sizes) -> ReadingText:
    vectors = SentenceVectors(encoder)
    drafts = draft_units(document, vectors, sizes)
    studied = [pair for pair in zip(unit_ids(drafts), drafts, strict=True) if not pair[1].skipped]
    units = tuple(
        unit_text(key, position, draft, measure(draft, vectors))
        for position, (key, draft) in enumerate(studied)
    )
    return ReadingText(title, document.language, encoder, units)

"""From a document's blocks to drafts of its units."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from documents.parsers.document import Document
from documents.segmentation.cuts import Background, find_cuts
from documents.segmentation.drafts import Draft, Sizes, body_of, opening_headings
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
    pieces = [piece for section in studied for piece in body_of(section.pieces)]
    vectors.prepare(pieces, report)
    placed = [(section.start, _skipped_draft(section)) for section in sections if section.skipped]
    if studied:
        background = Background.of(pieces, vectors.of(pieces))
        root = _root(studied)
        for section in studied:
            cuts = section_cuts(section.pieces, vectors, background, sizes)
            drafts = drafts_between(
                section.pieces, cuts, section.path, root=root, is_first=section is studied[0]
            )
            placed += [(section.start, draft) for draft in drafts]
    return with_titles([draft for _, draft in sorted(placed, key=lambda pair: pair[0])], document.language)


def _root(sections: list[Section]) -> str:
    """A heading over all the others is a title: "An Introduction to Logic" does not type every unit."""
    tops = {section.path[0] for section in sections if section.path}
    return tops.pop() if len(tops) == 1 and len(sections) > 1 else ""


def section_cuts(
    pieces: Sequence[Piece], vectors: SentenceVectors, background: Background, sizes: Sizes
) -> list[int]:
    """The headings that open a section need no vectors, and go with its first unit."""
    body = body_of(pieces)
    opening = len(pieces) - len(body)
    return [0, *(opening + cut for cut in find_cuts(body, vectors.of(body), background, sizes)[1:])]


def drafts_between(
    pieces: Sequence[Piece],
    cuts: Sequence[int],
    path: tuple[str, ...],
    *,
    root: str = "",
    is_first: bool = False,
) -> Iterator[Draft]:
    """`path` is the heading path in force at the first piece. A draft that no heading opens has no title."""
    for start, end in pairwise(cuts):
        part = tuple(pieces[start:end])
        opening = opening_headings(part)
        title, path = (opening[-1].text.rstrip(":"), opening[-1].path) if opening else ("", path)
        typed_by = path[1:] if path[:1] == (root,) else path
        yield Draft(part, title, path, section_type(typed_by, part, is_first=is_first and not start))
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
    return ReadingText(title, document.language, encoder, units, document.byline)

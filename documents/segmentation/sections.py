"""Cut a document at its headings, and join the sections that are too short to be units."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from documents.parsers.document import Block, BlockKind
from documents.segmentation.drafts import Sizes
from documents.segmentation.pieces import Piece, pieces_of
from documents.text import count_words, storable


@dataclass
class Section:
    start: int  # the number of its first block
    path: tuple[str, ...]
    skipped: str
    pieces: list[Piece] = field(default_factory=list)
    words: int = 0  # headings aside

    def take(self, following: "Section") -> None:
        self.pieces += following.pieces
        self.words += following.words


def find_sections(blocks: Iterable[Block], sizes: Sizes) -> list[Section]:
    """A new section opens at each heading, and wherever a skipped part begins or ends."""
    sections: list[Section] = []
    parents: list[Block] = []
    for number, block in enumerate(block for block in blocks if storable(block.text).strip()):
        block = replace(block, text=storable(block.text))
        is_heading = block.kind == BlockKind.HEADING
        if is_heading:
            parents = [*(parent for parent in parents if parent.level < block.level), block]
        # What follows a contents page without a heading of its own is not "Contents".
        path = tuple(parent.text for parent in parents if block.skipped or not parent.skipped)
        if not sections or block.skipped != sections[-1].skipped or (is_heading and not block.skipped):
            sections.append(Section(number, path, block.skipped))
        if is_heading:
            sections[-1].pieces.append(Piece(block.text, block.kind, block.page, path=path))
        else:
            sections[-1].pieces.extend(pieces_of(block, sizes.max_piece_words))
            sections[-1].words += count_words(block.text)
    return sections


def join_short(sections: list[Section], sizes: Sizes) -> list[Section]:
    """Join each short section to the neighbour that is nearer to it in the outline."""
    kept: list[Section] = []
    waiting: Section | None = None
    for index, section in enumerate(sections):
        if waiting:
            waiting.take(section)
        current, waiting = waiting or section, None
        following = sections[index + 1] if index + 1 < len(sections) else None
        if current.words >= sizes.min_words:
            kept.append(current)
        elif following and (not kept or _leans_forward(current, sections, index, sizes)):
            waiting = current
        elif kept:
            kept[-1].take(current)
        else:
            kept.append(current)
    return kept


def _leans_forward(short: Section, sections: list[Section], index: int, sizes: Sizes) -> bool:
    before, last, after = sections[index - 1 : index + 2]
    if not last.words:
        return True  # a unit never ends on a heading
    nearness_before, nearness_after = _shared(short.path, before.path), _shared(short.path, after.path)
    if nearness_before != nearness_after:
        return nearness_after > nearness_before
    # Short siblings gather into units of their own; a lone one leaves the next heading to open its unit.
    return after.words < sizes.min_words


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    differences = (
        depth for depth, (one, other) in enumerate(zip(first, second, strict=False)) if one != other
    )
    return next(differences, min(len(first), len(second)))

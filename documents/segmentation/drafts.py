"""A unit before it is measured: what segmentation proposes and an instructor edits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from documents.segmentation.pieces import Piece, joined


@dataclass(frozen=True)
class Sizes:
    min_words: int = 50
    max_words: int = 500
    similarity_threshold: float = 0.75

    @property
    def best_words(self) -> tuple[float, float]:
        """200 to 400 by default."""
        return 0.4 * self.max_words, 0.8 * self.max_words

    @property
    def max_piece_words(self) -> int:
        """A longer piece could strand a neighbour that is too short to stand alone."""
        return max(self.max_words - 2 * self.min_words, self.max_words // 2)


@dataclass(frozen=True)
class Draft:
    pieces: tuple[Piece, ...]  # with the headings that open it, which a merge brings back into the text
    title: str = ""
    heading_path: tuple[str, ...] = ()
    document_section: str = "body"
    skipped: str = ""  # why it is not studied
    provisional: bool = False  # its title is only its key terms or first words

    @cached_property
    def body(self) -> tuple[Piece, ...]:
        return body_of(self.pieces)

    @cached_property
    def text(self) -> str:
        return joined(self.body)


def body_of(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    return tuple(pieces[len(opening_headings(pieces)) :])


def opening_headings(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """The headings that name a unit and are left out of its text: each is the parent of the next."""
    count = 0
    for piece in pieces[:-1]:
        if not piece.is_heading or (count and piece.path[:-1] != pieces[count - 1].path):
            break
        count += 1
    return tuple(pieces[:count])

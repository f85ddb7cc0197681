"""What every parser returns: a document as a flat list of blocks in reading order."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import StrEnum


class BlockKind(StrEnum):
    HEADING = "heading"
    PARAGRAPH = "paragraph"
    QUOTE = "quote"
    LIST_ITEM = "list_item"
    CODE = "code"
    FORMULA = "formula"
    TABLE = "table"
    CAPTION = "caption"
    FOOTNOTE = "footnote"
    SIDEBAR = "sidebar"


@dataclass(frozen=True, slots=True)
class Picture:
    place: str  # where the file holds it, as `pictures.draw` understands
    description: str = ""


@dataclass(frozen=True, slots=True)
class Block:
    """Plain text on one line. Code keeps its lines; a table has a row a line and " | " between cells."""

    kind: BlockKind
    text: str
    level: int = 0  # of a heading, from 1
    page: int | None = None  # where it starts, from 1; None in a format without pages
    page_turns: tuple[tuple[int, int], ...] = ()  # (offset in text, page) where it runs on to a later page
    skipped: str = ""  # why it is not studied: contents, index, references, licence or front_matter
    pictures: tuple[Picture, ...] = ()  # shown above it if it is a caption, and otherwise below

    def page_at(self, offset: int) -> int | None:
        turned = bisect_right(self.page_turns, offset, key=lambda turn: turn[0])
        return self.page_turns[turned - 1][1] if turned else self.page


@dataclass(frozen=True, slots=True)
class Notice:
    """A message for the instructor, kept apart from its %(named)s values so that it can be translated."""

    message: str
    values: dict[str, str | int] = field(default_factory=dict)
    page: int | None = None

    def __str__(self) -> str:
        return self.message % self.values


@dataclass(frozen=True, slots=True)
class Document:
    format: str  # a key of finishing.PARSERS
    title: str  # empty where the file names none
    blocks: tuple[Block, ...]
    pages: int = 0
    warnings: tuple[Notice, ...] = ()
    language: str = ""  # ISO 639-1
    byline: str = ""  # the authors: from a parser as the metadata has them, and checked once it is finished


class UnreadableFile(Exception):
    """The file cannot become a reading. The notice names the cause."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


class PasswordNeeded(UnreadableFile):
    """The file is encrypted, and the password is missing or wrong."""

"""What stands on a page. Lengths are in points, with the text upright and y growing down the page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from documents.parsers.document import BlockKind, Picture

ASCENT, DESCENT = 0.75, 0.2  # in ems; fonts misstate their own too often to be asked
SIZE_TOLERANCE = 0.045  # sizes that differ by a smaller share look the same
SPAN_GAP = 0.62  # in ems; a wider gap may part two cells of a table
CELL_GAP = 0.85  # in ems; a wider gap is more than the space between two words
RUNNING_TEXT = frozenset({BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTE})


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    def holds(self, other: "Box", slack: float = 2) -> bool:
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def touches(self, other: "Box", slack: float = 0) -> bool:
        across = self.left - slack <= other.right and other.left <= self.right + slack
        return across and self.top - slack <= other.bottom and other.top <= self.bottom + slack


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def same_size(first: float, second: float) -> bool:
    return abs(first - second) <= SIZE_TOLERANCE * max(first, second)


class Font(NamedTuple):
    name: str
    bold: bool = False
    italic: bool = False
    mono: bool = False
    math: bool = False


SCAN_FONT = Font("scan")


class Style(NamedTuple):
    font: Font
    size: float
    colour: int = 0  # 0xRRGGBB, with every near-black as 0


@dataclass(slots=True)
class Span:
    """Words in one style on one baseline, with no wide gap among them."""

    text: str
    left: float
    right: float
    baseline: float
    style: Style
    spaced: bool = False  # the file itself has a space before it

    @property
    def box(self) -> Box:
        size = self.style.size
        return Box(self.left, self.baseline - ASCENT * size, self.right, self.baseline + DESCENT * size)


@dataclass(slots=True, eq=False)
class Line:
    spans: list[Span]
    cells: list[str]  # its text, cut at wide gaps
    text: str
    box: Box
    baseline: float
    style: Style  # of most of its characters
    marked: bool = False  # it opens with a raised mark, as a footnote does
    page: int = 0
    column: int = 0  # the same for lines that are read one after another down a page
    panel: Box | None = None  # the frame or tint that it stands in
    table: bool = False  # it stands for a whole table, whose rows are its text
    pictures: tuple[Picture, ...] = ()

    @property
    def size(self) -> float:
        return self.style.size


@dataclass(slots=True)
class Drawings:
    rules: list[Box] = field(default_factory=list)  # horizontal and vertical strokes
    panels: list[Box] = field(default_factory=list)  # frames and tints large enough to hold text
    shapes: list[Box] = field(default_factory=list)  # curves, slopes and embedded graphics
    dots: list[Box] = field(default_factory=list)  # small enough to be bullets
    squares: list[Box] = field(default_factory=list)  # hollow, and small enough to be tick boxes
    images: list[Box] = field(default_factory=list)


@dataclass(slots=True)
class Sheet:
    """The text of a page that runs in one direction. A page with a sideways table among its prose has two."""

    page: int
    box: Box
    lines: list[Line]
    drawings: Drawings = field(default_factory=Drawings)
    scanned: bool = False  # its sizes are estimates, and it has no fonts
    has_unread: bool = False  # words that are hidden or struck out were left out
    direction: int = 0  # and whether it is mirrored, as its Frame has them
    mirrored: bool = False


@dataclass(slots=True, eq=False)
class LineGroup:
    """Lines that will become one block."""

    lines: list[Line]
    style: Style
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    skipped: str = ""

    @property
    def text(self) -> str:
        return " ".join([line.text for line in self.lines])

    @property
    def page(self) -> int:
        return self.lines[0].page

    @property
    def box(self) -> Box:
        return enclosing(line.box for line in self.lines)

    @property
    def words(self) -> int:
        return sum(line.text.count(" ") + 1 for line in self.lines)


def commonest_style(pieces: Iterable[Span | Line]) -> Style:
    characters: dict[Style, int] = {}
    for piece in pieces:
        characters[piece.style] = characters.get(piece.style, 0) + len(piece.text)
    return max(characters, key=characters.__getitem__)


def body_style(lines: list[Line]) -> Style:
    """The style of the running text, which small print or program listings may outnumber."""
    characters: Counter[Style] = Counter()
    for line in lines:
        characters[line.style] += len(line.text)
    (commonest, most), *others = characters.most_common()
    for style, count in others:
        larger = style.size > commonest.size and not same_size(style.size, commonest.size)
        outranks = count > most / 5 if commonest.font.mono else larger and count > most / 2
        if outranks and not (style.font.mono or style.font.bold):
            return style
    return commonest

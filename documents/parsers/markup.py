"""HTML elements to blocks. Web pages, EPUB chapters, Markdown and DOCX all come through here."""

import re
import textwrap
from dataclasses import dataclass, replace

from lxml.html import HtmlElement

from documents.parsers import formulae, gaps
from documents.parsers.document import Block, BlockKind, Picture
from documents.parsers.elements import (
    HEADINGS,
    ICON,
    is_note,
    is_note_reference,
    labels,
    prune,
    sizes,
    text_around,
)
from documents.parsers.grids import grid_of
from documents.parsers.headings import VERSE, infer_headings, is_verse
from documents.parsers.lines import CAPTION, ends_sentence
from documents.parsers.pictures import place_of, with_pictures

KIND_BY_TAG = {
    **dict.fromkeys(HEADINGS, BlockKind.HEADING),
    **dict.fromkeys(("li", "dt", "dd"), BlockKind.LIST_ITEM),
    **dict.fromkeys(("figcaption", "caption"), BlockKind.CAPTION),
    "blockquote": BlockKind.QUOTE,
    "aside": BlockKind.SIDEBAR,
}
KIND_BY_LABEL = {
    **dict.fromkeys(("caption", "figcaption", "thumbcaption", "wp-caption-text"), BlockKind.CAPTION),
    **dict.fromkeys(("note", "admonition", "callout", "tip"), BlockKind.SIDEBAR),
    **dict.fromkeys(("blockquote", "blockquot", "epigraph"), BlockKind.QUOTE),
    **dict.fromkeys(("equation", "math"), BlockKind.FORMULA),
}
SKIPPED_BY_LABEL = {
    **dict.fromkeys(("toc", "loi", "lot", "table-of-contents"), "contents"),
    **dict.fromkeys(("bibliography", "csl-bib-body"), "references"),
    **dict.fromkeys(("copyright-page", "colophon", "imprint", "pg-boilerplate"), "licence"),
    **dict.fromkeys(("halftitlepage", "dedication"), "front_matter"),
}
CONTAINERS = frozenset(KIND_BY_TAG) | {
    *("address", "article", "body", "center", "details", "div", "dl", "fieldset", "figure", "footer", "form"),
    *("header", "hgroup", "hr", "legend", "main", "nav", "ol", "p", "section", "summary", "ul"),
    *("table", "tbody", "td", "tfoot", "th", "thead", "tr"),
}
LINE_BREAK = "\u2028"  # stands for <br> until its block is complete
EMPTY_LINE = re.compile(rf"{LINE_BREAK}\s*{LINE_BREAK}")
TEX_DELIMITERS = re.compile(r"^(\$\$?|\\[\[(])\s*|\s*(\$\$?|\\[\])])$")
DISPLAYED_TEX = re.compile(r"\$\$[^$]+\$\$|\\\[.+\\\]|\$[^$]*[=\\][^$]*\$")
EQUATION_LABELS = frozenset(
    {"math", "latex", "tex", "equation_image", "texrender", "wirisformula", "mwe-math-fallback-image-inline"}
)
EQUATION_SOURCE = re.compile(
    r"/equation_images/|/filter/tex/|/filter_tex/|latex\.php|latex\.codecogs|/media/math/"
)
SOURCE_LENGTH = 300
SIGN_WORDS = 3
LAYOUT_CELL_WORDS = 150
MIN_MARKED_HEADINGS = 2


def parse_markup(*roots: HtmlElement) -> list[Block]:
    """The blocks of one document, which may come in several files."""
    walker = _Walker()
    for root in roots:
        walker.read(root)
    blocks = with_pictures(walker.blocks, walker.pictures)
    if sum(block.kind is BlockKind.HEADING for block in blocks) >= MIN_MARKED_HEADINGS:
        return blocks
    return infer_headings(blocks, walker.marks)


@dataclass(frozen=True, slots=True)
class _Context:
    kind: BlockKind = BlockKind.PARAGRAPH
    level: int = 0
    skipped: str = ""

    def within(self, element: HtmlElement) -> "_Context":
        names = sorted(labels(element))
        skipped = next((SKIPPED_BY_LABEL[name] for name in names if name in SKIPPED_BY_LABEL), self.skipped)
        if element.tag in HEADINGS:
            return _Context(BlockKind.HEADING, int(element.tag[1]), skipped)
        if is_note(element) or self.kind is BlockKind.FOOTNOTE:
            return _Context(BlockKind.FOOTNOTE, 0, skipped)
        labelled = next((KIND_BY_LABEL[name] for name in names if name in KIND_BY_LABEL), self.kind)
        return replace(self, kind=KIND_BY_TAG.get(element.tag, labelled), skipped=skipped)


class _Walker:
    """Gathers inline text, and closes a block wherever a container opens or ends."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.marks: dict[int, str] = {}  # by position, the blocks set wholly in bold or as verse
        self.pictures: list[tuple[int, Picture]] = []  # each with the number of blocks before it
        self.pieces: list[str] = []
        self.bold_text = ""
        self.prefix = ""  # an item's number or a defined term, waiting for its text
        self.numbers: dict[HtmlElement, int] = {}
        self.notes: dict[str, HtmlElement] = {}
        self.cited_notes: list[HtmlElement] = []

    def read(self, root: HtmlElement) -> None:
        prune(root)
        self.notes = _detach_cited_notes(root)
        self._container(root, _Context())
        self.cited_notes += self.notes.values()
        self._place_notes(_Context())

    def _visit(self, element: HtmlElement, context: _Context) -> None:
        if element.tag == "pre":
            self._add_whole(BlockKind.CODE, _code(element), context)
        elif element.tag == "table" and _holds_data(element):
            self._table(element, context)
        elif element.tag in CONTAINERS and context.kind is not BlockKind.HEADING:
            self._close(context)
            self._container(element, context)
        elif element.tag == "math" and element.get("display") == "block":
            self._add_whole(BlockKind.FORMULA, _tex(element) or formulae.linear(element), context)
        elif element.tag in ("b", "strong"):
            self.bold_text += element.text_content()
            self._children(element, context)
        elif (text := self._special_text(element)) is not None:
            self.pieces.append(text)
        else:
            self._children(element, context)

    def _children(self, element: HtmlElement, context: _Context) -> None:
        self.pieces.append(element.text or "")
        for child in element:
            self._visit(child, context)
            self.pieces.append(child.tail or "")

    def _container(self, element: HtmlElement, outer: _Context) -> None:
        context = outer.within(element)
        following = element.getnext()
        if element.tag == "dt" and following is not None and following.tag == "dd":
            self.prefix = self._line(element).rstrip(":") + ": "
            return
        if element.tag == "li" and context.kind is BlockKind.LIST_ITEM:
            self.prefix = self._number(element)
        self._children(element, context)
        self._close(context)
        if element.tag in ("li", "dd"):
            self.prefix = ""

    def _number(self, item: HtmlElement) -> str:
        parent = item.getparent()
        if parent is None or parent.tag != "ol":
            return ""
        start = parent.get("start", "")
        number = self.numbers.get(parent, int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1)
        self.numbers[parent] = number + 1
        style = parent.get("type")
        return f"{chr(ord(style) + (number - 1) % 26)}. " if style in ("a", "A") else f"{number}. "

    def _special_text(self, element: HtmlElement) -> str | None:
        """The text of an inline element that is not simply its content."""
        if is_note_reference(element):
            cited = [link.get("href", "").removeprefix("#") for link in element.iter("a")]
            self.cited_notes += [self.notes.pop(name) for name in cited if name in self.notes]
            return ""
        match element.tag:
            case "br":
                return LINE_BREAK
            case "sup":
                return formulae.raised(self._line(element), text_around(element)[0])
            case "sub":
                return formulae.lowered(self._line(element))
            case "q" if not element.text_content().lstrip().startswith(("“", '"', "‘", "«")):
                return f"“{self._line(element)}”"
            case "math":
                tex = _tex(element)
                return f"${tex}$" if tex else formulae.linear(element, *text_around(element))
            case "img":
                return self._image(element)
        return None

    def _image(self, image: HtmlElement) -> str:
        """An equation's TeX. Any other picture is kept, and leaves a gap if it stood for words."""
        source, description = image.get("src", ""), " ".join(image.get("alt", "").split())
        if labels(image) & EQUATION_LABELS or EQUATION_SOURCE.search(source[:SOURCE_LENGTH]):
            tex = (image.get("data-equation-content") or description.removeprefix("LaTeX:")).strip()
            is_shown_too = image.getprevious() is not None and image.getprevious().find("math") is not None
            return "" if is_shown_too else f"${TEX_DELIMITERS.sub('', tex)}$" if tex else gaps.EQUATION
        before = "".join(self.pieces).strip()
        after = image.xpath("string(following::text()[normalize-space()][1])").lstrip() if before else ""
        is_in_a_sentence = (
            before
            and image.get("data-floats") is None
            and not ends_sentence(before)
            and (after[:1].islower() or after[:1] in tuple(".,;)"))
        )
        if all(size > ICON for size in sizes(image)):
            self.pictures.append((len(self.blocks) + bool(before), Picture(place_of(source), description)))
        return (description or gaps.PICTURE) if is_in_a_sentence else ""

    def _line(self, element: HtmlElement) -> str:
        """All of an element's text on one line, whatever blocks it holds."""

        def spell(parent: HtmlElement) -> str:
            parts = [parent.text or ""]
            for child in parent:
                special = self._special_text(child)
                gap = " " if child.tag in CONTAINERS else ""
                parts += [gap, spell(child) if special is None else special, gap, child.tail or ""]
            return "".join(parts)

        return " ".join(spell(element).split())

    def _table(self, table: HtmlElement, context: _Context) -> None:
        for caption in table.findall("caption"):
            self._add_whole(BlockKind.CAPTION, self._line(caption), context)
        rows = grid_of(table, lambda cell: self._line(cell) or _signs(cell))
        self._add_whole(BlockKind.TABLE, "\n".join(" | ".join(row) for row in rows if any(row)), context)
        self._place_notes(context)

    def _add_whole(self, kind: BlockKind, text: str, context: _Context) -> None:
        if "".join(self.pieces).strip():
            self._close(context)
        if text.strip():
            self.blocks.append(Block(kind, text, skipped=context.skipped))

    def _close(self, context: _Context) -> None:
        gathered, bold = "".join(self.pieces), "".join(self.bold_text.split())
        self.pieces, self.bold_text = [], ""
        # Old pages and word processors part paragraphs with two line breaks.
        for part in [gathered] if context.kind is BlockKind.HEADING else EMPTY_LINE.split(gathered):
            text = " ".join(part.split())
            if not any(map(str.isalnum, text)):
                continue
            if bold and text.replace(" ", "") in bold:
                self.marks[len(self.blocks)] = "bold"
            elif is_verse([line.strip() for line in part.split(LINE_BREAK) if line.strip()]):
                self.marks[len(self.blocks)] = VERSE
            self.blocks.append(_block(self.prefix + text, context))
            self.prefix = ""
        if context.kind is not BlockKind.FOOTNOTE:
            self._place_notes(context)

    def _place_notes(self, context: _Context) -> None:
        """A note follows the block that cites it, so that both land in one unit."""
        while self.cited_notes:
            if text := self._line(self.cited_notes.pop(0)):
                self.blocks.append(Block(BlockKind.FOOTNOTE, text, skipped=context.skipped))


def _block(text: str, context: _Context) -> Block:
    kind = context.kind
    if kind is BlockKind.FORMULA or (kind is BlockKind.PARAGRAPH and DISPLAYED_TEX.fullmatch(text)):
        return Block(BlockKind.FORMULA, TEX_DELIMITERS.sub("", text), skipped=context.skipped)
    if kind is BlockKind.PARAGRAPH and CAPTION.match(text):
        kind = BlockKind.CAPTION
    return Block(kind, text, level=context.level, skipped=context.skipped)


def _detach_cited_notes(root: HtmlElement) -> dict[str, HtmlElement]:
    cited = {link.get("href", "") for link in root.iter("a") if is_note_reference(link)}
    notes = {
        element.get("id"): element
        for element in root.xpath(".//*[@id]")
        if f"#{element.get('id')}" in cited and element.tag in CONTAINERS and is_note(element)
    }
    for note in notes.values():
        note.drop_tree()
    return notes


def _holds_data(table: HtmlElement) -> bool:
    """Tables also lay out pages, frame boxes and set line numbers beside code."""
    if (
        table.get("role") == "presentation"
        or next(table.iterdescendants("table", "pre", *HEADINGS), None) is not None
    ):
        return False
    rows = [row.xpath("td|th") for row in table.iter("tr")]
    longest = max((len(cell.text_content().split()) for row in rows for cell in row), default=0)
    return any(len(row) > 1 for row in rows) and longest < LAYOUT_CELL_WORDS


def _signs(cell: HtmlElement) -> str:
    """What the pictures in a cell without words say, such as a tick's "Yes"."""
    names = (
        image.get("alt", gaps.PICTURE if 1 < min(sizes(image), default=0) <= ICON else "").split()
        for image in cell.iter("img")
    )
    return " ".join(word for name in names if len(name) <= SIGN_WORDS for word in name)


def _code(element: HtmlElement) -> str:
    for line_break in element.iter("br"):
        line_break.tail = "\n" + (line_break.tail or "")
    return textwrap.dedent(element.text_content())


def _tex(math: HtmlElement) -> str:
    return (
        math.xpath("string(.//annotation[contains(@encoding, 'tex')])") or math.get("alttext", "")
    ).strip()

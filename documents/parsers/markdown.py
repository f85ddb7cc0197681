"""Markdown: CommonMark with tables, notes, definition lists, maths and front matter."""

import re
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from documents.parsers.byline import joined_names
from documents.parsers.cleaning import clean_characters
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document, Notice, UnreadableFile
from documents.parsers.elements import TOO_DEEP, parse_tree
from documents.parsers.markdown_tables import whole_rows_plugin
from documents.parsers.markup import CONTAINERS, parse_markup
from documents.parsers.styling import apply_styles, unseen_warnings

MAX_NESTING = 100  # a level of a list counts twice
FRONT_MATTER = re.compile(r"\A---[ \t]*\n([\w-]+:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
# Styling and directives of kramdown, Pandoc, Liquid and GitHub's alerts, which CommonMark leaves in the text.
ANNOTATION = re.compile(
    r"""\{:(?:"[^"]*"|[^{}"])*\}|(?<!\])\{[#.][a-zA-Z][\w:. #="%-]*\}"""
    r"""|\{%[^{}]*%\}|^\^ *$|^:{3,}.*|\[![A-Z]+\]$""",
    re.M,
)
# Obsidian's comments and CriticMarkup's, each within a paragraph; and CriticMarkup's changes.
COMMENT = re.compile(r"(?<!\S)%%(?:[^%\n]|\n(?!\n)|%(?!%))++%%|\{>>[^{}]*<<\}")
CHANGE = re.compile(r"\{--([^{}]*)--\}|\{\+\+([^{}]*)\+\+\}|\{~~([^{}~]*)~>([^{}]*)~~\}")
# Kramdown's way to letter the list above. It is moved into the last item, to be found after rendering.
LIST_LETTERING = re.compile(r'\n\{:[^{}\n]*(type="[aA]")[^{}\n]*\}')
LITERAL = re.compile(
    r"(^ {0,3}(?:```|~~~).*?^ {0,3}(?:```|~~~)|`[^`\n]+`|\$\$.+?\$\$|^(?: {4}|\t)[^\n]*)", re.M | re.S
)
CONTAINER_TAG = re.compile(
    r"^(<(?:div|section|aside|details)\b[^>\n]*>|</(?:div|section|aside|details)>)[ \t]*$", re.M
)
# Narrower than Pandoc's rule and its plugins, which misread a typed x^2+y^2 and a range such as 1~2,4~5.
SUPERSCRIPT = re.compile(r"\^([+−-]?\w+(?:[./]\d+)?[+−-]?|[+−-])\^(?![a-z\d({]|-\d)")
SUBSCRIPT = re.compile(r"(?<![\s\d])~([A-Za-z\d]+(?:[.+−-]\d+)?)~")
QUARTO_STYLES = "span.hidden { display: none }"
TAG_NAME = re.compile(r"</?(\w+)")
INLINE_TAGS = frozenset(
    {
        *("a", "abbr", "b", "big", "br", "cite", "code", "del", "em", "font", "i", "img", "ins", "kbd"),
        *("mark", "math", "q", "s", "script", "small", "span", "strike", "strong", "style", "sub", "sup"),
        *("tt", "u", "var"),
    }
)


def parse_markdown(path: Path) -> Document:
    text = clean_characters(decode(path.read_bytes())).replace("\xa0", " ")
    front, body = _split_front_matter(text.lstrip("\n"))
    title = front["title"] if isinstance(front.get("title"), str) else ""
    renderer, notes = _renderer(), dict[str, Any]()
    tokens = renderer.parse(_as_commonmark(body), notes)
    if any(token.level >= MAX_NESTING - 1 for token in tokens):  # It would drop the rest of the file.
        raise UnreadableFile(Notice(TOO_DEEP))
    tree = parse_tree(f"<body>{renderer.renderer.render(tokens, renderer.options, notes)}")
    apply_styles(tree, [QUARTO_STYLES])
    for mark in tree.xpath("//ol//ins[@type]"):
        next(mark.iterancestors("ol")).set("type", mark.get("type"))
    for picture in tree.xpath("//p[not(normalize-space())]/img[@title]"):
        caption = picture.makeelement("figcaption")
        caption.text = picture.get("title")
        picture.addnext(caption)
    blocks = tuple(_under_title(parse_markup(tree), title))
    return Document("markdown", title, blocks, warnings=unseen_warnings(tree), byline=_authors(front))


def _split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    front = FRONT_MATTER.match(text)
    if not front:
        return {}, text
    try:
        fields = yaml.load(front[1], yaml.BaseLoader)  # this loader builds strings only
    except yaml.YAMLError:
        fields = {}
    return fields if isinstance(fields, dict) else {}, text[front.end() :]


def _authors(front: dict[str, Any]) -> str:
    """One author or a list, each a name or a mapping with a name."""
    given = front.get("author") or front.get("authors")
    authors = given if isinstance(given, list) else [given]
    names = (author.get("name") if isinstance(author, dict) else author for author in authors)
    return joined_names(name for name in names if isinstance(name, str))


def _as_commonmark(text: str) -> str:
    parts = LITERAL.split(text)
    for place in range(0, len(parts), 2):
        plain = ANNOTATION.sub("", LIST_LETTERING.sub(r" <ins \1></ins>", parts[place]))
        plain = CHANGE.sub(r"<del>\1\3</del>\2\4", COMMENT.sub("", plain))
        # Other dialects read Markdown inside a <div>. CommonMark does so after an empty line.
        parts[place] = CONTAINER_TAG.sub(r"\n\1\n", plain)
    return "".join(parts)


def _renderer() -> MarkdownIt:
    renderer = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
    renderer.use(footnote_plugin).use(deflist_plugin).use(whole_rows_plugin)
    renderer.use(attrs_plugin, spans=True, after=("link_close",), allowed=("class", "style"))
    # These settings keep "$5 and $10" out of maths.
    renderer.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    renderer.add_render_rule("math_inline", _inline_maths)
    renderer.add_render_rule("math_inline_double", _inline_maths)
    renderer.add_render_rule("html_inline", _inline_html)
    renderer.add_render_rule("text", _text)
    return renderer


def _text(_renderer: Any, tokens: list[Token], place: int, *_: Any) -> str:
    return SUBSCRIPT.sub(r"<sub>\1</sub>", SUPERSCRIPT.sub(r"<sup>\1</sup>", escape(tokens[place].content)))


def _inline_maths(_renderer: Any, tokens: list[Token], place: int, *_: Any) -> str:
    return f"${escape(tokens[place].content.strip())}$"


def _inline_html(_renderer: Any, tokens: list[Token], place: int, *_: Any) -> str:
    """Writers leave the likes of List<String> unescaped, and mean them to be read."""
    markup = tokens[place].content
    tag = TAG_NAME.match(markup)
    is_closed = tag and any(token.content == f"</{tag[1]}>" for token in tokens)
    return markup if not tag or is_closed or tag[1] in INLINE_TAGS | CONTAINERS else escape(markup)


def _under_title(blocks: list[Block], title: str) -> list[Block]:
    """Site generators print the front matter's title as the page's top heading."""
    if not title or not blocks or blocks[0].text == title:
        return blocks
    shift = any(block.level == 1 for block in blocks)
    lowered = [replace(block, level=block.level + shift) if block.level else block for block in blocks]
    return [Block(BlockKind.HEADING, title, level=1), *lowered]

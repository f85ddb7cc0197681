"""A model's Markdown as safe HTML: no raw HTML, no links, no images, and maths as MathML."""

from html import escape
from itertools import pairwise
from typing import Any

import nh3
from django.utils.safestring import SafeString, mark_safe
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.dollarmath import dollarmath_plugin

TEXT_TAGS = {"p", "br", "em", "strong", "code", "pre", "ul", "ol", "li", "blockquote", "span", "div"}
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
MATH_TAGS = {
    "math",
    "mrow",
    "mi",
    "mn",
    "mo",
    "mtext",
    "mspace",
    "mfrac",
    "msqrt",
    "mroot",
    "msub",
    "msup",
} | {*("msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd", "mstyle")}
ATTRIBUTES = {
    "math": {"display"},
    "mi": {"mathvariant"},
    "mo": {"stretchy"},
    "ol": {"start"},
    "td": {"data-column"},
}


def _mathml(latex: str, options: dict[str, Any]) -> str:
    try:
        return convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # The converter has an exception class for each way that LaTeX can be wrong.
        return f"<code>{escape(latex)}</code>"


def _name_columns(state: StateCore) -> None:
    """Give each cell its column's heading, which a narrow screen shows in place of the table's head."""
    headings: list[str] = []
    column = 0
    for token, following in pairwise(state.tokens):
        if token.type == "table_open":
            headings = []
        elif token.type == "tr_open":
            column = 0
        elif token.type == "th_open":
            headings.append("".join(child.content for child in following.children or ()))
        elif token.type == "td_open":
            token.attrSet("data-column", headings[column])
            column += 1


_markdown = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["image", "link", "autolink", "reference"])
    # Without these options, "$5 and $10" would be a formula.
    .use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False, renderer=_mathml)
)
_markdown.core.ruler.push("name_columns", _name_columns)


def to_html(markdown: str) -> SafeString:
    # Sanitised last, as the maths converter lets HTML through.
    html = nh3.clean(
        _markdown.render(markdown), tags=TEXT_TAGS | TABLE_TAGS | MATH_TAGS, attributes=ATTRIBUTES
    )
    return mark_safe(html)

"""A model's Markdown as safe HTML: no raw HTML, no links, no images, and maths as MathML."""

from html import escape
from typing import Any

import nh3
from django.utils.safestring import SafeString, mark_safe
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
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
ATTRIBUTES = {"math": {"display"}, "mi": {"mathvariant"}, "mo": {"stretchy"}, "ol": {"start"}}


def _mathml(latex: str, options: dict[str, Any]) -> str:
    try:
        return convert(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # The converter has an exception class for each way that LaTeX can be wrong.
        return f"<code>{escape(latex)}</code>"


_markdown = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["image", "link", "autolink", "reference"])
    # Without these options, "$5 and $10" would be a formula.
    .use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_labels=False, renderer=_mathml)
)


def to_html(markdown: str) -> SafeString:
    # Sanitised last, as the maths converter lets HTML through.
    html = nh3.clean(
        _markdown.render(markdown), tags=TEXT_TAGS | TABLE_TAGS | MATH_TAGS, attributes=ATTRIBUTES
    )
    return mark_safe(html)

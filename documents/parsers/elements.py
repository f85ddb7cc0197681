"""Parse HTML, and say what its elements are for."""

import re

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from documents.parsers import gaps
from documents.parsers.cleaning import clean_characters
from documents.parsers.document import Notice, UnreadableFile
from documents.parsers.lines import ends_sentence
from languages.marking import gettext_noop

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
EMPHASES = frozenset({"b", "em", "font", "i", "small", "span", "strong", "u", "var"})
INLINE = EMPHASES | {"a", "abbr", "cite", "code", "dfn", "mark", "math"}
UNREAD_TAGS = frozenset(
    {
        *("audio", "button", "canvas", "dialog", "embed", "head", "iframe", "input", "noscript", "object"),
        *("del", "rp", "rt", "s", "strike", "script", "select", "style", "svg", "template", "textarea"),
        *("title", "video"),
    }
)
UNREAD_LABELS = frozenset(
    {
        *("pagebreak", "pagenum", "pageno", "linenos", "lineno", "page-list", "landmarks"),
        *("backlink", "footnote-back", "footnote-backref", "headerlink", "mw-editsection", "noprint"),
        *("sr-only", "visually-hidden", "screen-reader-text", "katex-html", "mathjax_preview"),
        *("screenreader-only", "accesshide"),
    }
)
NO_SIZE = frozenset({"0", "1"})
ICON = 40  # pixels
LINK_GLYPHS = frozenset({"¶", "#", "§", "↑", "↩", "↩\ufe0e", "^", "🔗"})
NOTE_LABELS = frozenset({"footnote", "footnotes", "endnote", "endnotes", "rearnote", "annotation"})
NOTE_ID = re.compile(r"(footnote|endnote|fn|ftn)[-_:]?\d+")
NOTE_REFERENCE_LABELS = frozenset({"noteref", "footnote-ref", "footnote-reference", "fnanchor"})
NOTE_MARK = re.compile(r"\[(\w{1,4}|note \d+)\]|\d{1,4}|[a-z*†‡]")
XML_PROLOGUE = re.compile(r"\A\s*(<\?xml[^>]*>\s*)?(<!DOCTYPE[^>\[]*\[.*?\]\s*>)?", re.S)
# An HTML parser takes XHTML's <title/> or <a/> for an opening tag, and would swallow what follows.
SELF_CLOSED = re.compile(r"<(?!(?:br|hr|img|meta|link|input|col)\b)([a-zA-Z][\w:]*+)([^<>]*)/>")
# libxml2 drops whatever follows these, where a browser reads on.
PAGE_END = re.compile(r"</(body|html)\s*>", re.I)
MATHML_PREFIX = re.compile(r"<(/?)(?:m|mml):")

TOO_DEEP = gettext_noop("The file's markup is nested too deeply to read. Print it to PDF and upload that.")
MAX_DEPTH = 250


def parse_tree(html: str) -> HtmlElement:
    """The HTML parser forgives broken markup, and knows no external entity or DTD to fetch."""
    html = PAGE_END.sub("", XML_PROLOGUE.sub("", clean_characters(html)))
    html = MATHML_PREFIX.sub(r"<\1", SELF_CLOSED.sub(r"<\1\2></\1>", html))
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.encode() or b" ", parser)
    if root is None:
        return lxml.html.Element("html")
    depth = 0
    for event, element in etree.iterwalk(root, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > MAX_DEPTH:
            raise UnreadableFile(Notice(TOO_DEEP))
        # Character references can spell control characters, which lxml refuses to move about.
        if element.text and not element.text.isprintable():
            element.text = clean_characters(element.text).replace("\f", " ").replace("\v", " ")
        if element.tail and not element.tail.isprintable():
            element.tail = clean_characters(element.tail).replace("\f", " ").replace("\v", " ")
    return root


def labels(element: HtmlElement) -> set[str]:
    """The classes and roles that an element goes by. EPUB's types and ARIA's doc- roles share their names."""
    names = " ".join(element.get(attribute, "") for attribute in ("class", "role", "epub:type", "data-type"))
    return {name.removeprefix("doc-") for name in names.lower().split()}


def text_around(element: HtmlElement) -> tuple[str, str]:
    """What stands just before and just after an element, in the same line."""

    def inline(sibling: HtmlElement | None) -> str:
        return "" if sibling is None else sibling.text_content() if sibling.tag in INLINE else " "

    before = after = ""
    for parent in element.iterancestors():
        previous = element.getprevious()
        before = inline(previous) + ((parent.text if previous is None else previous.tail) or "") + before
        after += (element.tail or "") + inline(element.getnext())
        if parent.tag not in INLINE:
            break
        element = parent
    return before, after


def sizes(picture: HtmlElement) -> list[int]:
    """Its width and height, as far as it gives them in pixels."""
    stated = (picture.get(name, "").removesuffix("px").partition(".")[0] for name in ("width", "height"))
    return [int(size[:6]) for size in stated if size.isdecimal()]


def prune(root: HtmlElement) -> None:
    """Remove what a reader of the page would not read."""
    for element in list(root.iterdescendants()):
        if element.getparent() is None:
            continue
        if element.tag == "script" and element.get("type", "").startswith("math/tex"):
            element.tag, element.text = "span", f"${(element.text or '').strip()}$"
        elif element.get("hidden") is None and (words := _stands_for(element)):
            element.clear(keep_tail=True)
            element.tag, element.text = "span", words
        elif element.tag == "button" and element.get("hidden") is None and _is_in_a_sentence(element):
            element.tag = "span"
        elif element.tag == "svg" and element.get("hidden") is None and (picture := _as_picture(element)):
            element.clear(keep_tail=True)
            element.tag = "img"
            element.attrib.update(picture)
        elif _is_unread(element):
            element.drop_tree()


def _stands_for(element: HtmlElement) -> str:
    """The words of a filled-in field, or the mark of a gap."""
    match element.tag, element.get("type", "text"):
        case "input", "checkbox" | "radio" if not element.get("role"):
            return "☐ " if element.get("checked") is None else "☑ "
        case "input", "text" | "number" | "date":
            return element.get("value", "")
        case "select", _:
            return element.xpath("string(.//option[@selected])")
        case "textarea", _:
            return element.text_content()
        case "iframe" | "embed" | "object", _ if not NO_SIZE.intersection(
            (element.get("width"), element.get("height"))
        ):
            return gaps.OBJECT
        case "svg", _ if _is_equation(element):
            has_source = element.xpath(
                "..//math | (.. | ../..)/following-sibling::*[1][starts-with(@type, 'math/tex')]"
            )
            return "" if has_source else gaps.EQUATION
    return ""


def _is_equation(drawing: HtmlElement) -> bool:
    is_mathjax = labels(drawing.getparent()) & {"mathjax", "mathjax_svg"}
    return bool(is_mathjax) or drawing.find(".//*[@data-mml-node]") is not None


def _as_picture(drawing: HtmlElement) -> dict[str, str]:
    """The attributes of an image that stands for an SVG. An ornament, or a frame for a cover, has none."""
    if drawing.get("aria-hidden") == "true" or _is_equation(drawing):
        return {}
    words = " ".join(each.text_content() for each in drawing.iter("text"))
    name = drawing.get("aria-label") or drawing.findtext("title") or words
    is_large = min(sizes(drawing), default=0) > ICON and drawing.find("image") is None
    if words or is_large or drawing.xpath("ancestor::figure and not(ancestor::a | ancestor::figcaption)"):
        return {"alt": name}
    return {"alt": name, "width": str(ICON)} if name and drawing.xpath("ancestor::td") else {}


def _is_in_a_sentence(element: HtmlElement) -> bool:
    before, after = map(str.strip, text_around(element))
    goes_on = bool(after or (before and not ends_sentence(before)))
    return goes_on and not element.xpath("ancestor::pre") and not labels(element) & UNREAD_LABELS


def _is_unread(element: HtmlElement) -> bool:
    if element.tag in UNREAD_TAGS or labels(element) & UNREAD_LABELS:
        return True
    if element.tag == "a" and element.text_content().strip() in LINK_GLYPHS:
        return True
    is_hidden = element.get("hidden") is not None or (
        element.tag == "label" and element.get("aria-hidden") == "true"
    )
    # Pages hide MathML behind a picture of it, and hide their whole body until a script has run.
    return is_hidden and element.tag != "body" and element.find("math") is None


def is_note(element: HtmlElement) -> bool:
    return bool(labels(element) & NOTE_LABELS or NOTE_ID.fullmatch(element.get("id", "")))


def is_note_reference(element: HtmlElement) -> bool:
    """A note's mark in the text: a link that says it is one, or a raised link such as 3 or [3]."""
    if element.tag not in ("a", "sup"):
        return False
    if labels(element) & NOTE_REFERENCE_LABELS:
        return True
    is_raised_link = (
        element.find(".//a[@href]") is not None
        if element.tag == "sup"
        else element.find("sup") is not None or next(element.iterancestors("sup"), None) is not None
    )
    return is_raised_link and bool(NOTE_MARK.fullmatch(element.text_content().strip()))

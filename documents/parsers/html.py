"""Web pages: the article, without the site around it."""

import re
from pathlib import Path

from lxml.html import HtmlElement

from documents.parsers.byline import joined_names
from documents.parsers.cleaning import clean_line
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.elements import HEADINGS, labels, parse_tree, prune
from documents.parsers.lines import PROSE_WORDS, count_words
from documents.parsers.markup import parse_markup
from documents.parsers.plain import text_blocks
from documents.parsers.styling import apply_styles, unseen_warnings

LANDMARKS = ("//*[@itemprop='articleBody']", "//article", "//main|//*[@role='main']")
SITE_LABELS = frozenset(
    {
        *("navigation", "banner", "contentinfo", "search", "nav", "navbar", "navbox", "menu", "footer"),
        *("breadcrumb", "breadcrumbs", "pagination", "site-header", "site-footer", "skip-link", "catlinks"),
        *("mw-portlet", "dropdown-menu", "menubar", "toolbar"),
        *("share", "sharing", "social", "related", "related-posts", "comments", "comment-list"),
        *("ad", "ads", "advert", "advertisement", "newsletter", "cookie-banner", "cookie-notice"),
    }
)
AUTHOR_FIELDS = ("citation_author", "dc.creator", "author")
SITE_NAME = re.compile(r" [|·•»–—-] ")
MAJORITY = 0.5
MIN_SITE_LINKS = 10
MIN_MENU_LINKS = 5
MENU_LINK_SHARE = 0.9
MATCHED_CHARACTERS = 40


def parse_html(path: Path) -> Document:
    html = decode(path.read_bytes())
    page = parse_tree(html)
    title = clean_line(page.findtext(".//title") or "")
    byline = _authors(page)
    is_site = len(page.findall(".//a[@href]")) >= MIN_SITE_LINKS
    apply_styles(page)
    prune(page)
    _remove_site(page)
    article = _landmark(page)
    _remove_menus(page if article is None else article, above_the_text=article is not None)
    blocks = parse_markup(page if article is None else article)
    if len(blocks) == 1 and blocks[0].kind is BlockKind.CODE:  # a text file, saved from a browser
        blocks = text_blocks(blocks[0].text)
    elif article is None and is_site:
        blocks = _trim_to_article(blocks, html)
    warnings = unseen_warnings(page if article is None else article)
    return Document(
        "html", _without_site_name(title, blocks), tuple(blocks), warnings=warnings, byline=byline
    )


def _authors(page: HtmlElement) -> str:
    fields = [(meta.get("name", "").lower(), meta.get("content", "")) for meta in page.iter("meta")]
    lists = (joined_names(text for name, text in fields if name == wanted) for wanted in AUTHOR_FIELDS)
    return next(filter(None, lists), "")


def _size(element: HtmlElement) -> int:
    return len("".join(element.text_content().split()))


def _remove_site(page: HtmlElement) -> None:
    # A wrapper's class may describe the page ("has menu"), so nothing that holds most of the text goes.
    most = MAJORITY * _size(page)
    for element in list(page.iterdescendants()):
        if _belongs_to_site(element) and (element.tag == "nav" or _size(element) < most):
            element.drop_tree()


def _belongs_to_site(element: HtmlElement) -> bool:
    if element.tag in ("span", "code", "p", *HEADINGS):
        return False
    if element.tag == "nav" or labels(element) & SITE_LABELS:
        return True
    if element.tag in ("header", "footer"):
        is_inner = next(element.iterancestors("article", "main", "section", "blockquote"), None) is not None
        return not is_inner and (element.tag == "footer" or element.find(".//a") is not None)
    return False


def _remove_menus(page: HtmlElement, *, above_the_text: bool) -> None:
    """Further down an article, a list of links is the author's."""
    for element in list(page.iterdescendants("div", "ul", "td", "p")):
        if element.tag == "p":
            if above_the_text and count_words(element.text_content()) >= PROSE_WORDS:
                return
            continue
        links = element.xpath(".//a[@href][not(starts-with(@href, '#'))]")
        if len(links) >= MIN_MENU_LINKS and sum(map(_size, links)) >= MENU_LINK_SHARE * _size(element):
            element.drop_tree()


def _landmark(page: HtmlElement) -> HtmlElement | None:
    """The element that the page itself marks as its content, if it does hold most of the text."""
    most = MAJORITY * _size(page)
    return next((found for path in LANDMARKS for found in page.xpath(path) if _size(found) > most), None)


def _trim_to_article(blocks: list[Block], html: str) -> list[Block]:
    """trafilatura says where the article starts and ends. Its own output loses captions and maths."""
    import trafilatura

    article = "".join((trafilatura.extract(html, include_comments=False, favor_recall=True) or "").split())
    openings = ["".join(block.text.split())[:MATCHED_CHARACTERS] for block in blocks]
    kept = [
        place for place, text in enumerate(openings) if len(text) == MATCHED_CHARACTERS and text in article
    ]
    if not kept:
        return blocks
    start, end = kept[0], kept[-1] + 1
    while start and (blocks[start - 1].kind is BlockKind.HEADING or openings[start - 1] in article):
        start -= 1
    while end < len(blocks) and (blocks[end].kind is BlockKind.FOOTNOTE or openings[end] in article):
        end += 1
    # Where it would drop most of the page, it has more likely picked one section than found the article.
    is_plausible = sum(len(b.text) for b in blocks[start:end]) > MAJORITY * sum(len(b.text) for b in blocks)
    return blocks[start:end] if is_plausible else blocks


def _without_site_name(title: str, blocks: list[Block]) -> str:
    headings = {block.text for block in blocks if block.kind is BlockKind.HEADING}
    parts = [title, *(title[: mark.start()] for mark in SITE_NAME.finditer(title)), *SITE_NAME.split(title)]
    return next((part for part in parts if part in headings), title)

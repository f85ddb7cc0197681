"""EPUB: the chapters in the order of the spine."""

import posixpath
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree
from lxml.html import HtmlElement

from documents.parsers.archive import open_archive, read_xml
from documents.parsers.byline import joined_names
from documents.parsers.decoding import decode
from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.elements import HEADINGS, parse_tree
from documents.parsers.markup import parse_markup
from documents.parsers.pictures import MEMBER
from documents.parsers.styling import apply_styles, unseen_warnings
from languages.marking import gettext_noop

ENCRYPTION = "META-INF/encryption.xml"
NCX_TYPE = "application/x-dtbncx+xml"
MAX_HEADING_LEVEL = 6
MAX_HEADING_CHARACTERS = 200
LOCKED = gettext_noop("The e-book is locked by DRM. Upload a copy without DRM, or the publisher's PDF.")
MISSING_CHAPTER = gettext_noop("The e-book lists a part, %(name)s, that is missing from the file.")


def parse_epub(path: Path) -> Document:
    with open_archive(path) as archive:
        rootfile = read_xml(archive, "META-INF/container.xml").find(".//{*}rootfile")
        package_name = "" if rootfile is None else rootfile.get("full-path", "")
        package = read_xml(archive, package_name)
        spine = _spine(package, package_name)
        if _encrypted_names(archive) & set(spine):
            raise UnreadableFile(Notice(LOCKED))
        present = set(archive.namelist())
        chapters = {name: parse_tree(decode(archive.read(name))) for name in spine if name in present}
        for name, chapter in chapters.items():
            sheets = (
                _resolve(href, name) for href in chapter.xpath("//link[contains(@rel, 'stylesheet')]/@href")
            )
            apply_styles(chapter, [decode(archive.read(sheet)) for sheet in sheets if sheet in present])
            for image in chapter.iter("img"):
                member = _resolve(image.get("src", ""), name)
                image.attrib.update({"src": MEMBER + member if member in present else ""})
        for level, label, name, anchor in _navigation(archive, package, package_name):
            if name in chapters:
                _mark_heading(chapters[name], anchor, label, level)
    blocks = parse_markup(*chapters.values())
    warnings = tuple(Notice(MISSING_CHAPTER, {"name": name}) for name in spine if name not in present)
    warnings += unseen_warnings(*chapters.values())
    title = package.findtext(".//{*}title") or ""
    return Document("epub", title, tuple(blocks), warnings=warnings, byline=_authors(package))


def _authors(package: etree._Element) -> str:
    """Translators and illustrators are creators too. EPUB 2 gives the role in place, and EPUB 3 apart."""
    refined = {meta.get("refines"): meta.text for meta in package.iterfind(".//{*}meta[@property='role']")}

    def role(creator: etree._Element) -> str:
        own = creator.xpath("string(@*[local-name()='role'])")
        return (own or refined.get(f"#{creator.get('id')}") or "aut").strip()

    return joined_names(each.text or "" for each in package.iterfind(".//{*}creator") if role(each) == "aut")


def _resolve(href: str, base: str) -> str:
    """The name of a member of the archive. It is only ever looked up there."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(base), unquote(href.partition("#")[0])))


def _spine(package: etree._Element, package_name: str) -> list[str]:
    chapters = {
        item.get("id"): _resolve(item.get("href", ""), package_name)
        for item in package.iterfind(".//{*}item")
        if "html" in item.get("media-type", "") and not _is_navigation_page(item)
    }
    order = (reference.get("idref") for reference in package.iterfind(".//{*}itemref"))
    return [chapters[name] for name in order if name in chapters]


def _is_navigation_page(item: etree._Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _encrypted_names(archive: ZipFile) -> set[str]:
    """Books without DRM list their obfuscated fonts here too, so the list alone proves nothing."""
    if ENCRYPTION not in archive.namelist():
        return set()
    references = read_xml(archive, ENCRYPTION).iterfind(".//{*}CipherReference")
    return {_resolve(reference.get("URI", ""), "") for reference in references}


def _navigation(
    archive: ZipFile, package: etree._Element, package_name: str
) -> list[tuple[int, str, str, str]]:
    """The book's own outline, as (level, label, chapter, anchor), from EPUB 3's page or else EPUB 2's NCX."""
    items = package.findall(".//{*}item")
    ncx_files = [item for item in items if item.get("media-type") == NCX_TYPE]
    for item in [*filter(_is_navigation_page, items), *ncx_files]:
        name = _resolve(item.get("href", ""), package_name)
        if name not in archive.namelist():
            continue
        tree = parse_tree(decode(archive.read(name)))
        entries = []
        for link in tree.xpath("(//nav)[1]//a[@href] | //navpoint/content[@src]"):
            href = link.get("href") or link.get("src", "")
            label = link.text_content() if link.tag == "a" else link.xpath("string(../navlabel)")
            level = len(link.xpath("ancestor::li | ancestor::navpoint")) or 1
            anchor = unquote(href.partition("#")[2])
            entries.append((min(level, MAX_HEADING_LEVEL), label, _resolve(href, name), anchor))
        return entries
    return []


def _mark_heading(chapter: HtmlElement, anchor: str, label: str, level: int) -> None:
    """Converted books often set a heading as a styled paragraph. The outline shows which those are."""
    start = "//*[@id=$anchor]" if anchor else "//body"
    paragraph = "*[self::p or self::div][normalize-space()][not(.//p or .//div)]"
    axes = ("ancestor-or-self::p", f"descendant-or-self::{paragraph}", "following::p[1]")
    nearby = " | ".join(f"{start}/{axis}" for axis in axes)
    for element in chapter.xpath(f"({nearby})[1]", anchor=anchor):
        text, wanted = _letters(element.text_content()), _letters(label)
        previous = element.getprevious()
        has_heading = next(element.iter(*HEADINGS), None) is not None
        follows_heading = previous is not None and previous.tag in HEADINGS
        if (
            text
            and len(text) < MAX_HEADING_CHARACTERS
            and text in wanted
            and not (has_heading or follows_heading)
        ):
            element.tag = f"h{level}"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))

"""Word documents. mammoth turns them into HTML, once it has been told what it would otherwise miss."""

import io
import re
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import ZipFile

import mammoth
from lxml import etree

from documents.parsers import formulae
from documents.parsers.archive import DAMAGED, open_archive, read_xml
from documents.parsers.document import Document, Notice, UnreadableFile
from documents.parsers.elements import parse_tree
from documents.parsers.markup import parse_markup
from documents.parsers.styling import unseen_warnings
from documents.parsers.word_numbering import Numbering
from documents.parsers.word_objects import Embedded
from documents.parsers.word_runs import join_drop_caps, settle_runs
from documents.parsers.word_xml import attribute, new_run, value

# The only parts that mammoth gets to see. Macros are never opened.
TEXT_PART = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
SUPPORTING_PART = re.compile(
    r"\[Content_Types\]\.xml|_rels/\.rels|word/(styles|numbering)\.xml|word/_rels/(document\d*|\w+notes)\.xml\.rels"
)
# mammoth builds a slow DOM, so formatting that says nothing about structure is dropped first.
IGNORED = (
    *("lang", "spacing", "sz", "szCs", "color", "proofErr", "tabs", "shd", "tcBorders", "noProof", "sectPr"),
    *("commentReference", "bookmarkStart", "bookmarkEnd", "lastRenderedPageBreak"),
)
# mammoth does not know these and would drop the text inside: fields, such as a figure's number or a
# cross-reference, stretches in another direction, and words with a phonetic guide.
WRAPPERS = ("fldSimple", "dir", "bdo", "ruby", "rubyBase")
PHONETIC_GUIDE = ("rubyPr", "rt")
MAX_HEADING_LEVEL = 6
BODY_OUTLINE_LEVEL = 9
MAX_HEADING_WORDS = 30
MAX_COLUMNS = 63

# Built-in styles keep their English names in every language of Word.
ROLE_BY_STYLE_NAME = {
    "title": r"title",
    "contents": r"toc \d|table of figures",
    "quote": r"(intense |block ?)?quot(e|ation|ations)|block text",
    "caption": r"(image |table )?caption",
    "code": r"(source )?code( block)?|html preformatted|preformatted text|listing",
    "references": r"(endnote )?bibliography",
    "item": r"list (bullet|number)( \d)?",
}
HTML_BY_ROLE = {
    **{f"heading {level}": f"h{level}:fresh" for level in range(1, MAX_HEADING_LEVEL + 1)},
    "title": "p.title:fresh",
    "contents": "p.toc:fresh",
    "quote": "blockquote:fresh",
    "caption": "figcaption:fresh",
    "code": "pre:separator('\\n')",
    "references": "p.bibliography:fresh",
    "item": "ul > li:fresh",
    "formula": "p.equation:fresh",
}
STYLE_MAP = "\n".join(f"p[style-name='{role}'] => {html}" for role, html in HTML_BY_ROLE.items())
MONOSPACED = re.compile(r"courier|consolas|menlo|monaco|\bmono\b|lucida console|source code", re.I)
PLACEHOLDER_TITLE = re.compile(r"(word document|untitled|document\s?\d*|microsoft word - .*)?", re.I)


def parse_docx(path: Path) -> Document:
    with open_archive(path) as archive:
        embedded = Embedded(archive)
        package, removed = _prepared_copy(archive, embedded)
        html = embedded.restored(_convert(package))
        has_properties = "docProps/core.xml" in archive.namelist()
        properties = read_xml(archive, "docProps/core.xml") if has_properties else etree.Element("absent")
    tree = parse_tree(html)
    # The stored title is often left over from a template, so the printed one comes first.
    title = tree.xpath("string(//p[@class='title'])") or properties.findtext("{*}title", "").strip()
    for numbered in list(tree.iter("ol")):
        numbered.tag = "ul"  # the items already carry Word's own numbers
    blocks = parse_markup(tree)
    title = "" if PLACEHOLDER_TITLE.fullmatch(title) else title
    warnings = unseen_warnings(tree, removed=removed)
    return Document(
        "docx", title, tuple(blocks), warnings=warnings, byline=properties.findtext("{*}creator", "")
    )


def _convert(package: io.BytesIO) -> str:
    try:
        return mammoth.convert_to_html(
            package,
            style_map=STYLE_MAP,
            convert_image=lambda image: [],
            transform_document=mammoth.transforms.paragraph(_take_role),
            external_file_access=False,
        ).value
    except (ExpatError, AttributeError, TypeError, IndexError) as error:  # a part or attribute is missing
        raise UnreadableFile(Notice(DAMAGED)) from error


def _prepared_copy(archive: ZipFile, embedded: Embedded) -> tuple[io.BytesIO, int]:
    """The parts that hold text, with roles set and all spelled out, and how many unseen words went."""
    wanted = {
        name for name in archive.namelist() if TEXT_PART.fullmatch(name) or SUPPORTING_PART.fullmatch(name)
    }
    parts = {name: read_xml(archive, name) for name in sorted(wanted)}
    absent = etree.Element("absent")
    styles = parts.get("word/styles.xml", absent)
    roles, numbering = _style_roles(styles), Numbering(parts.get("word/numbering.xml", absent), styles)
    package, removed = io.BytesIO(), 0
    with ZipFile(package, "w") as copy:
        for name, part in parts.items():
            if TEXT_PART.fullmatch(name):
                word = f"{{{etree.QName(part).namespace}}}"
                join_drop_caps(part, word)
                removed += settle_runs(part, word, styles)
                embedded.take_from(name, part, word)
                _remove_unread(part, word)
                _label_paragraphs(part, word, roles, numbering)
                _spell_equations(part, word)
                _spell_choices(part, word)
                _fill_rows(part, word)
            copy.writestr(name, etree.tostring(part, encoding="utf-8"))
    return package, removed


def _remove_unread(part: etree._Element, word: str) -> None:
    etree.strip_elements(part, *(word + name for name in IGNORED + PHONETIC_GUIDE), with_tail=False)
    etree.strip_tags(part, *(word + name for name in WRAPPERS))


def _label_paragraphs(part: etree._Element, word: str, roles: dict[str, str], numbering: Numbering) -> None:
    paragraphs = list(part.iter(word + "p"))
    monospaced = [_is_monospaced(paragraph) for paragraph in paragraphs]
    is_typewritten = sum(monospaced) > len(paragraphs) / 2
    for paragraph, is_monospaced in zip(paragraphs, monospaced, strict=True):
        role = _role(paragraph, roles) or ("code" if is_monospaced and not is_typewritten else "")
        label = numbering.next_label(paragraph)
        if label and paragraph.find(".//{*}t") is not None:
            paragraph.insert(0, new_run(f"{label} ", word))
        if role:
            properties = etree.Element(word + "pPr")
            etree.SubElement(properties, word + "pStyle", {word + "val": role})
            paragraph.insert(0, properties)  # mammoth reads the first that it finds


def _spell_equations(part: etree._Element, word: str) -> None:
    for name in ("oMathPara", "oMath"):
        for equation in part.findall(f".//{{*}}{name}"):
            before, after = (
                next(filter(None, map(_typed, equation.itersiblings(preceding=back))), "")
                for back in (True, False)
            )
            equation.getparent().replace(equation, new_run(formulae.linear(equation, before, after), word))


def _typed(element: etree._Element) -> str:
    return "".join(each.text or " " for each in element.iter("{*}t", "{*}br", "{*}tab"))


def _spell_choices(part: etree._Element, word: str) -> None:
    """An old form's drop-down list stores only the number of its chosen entry."""
    for choices in part.findall(f".//{word}fldChar/{word}ffData/{word}ddList"):
        entries = {str(n): attribute(each, "val") for n, each in enumerate(choices.iter(word + "listEntry"))}
        chosen = entries.get(value(choices, "result") or value(choices, "default") or "0", "")
        choices.getparent().getparent().addprevious(new_run(chosen, word)[0])


def _fill_rows(part: etree._Element, word: str) -> None:
    """A row may start some columns in."""
    for start in part.findall(f".//{word}tr/{word}trPr/{word}gridBefore"):
        count = attribute(start, "val")[:3]
        for _ in range(min(int(count), MAX_COLUMNS) if count.isdecimal() else 0):
            start.getparent().addnext(etree.Element(word + "tc"))


def _take_role(paragraph: Any) -> Any:
    return paragraph.copy(style_name=paragraph.style_id) if paragraph.style_id in HTML_BY_ROLE else paragraph


def _role(paragraph: etree._Element, style_roles: dict[str, str]) -> str:
    texts = paragraph.findall(".//{*}t")
    if texts and all(text.tag.endswith("math}t") for text in texts):
        return "formula"
    is_short = len("".join(text.text or "" for text in texts).split()) <= MAX_HEADING_WORDS
    own_role = _outline_role(paragraph) if is_short else ""
    return style_roles.get(value(paragraph, "pPr", "pStyle"), "") or own_role


def _style_roles(styles: etree._Element) -> dict[str, str]:
    """A custom style has the role of the style that it is based on."""
    by_id = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}

    def role(style_id: str, seen: tuple[str, ...] = ()) -> str:
        if style_id not in by_id or style_id in seen:
            return ""
        name = value(by_id[style_id], "name").lower()
        named = (role for role, pattern in ROLE_BY_STYLE_NAME.items() if re.fullmatch(pattern, name))
        own = name if name in HTML_BY_ROLE else next(named, "") or _outline_role(by_id[style_id])
        return own or role(value(by_id[style_id], "basedOn"), (*seen, style_id))

    return {style_id: role(style_id) for style_id in by_id if style_id}


def _outline_role(element: etree._Element) -> str:
    level = value(element, "pPr", "outlineLvl")
    if not level.isdecimal() or int(level) >= BODY_OUTLINE_LEVEL:
        return ""
    return f"heading {min(int(level) + 1, MAX_HEADING_LEVEL)}"


def _is_monospaced(paragraph: etree._Element) -> bool:
    fonts = [run.find("{*}rPr/{*}rFonts") for run in paragraph.iterfind("{*}r/{*}t/..")]
    return bool(fonts) and all(MONOSPACED.search(attribute(font, "ascii")) for font in fonts)

"""A document's title, and the names and addresses around it."""

import re
from itertools import groupby, pairwise

from documents.parsers.document import BlockKind
from documents.parsers.pdf import patterns
from documents.parsers.pdf.layout import LineGroup, Style, same_size

TITLE_PAGES = 3
COVER_PAGES = 6
OPENING = 200  # passages
TITLE_SIZE = 1.15  # times the body size
MAX_WORDS = 40
PROSE_WORDS = 25
LOWER_CASE_SHARE = 0.55  # of the words of prose; names and addresses are mostly capitalised
FILE_NAME = re.compile(
    r"(?i)\.(?:docx?|pdf|dvi|tex|indd|qxd|pptx?|odt|rtf)$|^microsoft |untitled|\d\.\.\d|^\S+$"
)


def find_title(passages: list[LineGroup], body: Style) -> LineGroup | None:
    """The largest type on the first page that has any."""
    for page in range(passages[0].page, passages[0].page + TITLE_PAGES):
        large = [
            passage
            for passage in passages[:OPENING]
            if passage.page == page
            and passage.style.size >= TITLE_SIZE * body.size
            and not passage.skipped
            and passage.words <= MAX_WORDS
            and patterns.WORD.search(passage.text)
        ]
        if not large and any(passage.skipped for passage in passages[:OPENING] if passage.page == page):
            return None  # what follows the contents is a chapter
        if large:
            # A journal's name or a banner may be larger than the title, but is seldom as long.
            return max(large, key=lambda passage: passage.style.size * min(passage.words, 4) ** 0.25)
    return None


def is_section(title: LineGroup, passages: list[LineGroup]) -> bool:
    """Whether the largest type is only the first of several numbered sections."""
    numbered = patterns.SECTION_NUMBER.match(title.text) and title.kind == BlockKind.HEADING
    return bool(numbered) and any(other is not title and other.style == title.style for other in passages)


def choose_title(stated: str, printed: str, opening: str) -> str:
    """The title in a file's properties is often a file name, or left over from a template."""
    stated = " ".join("".join(filter(str.isprintable, stated)).split())
    if FILE_NAME.search(stated) or not (key := patterns.title_key(stated)):
        return printed
    in_print = key in "".join(filter(str.isalnum, opening.casefold()))
    return stated if not printed or (in_print and key not in patterns.title_key(printed)) else printed


def mark_front_matter(passages: list[LineGroup], title: LineGroup, slides: bool) -> None:
    """Set aside the title and what surrounds it, up to the first prose or the heading over that."""
    start = passages.index(title)
    if not slides:
        _mark_covers(passages, title)
    shared = any(
        other.kind == BlockKind.HEADING and other.style == title.style and other.text != title.text
        for other in passages[start + 1 :]
    )
    if (
        shared
        or title.level
        or patterns.SECTION_NUMBER.match(title.text)
        or patterns.CHAPTER_LABEL.match(title.text)
    ):
        return
    if slides and any(
        passage.kind == BlockKind.LIST_ITEM and passage.page == title.page for passage in passages
    ):
        return
    if not any(map(_is_prose, passages[start + 1 :])):
        return
    for passage in passages[:start]:
        if passage.page == title.page and not _is_prose(passage):
            _set_aside(passage)
    _set_aside(title)
    following = passages[start + 1 :]
    cover = not any(_is_prose(passage) for passage in following[:OPENING] if passage.page == title.page)
    for passage, after in pairwise(following):
        recurs = passage.kind == BlockKind.HEADING and (
            passage.level or (not cover and _recurs(passage, following))
        )
        opens = passage.kind == BlockKind.HEADING and _is_prose(after) and _names_a_section(passage)
        in_text = (
            passage.kind in (BlockKind.TABLE, BlockKind.CODE, BlockKind.LIST_ITEM)
            and not passage.lines[0].marked
        )
        if (
            passage.page != title.page
            or _is_prose(passage)
            or _is_verse(passage, after)
            or recurs
            or opens
            or (in_text and len(passage.lines) > 8)
        ):
            return
        _set_aside(passage)


def _mark_covers(passages: list[LineGroup], title: LineGroup) -> None:
    """A book prints its title again on a page of its own, with its author and its publisher."""
    key = patterns.title_key(title.text)
    opening = [
        passage for passage in passages[:OPENING] if title.page < passage.page < title.page + COVER_PAGES
    ]
    for _, group in groupby(opening, key=lambda passage: passage.page):
        page = list(group)
        if any(patterns.title_key(passage.text) == key for passage in page) and not any(map(_is_prose, page)):
            for passage in page:
                _set_aside(passage)


def _names_a_section(heading: LineGroup) -> bool:
    return patterns.is_section_name(heading.text) or bool(patterns.SECTION_NUMBER.match(heading.text))


def _recurs(heading: LineGroup, passages: list[LineGroup]) -> bool:
    """An author's name may be in the type of the headings, but reads as a name."""
    words = patterns.WORD.findall(heading.text)
    byline = ("," in heading.text or " and " in heading.text) and sum(map(str.istitle, words)) >= max(
        len(words) - 1, 4
    )
    return not byline and any(
        other.kind == BlockKind.HEADING
        and other.page > heading.page
        and other.style.font == heading.style.font
        and same_size(other.style.size, heading.style.size)
        for other in passages
    )


def _is_prose(passage: LineGroup) -> bool:
    words = passage.text.split()
    lower = sum(word[0].islower() or not word[0].isascii() for word in words)
    long = len(words) >= PROSE_WORDS or (len(words) > 5 and patterns.ends_sentence(words[-1]))
    return long and lower > LOWER_CASE_SHARE * len(words)


def _is_verse(passage: LineGroup, after: LineGroup) -> bool:
    """Short lines of ordinary words, in one type. Names and addresses are capitalised."""
    words = [[word[0].islower() for word in each.text.split()] for each in (passage, after)]
    return passage.style == after.style and all(
        len(each) > 2 and sum(each) > LOWER_CASE_SHARE * len(each) for each in words
    )


def _set_aside(passage: LineGroup) -> None:
    if passage.kind == BlockKind.HEADING:
        passage.kind = BlockKind.PARAGRAPH
    passage.skipped, passage.level = passage.skipped or "front_matter", 0

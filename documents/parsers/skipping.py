"""Mark the parts of a document that nobody studies: contents, indexes, reference lists and licences.

A heading's name is never enough. "References" is also a section of programming books, so the text under it
must look like what the name promises.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from documents.parsers.boilerplate import cover_sheet, find_notices, mark_gutenberg, states_terms
from documents.parsers.document import Block, BlockKind
from documents.parsers.lines import PROSE_WORDS, count_words, ends_sentence
from documents.parsers.sections import parts_named, title_key

PAGE_AT_END = re.compile(r"[\s.|…](\d{1,4}|[ivxl]{1,6})$")
LEADER = re.compile(r"(?:[.·…] ?){4}\s*\|?\s*(?:\d{1,4}|[ivxl]{1,6})\b")
NUMBER = re.compile(r"\b\d{1,4}(?:\.\d+)*\b")
LISTED_PAGE = re.compile(r", \d")
LOCATOR = re.compile(
    r"(?:,| \|) ?(?:\d{1,4}|[ivx]{1,5})\b|\s\d{1,4}(?:f{1,2}\.?)?$|\b[Ss]ee(?: also)?\b", re.M
)
CITATION_MARK = re.compile(
    r"\b(?:1[5-9]|20)\d\d[a-z]?(?=[.,;:)]|$)|https?:|www\.|\bdoi\b|\bISBN\b|\bet al\b"
    r"|\b(?:pp?|[Vv]ols?|[Ee]ds?)\.|\d[:(] ?\d"
    r"|\b[A-Z]\.(?=[ ,A-Z])|\b[A-Z]{1,2}[,:] |\d[–-]\d|\b(?:Press|Journal|Proceedings|Verlag)\b"
)
AUTHOR_FIRST = re.compile(r"""(?:\[\w+\] |\d+\.? )?["“]?(?:[^\W\d][\w'’-]+ ){0,2}[^\W\d][\w'’-]+, (\w)""")
WORD = re.compile(r"[^\W\d_]+")

DISPLAYS = frozenset({BlockKind.LIST_ITEM, BlockKind.TABLE, BlockKind.CODE, BlockKind.FORMULA})
MAJORITY = 0.6
MIN_ENTRIES = 3
MIN_UNHEADED_ENTRIES = 5
MAX_WORDS_PER_MARK = 20  # in a reference
MAX_WORDS_PER_LOCATOR = 7  # in an index or a contents page
MAX_SMALL_WORD_SHARE = 0.78  # prose has more words in lower case than a reference has
MAX_INDEX_GROUP_LENGTH = 8  # "A", "Symbols"
MAX_FRONT_MATTER_WORDS = 600
MAX_COPYRIGHT_PAGE_WORDS = 450
MIN_BOOK_PAGES = 30


def mark_skipped(blocks: Sequence[Block]) -> list[Block]:
    """The same blocks, with `skipped` set. What a parser has marked stays marked."""
    marked = mark_gutenberg(blocks)
    for place, block in enumerate(blocks):
        if not marked[place].skipped and block.kind in (BlockKind.HEADING, BlockKind.PARAGRAPH):
            _mark_named_part(marked, place, parts_named(block.text))
    _mark(marked, _unheaded_contents(marked), "contents")
    _mark(marked, cover_sheet(marked), "front_matter")
    notices = find_notices(marked)
    _mark(marked, [*notices, *_copyright_pages(marked, notices)], "licence")
    _mark(marked, _front_matter(marked), "front_matter")
    if all(block.skipped or block.kind is BlockKind.HEADING for block in marked):
        return [replace(block, skipped="") for block in blocks]  # the licence or the list is the reading
    return marked


def _mark(blocks: list[Block], places: Iterable[int], reason: str) -> None:
    for place in list(places):
        if not blocks[place].skipped:
            blocks[place] = replace(blocks[place], skipped=reason)


def _mark_named_part(blocks: list[Block], heading: int, parts: list[str]) -> None:
    for part in parts:
        if part in FINDERS and (places := FINDERS[part](blocks, heading)):
            _mark(blocks, [heading, *places], part)
            return


def _until_heading(blocks: Sequence[Block], heading: int) -> range:
    following = range(heading + 1, len(blocks))
    end = next((place for place in following if blocks[place].kind is BlockKind.HEADING), len(blocks))
    return range(heading + 1, end)


def _sections(blocks: Sequence[Block], heading: int) -> Iterator[tuple[int, range]]:
    """The text under a heading, then under each later one, with the place of its heading."""
    while heading < len(blocks):
        body = _until_heading(blocks, heading)
        yield heading, body
        heading = body.stop


def _mostly(test: Callable[[Block], bool], blocks: Sequence[Block], places: Iterable[int]) -> bool:
    sized = [(count_words(blocks[place].text), test(blocks[place])) for place in places]
    return sum(size for size, passes in sized if passes) > MAJORITY * sum(size for size, _ in sized)


def _contents(blocks: Sequence[Block], heading: int) -> list[int]:
    """Entries carry page numbers or repeat later headings. In a PDF they may look like headings too."""
    last_seen = {title_key(b.text): place for place, b in enumerate(blocks) if b.kind is BlockKind.HEADING}
    entries: list[int] = []
    listed: set[str] = set()
    for place in range(heading + 1, len(blocks)):
        block = blocks[place]
        seen = last_seen.get(title_key(block.text), 0)
        if block.kind is BlockKind.HEADING:
            if seen <= place and title_key(block.text) in listed:
                break  # the first of the sections listed
            is_entry = seen > place or (_has_pages(block) and _is_among_entries(blocks, place))
        else:
            is_entry = seen > place or block.skipped == "contents" or _has_pages(block)
        if is_entry:
            entries.append(place)
            listed.add(title_key(PAGE_AT_END.sub("", block.text)))
        elif _is_prose(block) or (block.kind is BlockKind.HEADING and not _is_among_entries(blocks, place)):
            break
    while entries and blocks[entries[-1]].level and not _has_pages(blocks[entries[-1]]):
        entries.pop()  # a real heading that comes up again later, such as "Summary"
    if not entries:
        return []
    span = range(heading + 1, entries[-1] + 1)
    lines = sum(max(1, len(NUMBER.findall(blocks[place].text)) // 2) for place in entries)
    return list(span) if lines >= MIN_ENTRIES and len(entries) >= len(span) / 3 else []


def _is_among_entries(blocks: Sequence[Block], place: int) -> bool:
    following = blocks[place + 1 : place + 1 + MIN_ENTRIES]
    text = next((block for block in following if block.kind is not BlockKind.HEADING), None)
    return _has_pages(text) if text else bool(following) and all(map(_has_pages, following))


def _has_pages(block: Block) -> bool:
    if LEADER.search(block.text):
        return True
    words, numbers = count_words(block.text), len(NUMBER.findall(block.text))
    if len(LISTED_PAGE.findall(block.text)) > numbers / 2:  # an index
        return False
    is_dense = words <= MAX_WORDS_PER_LOCATOR * numbers
    return bool(PAGE_AT_END.search(block.text)) and (words < PROSE_WORDS or is_dense)


def _is_prose(block: Block) -> bool:
    return count_words(block.text) >= PROSE_WORDS or (
        ends_sentence(block.text) and _small_word_share(block.text) > MAX_SMALL_WORD_SHARE
    )


def _unheaded_contents(blocks: Sequence[Block]) -> Iterator[int]:
    for has_leaders, run in groupby(
        range(len(blocks)), key=lambda place: bool(LEADER.search(blocks[place].text))
    ):
        places = list(run)
        if has_leaders and _rises([page for place in places for page in LEADER.findall(blocks[place].text)]):
            yield from places


def _rises(leaders: list[str]) -> bool:
    """Page numbers only go up. A table of figures with dotted leaders does not."""
    pages = [int(number) for leader in leaders for number in NUMBER.findall(leader)]
    return len(pages) >= MIN_UNHEADED_ENTRIES and pages == sorted(pages)


def _index(blocks: Sequence[Block], heading: int) -> list[int]:
    end = heading + 1
    for start, body in _sections(blocks, heading):
        if start > heading and len(blocks[start].text) > MAX_INDEX_GROUP_LENGTH:
            break
        text = "\n".join(blocks[place].text for place in body)
        if count_words(text) > MAX_WORDS_PER_LOCATOR * len(LOCATOR.findall(text)):
            if len(body) > MIN_ENTRIES or any(_is_prose(blocks[place]) for place in body):
                break
        elif body:
            end = body.stop
    places = range(heading + 1, end)
    locators = sum(len(LOCATOR.findall(blocks[place].text)) for place in places)
    is_code = _mostly(lambda block: block.kind is BlockKind.CODE, blocks, places)
    return list(places) if locators >= MIN_UNHEADED_ENTRIES and not is_code else []


def _references(blocks: Sequence[Block], heading: int) -> list[int]:
    """The list may have subheadings. Prose stays, as does all that follows the last entry."""
    places: list[int] = []
    for start, body in _sections(blocks, heading):
        if start > heading and not 0 < blocks[heading].level < blocks[start].level:
            break
        cited = [place for place in body if _is_citation(blocks[place])]
        span = range(body.start, cited[-1] + 1) if cited else range(0)
        if _mostly(_is_citation, blocks, span):
            places += [start, *(place for place in span if not _is_commentary(blocks[place]))]
        elif body:
            break
    return places


def _is_citation(block: Block) -> bool:
    if block.skipped == "references":
        return True
    if block.kind in (BlockKind.CODE, BlockKind.CAPTION):
        return False
    words, marks = count_words(block.text), len(CITATION_MARK.findall(block.text))
    is_terse = _small_word_share(block.text) <= MAX_SMALL_WORD_SHARE
    author = AUTHOR_FIRST.match(block.text)
    if author and author[1].isupper() and (marks or (is_terse and words < 2 * PROSE_WORDS)):
        marks += 2
    return words <= marks * (MAX_WORDS_PER_MARK if is_terse else MAX_WORDS_PER_LOCATOR)


def _is_commentary(block: Block) -> bool:
    return block.kind is BlockKind.CAPTION or (
        count_words(block.text) >= 2 * PROSE_WORDS and not _is_citation(block)
    )


def _small_word_share(text: str) -> float:
    words = WORD.findall(text)
    return sum(not word[0].isupper() for word in words) / max(1, len(words))


def _licence(blocks: Sequence[Block], heading: int) -> list[int]:
    """A licence states its terms at once. A chapter on copyright does not."""
    body = _until_heading(blocks, heading)
    opening = [place for place in body[:MIN_ENTRIES] if blocks[place].kind is not BlockKind.QUOTE]
    if not any(states_terms(blocks[place].text) for place in opening):
        return []
    if not title_key(blocks[heading].text).startswith("gnu "):
        is_brief = sum(count_words(blocks[place].text) for place in body) <= MAX_COPYRIGHT_PAGE_WORDS
        return list(body) if is_brief and blocks[heading].level else []
    ends = (
        start for start, _ in _sections(blocks, body.stop) if blocks[start].level <= blocks[heading].level
    )
    return list(range(heading + 1, next(ends, len(blocks)))) if blocks[heading].level else []


def _copyright_pages(blocks: Sequence[Block], notices: list[int]) -> list[int]:
    """In a book, a notice has a page to itself, with the publisher's address and the printing history."""
    if not notices or (blocks[-1].page or 0) < MIN_BOOK_PAGES:
        return []
    places = []
    for page in {blocks[place].page for place in notices} - {1}:
        on_page = [place for place, block in enumerate(blocks) if block.page == page]
        is_brief = sum(count_words(blocks[place].text) for place in on_page) <= MAX_COPYRIGHT_PAGE_WORDS
        if is_brief and sum(place in notices for place in on_page) > 1:
            places += on_page
    return places


def _front_matter(blocks: Sequence[Block]) -> list[int]:
    """A book's title pages and credits: what comes before the first heading that has content under it."""
    if not any(block.skipped in ("contents", "licence") for block in blocks):
        return []
    for start, body in _sections(blocks, -1):
        texts = [blocks[place] for place in body if not blocks[place].skipped]
        has_notice = any(blocks[place].skipped == "licence" for place in body)
        if any(block.kind in DISPLAYS or count_words(block.text) >= PROSE_WORDS for block in texts):
            if start < 0 and has_notice and any(block.skipped == "contents" for block in blocks[body.stop :]):
                continue  # the rest of a copyright page
            break
    else:
        return []
    while start > 0 and blocks[start - 1].level and blocks[start - 1].level < blocks[start].level:
        start -= 1
    last_skipped = max((place for place in range(start) if blocks[place].skipped), default=-1)
    # Short sections after the last skipped part, such as poems or slides, belong to the reading.
    later = [place for place in range(last_skipped + 1, start) if blocks[place].kind is BlockKind.HEADING]
    end = later[0] if len(later) > 1 else start
    places = [place for place in range(end) if not blocks[place].skipped]
    is_brief = sum(count_words(blocks[place].text) for place in places) <= MAX_FRONT_MATTER_WORDS
    return places if last_skipped >= 0 and is_brief else []


FINDERS: dict[str, Callable[[Sequence[Block], int], list[int]]] = {
    "contents": _contents,
    "index": _index,
    "references": _references,
    "licence": _licence,
}

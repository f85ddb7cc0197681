"""Find where a document states its own terms: Project Gutenberg's wrapper, copyright pages and notices."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from documents.parsers.document import Block, BlockKind
from documents.parsers.lines import count_words
from documents.parsers.sections import COVER_PHRASES, LICENCE_PHRASES, key

GUTENBERG_START = re.compile(r"\*{3} ?START OF (THE|THIS) PROJECT GUTENBERG|\*END\* ?THE SMALL PRINT", re.I)
GUTENBERG_END = re.compile(r"(\*{3} ?)?END OF (THE |THIS )?PROJECT GUTENBERG", re.I)
GUTENBERG_CREDIT = re.compile(
    r"(This e-?\w+ was )?(produced|prepared|transcribed) (by|from)|E-?text prepared", re.I
)
COPYRIGHT_LINE = re.compile(
    r"(^|[.;] )(Copyright:? (©|\([cC]\))? ?|© ?|\([cC]\) )(The Authors?(\(s\))? )?(19|20)\d\d"
    r"|^(Copyright:? )?©|\bISBN(-1[03])?:? ?\d[\d -]{8}"
)
OWN_LICENCE = re.compile(
    r"\bthis (work|book|chapter|article|document|page|site|content|material|text)( \w+){0,6}"
    r" is (licensed|distributed|released|made available) under"
)
QUOTATION = re.compile(r'["“‘«][^"“”‘’«»]{1,80}["”’»]')
OPENING_WORDS = 35
MAX_NOTICE_WORDS = 160
# Notices are looked for only this near either end, in words or as a share of the whole.
EDGE_WORDS, EDGE_SHARE = 150, 0.03
MIN_COVER_PHRASES, MAX_COVER_WORDS = 3, 400
NEVER_A_NOTICE = frozenset({BlockKind.CODE, BlockKind.QUOTE, BlockKind.CAPTION, BlockKind.HEADING})


def mark_gutenberg(blocks: Sequence[Block]) -> list[Block]:
    start = next((place + 1 for place, block in enumerate(blocks) if GUTENBERG_START.search(block.text)), 0)
    if 0 < start < len(blocks) and GUTENBERG_CREDIT.match(blocks[start].text):
        start += 1
    ends = (place for place in range(start, len(blocks)) if GUTENBERG_END.match(blocks[place].text))
    end = next(ends, len(blocks))
    return [
        block if start <= place < end else replace(block, skipped="licence")
        for place, block in enumerate(blocks)
    ]


def states_terms(text: str) -> bool:
    """Only the opening counts, as abstracts often end in a notice. What is quoted is only discussed."""
    opening = QUOTATION.sub("", " ".join(text.split()[:OPENING_WORDS]))
    words = key(opening)
    if COPYRIGHT_LINE.search(opening) or OWN_LICENCE.search(words):
        return True
    return any(phrase in words for phrase in LICENCE_PHRASES)


def find_notices(blocks: Sequence[Block]) -> list[int]:
    """The places of copyright and licence notices near the start or the end, or on a PDF's first page."""
    sizes = [0 if block.skipped else count_words(block.text) for block in blocks]
    total = sum(sizes)
    edge = max(EDGE_WORDS, EDGE_SHARE * total)
    return [
        place
        for place, (block, size, end) in enumerate(zip(blocks, sizes, accumulate(sizes), strict=True))
        if (end - size <= edge or total - end <= edge or block.page == 1)
        and size <= MAX_NOTICE_WORDS
        and block.kind not in NEVER_A_NOTICE
        and not block.skipped
        and states_terms(block.text)
    ]


def cover_sheet(blocks: Sequence[Block]) -> list[int]:
    """The places of a first page that only says where the file came from."""
    first = [place for place, block in enumerate(blocks) if block.page == 1]
    text = " ".join(blocks[place].text for place in first)
    words = f" {key(text)} "
    is_cover = sum(f" {phrase} " in words for phrase in COVER_PHRASES) >= MIN_COVER_PHRASES
    return first if is_cover and len(first) < len(blocks) and count_words(text) <= MAX_COVER_WORDS else []

"""What the wording of a line says about it."""

import re
import unicodedata

from documents.parsers.pdf.glyphs import STAND_IN
from documents.parsers.pdf.lines import BULLETS
from documents.parsers.pdf.wordlists import any_of

ROMAN = r"(?=[ivxl])l?x{0,3}(?:ix|iv|v?i{0,3})"
LABEL_NUMBER = rf"(?:[A-Z]?[.-]?(?:\d|{STAND_IN})+(?:[.\-–]\d+)*[a-z]?|{ROMAN.upper()}|[A-Z])(?![^\W\d])"

SENTENCE_END = re.compile(r"[.!?:…。！？؟][\"'’”»)\]]*(?: ?\[[\d,–\- ]+\])?$")
BULLET = re.compile(rf"(?:[{BULLETS}] ?|(?:[-–*o]|{STAND_IN}) )(?=\S)")
ENUMERATOR = re.compile(
    rf"(?:\d{{1,3}}[.)]|\(?(?:\d{{1,2}}|[a-z]|{ROMAN})\)|[a-z]\.|{ROMAN}\.|\[\d{{1,3}}\]) "
)
SECTION_NUMBER = re.compile(rf"((?:\d{{1,2}}|[A-Z](?=\.))(?:\.\d{{1,3}})*|{ROMAN.upper()}(?=\.))\.? +(?=\S)")
CHAPTER_LABEL = re.compile(rf"{any_of('chapter_labels')}(?: +|(?=\d)){LABEL_NUMBER}[.:]?")
STATEMENT_LABEL = re.compile(
    rf"{any_of('statement_labels')}(?:(?: [^\W\d]+){{0,2}} +\d| +{LABEL_NUMBER}| [a-z]\)|[.:]|$)"
)
FIGURE_LABEL = re.compile(rf"{any_of('figure_labels')}\.? ?{LABEL_NUMBER}")
TABLE_LABEL = re.compile(rf"{any_of('table_labels')}\.? ?{LABEL_NUMBER}")
ABSTRACT = re.compile(rf"{any_of('abstract_titles')}\b")
SECTION_TITLE = re.compile(any_of("section_titles"))
KEYWORDS = re.compile(rf"{any_of('keyword_labels')} ?[:—]")
LEADER = re.compile(r"(?:[.·…] ?){4,} *\w{1,6}$")
WORD = re.compile(r"[^\W\d_]{3,}")
NUMBERING = re.compile(rf"\d+|{ROMAN}|[a-h]|{any_of('chapter_labels')}")


def ends_sentence(text: str) -> bool:
    return SENTENCE_END.search(text[-24:]) is not None


def has_leader(text: str) -> bool:
    return text[-1].isalnum() and LEADER.search(text[-30:]) is not None


def starts_lower(text: str) -> bool:
    return text[:1].islower() and not ENUMERATOR.match(text)


def is_item(text: str) -> bool:
    return bool(BULLET.match(text) or ENUMERATOR.match(text))


def is_section_name(text: str) -> bool:
    """Whether it is a title that many documents have, such as "Abstract" or "2. Methods"."""
    key = title_key(text)
    return bool(SECTION_TITLE.fullmatch(key) or ABSTRACT.fullmatch(key))


def title_key(text: str) -> str:
    """A title's letters, without its numbering: outlines and pages seldom agree on the rest."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())
    while len(words) > 1 and NUMBERING.fullmatch(words[0]):
        del words[0]
    return "".join(words)

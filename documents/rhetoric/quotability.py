"""How well a sentence reads when it is lifted out of its page."""

import re

from documents.parsers.document import BlockKind
from documents.text import Sentence

SHORT_WORDS, LONG_WORDS, HOPELESS_WORDS = 8, 35, 90
MIN_LETTER_SHARE = 0.85
DISPLAYS = frozenset({BlockKind.CODE, BlockKind.FORMULA, BlockKind.TABLE})
BY_KIND = {BlockKind.PARAGRAPH: 1.0, BlockKind.QUOTE: 0.9, BlockKind.LIST_ITEM: 0.8, BlockKind.SIDEBAR: 0.75}
NOT_PROSE = 0.15

FINISHED = re.compile(r"""[.!?…。！？]["'’”»“)\]]*(?:\s?\[[\d,–\s-]+\]|\d{1,3})?$""")
OPENING = re.compile(r"""[\w"'‘“„«(\[¿¡$€£]""")
QUESTION = re.compile(r"""[?？]["'’”»)]*$""")
ADDRESS = re.compile(r"https?:|www\.|\w@\w|\bdoi\b|©|\(cid:", re.IGNORECASE)
REFERENCE = re.compile(
    r"\[\d[\d,–\s-]*\]|\([^()]*\b(?:1[89]|20)\d\d[a-z]?\b[^()]*\)|\[link\]|\bibid\b|\bcf\."
)

# What each flaw leaves of a sentence's worth.
FLAWS = {
    "unfinished": 0.6,
    "starts_midway": 0.5,
    "question": 0.35,
    "address": 0.2,
    "reference": 0.8,
    "unbalanced": 0.55,
    "aside": 0.6,
    "symbols": 0.55,
    "signposts": 0.45,
    "instructions": 0.6,
    "continues": 0.85,
}


def quotability(sentence: Sentence, signals: frozenset[str], *, defines: bool = False) -> float:
    """1 for a whole, clean statement of easy length, down towards 0 for debris."""
    worth = BY_KIND.get(sentence.kind, NOT_PROSE) * _by_length(len(sentence.text.split()))
    flaws = _flaws(sentence.text) | (signals & FLAWS.keys())
    if defines:
        flaws.discard("starts_midway")  # a glossary's entries begin in lower case
    for flaw in sorted(flaws):
        worth *= FLAWS[flaw]
    return worth


def is_question(text: str) -> bool:
    return bool(QUESTION.search(text))


def _by_length(words: int) -> float:
    if words < SHORT_WORDS:
        return (max(words, 1) / SHORT_WORDS) ** 2
    return min(1.0, max(NOT_PROSE, (HOPELESS_WORDS - words) / (HOPELESS_WORDS - LONG_WORDS)))


def _flaws(text: str) -> set[str]:
    letters = sum(character.isalpha() or character.isspace() for character in text)
    found = {
        "unfinished": not FINISHED.search(text),
        "starts_midway": text[:1].islower() or not OPENING.match(text),
        "question": is_question(text),
        "address": bool(ADDRESS.search(text)),
        "reference": bool(REFERENCE.search(text)),
        "unbalanced": _is_unbalanced(text),
        "aside": text.startswith("("),
        "symbols": letters < MIN_LETTER_SHARE * len(text),
    }
    return {flaw for flaw, present in found.items() if present}


def _is_unbalanced(text: str) -> bool:
    quotation_marks = sum(text.count(mark) for mark in (*'"“”„«»', "‘‘", "’’"))
    return text.count("(") != text.count(")") or quotation_marks % 2 == 1

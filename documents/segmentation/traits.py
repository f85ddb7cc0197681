"""What kind of text a unit is: its section type, its complexity and its content tags."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from documents.parsers.document import BlockKind
from documents.segmentation.pieces import Piece, joined
from documents.text import PROSE, VERBATIM, count_words

CUES = yaml.safe_load(Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8"))
MATHS = re.compile(r"[=<>^±×÷\u2200-\u22ff\u27c0-\u27ef]|\\[a-z]{2,}")
WORDS_A_SYMBOL = 4  # an operator in running text stands for about this many words of formula
TECHNICAL_SHARE = 0.3
LONG_WORD = re.compile(r"[^\W\d_]{10,}")
# Each measure of difficulty is divided by its value in ordinary textbook prose.
USUAL_SENTENCE_WORDS = 21
USUAL_LONG_WORD_SHARE = 0.08
LOW_COMPLEXITY, HIGH_COMPLEXITY = 0.75, 1.3


def any_of(cues: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{cues.replace(', ', '|')})\b")


SECTION_PATTERNS = {section: any_of(cues) for section, cues in CUES["sections"].items()}
TAG_PATTERNS = {tag: any_of(rule["cues"]) for tag, rule in CUES["tags"].items()}


def section_type(heading_path: Sequence[str], pieces: Sequence[Piece], *, is_first: bool) -> str:
    for heading in reversed(heading_path):
        matches = ((pattern.search(heading.lower()), name) for name, pattern in SECTION_PATTERNS.items())
        if found := [(match.start(), name) for match, name in matches if match]:
            return min(found)[1]
    if technical_share(pieces) >= TECHNICAL_SHARE:
        return "technical"
    return "introduction" if is_first else "body"


def technical_share(pieces: Sequence[Piece]) -> float:
    """The share of the words that are code or formulae, set apart or in running text."""
    technical = total = 0
    for piece in pieces:
        words = count_words(piece.text)
        total += words
        if piece.kind in (BlockKind.CODE, BlockKind.FORMULA):
            technical += words
        else:
            technical += min(words, WORDS_A_SYMBOL * len(MATHS.findall(piece.text)))
    return technical / max(total, 1)


def complexity(pieces: Sequence[Piece]) -> str:
    """Long sentences, long (and so mostly rare) words, and formulae make a unit hard."""
    prose = [piece.text for piece in pieces if piece.kind in PROSE]
    words = max(sum(map(count_words, prose)), 1)
    sentence_length = words / max(len(prose), 1) / USUAL_SENTENCE_WORDS
    long_words = sum(len(LONG_WORD.findall(text)) for text in prose) / words / USUAL_LONG_WORD_SHARE
    difficulty = (sentence_length + long_words) / 2 + technical_share(pieces)
    return "high" if difficulty >= HIGH_COMPLEXITY else "low" if difficulty < LOW_COMPLEXITY else "medium"


def content_tags(pieces: Sequence[Piece]) -> tuple[str, ...]:
    prose = joined(piece for piece in pieces if piece.kind not in VERBATIM).lower()
    hundreds = count_words(prose) / 100
    return tuple(
        tag
        for tag, rule in CUES["tags"].items()
        if len(TAG_PATTERNS[tag].findall(prose)) >= max(rule["least"], rule["rate"] * hundreds)
    )

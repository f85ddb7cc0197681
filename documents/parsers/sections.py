"""The names of a document's parts, in the languages of sections.yaml."""

import re
import unicodedata
from pathlib import Path

import yaml

MAX_NAME_LENGTH = 60
TOKEN = re.compile(r"[^\W_]+")
NUMBER = re.compile(r"\d+|[ivxlc]+|[a-z]")


def key(text: str) -> str:
    """The text without case, accents or punctuation."""
    folded = unicodedata.normalize("NFKD", text.casefold())
    if not folded.isascii():
        folded = "".join(character for character in folded if not unicodedata.combining(character))
    return " ".join(TOKEN.findall(folded))


_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
# Spaces are left out of names, since headings are often letter-spaced.
_NAMES = {
    part: {key(name).replace(" ", "") for name in _WORDS[part]}
    for part in ("contents", "index", "references", "licence", "outer")
}
DIVISION_RANKS = {key(word): rank for rank, words in enumerate(_WORDS["divisions"]) for word in words}
NUMBER_WORDS = frozenset(map(key, _WORDS["number_words"]))
COVER_PHRASES = tuple(map(key, _WORDS["cover_phrases"]))
LICENCE_PHRASES = tuple(map(key, _WORDS["licence_phrases"]))
OPENING_SECTIONS = frozenset(map(key, _WORDS["opening"]))


def title_key(heading: str) -> str:
    """The key of a heading without its numbering, so that "Chapter 2: Tides" and "2 Tides" agree."""
    tokens = key(heading).split()
    while len(tokens) > 1 and (NUMBER.fullmatch(tokens[0]) or tokens[0] in DIVISION_RANKS):
        tokens.pop(0)
    return " ".join(tokens)


def parts_named(heading: str) -> list[str]:
    """The parts that a heading may name. "Índice" can be either the contents or the index."""
    if len(heading) > MAX_NAME_LENGTH:
        return []
    spellings = {key(heading).replace(" ", ""), title_key(heading).replace(" ", "")}
    return [part for part, names in _NAMES.items() if spellings & names]

"""Cut text into words, and reduce them to forms that compare across case, accents and endings."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from languages.codes import base_language

# Chinese, Japanese and Thai put no spaces between words, so each character is taken as one.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
# Python does not count the vowel signs of Indic scripts as letters.
LETTER = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0981-\u0dff])"
WORD = re.compile(rf"[{UNSPACED}]|{LETTER}+(?:['’](?i:s|t|m|d|re|ve|ll)\b)?")
ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’]")
POSSESSIVE = re.compile(r"['’]s$")
WORDS_KEPT = 100_000


def words_of(text: str) -> list[str]:
    return WORD.findall(text)


@lru_cache(maxsize=WORDS_KEPT)
def folded(word: str) -> str:
    return ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", word.casefold()))


@lru_cache(maxsize=WORDS_KEPT)
def stem_of(word: str, language: str) -> str:
    bare = POSSESSIVE.sub("", unicodedata.normalize("NFKC", word).lower())
    try:
        # A stemmer must not be shared between threads, and costs next to nothing to make.
        stemmer = Stemmer.Stemmer(base_language(language))
    except KeyError:
        return folded(bare)
    return folded(stemmer.stemWord(bare))


def stems_of(text: str, language: str) -> list[str]:
    return [stem_of(word, language) for word in words_of(text)]


def holds_phrase(text: str, phrase: str, language: str) -> bool:
    """Whatever the endings of its words."""
    wanted, words = (" ".join(stems_of(each, language)) for each in (phrase, text))
    return bool(wanted) and f" {wanted} " in f" {words} "

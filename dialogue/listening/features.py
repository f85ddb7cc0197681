"""What the intent classifier sees of a message: its words, with their place and polarity, and its meaning."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml

from inference.encoder import Vectors, load_encoder

CUES = Path(__file__).with_name("cues.yaml")
# A student who pastes a passage makes the request before or after it.
EDGE_CHARACTERS = 240
LETTER_RUNS = (3, 4)
LONGEST_COUNTED = 16

CLAUSE_BREAK = re.compile(r"[,;:.!?…]+\s+|\s[-–—]+\s|—|\n+|\s(?=but\s)")
WORD = re.compile(r"[^\W\d]+|\d+|[?=]")

# Each kind of feature is scaled as a group, so that a long message does not drown its one telling word.
WORDS_WEIGHT = 1.0
LETTERS_WEIGHT = 1.0
CUE_WEIGHT = 0.35
MEANING_WEIGHT = 0.7


def tidied(text: str) -> str:
    text = re.sub(r"[^\S\n]+", " ", text.encode(errors="ignore").decode()).strip().lower()
    if len(text) > 2 * EDGE_CHARACTERS:
        return f"{text[:EDGE_CHARACTERS]} … {text[-EDGE_CHARACTERS:]}"
    return text


def words_of(text: str) -> list[str]:
    words = WORD.findall(re.sub("['’`]", "", text))
    return ["0" if word.isdigit() else word for word in words]


def clauses_of(text: str) -> list[str]:
    return [clause for clause in CLAUSE_BREAK.split(text) if clause.strip()] or [text]


def word_features(message: str) -> dict[str, float]:
    text = tidied(message)
    return {
        **_scaled(set(_phrases(text)), WORDS_WEIGHT),
        **_scaled(set(_letter_runs(text)), LETTERS_WEIGHT),
        **dict.fromkeys(_cues(text), CUE_WEIGHT),
    }


def meaning_features(messages: Sequence[str]) -> Vectors:
    """The vector of each whole message, then that of its last clause, where the request usually stands."""
    texts = [tidied(message) for message in messages]
    endings = [clauses_of(text)[-1] for text in texts]
    distinct = list(dict.fromkeys(texts + endings))
    vectors = dict(zip(distinct, load_encoder().encode(distinct), strict=True))
    return MEANING_WEIGHT * np.hstack(
        [[vectors[text] for text in texts], [vectors[text] for text in endings]]
    )


def _scaled(names: set[str], weight: float) -> dict[str, float]:
    return {name: weight / len(names) ** 0.5 for name in sorted(names)}


def _phrases(text: str) -> Iterator[str]:
    yield f"length {min(len(words_of(text)), LONGEST_COUNTED).bit_length()}"
    for clause in clauses_of(text):
        words = words_of(clause)
        wanted, refused = _split_at_refusal(words)
        yield from (f"word {word}" for word in wanted)
        yield from (f"refused {word}" for word in refused)
        yield from (f"pair {first} {second}" for first, second in pairwise(["<", *words, ">"]))


def _letter_runs(text: str) -> Iterator[str]:
    """Pieces of words, which outlast a typo."""
    for clause in clauses_of(text):
        for word in _split_at_refusal(words_of(clause))[0]:
            padded = f"<{word}>"
            for size in LETTER_RUNS:
                yield from (f"run {padded[start : start + size]}" for start in range(len(padded) - size + 1))


def _cues(text: str) -> Iterator[str]:
    clauses = clauses_of(text)
    for number, clause in enumerate(clauses, start=1):
        words = words_of(clause)
        line = " ".join(words)
        wanted_length = len(" ".join(_split_at_refusal(words)[0]))
        for name, pattern in _cue_patterns().items():
            for match in pattern.finditer(line):
                cue = f"cue {name}" if match.start() < wanted_length else f"refused cue {name}"
                yield cue
                if number == len(clauses):
                    yield f"last {cue}"


def _split_at_refusal(words: list[str]) -> tuple[list[str], list[str]]:
    """The words that are meant plainly, and those that a refusal turns down."""
    wanted: list[str] = []
    for place, word in enumerate(words):
        wanted.append(word)
        if word in _cue_file()["refusals"]:
            return wanted, words[place + 1 :]
    return wanted, []


@cache
def _cue_file() -> dict:
    return yaml.safe_load(CUES.read_text(encoding="utf-8"))


@cache
def _cue_patterns() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(rf"\b(?:{'|'.join(cues)})") for name, cues in _cue_file()["classes"].items()}

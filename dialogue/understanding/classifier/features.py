"""What the classifier sees of a message: its words, with their place and polarity, its shape and meaning."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

import numpy as np
import yaml

from inference.encoder import Vectors, load_encoder

CUES = Path(__file__).with_name("cues.yaml")
# A student who pastes a passage makes the request before or after it.
EDGE_CHARACTERS = 240
LETTER_RUNS = (3, 4)
LONGEST_COUNTED = 16
MOST_CLAUSES_COUNTED = 3
OUTLINE_RUNS = (1, 2, 3)
OPENING_WORDS = 3

CLAUSE_BREAK = re.compile(r"[,;:.!?…]+\s+|\s[-–—]+\s|—|\n+|\s(?=but\s)")
WORD = re.compile(r"[^\W\d]+|\d+|[?=]")

# Each kind of feature is scaled as a group, so that a long message does not drown its one telling word.
WORDS_WEIGHT = 1.0
LETTERS_WEIGHT = 1.0
SHAPE_WEIGHT = 0.7
OUTLINE_WEIGHT = 1.0
CUE_WEIGHT = 0.5
MEANING_WEIGHTS = (1.2, 0.7, 0.8)  # of the whole message, its last clause and its opening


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


def word_features(message: str, common_words: Container[str]) -> dict[str, float]:
    text = tidied(message)
    return {
        **_scaled(set(_phrases(text)), WORDS_WEIGHT),
        **_scaled(set(_letter_runs(text)), LETTERS_WEIGHT),
        **_scaled(_shape(text), SHAPE_WEIGHT),
        **_scaled(set(_outline(text, common_words)), OUTLINE_WEIGHT),
        **dict.fromkeys(_cues(text), CUE_WEIGHT),
    }


def meaning_features(messages: Sequence[str]) -> Vectors:
    """The vectors of each message's parts side by side, from one call to the encoder."""
    parts = [_parts(tidied(message)) for message in messages]
    distinct = list(dict.fromkeys(part for row in parts for part in row))
    vectors = dict(zip(distinct, load_encoder().encode(distinct), strict=True))
    weighted = np.array([[vectors[part] for part in row] for row in parts]) * np.c_[list(MEANING_WEIGHTS)]
    return weighted.reshape(len(messages), -1).astype(np.float32)


def _parts(text: str) -> tuple[str, str, str]:
    """The whole; the last clause, where a request usually stands; and the opening, which has little topic."""
    return text, clauses_of(text)[-1], " ".join(text.split()[:OPENING_WORDS])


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


def _shape(text: str) -> set[str]:
    """How the message and its last clause begin and end, which is most of what tells asking from stating."""
    clauses = clauses_of(text)
    words, ending = (words_of(part.replace("?", " ")) or [""] for part in (text, clauses[-1]))
    mark = "?" if text.endswith("?") else "."
    return {
        f"first {words[0]}",
        f"first two {' '.join(words[:2])}",
        f"final {words[-1]}",
        f"ending {ending[0]}",
        f"ending two {' '.join(ending[:2])}",
        f"mark {mark}",
        f"mark {mark} first {words[0]}",
        f"mark {mark} length {min(len(words), LONGEST_COUNTED).bit_length()}",
        f"clauses {min(len(clauses), MOST_CLAUSES_COUNTED)}",
    }


def _outline(text: str, common_words: Container[str]) -> Iterator[str]:
    """Runs of words with the subject matter blanked out: "is _ the", "_ is a", "why does it"."""
    blanked = (word if word in common_words else "_" for word in words_of(text))
    outline = ["<", *(word for word, _ in groupby(blanked)), ">"]
    for size in OUTLINE_RUNS:
        for start in range(len(outline) - size + 1):
            yield f"outline {' '.join(outline[start : start + size])}"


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

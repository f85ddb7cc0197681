"""Search one reading by meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from documents.text import ReadingText, Sentence
from inference.encoder import load_encoder

COVERED_SIMILARITY = 0.45
ANSWER_SENTENCES = 4
WRAPPING = re.compile(
    r"\b(?:a|an|the|i|me|you|it|this|that|is|are|do|does|don't|can|could|what|about|of|to|up|please|give|tell"
    r"|explain|understand|get|mean|define|example|sum|summary|disagree|more|part|bit|go)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Finding:
    covered: bool
    sentences: tuple[Sentence, ...]  # best first


@dataclass(frozen=True)
class UnitMatch:
    position: int | None  # None when unsure
    nearest: tuple[int, ...]


def subject_of(message: str) -> str:
    return " ".join(re.findall(r"\w+", WRAPPING.sub(" ", message)))


class Index:
    def __init__(self, reading: ReadingText) -> None:
        self.encoder = load_encoder(reading.encoder)
        self.sentences = [sentence for unit in reading.units for sentence in unit.sentences]
        self.vectors = np.concatenate([unit.vectors for unit in reading.units])

    def nearest(self, text: str, count: int) -> list[tuple[Sentence, float]]:
        cosines = self.vectors @ self.encoder.encode([text])[0]
        return [(self.sentences[row], float(cosines[row])) for row in np.argsort(-cosines)[:count]]

    def ask(self, question: str, *, near: int | None = None) -> Finding:
        found = self.nearest(question, ANSWER_SENTENCES)
        return Finding(found[0][1] >= COVERED_SIMILARITY, tuple(sentence for sentence, _ in found))

    def definition(self, term: str) -> Sentence | None:
        pattern = re.compile(rf"\b{re.escape(term)} (?:is|are|means|refers to)\b", re.IGNORECASE)
        return next((sentence for sentence in self.sentences if pattern.search(sentence.text)), None)

    def find_units(self, request: str, allowed: Sequence[int], current: int) -> UnitMatch:
        if re.search(r"\b(?:next|skip|move on)\b", request, re.IGNORECASE):
            return UnitMatch(next((position for position in allowed if position > current), None), ())
        found = [pair for pair in self.nearest(request, len(self.sentences)) if pair[0].unit in allowed]
        nearest = tuple(dict.fromkeys(sentence.unit for sentence, _ in found))[:3]
        return UnitMatch(nearest[0] if found and found[0][1] >= COVERED_SIMILARITY else None, nearest)


_indexes: WeakKeyDictionary[ReadingText, Index] = WeakKeyDictionary()


def index_of(reading: ReadingText) -> Index:
    if reading not in _indexes:
        _indexes[reading] = Index(reading)
    return _indexes[reading]

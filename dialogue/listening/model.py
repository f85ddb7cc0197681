"""The fitted intent classifier: a linear model, stored beside the examples that it was fitted on."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from dialogue.listening.features import CUES
from inference.encoder import DEFAULT_ENCODER, Vectors
from roles.spec import INTENTS, OTHER

LABELS = (*INTENTS, OTHER)
EXAMPLES = Path(__file__).with_name("examples")
WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True)
class IntentModel:
    """Every array has a column for each of LABELS."""

    rows: dict[str, int]  # a word feature's row in word_weights
    word_weights: NDArray[np.floating]
    meaning_weights: NDArray[np.floating]
    bias: NDArray[np.floating]
    digest: str  # of the data that it was fitted on

    def probabilities(self, words: dict[str, float], meaning: Vectors) -> NDArray[np.float64]:
        known = {self.rows[name]: value for name, value in words.items() if name in self.rows}
        by_words = np.array(list(known.values())) @ self.word_weights[list(known)]
        return softmax(by_words + meaning @ self.meaning_weights + self.bias)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            names=np.frombuffer("\n".join(self.rows).encode(), dtype=np.uint8),
            word_weights=self.word_weights.astype(np.float16),
            meaning_weights=self.meaning_weights.astype(np.float16),
            bias=self.bias,
            digest=self.digest,
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            names = saved["names"].tobytes().decode().split("\n")
            return cls(
                rows={name: row for row, name in enumerate(names)},
                word_weights=saved["word_weights"].astype(np.float32),
                meaning_weights=saved["meaning_weights"].astype(np.float32),
                bias=saved["bias"],
                digest=str(saved["digest"]),
            )


def softmax(scores: NDArray[np.floating]) -> NDArray[np.float64]:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    return odds / odds.sum(axis=-1, keepdims=True)


def labelled_examples() -> list[tuple[str, str]]:
    """Each training message with its intent."""
    return [
        (message, label)
        for label in LABELS
        for message in (EXAMPLES / f"{label}.txt").read_text(encoding="utf-8").splitlines()
        if message.strip()
    ]


def data_digest() -> str:
    sources = (DEFAULT_ENCODER, labelled_examples(), CUES.read_text(encoding="utf-8"))
    return hashlib.sha256(ascii(sources).encode()).hexdigest()

"""Tell what a student wants from a message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from dialogue.listening.features import meaning_features, tidied, word_features
from dialogue.listening.model import LABELS, WEIGHTS, IntentModel
from inference.encoder import Vectors, load_encoder
from roles.spec import OTHER

# A panel's phrase starts to count at the first cosine to the message, and decides alone at the second.
PHRASE_RESEMBLES = 0.65
PHRASE_MATCHES = 0.9
PHRASE_LISTS_KEPT = 512


@dataclass(frozen=True)
class Heard:
    intent: str
    confidence: float  # an estimate of the chance that the intent is right


def classify(text: str, extra_examples: Mapping[str, Sequence[str]] = MappingProxyType({})) -> Heard:
    """The likeliest intent. `extra_examples` holds a panel's own phrases, by intent."""
    if not tidied(text):
        return Heard(OTHER, 1.0)
    chances = _model().probabilities(word_features(text), meaning_features([text])[0])
    if any(extra_examples.values()):
        chances = _drawn_to_phrases(chances, text, extra_examples)
    best = int(chances.argmax())
    return Heard(LABELS[best], round(float(chances[best]), 4))


def warm_up() -> None:
    """Load the encoder and the weights, so that the first student does not wait for them."""
    classify("hello")


def _drawn_to_phrases(
    chances: NDArray[np.float64], text: str, phrases: Mapping[str, Sequence[str]]
) -> NDArray[np.float64]:
    """Move belief to the intent of the panel's nearest phrase, the more the nearer it is."""
    vector = load_encoder().encode([_bare(text)])[0]
    cosines = np.array([_nearest_cosine(vector, phrases.get(label, ())) for label in LABELS])
    pull = np.interp(cosines.max(), [PHRASE_RESEMBLES, PHRASE_MATCHES], [0.0, 1.0])
    return (1 - pull) * chances + pull * np.eye(len(LABELS))[cosines.argmax()]


def _nearest_cosine(vector: Vectors, phrases: Sequence[str]) -> float:
    return float((_phrase_vectors(tuple(phrases)) @ vector).max()) if phrases else 0.0


@lru_cache(maxsize=PHRASE_LISTS_KEPT)
def _phrase_vectors(phrases: tuple[str, ...]) -> Vectors:
    return load_encoder().encode([_bare(phrase) for phrase in phrases])


def _bare(text: str) -> str:
    """Without closing punctuation, which moves the vector of a short phrase a long way."""
    return tidied(text).rstrip(".!?… ")


@cache
def _model() -> IntentModel:
    return IntentModel.load(WEIGHTS)

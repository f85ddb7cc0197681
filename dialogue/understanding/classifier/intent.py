"""Tell what a student wants from a message, and what they are doing with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from dialogue.understanding.classifier.features import meaning_features, tidied, word_features
from dialogue.understanding.classifier.model import ACTS, LABELS, WEIGHTS, Model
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
    act: str = "assent"  # one of ACTS
    act_confidence: float = 0.0  # the same for the act
    acts: Mapping[str, float] = field(default_factory=dict, compare=False)  # the chance of each


def classify(text: str, extra_examples: Mapping[str, Sequence[str]] = MappingProxyType({})) -> Heard:
    """The likeliest intent and act. `extra_examples` holds a panel's own phrases, by intent."""
    if not tidied(text):
        return Heard(OTHER, 1.0, "assent", 1.0)
    model = _model()
    scores = model.scores(word_features(text, model.common_words), meaning_features([text])[0])
    intents, acts = model.intents.chances(scores), model.acts.chances(scores)
    if any(extra_examples.values()):
        intent, pull = _nearest_phrase(text, extra_examples)
        intents = _drawn(intents, LABELS.index(intent), pull)
        if intent != OTHER:
            acts = _drawn(acts, ACTS.index("request"), pull)
    return Heard(
        *_likeliest(LABELS, intents), *_likeliest(ACTS, acts), dict(zip(ACTS, acts.tolist(), strict=True))
    )


def warm_up() -> None:
    """Load the encoder and the weights, so that the first student does not wait for them."""
    classify("hello")


def _likeliest(labels: Sequence[str], chances: NDArray[np.float64]) -> tuple[str, float]:
    return labels[int(chances.argmax())], round(float(chances.max()), 4)


def _drawn(chances: NDArray[np.float64], label: int, pull: float) -> NDArray[np.float64]:
    return (1 - pull) * chances + pull * np.eye(len(chances))[label]


def _nearest_phrase(text: str, phrases: Mapping[str, Sequence[str]]) -> tuple[str, float]:
    """The intent of the panel's nearest phrase, and the share of belief that moves to it."""
    vector = load_encoder().encode([_bare(text)])[0]
    cosines = np.array([_nearest_cosine(vector, phrases.get(label, ())) for label in LABELS])
    pull = np.interp(cosines.max(), [PHRASE_RESEMBLES, PHRASE_MATCHES], [0.0, 1.0])
    return LABELS[int(cosines.argmax())], float(pull)


def _nearest_cosine(vector: Vectors, phrases: Sequence[str]) -> float:
    return float((_phrase_vectors(tuple(phrases)) @ vector).max()) if phrases else 0.0


@lru_cache(maxsize=PHRASE_LISTS_KEPT)
def _phrase_vectors(phrases: tuple[str, ...]) -> Vectors:
    return load_encoder().encode([_bare(phrase) for phrase in phrases])


def _bare(text: str) -> str:
    """Without closing punctuation, which moves the vector of a short phrase a long way."""
    return tidied(text).rstrip(".!?… ")


@cache
def _model() -> Model:
    return Model.load(WEIGHTS)

"""Tell what a student wants from a message."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType

from inference.encoder import Vectors, load_encoder
from roles.spec import INTENTS, OTHER

EXAMPLES = Path(__file__).with_name("examples")


@dataclass(frozen=True)
class Heard:
    intent: str
    confidence: float


@cache
def _vectors(phrases: tuple[str, ...]) -> Vectors:
    return load_encoder().encode(phrases)


@cache
def _examples(intent: str) -> tuple[str, ...]:
    return tuple((EXAMPLES / f"{intent}.txt").read_text(encoding="utf-8").splitlines()[:6])


def classify(text: str, extra_examples: Mapping[str, Sequence[str]] = MappingProxyType({})) -> Heard:
    vector = load_encoder().encode([text])[0]
    likeness = {
        intent: float((_vectors((*_examples(intent), *extra_examples.get(intent, ()))) @ vector).max())
        for intent in (*INTENTS, OTHER)
    }
    best = max(likeness, key=likeness.__getitem__)
    return Heard(best, min(1.0, round(likeness[best], 4)))


def warm_up() -> None:
    classify("hello")

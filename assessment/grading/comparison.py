"""How much of a reference an answer holds, by its words and their meanings. No entailment model is needed."""

from dataclasses import dataclass

import numpy as np

from assessment.grading.negation import negates
from assessment.grading.screening import screen
from assessment.grading.words import grammar_of
from inference.encoder import Encoder

# Two words are as good as the same at the higher cosine, and have nothing in common at the lower.
UNLIKE_WORDS, SAME_WORDS = 0.45, 0.8
UNLIKE_TEXTS, SAME_TEXTS = 0.2, 0.9
GIVEN_WEIGHT = 0.2  # of a word that the question itself supplies
MENTIONED = 0.5
BY_WORDS = 0.6  # the rest of a share is by the meaning of the whole
MAX_WORDS = 400


@dataclass(frozen=True)
class Coverage:
    share: float  # 0 to 1
    missing: tuple[str, ...]  # the reference's key words and phrases that were left out, in its order
    negated: bool


@dataclass(frozen=True)
class Comparison:
    recall: float  # the share of the reference's key words that the answer has, or has a near word for
    cosine: float
    held: tuple[str, ...]
    missing: tuple[str, ...]
    negated: bool

    @property
    def share(self) -> float:
        return BY_WORDS * self.recall + (1 - BY_WORDS) * ramp(self.cosine, UNLIKE_TEXTS, SAME_TEXTS)


def coverage(reference: str, answer: str, encoder: Encoder, *, question: str = "") -> Coverage:
    """With `question`, a copy of it covers nothing, and the words that it supplies count for little."""
    screened = screen(question, [reference], answer)
    comparison = compare(question, reference, screened.text, encoder)
    share = 0.0 if screened.flaw or comparison.negated else round(comparison.share, 3)
    return Coverage(share, comparison.missing, comparison.negated)


def compare(question: str, reference: str, answer: str, encoder: Encoder) -> Comparison:
    grammar = grammar_of(f"{question} {reference}")
    wanted, said, given = (grammar.key_words(text) for text in (reference, answer, question))
    found = _matches(wanted, said, encoder)
    weights = {stem: GIVEN_WEIGHT if stem in given else 1.0 for stem in wanted}
    vectors = encoder.encode([reference, answer])
    cosine = float(vectors[0] @ vectors[1])
    recall = sum(weights[stem] * found[stem] for stem in wanted) / sum(weights.values()) if wanted else cosine
    missing = [wanted[stem] for stem in wanted if found[stem] < MENTIONED and stem not in given]
    held = _phrases(
        [wanted[stem] for stem in wanted if found[stem] >= MENTIONED and stem not in given], reference
    )
    return Comparison(recall, cosine, held, _phrases(missing, reference), negates(reference, answer, grammar))


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, rising evenly to 1 at `high`."""
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _matches(wanted: dict[str, str], said: dict[str, str], encoder: Encoder) -> dict[str, float]:
    """For each wanted stem, how nearly the answer has it. A wanted word stands for no other."""
    found = {stem: float(stem in said) for stem in wanted}
    absent = [stem for stem in wanted if stem not in said][:MAX_WORDS]
    spare = [word for stem, word in said.items() if stem not in wanted][:MAX_WORDS]
    if absent and spare:
        vectors = encoder.encode([*(wanted[stem] for stem in absent), *spare])
        nearest = np.max(vectors[: len(absent)] @ vectors[len(absent) :].T, axis=1)
        for stem, cosine in zip(absent, nearest.tolist(), strict=True):
            found[stem] = 0.0 if stem.isdigit() else ramp(cosine, UNLIKE_WORDS, SAME_WORDS)
    return found


def _phrases(words: list[str], reference: str) -> tuple[str, ...]:
    """The words, with those that stand side by side in the reference joined."""
    phrases: list[str] = []
    for word in words:
        joined = [f"{phrase}{gap}{word}" for phrase in phrases[-1:] for gap in (" ", "-")]
        if longer := next((phrase for phrase in joined if phrase in reference), ""):
            phrases[-1] = longer
        else:
            phrases.append(word)
    return tuple(phrases)

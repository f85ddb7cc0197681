"""Check a claim against the sentences of a reading, or of a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from inference.encoder import Encoder, Vectors
from inference.entailment import CONTRADICTION, ENTAILMENT, NEUTRAL, Entailment

# A claim is judged against its nearest sentence, then its nearest two, and so on up to this many.
MAX_PREMISE_SENTENCES = 3
# Entailment models call unrelated sentences contradictory, so they are asked only above this cosine.
RELATED_COSINE = 0.4
# One premise can show support, but a contradiction must hold on average: a sentence read alone often
# seems to contradict what it supports beside its neighbour. These were fitted on model-labelled claims.
MIN_SUPPORT = 0.2
MIN_CONTRADICTION = 0.35
CONTRADICTION_TO_SUPPORT = 0.7


class Label(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    NOT_IN_TEXT = "not_in_text"


@dataclass(frozen=True)
class ClaimCheck:
    label: Label
    evidence: int | None  # the index of the sentence that settles it
    confidence: float  # the model's probability for the label


def verify(
    claim: str,
    sentences: Sequence[str],
    encoder: Encoder,
    entailment: Entailment,
    vectors: Vectors | None = None,
) -> ClaimCheck:
    """`vectors`, a row for each sentence from the same encoder, saves embedding a whole reading again."""
    nearest = _nearest(claim, sentences, encoder, vectors)
    if not nearest:
        return ClaimCheck(Label.NOT_IN_TEXT, None, 1.0)
    premises = [
        " ".join(sentences[row] for row in sorted(nearest[: last + 1])) for last in range(len(nearest))
    ]
    chances = entailment.judge([(premise, claim) for premise in premises])
    support, contradiction = float(chances[:, ENTAILMENT].max()), float(chances[:, CONTRADICTION].mean())
    if contradiction >= max(MIN_CONTRADICTION, CONTRADICTION_TO_SUPPORT * support):
        return ClaimCheck(Label.CONTRADICTED, _deciding(nearest, chances[:, CONTRADICTION]), contradiction)
    if support >= MIN_SUPPORT:
        return ClaimCheck(Label.SUPPORTED, _deciding(nearest, chances[:, ENTAILMENT]), support)
    return ClaimCheck(Label.NOT_IN_TEXT, None, float(chances[:, NEUTRAL].mean()))


def _nearest(claim: str, sentences: Sequence[str], encoder: Encoder, vectors: Vectors | None) -> list[int]:
    """The sentences to judge the claim by, nearest first; none if the text is about something else."""
    if vectors is not None and len(vectors) != len(sentences):
        raise ValueError(f"{len(sentences)} sentences need as many vectors, not {len(vectors)}.")
    if not sentences or not claim.strip():
        return []
    cosines = (encoder.encode(sentences) if vectors is None else vectors) @ encoder.encode([claim])[0]
    if cosines.max() < RELATED_COSINE:
        return []
    return np.argsort(-cosines, kind="stable")[:MAX_PREMISE_SENTENCES].tolist()


def _deciding(nearest: list[int], chances: NDArray[np.float32]) -> int:
    """The sentence whose addition to the premise raised the chance most."""
    return nearest[int(np.diff(chances, prepend=0).argmax())]

"""Cut a section where its topic turns.

Dynamic programming maximises, over the units, the length of the sum of their paragraph vectors, less a cost
for each unit. With the reading's mean taken away, vectors on one topic add up and unrelated ones cancel.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from documents.parsers.document import BlockKind
from documents.segmentation.drafts import Sizes
from documents.segmentation.pieces import Piece
from documents.segmentation.traits import CUES, any_of
from documents.segmentation.vectors import UNEMBEDDED, block_numbers, paragraph_vectors, sentence_shares
from documents.text import VERBATIM, count_words
from inference.encoder import Vectors, normalised

# A paragraph of 100 words pulls with a strength of about 1, and costs are on that scale.
USUAL_PARAGRAPH_WORDS = 100
LENGTH_EXPONENT = 1 / 3  # a longer paragraph pulls only a little harder
FRAGMENT_WORDS = 25  # and below this the pull fades, or a list would outweigh the prose around it
UNIT_COST = 0.62
SMALL_UNIT_COST = 0.1  # at no words, falling to nothing at the best size
OUT_OF_RANGE = 1000.0

# What it costs to part two pieces.
AFTER_HEADING = 100.0
INSIDE_BLOCK = 3.0
FROM_LEAD_IN = 0.8
LEANS_BACK = 0.45
INSIDE_LIST = 0.3
HINTS_BACK = 0.25
BEFORE_HEADING = -0.5

DEPENDENT = VERBATIM | {BlockKind.FOOTNOTE, BlockKind.CAPTION}
LEANING_OPENING = any_of(CUES["leans_back"]["opens_with"])
LEANING_WORD = any_of(CUES["leans_back"]["holds_early"])
EARLY_WORDS = 12

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Background:
    """A reading's mean paragraph, and how far its paragraphs usually lie from it."""

    mean: Vectors
    spread: float

    @classmethod
    def of(cls, pieces: Sequence[Piece], vectors: Vectors) -> "Background":
        paragraphs = paragraph_vectors(pieces, vectors)
        weights = _pull(np.bincount(block_numbers(pieces), _words(pieces)))
        mean = np.average(paragraphs, axis=0, weights=weights)
        variance = np.average(np.square(paragraphs - mean).sum(axis=1), weights=weights)
        # Rounding is all that sets copies of one paragraph apart, and must not be magnified into a topic.
        return cls(mean, max(float(np.sqrt(variance)), 0.1))


def find_cuts(pieces: Sequence[Piece], vectors: Vectors, background: Background, sizes: Sizes) -> list[int]:
    """Where the units of a section's body start, and then where the last one ends."""
    words = _words(pieces)
    if words.sum() <= sizes.best_words[1]:
        return [0, len(pieces)]
    blocks = np.array(block_numbers(pieces))
    block_words = np.bincount(blocks, words)[blocks]
    pull = _pull(block_words) * np.array([piece.kind not in UNEMBEDDED for piece in pieces])
    # Each sentence carries its share of its paragraph's vector, so that a long one can be cut inside.
    shares = sentence_shares(pieces, vectors) * pull[:, None]
    centred = (shares - np.outer(pull * words / block_words, background.mean)) / background.spread
    cuts = _best_cuts(pieces, _running(words), _running(centred), sizes)
    return _keep_alike_together(cuts, _running(words), _running(shares), sizes)


def _words(pieces: Sequence[Piece]) -> Floats:
    return np.array([count_words(piece.text) for piece in pieces], dtype=np.float64)


def _pull(words: NDArray) -> Floats:
    return (words / USUAL_PARAGRAPH_WORDS) ** LENGTH_EXPONENT * np.minimum(words / FRAGMENT_WORDS, 1)


def _running(values: NDArray) -> Floats:
    """Row n is the sum of the first n rows."""
    return np.concatenate([np.zeros((1, *values.shape[1:])), np.cumsum(values, axis=0, dtype=np.float64)])


def _best_cuts(pieces: Sequence[Piece], words: Floats, sums: Floats, sizes: Sizes) -> list[int]:
    cut_costs = np.array([0.0, *(_cut_cost(before, after) for before, after in pairwise(pieces))])
    # A heading at which a unit starts becomes its title, and so does not count towards its size.
    words_to_body = words[:-1].copy()
    for index in reversed(range(len(pieces) - 1)):
        if pieces[index].is_heading:
            words_to_body[index] = words_to_body[index + 1]
    best = np.zeros(len(pieces) + 1)
    starts = [0] * (len(pieces) + 1)
    for end in range(1, len(pieces) + 1):
        first = min(int(np.searchsorted(words, words[end] - sizes.max_words)), end - 1)
        cohesion = np.linalg.norm(sums[end] - sums[first:end], axis=1)
        costs = cut_costs[first:end] + _size_costs(words[end] - words_to_body[first:end], sizes)
        scores = best[first:end] + cohesion - costs
        starts[end], best[end] = first + int(scores.argmax()), scores.max()
    cuts = [len(pieces)]
    while cuts[-1]:
        cuts.append(starts[cuts[-1]])
    return cuts[::-1]


def _size_costs(words: Floats, sizes: Sizes) -> Floats:
    smallness = np.maximum(1 - words / sizes.best_words[0], 0)
    return UNIT_COST + SMALL_UNIT_COST * smallness + OUT_OF_RANGE * (words < sizes.min_words)


def _cut_cost(before: Piece, after: Piece) -> float:
    if before.is_heading:
        return AFTER_HEADING
    if after.is_heading:
        return BEFORE_HEADING
    return _leaning(before, after) + (0.0 if after.opens_block else INSIDE_BLOCK)


def _leaning(before: Piece, after: Piece) -> float:
    if before.text.endswith(":") or after.kind in DEPENDENT or after.text[0].islower():
        return FROM_LEAD_IN
    if after.kind == BlockKind.LIST_ITEM:
        return INSIDE_LIST if before.kind == BlockKind.LIST_ITEM else FROM_LEAD_IN
    opening = " ".join(after.text.lower().split()[:EARLY_WORDS])
    if LEANING_OPENING.match(opening):
        return LEANS_BACK
    return HINTS_BACK if LEANING_WORD.search(opening) else 0.0


def _keep_alike_together(cuts: list[int], words: Floats, sums: Floats, sizes: Sizes) -> list[int]:
    kept = [cuts[0]]
    for cut, end in pairwise(cuts[1:]):
        start = kept[-1]
        before, after = normalised(np.array([sums[cut] - sums[start], sums[end] - sums[cut]]))
        if before @ after < sizes.similarity_threshold or words[end] - words[start] > sizes.max_words:
            kept.append(cut)
    return [*kept, cuts[-1]]

"""Cut a section where its topic turns.

Dynamic programming maximises, over the units, the length of the sum of their sentence vectors, less a cost
for each unit. With the reading's mean taken away, vectors on one topic add up and unrelated ones cancel.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from documents.parsers.document import BlockKind
from documents.segmentation.drafts import Sizes, opening_headings
from documents.segmentation.pieces import Piece
from documents.text import VERBATIM, count_words
from inference.encoder import Vectors, normalised

UNIT_COST = 0.5
WORDS_A_STEP = 100  # scores are measured in the pull of this many words
OUT_OF_RANGE = 1000.0
# What it costs to part two pieces that belong together.
AFTER_HEADING = 100.0
INSIDE_BLOCK = 1.0
FROM_LEAD_IN = 0.5
INSIDE_LIST = 0.2
BEFORE_HEADING = -0.3
DEPENDENT = VERBATIM | {BlockKind.FOOTNOTE, BlockKind.CAPTION}

Floats = NDArray[np.float64]


def find_cuts(pieces: Sequence[Piece], vectors: Vectors, mean: Vectors, sizes: Sizes) -> list[int]:
    """Where the units of a section start, and then where the last one ends."""
    words = np.array([count_words(piece.text) for piece in pieces])
    words[: len(opening_headings(tuple(pieces)))] = 0
    weights = words[:, None] / WORDS_A_STEP
    cuts = _best_cuts(pieces, _running(words), _running((vectors - mean) * weights), sizes)
    return _keep_alike_together(cuts, _running(words), _running(vectors * weights), sizes)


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
        too_short = words[end] - words_to_body[first:end] < sizes.min_words
        scores = best[first:end] + cohesion - UNIT_COST - cut_costs[first:end] - OUT_OF_RANGE * too_short
        starts[end], best[end] = first + int(scores.argmax()), scores.max()
    cuts = [len(pieces)]
    while cuts[-1]:
        cuts.append(starts[cuts[-1]])
    return cuts[::-1]


def _cut_cost(before: Piece, after: Piece) -> float:
    if before.is_heading:
        return AFTER_HEADING
    if after.is_heading:
        return BEFORE_HEADING
    if not after.opens_block:
        return INSIDE_BLOCK
    if before.text.endswith(":") or after.kind in DEPENDENT or after.text[0].islower():
        return FROM_LEAD_IN
    return INSIDE_LIST if after.kind == BlockKind.LIST_ITEM else 0.0


def _keep_alike_together(cuts: list[int], words: Floats, sums: Floats, sizes: Sizes) -> list[int]:
    kept = [cuts[0]]
    for cut, end in pairwise(cuts[1:]):
        start = kept[-1]
        before, after = normalised(np.array([sums[cut] - sums[start], sums[end] - sums[cut]]))
        if before @ after < sizes.similarity_threshold or words[end] - words[start] > sizes.max_words:
            kept.append(cut)
    return [*kept, cuts[-1]]

"""Put texts that say the same together, by their vectors."""

import numpy as np

from inference.encoder import Vectors


def groups_of(vectors: Vectors, least: float) -> list[list[int]]:
    """Rows, the largest group first. Each group's first row is the one that all its others are near."""
    near, left, groups = vectors @ vectors.T >= least, np.ones(len(vectors), dtype=bool), []
    np.fill_diagonal(near, True)
    counts = near.sum(axis=1)
    while left.any():
        first = int(np.where(left, counts, -1).argmax())
        rows = np.flatnonzero(near[first] & left)
        groups.append([first, *(int(row) for row in rows if row != first)])
        left[rows] = False
        counts -= near[:, rows].sum(axis=1)
    return groups

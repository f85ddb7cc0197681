"""Turning a page so that text in a given direction stands upright."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from documents.parsers.pdf.layout import Box

# From PDF coordinates to across and down, for text that runs right, up, left and down.
TURNS = np.array([[[1, 0], [0, -1]], [[0, 1], [1, 0]], [[-1, 0], [0, 1]], [[0, -1], [-1, 0]]], float)


class Frame:
    def __init__(
        self, crop_box: tuple[float, float, float, float], direction: int, mirrored: bool = False
    ) -> None:
        self.direction, self.mirrored = direction, mirrored
        self._turn = TURNS[direction] * ((-1, 1) if mirrored else (1, 1))
        corners = np.array([crop_box[:2], crop_box[2:]]) @ self._turn
        self._origin = corners.min(axis=0)
        self.box = Box(0, 0, *(corners.max(axis=0) - self._origin).tolist())

    def points(self, points: NDArray[Any]) -> NDArray[Any]:
        return points @ self._turn - self._origin

    def boxes(self, opposite_corners: NDArray[Any]) -> NDArray[Any]:
        first, second = self.points(opposite_corners[:, :2]), self.points(opposite_corners[:, 2:])
        return np.hstack([np.minimum(first, second), np.maximum(first, second)])

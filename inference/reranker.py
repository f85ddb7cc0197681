"""Score how well passages answer a question, with a cross-encoder that reads the two together."""

from collections.abc import Sequence
from functools import cache
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from inference.hub import cross_encoder

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"  # it reads English alone
MAX_TOKENS = 256
BATCH_SIZE = 8
LOADING = Lock()


class Reranker:
    def __init__(self) -> None:
        self.model = cross_encoder(RERANKER, MAX_TOKENS)
        self.lock = Lock()  # Its tokenizer does not serve two threads at once.

    def scores(self, question: str, passages: Sequence[str]) -> NDArray[np.float64]:
        """Log odds, from about -11 for an unrelated passage to 11 for a direct answer."""
        pairs = [(question, passage) for passage in passages]
        with self.lock:
            odds = self.model.predict(
                pairs, batch_size=BATCH_SIZE, activation_fn=lambda x: x, show_progress_bar=False
            )
        return np.asarray(odds, dtype=np.float64)


def load_reranker() -> Reranker:
    """One copy for the process, however many threads ask for it at once."""
    with LOADING:
        return _load()


@cache
def _load() -> Reranker:
    return Reranker()

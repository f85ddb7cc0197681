"""Judge whether one text follows from another, with a natural language inference model."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from inference.deberta import trim_positions

if TYPE_CHECKING:
    from sentence_transformers import CrossEncoder

DEFAULT_ENTAILMENT = "cross-encoder/nli-deberta-v3-xsmall"
MAX_TOKENS = 384
BATCH_SIZE = 8
LOADING = Lock()

# The columns of a judgement, whatever order the model itself uses.
LABELS = ("contradiction", "entailment", "neutral")
CONTRADICTION, ENTAILMENT, NEUTRAL = range(len(LABELS))

Judgements = NDArray[np.float32]


class Entailment(Protocol):
    def judge(self, pairs: Sequence[tuple[str, str]]) -> Judgements:
        """For each (premise, hypothesis), the probabilities of LABELS."""


class UnusableModel(Exception):
    """The model cannot be loaded, or is not an entailment model. The message names the cause."""


class CrossEncoderEntailment:
    def __init__(self, name: str) -> None:
        try:
            self.model = _cross_encoder(name)
        except (OSError, ValueError) as error:
            raise UnusableModel(f"The entailment model {name} cannot be loaded: {error}") from error
        trim_positions(self.model)
        self.columns = columns_of(name, getattr(self.model.config, "id2label", {}))
        # Workers may be threads, and neither the tokenizer nor the trimmed model serves two at once.
        self.lock = Lock()

    def judge(self, pairs: Sequence[tuple[str, str]]) -> Judgements:
        if not pairs:
            return np.zeros((0, len(LABELS)), dtype=np.float32)
        with self.lock:
            chances = self.model.predict(
                list(pairs), batch_size=BATCH_SIZE, apply_softmax=True, show_progress_bar=False
            )
        return np.asarray(chances, dtype=np.float32)[:, self.columns]


def columns_of(name: str, model_labels: dict[int, str]) -> list[int]:
    """Where the model puts each of LABELS."""
    columns = {label.lower(): column for column, label in model_labels.items()}
    if set(columns) != set(LABELS):
        raise UnusableModel(
            f"{name} is no entailment model: it gives {', '.join(columns)}, not {', '.join(LABELS)}."
        )
    return [columns[label] for label in LABELS]


def _cross_encoder(name: str) -> "CrossEncoder":
    """From the local cache if it is there, as the hub would otherwise be asked about every file."""
    from sentence_transformers import CrossEncoder

    try:
        return CrossEncoder(name, max_length=MAX_TOKENS, local_files_only=True)
    except (OSError, ValueError):
        return CrossEncoder(name, max_length=MAX_TOKENS)


def load_entailment(name: str = DEFAULT_ENTAILMENT) -> Entailment:
    """One copy of each model for the process, however many threads ask for it at once."""
    with LOADING:
        return _load(name)


@cache
def _load(name: str) -> Entailment:
    return CrossEncoderEntailment(name)

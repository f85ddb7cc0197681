"""Judge whether one text follows from another, with a natural language inference model."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from inference.hub import cross_encoder

DEFAULT_ENTAILMENT = "cross-encoder/nli-deberta-v3-xsmall"
# Four times the work, and far better with a student's own words. It stands beside the default alone.
CAREFUL_ENTAILMENT = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
MAX_TOKENS = 384
BATCH_SIZE = 8
LOADING: dict[str, Lock] = {}  # by name, so that one model's download holds up no other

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
            self.model = cross_encoder(name, MAX_TOKENS)
        except (OSError, ValueError) as error:
            raise UnusableModel(f"The entailment model {name} cannot be loaded: {error}") from error
        if name == CAREFUL_ENTAILMENT:
            # Half of it is its table of words, which is published in half precision and only looked up.
            assert self.model.model
            words = self.model.model.get_input_embeddings().half()
            words.register_forward_hook(lambda _layer, _ids, vectors: vectors.float())
        self.columns = columns_of(name, getattr(self.model.config, "id2label", {}))
        # Workers may be threads, and the tokenizer does not serve two at once.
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


def careful_counterpart(name: str) -> str:
    """A model that a site has named does both jobs."""
    return CAREFUL_ENTAILMENT if name == DEFAULT_ENTAILMENT else name


def load_entailment(name: str = DEFAULT_ENTAILMENT) -> Entailment:
    """One copy of each model for the process, however many threads ask for it at once."""
    with LOADING.setdefault(name, Lock()):
        return _load(name)


@cache
def _load(name: str) -> Entailment:
    return CrossEncoderEntailment(name)

"""Turn text into unit-length vectors.

The default encoder runs on ONNX Runtime, so that a web process answers without importing torch.
It uses the model's 8-bit weights, which halve the time and move a vector by a cosine of about 0.01. The
rounding depends on the batch, so one call always gives the same vectors, but two different calls only nearly.
Any other model that a site names runs on sentence-transformers.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from threading import Lock
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from inference.hub import cached_first, model_file
from inference.machine import usable_cores

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
ONNX_WEIGHTS = "onnx/model_quantized.onnx"
MAX_TOKENS = 256
BATCH_TOKENS = 512  # larger batches fall out of the processor's cache and are no faster
THREADS = min(usable_cores(), 4)
LOADING: dict[str, Lock] = {}  # by name, so that one model's download holds up no other


class Encoder(Protocol):
    name: str

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text."""


class OnnxEncoder:
    name = DEFAULT_ENCODER
    dimensions = 384

    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self.tokenizer = Tokenizer.from_file(str(model_file(ONNX_REPOSITORY, "tokenizer.json")))
        # The file says 128 tokens; the model was published for 256.
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self.tokenizer.no_padding()
        options = onnxruntime.SessionOptions()
        # A batch to each thread wastes less than threads that share a batch.
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(
            model_file(ONNX_REPOSITORY, ONNX_WEIGHTS), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> Vectors:
        tokens = [self.tokenizer.encode(text).ids for text in texts]
        batches = list(_batches([len(ids) for ids in tokens]))
        vectors = np.zeros((len(tokens), self.dimensions), dtype=np.float32)

        def fill(rows: list[int]) -> None:
            vectors[rows] = self._pool([tokens[row] for row in rows])

        if len(batches) == 1:
            fill(batches[0])
        else:
            with ThreadPoolExecutor(THREADS) as threads:
                list(threads.map(fill, batches))
        return normalised(vectors)

    def _pool(self, batch: list[list[int]]) -> Vectors:
        ids = np.zeros((len(batch), max(map(len, batch))), dtype=np.int64)
        mask = np.zeros_like(ids)
        for row, tokens in enumerate(batch):
            ids[row, : len(tokens)] = tokens
            mask[row, : len(tokens)] = 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        hidden = self.session.run(None, inputs)[0]
        return (hidden * mask[:, :, None].astype(np.float32)).sum(axis=1)


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Rows of like length together, so that little time goes on padding."""
    batch: list[int] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[row] > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(row)
    if batch:
        yield batch


class TransformerEncoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer

        self.name = name
        self.model = cached_first(partial(SentenceTransformer, name))

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = self.model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)


def normalised(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def load_encoder(name: str = DEFAULT_ENCODER) -> Encoder:
    """One copy of each model for the process, however many threads ask for it at once."""
    with LOADING.setdefault(name, Lock()):
        return _load(name)


@cache
def _load(name: str) -> Encoder:
    return OnnxEncoder() if name == DEFAULT_ENCODER else TransformerEncoder(name)

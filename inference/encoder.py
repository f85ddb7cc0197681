"""Turn text into unit-length vectors.

The default encoder runs on ONNX Runtime, so that a web process answers without importing torch.
Any other model that a site names runs on sentence-transformers.
"""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from inference.hub import model_file

Vectors = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256
BATCH_SIZE = 16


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
        # Spinning threads would take a core from the web server that shares the machine.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.session = onnxruntime.InferenceSession(
            model_file(ONNX_REPOSITORY, "onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> Vectors:
        tokens = [self.tokenizer.encode(text).ids for text in texts]
        by_length = sorted(range(len(tokens)), key=lambda row: len(tokens[row]))
        vectors = np.zeros((len(tokens), self.dimensions), dtype=np.float32)
        for start in range(0, len(by_length), BATCH_SIZE):
            rows = by_length[start : start + BATCH_SIZE]
            vectors[rows] = self._pool([tokens[row] for row in rows])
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


class TransformerEncoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer

        self.name = name
        self.model = SentenceTransformer(name)

    def encode(self, texts: Sequence[str]) -> Vectors:
        vectors = self.model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)


def normalised(vectors: Vectors) -> Vectors:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


@cache
def load_encoder(name: str = DEFAULT_ENCODER) -> Encoder:
    return OnnxEncoder() if name == DEFAULT_ENCODER else TransformerEncoder(name)

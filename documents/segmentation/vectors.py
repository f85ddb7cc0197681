"""The vectors of a reading's sentences, each made once."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

import numpy as np

from documents.parsers.document import BlockKind, Notice, UnreadableFile
from documents.segmentation.pieces import Piece
from documents.text import count_words
from inference.encoder import Vectors, load_encoder, normalised
from languages.marking import gettext_noop

# A sentence encoder makes little of code and formulae, and they are the dearest text to embed.
UNEMBEDDED = frozenset({BlockKind.CODE, BlockKind.FORMULA})
TEXTS_A_REPORT = 256
NO_ENCODER = gettext_noop(
    "The model %(name)s could not be loaded. The file is not at fault: "
    "ask the site's operator to check the model's name and that it was downloaded."
)


class SentenceVectors:
    """Belongs to one encoder, which is loaded only when a sentence is new."""

    def __init__(self, encoder: str) -> None:
        self.encoder = encoder
        self._known: dict[str, Vectors] = {}

    def remember(self, pieces: Sequence[Piece], vectors: Vectors) -> None:
        """Take over what `of` returned for these pieces earlier."""
        self._known.update(zip(_source_texts(pieces), vectors, strict=True))

    def prepare(self, pieces: Sequence[Piece], report: Callable[[float], None]) -> None:
        """Embed a whole reading, reporting the share that is done."""
        missing = sorted(self._missing(_source_texts(pieces)), key=len)  # so that batches need little padding
        done = [0, *accumulate(map(len, missing))]
        for start in range(0, len(missing), TEXTS_A_REPORT):
            report(done[start] / done[-1])
            self._embed(missing[start : start + TEXTS_A_REPORT])
        report(1.0)

    def of(self, pieces: Sequence[Piece]) -> Vectors:
        texts = _source_texts(pieces)
        self._embed(self._missing(texts))
        return np.stack([self._known[text] for text in texts])

    def _missing(self, texts: Iterable[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if text not in self._known]

    def _embed(self, texts: list[str]) -> None:
        if not texts:
            return
        try:
            encoder = load_encoder(self.encoder)
        except OSError as error:
            raise UnreadableFile(Notice(NO_ENCODER, {"name": self.encoder})) from error
        self._known.update(zip(texts, encoder.encode(texts), strict=True))


def _source_texts(pieces: Sequence[Piece]) -> list[str]:
    """The text that stands for each piece: its own, or for code and formulae the sentence that leads in."""
    lead_in = next((piece.text for piece in pieces if piece.kind not in UNEMBEDDED), None)
    texts = []
    for piece in pieces:
        if piece.kind not in UNEMBEDDED:
            lead_in = piece.text
        texts.append(lead_in or piece.text)
    return texts


def block_numbers(pieces: Sequence[Piece]) -> list[int]:
    """For each piece, the number of its block, from 0."""
    return np.cumsum([index > 0 and piece.opens_block for index, piece in enumerate(pieces)]).tolist()


def paragraph_vectors(pieces: Sequence[Piece], vectors: Vectors) -> Vectors:
    """A row of length 1 for each block: the mean of its sentences, weighted by their length."""
    return normalised(_block_sums(pieces, _weighted(pieces, vectors)))


def sentence_shares(pieces: Sequence[Piece], vectors: Vectors) -> Vectors:
    """A row for each piece. Those of one block add up to its paragraph vector."""
    weighted = _weighted(pieces, vectors)
    lengths = np.linalg.norm(_block_sums(pieces, weighted), axis=1, keepdims=True)
    return weighted / lengths[block_numbers(pieces)]


def _weighted(pieces: Sequence[Piece], vectors: Vectors) -> Vectors:
    return vectors * np.array([[count_words(piece.text)] for piece in pieces], dtype=np.float32)


def _block_sums(pieces: Sequence[Piece], rows: Vectors) -> Vectors:
    starts = [index for index, piece in enumerate(pieces) if piece.opens_block or not index]
    return np.add.reduceat(rows, starts)

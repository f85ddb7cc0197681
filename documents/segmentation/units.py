"""Measure drafts and turn them into the units that are studied."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from documents.segmentation.drafts import Draft
from documents.segmentation.pieces import Piece
from documents.segmentation.traits import complexity, content_tags
from documents.segmentation.vectors import SentenceVectors, block_numbers, paragraph_vectors
from documents.text import Sentence, UnitText
from inference.encoder import Vectors

ID_LENGTH = 8


@dataclass(frozen=True)
class Measures:
    """All that is computed from a unit's text alone, and so outlasts an edit to another unit."""

    vectors: Vectors = field(repr=False, compare=False)
    similarity_score: float
    complexity: str
    tags: tuple[str, ...]


def measure(draft: Draft, sentence_vectors: SentenceVectors) -> Measures:
    body = draft.body
    vectors = sentence_vectors.of(body)
    return Measures(vectors, _similarity(body, vectors), complexity(body), content_tags(body))


def _similarity(pieces: Sequence[Piece], vectors: Vectors) -> float:
    """The mean cosine between two of its paragraphs."""
    paragraphs = paragraph_vectors(pieces, vectors)
    count = len(paragraphs)
    if count == 1:
        return 1.0
    return round(float(((paragraphs @ paragraphs.T).sum() - count) / (count * (count - 1))), 4)


def unit_id(text: str, taken: Container[str] = ()) -> str:
    """A digest of the text. A text that comes twice is digested again until its id is free."""
    digest = sha256(text.encode(errors="replace"))
    while (key := digest.hexdigest()[:ID_LENGTH]) in taken:
        digest.update(b"again")
    return key


def unit_ids(drafts: Iterable[Draft]) -> list[str]:
    keys: dict[str, None] = {}
    for draft in drafts:
        keys[unit_id(draft.text, keys)] = None
    return list(keys)


def unit_text(
    key: str, position: int, draft: Draft, measures: Measures, anchors: Iterable[int | None] = ()
) -> UnitText:
    numbered = enumerate(zip(draft.body, block_numbers(draft.body), strict=True), start=1)
    sentences = tuple(
        Sentence(f"{key}-{number}", piece.text, piece.page, position, block, piece.kind)
        for number, (piece, block) in numbered
    )
    return UnitText(
        id=key,
        position=position,
        title=draft.title,
        text=draft.text,
        document_section=draft.document_section,
        sentences=sentences,
        vectors=measures.vectors,
        similarity_score=measures.similarity_score,
        heading_path=draft.heading_path,
        complexity=measures.complexity,
        tags=measures.tags,
        anchors=tuple(anchors),
    )

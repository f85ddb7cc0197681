"""A sentence with what is known of it, and the neighbours that it needs."""

from dataclasses import dataclass, field

from documents.rhetoric.forms import Claim, Contrast
from documents.text import Sentence
from inference.encoder import Vectors


@dataclass(frozen=True)
class Excerpt:
    sentence: Sentence
    sentences: tuple[Sentence, ...]  # what to quote so that `sentence` makes sense, in reading order
    vector: Vectors = field(repr=False, compare=False)
    quality: float  # 0 to 1: how well `sentences` read out of context
    centrality: float  # 0 to 1: how well it speaks for its unit
    signals: frozenset[str]  # keys of `signals` in the cue files
    asks: bool  # it is a question
    defines: str  # a term, or nothing
    claim: Claim | None
    contrast: Contrast | None
    example: str  # stated, scenario, display, instances or particular; or nothing

    @property
    def ids(self) -> frozenset[str]:
        return frozenset(sentence.id for sentence in self.sentences)

    @property
    def words(self) -> int:
        return sum(len(sentence.text.split()) for sentence in self.sentences)

    def likeness(self, other: "Excerpt") -> float:
        return float(self.vector @ other.vector)

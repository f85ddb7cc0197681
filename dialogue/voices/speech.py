"""What a voice gives back: words in parts, each with the sentences that it rests on."""

from dataclasses import dataclass
from enum import StrEnum

from documents.text import Sentence


class PartKind(StrEnum):
    PROSE = "prose"  # plain text that frames the quotes
    QUOTE = "quote"  # the reading's own words, exactly
    MARKDOWN = "markdown"  # a model's words, the staff's, or a table
    ANALOGY = "analogy"  # what a model adds of its own, in Markdown, marked as not from the reading
    SOURCE = "source"  # no words: it cites the passage that a model's rest on


@dataclass(frozen=True, slots=True)
class Citation:
    sentence: str
    quote: str
    page: int | None
    unit: int

    @classmethod
    def of(cls, sentence: Sentence) -> "Citation":
        return cls(sentence.id, sentence.text, sentence.page, sentence.unit)


@dataclass(frozen=True, slots=True)
class Part:
    kind: PartKind
    text: str
    citations: tuple[Citation, ...] = ()


@dataclass(frozen=True, slots=True)
class Speech:
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "\n\n".join(
            f"“{part.text}”" if part.kind == PartKind.QUOTE else part.text for part in self.parts if part.text
        )

    @property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(dict.fromkeys(citation for part in self.parts for citation in part.citations))

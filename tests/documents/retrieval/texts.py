"""Readings whose units are exactly as given."""

from documents.parsers.document import BlockKind
from documents.sentences import split_sentences
from documents.text import ReadingText, Sentence, UnitText
from inference.encoder import load_encoder


def reading_in_parts(parts, language="en"):
    """Each part is a unit's headings, its kind of section and its text. Unit n is on page n + 1."""
    encoder, units = load_encoder(), []
    for position, (path, section, text) in enumerate(parts):
        texts = split_sentences(text)
        sentences = tuple(
            Sentence(f"u{position}-{number}", sentence, position + 1, position, 0, BlockKind.PARAGRAPH)
            for number, sentence in enumerate(texts, start=1)
        )
        vectors = encoder.encode(texts)
        units.append(
            UnitText(
                f"u{position}",
                position,
                "".join(path[-1:]),
                text,
                section,
                sentences,
                vectors,
                heading_path=path,
            )
        )
    return ReadingText("A reading", language, encoder.name, tuple(units))

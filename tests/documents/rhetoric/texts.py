"""Small readings for tests, cut and embedded by the real pipeline."""

from functools import cache

from classroom.demo import SAMPLE
from documents.loading import reading_of
from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.plain import parse_text


@cache
def sample():
    return reading_of(parse_text(SAMPLE), SAMPLE.name)


def reading(*blocks, language="en"):
    """A string is a paragraph."""
    blocks = tuple(Block(BlockKind.PARAGRAPH, block) if isinstance(block, str) else block for block in blocks)
    return reading_of(Document("text", "Notes", blocks, language=language), "notes.txt")


def sentence_starting(reading, start):
    return next(sentence for sentence in reading.sentences.values() if sentence.text.startswith(start))

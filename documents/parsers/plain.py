"""Plain text."""

import re
from pathlib import Path

from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document

MAX_HEADING_WORDS = 12


def parse_text(path: Path) -> Document:
    paragraphs = re.split(r"\n\s*\n", decode(path.read_bytes()))
    return Document("text", "", tuple(_block(" ".join(text.split())) for text in paragraphs if text.strip()))


def _block(text: str) -> Block:
    if marked := re.match(r"(#+) (.+)", text):
        return Block(BlockKind.HEADING, marked[2], level=len(marked[1]))
    if len(text.split()) <= MAX_HEADING_WORDS and text[0].isupper() and text[-1].isalnum():
        return Block(BlockKind.HEADING, text, level=1)
    return Block(BlockKind.PARAGRAPH, text)

"""A PDF as blocks in reading order."""

import re
from pathlib import Path

from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.pdf.files import opened


def parse_pdf(path: Path, password: str = "") -> Document:
    blocks = []
    with opened(path, password) as pdf:
        for number, page in enumerate(pdf, 1):
            text = re.sub("[\x00-\x08\ufffe\uffff]", "", page.get_textpage().get_text_range())
            for paragraph in re.split(r"(?<=[.?!])\r\n", text):
                if paragraph.strip():
                    blocks.append(Block(BlockKind.PARAGRAPH, " ".join(paragraph.split()), page=number))
        return Document("pdf", "", tuple(blocks), pages=len(pdf))

"""LaTeX source. pylatexenc gives its words, and mathematics stays TeX."""

import re
from pathlib import Path

from documents.parsers import gaps
from documents.parsers.cleaning import clean_characters
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document
from documents.parsers.latex.definitions import expanded
from documents.parsers.latex.words import MARKED, Reader

UNSEEN = re.compile(r"\\iffalse\b.*?(?:\\fi\b|\Z)|\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)", re.DOTALL)
LISTING = re.compile(r"\\begin\{(lstlisting|minted|Verbatim)\}(?:\[.*?\])?(?:\{\w+\})?((?s:.*?))\\end\{\1\}")
INLINE_LISTING = re.compile(r"\\(?:lstinline(?:\[[^\]\n]*\])?|verb\*)(?=[^\w{])")


def parse_latex(path: Path) -> Document:
    source = LISTING.sub(r"\\begin{verbatim}\2\\end{verbatim}", clean_characters(decode(path.read_bytes())))
    source = expanded(INLINE_LISTING.sub(r"\\verb", source))
    preamble, _, body = source.rpartition("\\begin{document}")
    reader = Reader(source)
    reader.read(preamble)
    parts = MARKED.split(reader.read(UNSEEN.sub("", body.partition("\\end{document}")[0])))
    blocks = _paragraphs(parts[0])
    for kind, level, text, after in zip(*(parts[start::4] for start in range(1, 5)), strict=True):
        blocks += [Block(BlockKind(kind), text, int(level or 0)), *_paragraphs(after)]
    levels = sorted({0, *(block.level for block in blocks)})
    ranked = tuple(Block(block.kind, block.text, levels.index(block.level)) for block in blocks)
    title, author = (reader.stated.get(name, "").replace(gaps.OBJECT, "") for name in ("title", "author"))
    return Document("latex", title, ranked, byline=author)


def _paragraphs(text: str) -> list[Block]:
    parts = (part.strip() for part in re.split(r"\n\s*\n", text))
    return [
        Block(BlockKind.LIST_ITEM, part[2:]) if part.startswith("• ") else Block(BlockKind.PARAGRAPH, part)
        for part in parts
        if part
    ]

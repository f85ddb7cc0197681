"""What happens inside the sandbox: parse a file, then give every format the same finish."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from documents.parsers.byline import find_byline
from documents.parsers.cleaning import clean_block, clean_line
from documents.parsers.document import Block, BlockKind, Document, Notice, UnreadableFile
from documents.parsers.gaps import gap_warnings
from documents.parsers.language import detect_language
from documents.parsers.lines import PROSE_WORDS, count_words
from documents.parsers.pictures import picture_warnings
from documents.parsers.sections import OPENING_SECTIONS, parts_named, title_key
from documents.parsers.skipping import mark_skipped
from languages.marking import gettext_noop

# Named, not imported, so that a file loads only the parser that it needs.
PARSERS = {
    "pdf": "documents.parsers.pdf:parse_pdf",
    "docx": "documents.parsers.docx:parse_docx",
    "epub": "documents.parsers.epub:parse_epub",
    "html": "documents.parsers.html:parse_html",
    "markdown": "documents.parsers.markdown:parse_markdown",
    "latex": "documents.parsers.latex:parse_latex",
    "captions": "documents.parsers.captions:parse_captions",
    "text": "documents.parsers.plain:parse_text",
}
MAX_TITLE_LENGTH = 200
NUMBERED = re.compile(r"(\w+ )?(\d+|[IVXL]+)\b")
NO_TEXT = gettext_noop(
    "The file holds no text to study. If its pages are pictures or are drawn by scripts, print it to PDF."
)


def parse_and_finish(path: Path, format: str, password: str) -> Document:
    parser = resolve_name(PARSERS[format])
    document = parser(path, password) if format == "pdf" else parser(path)
    cleaned = [block for block in map(clean_block, document.blocks) if block.text]
    if not cleaned:
        raise UnreadableFile(Notice(NO_TEXT))
    blocks = mark_skipped(cleaned)
    title = clean_line(document.title)[:MAX_TITLE_LENGTH] or _title_from_heading(blocks)
    byline = find_byline(blocks, title=title, stated=document.byline, format=format)
    language = detect_language(blocks)
    warnings = (*document.warnings, *gap_warnings(blocks), *picture_warnings(blocks))
    return replace(
        document, title=title, byline=byline, blocks=tuple(blocks), language=language, warnings=warnings
    )


def _title_from_heading(blocks: Sequence[Block]) -> str:
    """The first heading, if it opens the document and is not merely the first of its sections."""
    headings = [block for block in blocks if block.kind is BlockKind.HEADING and block.skipped != "licence"]
    if not headings:
        return ""
    first, *others = headings
    words_before = sum(
        count_words(block.text) for block in blocks[: blocks.index(first)] if not block.skipped
    )
    has_numbered_peer = any(other.level <= first.level and NUMBERED.match(other.text) for other in others)
    is_section = (
        parts_named(first.text)
        or title_key(first.text) in OPENING_SECTIONS
        or (NUMBERED.match(first.text) and has_numbered_peer)
    )
    return (
        "" if is_section or words_before >= PROSE_WORDS or len(first.text) > MAX_TITLE_LENGTH else first.text
    )

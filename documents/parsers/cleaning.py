"""Make every parser's text safe to store and alike to compare."""

import re
import unicodedata
from dataclasses import replace

from documents.parsers.document import Block, BlockKind

# Joiners (U+200C, U+200D) stay: Persian and Indic words need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffc\ufffe\uffff]"
)
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")
LIGATURE = re.compile("[\ufb00-\ufb06]")
TAB_WIDTH = 4


def clean_characters(text: str) -> str:
    visible = INVISIBLE.sub("", TERMINAL_COLOUR.sub("", text))
    spelled = LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), visible)
    return unicodedata.normalize("NFC", spelled)


def clean_line(text: str) -> str:
    return " ".join(clean_characters(text).split())


def clean_block(block: Block) -> Block:
    text = _clean(block.text, block.kind)
    if text == block.text:
        return block
    turns = tuple((_moved(offset, block, text), page) for offset, page in block.page_turns)
    return replace(block, text=text, page_turns=turns)


def _clean(text: str, kind: BlockKind) -> str:
    if kind is BlockKind.CODE:
        lines = clean_characters(text).replace("\xa0", " ").expandtabs(TAB_WIDTH).splitlines()
        return "\n".join(line.rstrip() for line in lines).strip("\n")
    if kind is BlockKind.TABLE:
        return "\n".join(filter(None, map(clean_line, text.split("\n"))))
    return clean_line(text)


def _moved(offset: int, block: Block, cleaned: str) -> int:
    """Where the text that began at the offset begins after cleaning."""
    return max(0, len(cleaned) - len(_clean(block.text[offset:], block.kind)))

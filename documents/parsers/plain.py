"""Plain text, where only spacing and punctuation show the structure."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from documents.parsers.boilerplate import mark_gutenberg
from documents.parsers.cleaning import clean_characters
from documents.parsers.decoding import decode
from documents.parsers.document import Block, BlockKind, Document, Notice
from documents.parsers.headings import VERSE, infer_headings, is_verse
from documents.parsers.lines import BULLET, CAPTION, ITEM_NUMBER, count_words, ends_sentence
from documents.parsers.wrapping import Joiner, Layout, indent, measure, single_spaced, starts_item
from languages.marking import gettext_noop

TAB_WIDTH = 4
MAX_UNDERLINED_LENGTH = 120
RULE = re.compile(r"\s*([-=~_*^#+])\1{2,}")
WIKI_HEADING = re.compile(r"(={1,6}) ?([^=]+?) ?\1")
TABLE_RULE = re.compile(r"[\s|+:=-]+")
CELL_GAP = re.compile(r"\t+|(?<![.?!:]) {2,}| {3,}")
MAX_CELL_WORDS = 8
MAX_ITEM_WORDS = 80  # longer, it is a numbered paragraph
CODE_LINE = re.compile(
    r"^\s*(>>> |\$ \w|#include|#!|//|/\*|[{}]|(def|class) \w+.*:$|(import|from) [\w.]+( import .*| as \w+)?$)"
    r"|^\s*[a-z_][\w.\[\]]* [-+*/:]?= \S|^\s*[a-z_][\w.]*\(.*\);?$|[{}]$|\);$"
    r"|^\s+(return\b|(else|try):$|(if|elif|while|except) .*[=<>(].*:$|for \w+ in \S+:$)"
)
MIN_CODE_SHARE = 0.5
RELATION = re.compile("[=≈≤≥≠∑∫]")
LONG_WORD = re.compile(r"[^\W\d_]{4,}")
MAX_FORMULA_LENGTH = 100
FOOTNOTE = re.compile(r"\[(Footnote\b|\d{1,3}\] |\*\] )")
ILLUSTRATION = re.compile(r"\[Illustration:?(.*)\]")
EMPHASIS = re.compile(r"(?<![\w*])(_|\*\*?)(?=[^\s_*])([^_*]+)(?<=\S)\1(?![\w*])")
GUTENBERG_TITLE = re.compile(r"^Title: (.+)", re.M)

UNDECODED = gettext_noop(
    "Some characters (%(count)s) could not be decoded and show as �. "
    "Save the file as UTF-8 and upload it again."
)


def parse_text(path: Path) -> Document:
    text = decode(path.read_bytes())
    blocks = text_blocks(text)
    named = GUTENBERG_TITLE.search(text) if blocks and blocks[0].skipped else None
    undecoded = text.count("\ufffd")
    warnings = (Notice(UNDECODED, {"count": undecoded}),) if undecoded else ()
    return Document("text", named[1] if named else "", tuple(blocks), warnings=warnings)


def text_blocks(text: str) -> list[Block]:
    text = clean_characters(text.replace("\xad\n", "")).replace("\xa0", " ")
    lines = single_spaced([_spaced_indent(line.rstrip()) for line in text.strip("\n").split("\n")])
    layout, joiner = measure(lines), Joiner(text)
    blocks: list[Block] = []
    marks: dict[int, str] = {}
    for group, underline in _groups(lines):
        if underline:
            marks[len(blocks)] = underline
            blocks.append(Block(BlockKind.PARAGRAPH, group[0].strip()))
        elif _is_code(group, after_code=bool(blocks) and blocks[-1].kind is BlockKind.CODE):
            _add_code(blocks, group)
        elif all(line.lstrip().startswith(">") for line in group):
            quoted = groupby((line.lstrip("> ") for line in group), key=bool)
            blocks += [Block(BlockKind.QUOTE, joiner.join(list(run))) for has_text, run in quoted if has_text]
        elif rows := _table_rows(group):
            blocks.append(Block(BlockKind.TABLE, "\n".join(" | ".join(row) for row in rows)))
        else:
            found = (_block(paragraph, layout, joiner) for paragraph in layout.paragraphs(group))
            start = len(blocks)
            blocks += [block for block in found if any(map(str.isalnum, block.text))]
            if is_verse([line.strip() for line in group]):
                marks |= dict.fromkeys(range(start, len(blocks)), VERSE)
    dedented = [Block(b.kind, textwrap.dedent(b.text)) if b.kind is BlockKind.CODE else b for b in blocks]
    return infer_headings(mark_gutenberg(dedented), marks)


def _spaced_indent(line: str) -> str:
    """Tabs inside a line stay, since they may part the cells of a table."""
    return line[: indent(line)].expandtabs(TAB_WIDTH) + line.lstrip()


def _groups(lines: list[str]) -> Iterator[tuple[list[str], str]]:
    """Runs of lines with no empty one between. An underlined line comes alone, with the style of its rule."""
    for has_text, run in groupby(lines, key=bool):
        if has_text:
            group = list(run)
            yield from [(group, "")] if _table_rows(group) else _split_at_rules(group)


def _split_at_rules(lines: list[str]) -> Iterator[tuple[list[str], str]]:
    pending: list[str] = []
    is_overlined = False
    for line in lines:
        rule, wiki = RULE.fullmatch(line), WIKI_HEADING.fullmatch(line)
        if not rule and not wiki:
            pending.append(line)
            continue
        title = pending.pop() if rule and pending and _can_be_underlined(pending[-1], line) else ""
        if pending:
            yield pending, ""
        if wiki:
            yield [wiki[2]], f"wiki {wiki[1]}"
        elif rule and title:
            yield [title], rule[1] * (2 if is_overlined and not pending else 1)
        pending, is_overlined = [], bool(rule) and not title
    if pending:
        yield pending, ""


def _can_be_underlined(line: str, rule: str) -> bool:
    """A rule also closes paragraphs, but then its length has nothing to do with the last line's."""
    return len(line) <= MAX_UNDERLINED_LENGTH and (not line.endswith(".") or len(line) == len(rule))


def _is_code(lines: list[str], *, after_code: bool) -> bool:
    if len(lines) == 1 and not indent(lines[0]) and not after_code and not lines[0].startswith((">>>", "$ ")):
        return False
    is_session = lines[0].lstrip().startswith(">>> ")
    coded = sum(bool(CODE_LINE.search(line)) and not ends_sentence(line.rstrip(")\"']")) for line in lines)
    return is_session or coded >= MIN_CODE_SHARE * len(lines)


def _add_code(blocks: list[Block], lines: list[str]) -> None:
    code = "\n".join(lines)
    if blocks and blocks[-1].kind is BlockKind.CODE:
        code = f"{blocks.pop().text}\n\n{code}"
    blocks.append(Block(BlockKind.CODE, code))


def _table_rows(lines: list[str]) -> list[list[str]]:
    content = [line.strip() for line in lines if not TABLE_RULE.fullmatch(line)]
    if len(content) < 2 or all(map(starts_item, content)):
        return []
    if all("|" in line for line in content):
        return [[cell.strip() for cell in line.strip("|").split("|")] for line in content]
    rows = [CELL_GAP.split(line) for line in content]
    widths = {len(row) for row in rows[1:]}  # the corner of the header may be empty
    is_grid = len(widths) == 1 and min(map(len, rows)) > 1 and abs(len(rows[0]) - len(rows[1])) <= 1
    is_terse = all(len(cell.split()) <= MAX_CELL_WORDS for row in rows for cell in row)
    # Justified prose has wide gaps too, but its lines run on.
    runs_on = any(line[0].islower() for line in content) and ends_sentence(content[-1])
    return rows if is_grid and is_terse and not runs_on else []


def _block(lines: list[str], layout: Layout, joiner: Joiner) -> Block:
    text = " ".join(joiner.join(lines).split())
    if _is_formula(text):
        return Block(BlockKind.FORMULA, text)
    text = EMPHASIS.sub(r"\2", text)
    if bullet := BULLET.match(text):
        return Block(BlockKind.LIST_ITEM, text[bullet.end() :])
    if ITEM_NUMBER.match(text) and count_words(text) <= MAX_ITEM_WORDS:
        return Block(BlockKind.LIST_ITEM, text)
    if picture := ILLUSTRATION.fullmatch(text):
        return Block(BlockKind.CAPTION, picture[1].strip())
    if CAPTION.match(text):
        return Block(BlockKind.CAPTION, text)
    if FOOTNOTE.match(text):
        return Block(BlockKind.FOOTNOTE, text)
    is_set_in = len(lines) > 1 and min(map(indent, lines)) > layout.margin and not text.isupper()
    return Block(BlockKind.QUOTE if is_set_in else BlockKind.PARAGRAPH, text)


def _is_formula(text: str) -> bool:
    if len(text) > MAX_FORMULA_LENGTH or not RELATION.search(text) or "://" in text:
        return False
    return sum(map(len, LONG_WORD.findall(text))) < len(text) / 4

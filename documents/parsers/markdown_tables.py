"""Markdown tables whose rows have more bars than their head. The library drops what is over."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.token import Token

BAR = re.compile(r"(?<!\\)\|")
CODE_OR_MATHS = re.compile(r"`[^`]+`|\$(?!\s)[^$]+(?<!\s)\$(?!\d)")


def whole_rows_plugin(renderer: MarkdownIt) -> None:
    renderer.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = len(state.tokens)
    is_table = table(state, start, end, silent)
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for line, cells in rows.items():
        row = state.getLines(line, line + 1, state.blkIndent, False)
        if len(_split(row)) > len(cells):
            for cell, text in zip(cells, _fitted(row, len(cells)), strict=True):
                cell.content = text.strip().replace("\\|", "|")
    return is_table


def _split(row: str) -> list[str]:
    cells = BAR.split(row.strip().removeprefix("|"))
    return cells if cells[-1] else cells[:-1]


def _fitted(row: str, width: int) -> list[str]:
    """A bar in code or maths parts nothing. Cells that are still over join the last."""
    cells = _split(CODE_OR_MATHS.sub(lambda literal: BAR.sub(r"\\|", literal[0]), row))
    cells = cells if len(cells) >= width else _split(row)
    return [*cells[: width - 1], "|".join(filter(str.strip, cells[width - 1 :]))]

"""A LaTeX table as rows of cells, each in its own column."""

import re
from collections.abc import Callable
from typing import Any

from documents.parsers.grids import MOST_SPANNED

Cell = list[Any]  # of nodes
ACROSS, DOWN = (
    re.compile(rf"\\{name}\s*(?:\[\w\])?\{{\s*(-?\d{{1,4}})") for name in ("multicolumn", "multirow")
)


def rows_of(table: Any) -> list[list[Cell]]:
    """Without the head and the foot that a long table repeats on each page."""
    rows: list[list[Cell]] = [[[]]]
    kept, has_head = 0, False
    for node in table.nodelist:
        name = getattr(node, "macroname", "")
        if name in ("\\", "tabularnewline"):
            rows.append([[]])
        elif getattr(node, "specials_chars", "") == "&":
            rows[-1].append([])
        elif name in ("endfirsthead", "endhead", "endfoot", "endlastfoot"):
            if name == "endfoot" or (name == "endhead" and has_head):
                del rows[kept:]
            kept, has_head = len(rows), has_head or name == "endfirsthead"
            rows.append([[]])
        else:
            rows[-1][-1].append(node)
    return rows


def grid_of(rows: list[list[Cell]], texts_of: Callable[[list[Cell]], list[str]]) -> list[list[str]]:
    """A merged cell is repeated in each row and column that it covers. One alone in its row is not."""
    grid: list[list[str]] = []
    tall = []
    for number, row in enumerate(rows):
        grid.append([])
        for cell, text in zip(row, texts_of(row), strict=True):
            source = source_of(cell)
            for _ in range(abs(_span(ACROSS, source)) if len(row) > 1 else 1):
                tall.append((number, len(grid[-1]), _span(DOWN, source), text))
                grid[-1].append(text)
    for number, column, down, text in tall:  # A negative span reaches upwards.
        for covered in grid[number : number + down] if down > 0 else grid[max(number + down + 1, 0) : number]:
            if column < len(covered) and len(covered) > 1:
                covered[column] = covered[column] or text
    return grid


def source_of(nodes: list[Any]) -> str:
    return "".join(node.latex_verbatim() for node in nodes)


def _span(pattern: re.Pattern[str], source: str) -> int:
    found = pattern.search(source)
    return max(min(int(found[1]) or 1, MOST_SPANNED), -MOST_SPANNED) if found else 1

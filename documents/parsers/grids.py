"""An HTML table as rows of cells, each in its own column."""

from collections.abc import Callable

from lxml.html import HtmlElement

MOST_SPANNED = 50


def grid_of(table: HtmlElement, text_of: Callable[[HtmlElement], str]) -> list[list[str]]:
    """A merged cell is repeated in each row and column that it covers. One alone in its row is not."""
    rows = list(table.iter("tr"))
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        cells, column = row.xpath("td|th"), 0
        for cell in cells:
            while column in grid[number]:
                column += 1
            text, across = text_of(cell), _span(cell, "colspan") if len(cells) > 1 or grid[number] else 1
            for covered in grid[number : number + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + across), text))
    return [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in grid]


def _span(cell: HtmlElement, name: str) -> int:
    stated = cell.get(name, "").strip()[:4]
    return min(max(int(stated), 1), MOST_SPANNED) if stated.isdecimal() else 1

"""A reading as HTML in which every sentence can be pointed at."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from documents.parsers.document import BlockKind
from documents.text import ReadingText, Sentence, UnitText

SENTENCE = '<span id="s-{}" data-page="{}">{}</span>'
BLOCKS = {
    BlockKind.HEADING: "<h3>{}</h3>",
    BlockKind.QUOTE: "<blockquote>{}</blockquote>",
    BlockKind.CODE: "<pre>{}</pre>",
    BlockKind.PARAGRAPH: "<p>{}</p>",
}


@lru_cache(maxsize=16)
def units_html(reading: ReadingText) -> list[tuple[UnitText, SafeString]]:
    """Built in code and kept, since a template takes seconds over a textbook's sentences."""
    return [(unit, _unit(unit)) for unit in reading.units]


def _unit(unit: UnitText) -> SafeString:
    blocks = (list(block) for _, block in groupby(unit.sentences, key=lambda sentence: sentence.block))
    # The pane puts the unit's title above its text.
    shown = (block for block in blocks if (block[0].kind, block[0].text) != (BlockKind.HEADING, unit.title))
    return format_html_join("\n", "{}", ((_block(block),) for block in shown))


def _block(sentences: Sequence[Sentence]) -> SafeString:
    kind = sentences[0].kind
    if kind == BlockKind.TABLE:
        return format_html_join("", "{}", ((_table(sentence),) for sentence in sentences))
    spans = format_html_join(
        "\n" if kind == BlockKind.CODE else " ",
        SENTENCE,
        ((sentence.id, sentence.page or "", sentence.text) for sentence in sentences),
    )
    if kind in BLOCKS:
        return format_html(BLOCKS[kind], spans)
    return format_html('<p class="{}">{}</p>', kind.replace("_", "-"), spans)


def _table(table: Sentence) -> SafeString:
    cells = (format_html_join("", "<td>{}</td>", zip(row.split(" | "))) for row in table.text.splitlines())
    rows = format_html_join("", "<tr>{}</tr>", zip(cells))
    return format_html(
        '<div class="scrolls" tabindex="0"><table id="s-{}" data-page="{}">{}</table></div>',
        table.id,
        table.page or "",
        rows,
    )

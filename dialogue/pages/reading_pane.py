"""A reading as HTML in which every sentence can be pointed at."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from documents.parsers.document import BlockKind
from documents.text import ReadingText, Sentence, UnitText

UNITS_EITHER_SIDE = 3
UNIT = '<div id="unit-{0}" class="unit" data-position="{0}"><h2>{1}</h2>{2}</div>'
SENTENCE = '<span id="s-{}" data-page="{}">{}</span>'
BLOCKS = {
    BlockKind.HEADING: "<h3>{}</h3>",
    BlockKind.QUOTE: "<blockquote>{}</blockquote>",
    BlockKind.CODE: "<pre>{}</pre>",
    BlockKind.PARAGRAPH: "<p>{}</p>",
}


def units_near(reading: ReadingText, position: int, excerpt: Sequence[int]) -> SafeString:
    """A unit with its neighbours. A discussion that keeps to an excerpt is shown that and nothing else."""
    nearby = reading.units[max(0, position - UNITS_EITHER_SIDE) : position + UNITS_EITHER_SIDE + 1]
    units = [reading.units[each] for each in excerpt] or nearby
    return format_html_join("\n", UNIT, ((unit.position, unit.title, _unit(unit)) for unit in units))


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

"""A reading as HTML in which every sentence can be pointed at."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from documents.parsers.document import BlockKind
from documents.text import ReadingText, Sentence, UnitText

UNITS_EITHER_SIDE = 3
UNIT = '<div id="unit-{0}" class="unit" data-position="{0}"><h2>{1}</h2>{2}</div>'
SENTENCE = '<span id="s-{}" data-page="{}">{}</span>'
FIGURE = '<a class="figure" href="{0}" target="_blank"><img src="{0}" alt="{1}" loading="lazy"></a>'
LABEL = re.compile(r"(\w{3})\w*\.? ?(\d+(?:[.-]\d+)*)")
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
    return format_html_join(
        "\n", UNIT, ((unit.position, unit.title, _unit(unit, reading)) for unit in units if unit.sentences)
    )


def _unit(unit: UnitText, reading: ReadingText) -> SafeString:
    blocks = (list(block) for _number, block in groupby(unit.sentences, key=lambda sentence: sentence.block))
    # The pane puts the unit's title above its text.
    shown = (block for block in blocks if (block[0].kind, block[0].text) != (BlockKind.HEADING, unit.title))
    illustrated = format_html_join("\n", "{}{}", (_with_figures(block, reading) for block in shown))
    return format_html(
        "{}{}", illustrated, format_html_join("", "{}<p class=caption>{}</p>", _referred_to(unit, reading))
    )


def _figures(sentence: Sentence, reading: ReadingText) -> SafeString:
    fallback = sentence.text if sentence.kind == BlockKind.CAPTION else _("A picture in the reading")
    own = (each for each in reading.figures if each.sentence == sentence.id)
    return format_html_join("", FIGURE, ((each.address, each.description or fallback) for each in own))


def _with_figures(block: Sequence[Sentence], reading: ReadingText) -> tuple[SafeString, SafeString]:
    text, figures = _block(block), _figures(block[0], reading)
    return (figures, text) if block[0].kind == BlockKind.CAPTION else (text, figures)


def _referred_to(unit: UnitText, reading: ReadingText) -> Iterator[tuple[SafeString, str]]:
    """Figures that the unit names, and that the book has printed in another. Each comes with its caption."""
    for id_ in dict.fromkeys(each.sentence for each in reading.figures):
        first = reading.sentences.get(id_)
        label = (
            first
            and first.kind == BlockKind.CAPTION
            and first.unit != unit.position
            and LABEL.match(first.text)
        )
        if (
            first
            and label
            and re.search(rf"(?i)\b{re.escape(label[1])}\w*\.? ?{re.escape(label[2])}(?![.-]?\d)", unit.text)
        ):
            caption = (each.text for each in reading.units[first.unit].sentences if each.block == first.block)
            yield _figures(first, reading), " ".join(caption)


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

"""Whatever the bytes, a parser returns clean blocks or refuses with a message. It never crashes."""

import random
import re

import pytest

from documents.parsers import finishing
from documents.parsers.document import BlockKind, UnreadableFile

ROUNDS = 200
PROSE = "The moon pulls on the sea, and twice a day the water climbs the shore and falls away from it again."
COMMON = [
    PROSE,
    "tide",
    " ",
    "\n",
    "\n\n",
    "\t",
    "\0",
    "\xad",
    "é",
    "潮",
    "²",
    "\u2028",
    "1",
    ".",
    "Contents",
    "Index",
]
TEXT = [
    *(
        "\r",
        "    ",
        "-",
        "- ",
        "1. ",
        "a) ",
        "> ",
        "===",
        "|",
        "_",
        "CHAPTER I",
        "II.",
        "References",
        ":",
        ",",
    ),
    *("x = 1", ". . . . 4", "[Illustration]", "© 2020", "== A ==", "*** START OF THE PROJECT GUTENBERG"),
]
MARKDOWN = [
    "# ",
    "```",
    "$",
    "$$",
    "[^a]",
    "[^a]: ",
    "---\ntitle: ",
    "{: a}",
    "![a](b 'c')",
    ": ",
    "<div>",
    "|-|-|",
]
TAGS = [
    *("p", "h1", "h2", "ol", "li", "dl", "dt", "dd", "table", "tr", "td", "pre", "sup", "sub", "math"),
    *("mfrac", "msup", "a", "b", "q", "aside", "nav", "main", "body", "title"),
]
HTML = [
    *(f"<{slash}{tag}>" for tag in TAGS for slash in ("", "/")),
    *('<sup><a href="#fn1">1</a></sup>', '<li id="fn1">', '<ol start="²" type="a">', "<br>", "&#0;", "&#12;"),
    *(
        "&#xFFFF;",
        "<!--",
        "<x:y/>",
        '<math display="block">',
        '<div class="toc" hidden>',
        "<script type='math/tex'>",
    ),
]
WORD = [
    *("<w:r><w:t>Tides turn.</w:t></w:r>", "<w:r/>", "<w:p/>", "<w:tbl><w:tr><w:tc/></w:tr></w:tbl>"),
    *('<w:pPr><w:outlineLvl w:val="1"/></w:pPr>', '<w:pPr><w:pStyle w:val="x"/><w:numPr/></w:pPr>'),
    *('<w:r><w:footnoteReference w:id="9"/></w:r>', '<w:r><w:fldChar w:fldCharType="end"/></w:r>'),
    *("<w:oMath><w:f/><w:rad><w:e/></w:rad><w:nary><w:e/></w:nary></w:oMath>", "<w:hyperlink/>", "<w:sym/>"),
]
WORD_PART = '<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>{}</w:body></w:document>'
UNCLEAN = re.compile("[\0-\x09\x0b-\x1f\x7f-\x9f\xad\ufffe\uffff]")


def soup(rng, pieces):
    return "".join(rng.choices(pieces, k=rng.randint(1, 40)))


def damaged(rng, data):
    if rng.random() < 0.7:
        return data
    place = rng.randrange(len(data))
    return data[:place] + rng.randbytes(3) + data[place + rng.choice([3, 3, len(data)]) :]


@pytest.mark.parametrize("format", ["text", "markdown", "html", "epub", "docx"])
def test_no_input_crashes_a_parser(parse, zipped, epub_members, monkeypatch, format):
    monkeypatch.setattr(finishing, "detect_language", lambda blocks: "")  # it would take nearly all the time
    rng = random.Random(format)
    make = {
        "text": lambda: soup(rng, COMMON * 2 + TEXT).encode(),
        "markdown": lambda: f"## Tides\n{soup(rng, COMMON + TEXT + MARKDOWN * 2)}".encode(),
        "html": lambda: f"<html>{soup(rng, COMMON + HTML)}".encode(),
        "epub": lambda: zipped(epub_members(soup(rng, COMMON + HTML), soup(rng, COMMON + HTML))),
        "docx": lambda: zipped(
            {"word/document.xml": WORD_PART.format(f"<w:p>{''.join(rng.sample(WORD, 4))}</w:p>")}
        ),
    }[format]
    read = 0
    for _ in range(ROUNDS):
        try:
            document = parse(damaged(rng, make()))
        except UnreadableFile as refusal:
            assert str(refusal).endswith(".")
            continue
        read += document.format == format
        for block in document.blocks:
            assert block.text.strip()
            assert not UNCLEAN.search(block.text)
            assert "\n" not in block.text or block.kind in (BlockKind.CODE, BlockKind.TABLE)
            assert (block.level > 0) == (block.kind is BlockKind.HEADING)
    assert read > ROUNDS / 20

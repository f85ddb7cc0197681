import textwrap

import pytest

PARAGRAPHS = [
    "The moon pulls on the sea, and twice a day the water climbs the shore. Sailors in Bristol knew the "
    "pattern long before anyone could explain it, and kept well-thumbed tables of it.",
    "Newton gave the first account that worked. He saw that the near side of the Earth is pulled harder than "
    "the far side - by about 7 per cent - so that the ocean is stretched.",
    "Real coasts add their own effects, because a bay of the right length rings like a bell and lifts the "
    "water far higher than it ever stands in open ocean.",
]
BODY = PARAGRAPHS[2]
PARTS = ["THE TIDES", PARAGRAPHS[0], PARAGRAPHS[1], "Why coasts differ", BODY]


def wrapped(width, **options):
    return [textwrap.fill(part, width, **options) for part in PARTS]


LAYOUTS = {
    "empty lines": "\n\n".join(PARTS),
    "a line each": "\n".join(PARTS),
    "a line each, tabbed": "\n".join(f"\t{part}" for part in PARTS),
    "wrapped": "\n\n".join(wrapped(72)),
    "wrapped narrow": "\n\n".join(wrapped(40)),
    "wrapped, no empty lines": "\n".join(wrapped(72)),
    "wrapped, first lines indented": "\n".join(wrapped(60, initial_indent="    ")),
    "wrapped, with a margin": textwrap.indent("\n\n".join(wrapped(66)), "      "),
    "double spaced": "\n\n".join(wrapped(60)).replace("\n", "\n\n"),
    "Windows": "\n\n".join(wrapped(72)).replace("\n", " \r\n") + "\x1a",
    "old Mac": "\n\n".join(wrapped(72)).replace("\n", "\r"),
    "Markdown": f"# {PARTS[0]}\n\n{PARTS[1]}\n\n{PARTS[2]}\n\n## {PARTS[3]}\n\n{PARTS[4]}",
}


def with_bodies(*headings):
    return "".join(f"{heading}\n\n{BODY}\n\n" for heading in headings)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_same_text_saved_another_way_gives_the_same_blocks(parse, layout):
    found = [(block.kind, block.level, block.text) for block in parse(LAYOUTS[layout]).blocks]
    kinds = [("heading", 1), ("paragraph", 0), ("paragraph", 0), ("heading", 2), ("paragraph", 0)]
    assert found == [(*kind, text) for kind, text in zip(kinds, PARTS, strict=True)]


@pytest.mark.parametrize(
    "outline",
    [
        [
            (1, "1. Causes"),
            (2, "1.1 The moon"),
            (3, "1.1.1 Its orbit"),
            (2, "1.2 The sun"),
            (1, "2. Effects"),
        ],
        [
            (1, "PREFACE"),
            (1, "PART ONE"),
            (2, "Chapter 1: Ebb"),
            (3, "Low water"),
            (2, "Chapter 2"),
            (1, "PART TWO"),
        ],
        [(1, "I. Causes"), (2, "A. The moon"), (2, "B. The sun"), (1, "II. Effects")],
        [(1, "CAUSES"), (2, "1. The moon"), (2, "2. The sun"), (1, "EFFECTS"), (2, "1. Floods")],
        [(1, "Abstract"), (1, "1 Causes"), (2, "What pulls?"), (1, "2 Effects"), (1, "Acknowledgements")],
        [(1, "1. Definitions."), (1, "2. Rights of Way.")],
        [(1, "Kapitel 1 Ebbe"), (1, "Kapitel 2 Flut")],
    ],
    ids=lambda outline: outline[0][1],
)
def test_headings_get_their_hierarchy(outline_of, outline):
    assert outline_of(with_bodies(*(text for _, text in outline))) == outline


def test_underlines_rank_in_order_of_first_use(outline_of):
    text = with_bodies("=====\nTides\n=====", "Causes\n======", "the moon\n--------", "Effects\n=======")
    assert outline_of(text) == [(1, "Tides"), (2, "Causes"), (3, "the moon"), (2, "Effects")]


def test_a_chapter_number_joins_the_title_below_it(outline_of):
    assert outline_of(with_bodies("CHAPTER I.\n\nThe Ebb", "CHAPTER II.\nThe Flood")) == [
        (1, "CHAPTER I. The Ebb"),
        (1, "CHAPTER II. The Flood"),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "1. Check the table\n2. Set the anchor\n3. Wait",
        "1. Check the table\n\n2. Set the anchor",
        "You will need:\n\nA rope\nAn anchor\nA lamp",
        "Rope\nAnchor\nLamp\nCharts\nBiscuits",
        "Chapter 3 explains why the sun matters less.",
        '"Is the tide in?"',
        "— Isaac Newton",
        "The sea comes in,\nThe sea goes out,\nAnd no one asks\nWhat it's about",
        "\n\n".join(["ANNA", "The tide is in.", "BEN", "So it is."] * 4),
    ],
)
def test_short_lines_that_are_no_headings(outline_of, lines):
    assert outline_of(f"{BODY}\n\n{lines}\n\n{BODY}") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "- ebb, when the water\n  falls\n- flood",
            [("list_item", "ebb, when the water falls"), ("list_item", "flood")],
        ),
        ("1) Look.\n2) Wait.", [("list_item", "1) Look."), ("list_item", "2) Wait.")]),
        (
            "    def rise(h):\n        h += 1\n\n        return h",
            [("code", "def rise(h):\n    h += 1\n\n    return h")],
        ),
        ("Port     Range\n-------  -----\nBristol  12 m", [("table", "Port | Range\nBristol | 12 m")]),
        ("Port\tRange\nBristol\t12 m", [("table", "Port | Range\nBristol | 12 m")]),
        ("> Time and tide\n> wait for no one.", [("quote", "Time and tide wait for no one.")]),
        (
            "    The sea has no memory, and\n    keeps every appointment.",
            [("quote", "The sea has no memory, and keeps every appointment.")],
        ),
        ("Figure 2. A spring tide", [("caption", "Figure 2. A spring tide")]),
        ("[Footnote 1: In calm weather.]", [("footnote", "[Footnote 1: In calm weather.]")]),
        ("F = G * m1 * m2 / r^2", [("formula", "F = G * m1 * m2 / r^2")]),
        ("It is _very_ high in tide_table_2.\n\n* * *", [("paragraph", "It is very high in tide_table_2.")]),
    ],
)
def test_displays_keep_their_kind(blocks_of, text, expected):
    assert blocks_of(f"{BODY}\n\n{text}\n\n{BODY}")[1:-1] == expected


def test_a_hyphen_at_a_line_end_goes_only_where_the_text_spells_the_word_whole(blocks_of):
    text = (
        "The harbour is old, and so is the well-known har-\nbour wall, which gives "
        "its shelter to a well-\nknown fleet."
    )
    assert blocks_of(text)[0][1].endswith("harbour wall, which gives its shelter to a well-known fleet.")

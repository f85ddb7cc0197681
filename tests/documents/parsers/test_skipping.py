import pytest

from documents.parsers.document import Block, BlockKind
from documents.parsers.skipping import mark_skipped

PROSE = (
    "The moon pulls on the sea, and twice a day the water climbs the shore and then falls away from it "
    "again, so that anyone who keeps a boat must learn to read the tables."
)
CITATIONS = [
    "Marsh, A. B. (1998). Tides of the north. Harbour Press.",
    "[2] Okafor N, Lind P: Resonance in narrow bays. J Coast Stud 2004, 12:33–41.",
    "Reyes, Carla, The Patient Sea.",
]
CHAPTERS = ["# Ebb", PROSE, "# Flood", PROSE, "# Slack", PROSE]


def block(line):
    level = len(line) - len(line.lstrip("#"))
    return Block(BlockKind.HEADING if level else BlockKind.PARAGRAPH, line[level:].strip(), level=level)


def reasons(*lines):
    return [marked.skipped for marked in mark_skipped([block(line) for line in lines])]


@pytest.mark.parametrize(
    ("reason", "part"),
    [
        ("contents", ["# Contents", "Ebb . . . . . 1", "Flood . . . . . 9", "Slack . . . . . 14"]),
        ("contents", ["# Inhaltsverzeichnis", "1 Ebb", "2 Flood", "3 Slack"]),
        ("contents", ["# Contents", "## 1 Ebb 1", "1.1 Mud 2", "## 2 Flood 9", "2.1 Surge 11"]),
        ("contents", ["CONTENTS", "1 Ebb 1 1.1 Mud 2 2 Flood 9 2.1 Surge 11 3 Slack 14"]),
        ("contents", [f"Part {page} ........ {page}" for page in range(1, 7)]),
        (
            "index",
            ["# Index", "## A", "anchor, 3, 17", "apogee, 40", "## B", "bay, 9–12", "bore, see surge, 11"],
        ),
        ("index", ["# Índice", "ancla, 3, 17 bahía, 9 luna, 1, 2, 40 marea, 5"]),
        ("references", ["# 7. References", *CITATIONS]),
        ("references", ["# Βιβλιογραφία", "## Books", *CITATIONS, "## Papers", *CITATIONS]),
        ("references", ["References", " ".join(CITATIONS * 5)]),
        (
            "licence",
            ["# Licence", "This work is licensed under a Creative Commons licence.", "Ask for more."],
        ),
    ],
)
def test_a_part_is_skipped_with_its_heading_and_nothing_else(reason, part):
    before = ["# Preface", PROSE]
    assert reasons(*before, *part, *CHAPTERS) == ["", "", *[reason] * len(part), *[""] * len(CHAPTERS)]


@pytest.mark.parametrize(
    "section",
    [
        [
            "# References",
            "A reference is another name for an object, and C++ has had them since 1985.",
            PROSE,
        ],
        [
            "# References",
            "Aliases share one object.",
            "Assignment copies no data.",
            "However, Python counts them.",
        ],
        [
            "# Index",
            "An index lets the database find rows 10, 20 or 30 times faster than a scan does.",
            PROSE,
        ],
        ["# Index", "Speeds up reads", "Slows down writes", "Takes 20% more space"],
        ["# Contents", PROSE, "A bottle holds 750"],
        ["# Literature", f"Marsh (1998) and Okafor et al. (2004) disagree about this. {PROSE}"],
        ["# Copyright", f'The words "all rights reserved" no longer have any force. {PROSE}'],
        ["# Sources", "Rivers carry most of the silt.", "Cliffs supply the rest."],
        [f"Port {port} ........ {height}" for port, height in enumerate([7, 12, 3, 9, 4, 8])],
    ],
)
def test_real_content_under_such_a_name_is_studied(section):
    assert not any(reasons(*CHAPTERS, *section))


def test_prose_after_a_reference_list_is_studied():
    assert reasons(*CHAPTERS, "# References", *CITATIONS, PROSE)[-2:] == ["references", ""]


def test_a_books_title_pages_and_notice_are_skipped():
    front = ["# Tides", "Carla Reyes", "Copyright © 2020 Carla Reyes", "Harbour Press"]
    assert reasons(*front, *CHAPTERS)[:5] == ["front_matter", "front_matter", "licence", "front_matter", ""]


def test_a_notice_at_the_end_leaves_the_opening_alone():
    assert reasons("# Tides", "They turn.", *CHAPTERS, "© 2020 Carla Reyes") == [*[""] * 8, "licence"]


def test_an_abstract_that_ends_in_a_notice_is_studied():
    assert not any(reasons("# Abstract", f"{PROSE} © 2020 Harbour Press. All rights reserved.", *CHAPTERS))


def test_an_opening_about_licences_is_studied():
    assert not any(reasons("The kernel is licensed under the GPL. No part of this is new.", *CHAPTERS))


def test_notice_wording_deep_in_the_text_is_studied():
    assert not any(reasons(*CHAPTERS * 3, "Copyright 2020 Carla Reyes", *CHAPTERS * 3))


def test_a_reading_that_is_only_a_list_is_studied():
    assert not any(reasons("# Bibliography", *CITATIONS))


def test_a_gutenberg_book_is_studied_from_its_first_chapter(parse):
    parts = [
        *(
            "Title: Tides",
            "*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***",
            "Produced by volunteers",
            "TIDES",
        ),
        *("CONTENTS", " CHAPTER I. Ebb\n CHAPTER II. Flood\n CHAPTER III. Slack"),
        *("CHAPTER I.\nEbb", PROSE, "CHAPTER II.\nFlood", PROSE, "CHAPTER III.\nSlack", PROSE),
        *("*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***", "Section 1. Terms", PROSE),
    ]
    document = parse("\n\n".join(parts))
    studied = [block.text for block in document.blocks if not block.skipped]
    assert studied == ["CHAPTER I. Ebb", PROSE, "CHAPTER II. Flood", PROSE, "CHAPTER III. Slack", PROSE]
    assert document.title == "Tides"


def test_the_contents_end_at_the_first_section_that_they_list():
    contents = ["# Contents", "1 Ebb … 2", "1.1 Mud … 2", "2 Flood … 9"]
    body = ["# 1 Ebb", "## 1.1 Mud", "### Definition 1", "Let h be 0", PROSE, "### Definition 1", PROSE]
    assert reasons(*contents, *body) == ["contents"] * len(contents) + [""] * len(body)

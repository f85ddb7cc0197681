import random
from dataclasses import replace

import numpy as np
import pytest

from documents.loading import encoder_for
from documents.parsers.document import Block, BlockKind, Document
from documents.segmentation import Sizes, segment
from documents.sentences import split_sentences
from inference.encoder import DEFAULT_ENCODER
from tests.documents.samples import BEES, BREAD, TIDES

SMALL = Sizes(min_words=20, max_words=160)
SHORT = "This part is very short."


def heading(text, level=1):
    return Block(BlockKind.HEADING, text, level=level)


def units_of(*blocks, sizes=Sizes()):  # noqa: B008
    blocks = tuple(Block(BlockKind.PARAGRAPH, block) if isinstance(block, str) else block for block in blocks)
    document = Document("text", "", blocks, language="en")
    return segment(document, title="Notes", encoder=DEFAULT_ENCODER, sizes=sizes).units


def halves(text):
    sentences = split_sentences(text)
    return " ".join(sentences[:2]), " ".join(sentences[2:])


def test_headings_cut_first_and_name_their_units():
    units = units_of(BEES, heading("Nature"), heading("The Tides", 2), TIDES, heading("Baking"), BREAD)
    assert [unit.text for unit in units] == [BEES, TIDES, BREAD]
    assert [unit.heading_path for unit in units] == [(), ("Nature", "The Tides"), ("Baking",)]
    assert [unit.title for unit in units[1:]] == ["The Tides", "Baking"]


def test_a_section_is_cut_where_its_topic_turns():
    paragraphs = [*halves(BEES), *halves(TIDES), *halves(BREAD)]
    units = units_of(*paragraphs, sizes=Sizes(min_words=20, max_words=100))
    assert [unit.text.replace("\n\n", " ") for unit in units] == [BEES, TIDES, BREAD]


def test_neighbours_that_reach_the_threshold_stay_together_as_far_as_size_allows():
    assert len(units_of(BEES, TIDES, BREAD, sizes=SMALL)) == 3
    assert len(units_of(BEES, TIDES, BREAD, sizes=replace(SMALL, similarity_threshold=-1))) == 2


def test_a_short_section_joins_its_kin_and_keeps_its_heading():
    first, second = units_of(
        *(heading("One"), BEES, heading("Aside", 2), SHORT),
        *(heading("Two"), SHORT, heading("Tides", 2), TIDES),
    )
    assert first.text == f"{BEES}\n\nAside\n\n{SHORT}"
    assert (second.title, second.text) == ("Two", f"{SHORT}\n\nTides\n\n{TIDES}")
    assert [sentence.text for sentence in first.sentences if sentence.kind == BlockKind.HEADING] == ["Aside"]


def test_units_without_a_heading_are_named_for_their_terms_or_else_their_first_words():
    bread = f"{BREAD} Bakers prize a sour starter. They feed the sour starter with water."
    units = units_of(heading("Notes:"), BEES, TIDES, bread, sizes=SMALL)
    assert units[0].title == "Notes"
    assert units_of(heading("Notes"), BEES, TIDES, bread, sizes=SMALL)[2].title == "Notes (sour starter)"
    assert units_of(bread)[0].title == "Sour starter"
    assert units_of(TIDES)[0].title.startswith("The tides rise and fall")


@pytest.mark.parametrize(
    ("headings", "section"),
    [
        (["Methods", "Our Sample"], "methodology"),
        (["Methods", "Summary"], "conclusion"),
        (["2. Background"], "introduction"),
        (["Finally, Tides"], "body"),
        (["String methods"], "body"),
    ],
)
def test_the_type_comes_from_the_nearest_heading_that_names_one(headings, section):
    path = [heading(text, level) for level, text in enumerate(headings, start=1)]
    first, second = units_of(heading("Bees"), BEES, *path, TIDES)
    assert (first.document_section, second.document_section) == ("introduction", section)


def test_a_title_over_everything_types_nothing():
    units = units_of(heading("An Introduction to Nature"), BEES, heading("The Tides", 2), TIDES)
    assert [unit.document_section for unit in units] == ["introduction", "body"]


def test_code_is_one_sentence_that_makes_a_unit_technical_and_is_not_embedded(embedded):
    code = "\n".join(f"    total = total + price[{number}]. Done" for number in range(12))
    (unit,) = units_of(BEES, Block(BlockKind.CODE, code))
    assert (unit.sentences[-1].text, unit.document_section) == (code, "technical")
    assert sorted(embedded) == sorted(split_sentences(BEES))
    assert np.allclose(np.linalg.norm(unit.vectors, axis=1), 1)


def test_an_oversize_table_is_cut_between_rows():
    rows = [f"hive {number} | {number * 3} frames | healthy" for number in range(60)]
    units = units_of(Block(BlockKind.TABLE, "\n".join(rows)), sizes=SMALL)
    assert len(units) > 2
    assert [row for unit in units for row in unit.text.splitlines()] == rows


def test_sentences_know_their_page_and_kind():
    turn = BEES.index("In spring")
    paragraph = Block(BlockKind.PARAGRAPH, BEES, page=4, page_turns=((turn, 5),))
    (unit,) = units_of(paragraph, Block(BlockKind.FOOTNOTE, SHORT, page=5))
    assert [sentence.page for sentence in unit.sentences] == [4, 4, 5, 5, 5, 5]
    assert (unit.sentences[-1].kind, unit.sentences[-1].block) == (BlockKind.FOOTNOTE, 1)


def test_skipped_parts_are_neither_studied_nor_embedded(embedded):
    contents = [
        replace(heading("Contents"), skipped="contents"),
        Block("paragraph", TIDES, skipped="contents"),
    ]
    (unit,) = units_of(*contents, BEES)
    assert (unit.text, unit.heading_path) == (BEES, ())
    assert sorted(embedded) == sorted(split_sentences(BEES))


def test_ids_follow_the_text_and_a_repeated_text_is_embedded_once(embedded):
    first, second = units_of(heading("One"), BEES, heading("Two"), BEES)
    assert len(embedded) == len(set(embedded))
    assert first.id != second.id
    assert units_of(heading("Tides"), TIDES, heading("Renamed"), BEES)[1].id == first.id


def test_tags_complexity_and_similarity_describe_the_text():
    hard = (
        "The term supervenience characterises " + "metaphysical interdependence between properties and " * 9
    )
    (plain,), (dense,) = units_of(BEES), units_of(hard)
    assert (plain.tags, plain.complexity, plain.similarity_score) == ((), "low", 1)
    assert (dense.tags, dense.complexity) == (("definitions",), "high")
    assert units_of(*halves(BEES))[0].similarity_score > units_of(BEES, TIDES)[0].similarity_score + 0.2


@pytest.mark.parametrize("seed", range(12))
def test_any_document_keeps_its_text_in_order_in_units_within_the_limits(seed):
    chance = random.Random(seed)
    choices = [
        *(BEES, TIDES, SHORT, f"{BREAD} {TIDES} {BEES} {BREAD}", "and so on " * 80 + "for ever"),
        *(heading("Part"), heading("Section", 2), Block(BlockKind.CODE, "x = x + 1\n" * 70 + "done")),
    ]
    blocks = [*chance.choices(choices, k=25), BREAD]
    units = units_of(*blocks, sizes=SMALL)
    assert all(SMALL.min_words <= unit.word_count <= SMALL.max_words for unit in units)
    assert all(sentence.text in unit.text for unit in units for sentence in unit.sentences)
    texts = [block if isinstance(block, str) else block.text for block in blocks]
    wanted = [word for text in texts for word in text.split() if word not in ("Part", "Section")]
    assert [word for unit in units for word in unit.text.split() if word not in ("Part", "Section")] == wanted


def test_a_reading_in_another_language_takes_the_multilingual_encoder_where_there_is_one(settings):
    settings.RQSM_MULTILINGUAL_ENCODER = ""
    assert encoder_for("de") == DEFAULT_ENCODER
    settings.RQSM_MULTILINGUAL_ENCODER = "many/tongues"
    assert [encoder_for(code) for code in ("de", "en", "")] == [
        "many/tongues",
        DEFAULT_ENCODER,
        DEFAULT_ENCODER,
    ]

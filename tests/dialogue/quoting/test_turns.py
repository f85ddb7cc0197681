from dataclasses import replace

import pytest

from dialogue.voices.quoting import speak
from dialogue.voices.speech import PartKind
from documents.parsers.document import Block, BlockKind
from roles.defaults import default_panel
from roles.spec import MOVES
from tests.dialogue.quoting.seminar import Seminar, prose, quotes, role_with
from tests.documents.rhetoric.texts import reading, sample

PITFALLS, METHOD, RESULT = 1, 2, 3
PLAIN = (
    "The river rises in the hills to the north of the town. Farmers graze sheep along both banks in summer. "
    "A stone bridge carries the road across the water. Herons fish in the shallows below the old mill. "
    "The water turns brown after a night of heavy rain. Willows lean over the slow bends near the sea."
)


def shared_turn(position, role, **seminar):
    return speak(Seminar(position, **seminar).brief(role))


@pytest.mark.parametrize("move", MOVES)
def test_every_turn_is_short_repeatable_and_quotes_whole_sentences(move):
    for unit in sample().units:
        speech = shared_turn(unit.position, role_with(move))
        assert speech == shared_turn(unit.position, role_with(move))
        assert speech.citations and len(speech.text.split()) <= 130
        for part in speech.parts:
            cited = [sample().sentences[citation.sentence].text for citation in part.citations]
            assert cited == ([part.text] if part.kind == PartKind.QUOTE else [])


@pytest.mark.parametrize(
    ("move", "position", "quoted", "said"),
    [
        ("explain", PITFALLS, "A confounder is a third factor", "“confounder”"),
        ("challenge", METHOD, "Random assignment works because", "“a coin knows nothing about the person"),
        ("exemplify", PITFALLS, "Suppose that a teacher", "?"),
        ("contrast", RESULT, "Many people believe that the p-value", "mistake"),
    ],
)
def test_each_move_finds_its_own_material_whatever_the_role_is_called(move, position, quoted, said):
    speech = shared_turn(position, replace(role_with(move), name="Summarizer"))
    assert any(quote.startswith(quoted) for quote in quotes(speech))
    assert said in prose(speech)


def test_a_summary_is_three_to_five_sentences_in_reading_order():
    for unit in sample().units:
        lines = quotes(shared_turn(unit.position, role_with("summarize")))
        assert 3 <= len(lines) <= 5
        assert lines == sorted(lines, key=unit.text.index)


def test_roles_that_share_a_move_still_quote_different_sentences():
    twins = [
        replace(role_with(move), key=f"second-{move}", name=move)
        for move in ("challenge", "explain", "contrast")
    ]
    panel = replace(default_panel(), roles=(*default_panel().roles, *twins))
    for unit in sample().units:
        turns = [
            shared_turn(unit.position, role, panel=panel) for role in panel.roles if role.move != "summarize"
        ]
        quoted = [quote for turn in turns for quote in quotes(turn)]
        assert len(quoted) == len(set(quoted))


def test_a_turn_avoids_what_a_reply_has_quoted():
    seminar = Seminar(METHOD)
    answer = seminar.send("why does random assignment work?")
    assert set(quotes(shared_turn(METHOD, role_with("challenge")))) <= set(quotes(answer))
    assert not set(quotes(seminar.turn(role_with("challenge")))) & set(quotes(answer))


@pytest.mark.parametrize("move", [move for move in MOVES if move != "summarize"])
def test_cue_words_choose_the_sentence(move):
    role = replace(role_with(move), cue_words=("ambition", "c++ ("))
    assert "ambition" in " ".join(quotes(shared_turn(METHOD, role)))


def test_a_role_s_own_phrases_are_text_with_three_placeholders():
    role = replace(
        role_with("challenge"),
        openers=("{term} in {unit} of {reading} {0} {term.__class__} %s",),
        closers=("{",),
    )
    parts = shared_turn(METHOD, role).parts
    title = sample().units[METHOD].title
    assert parts[0].text == f"random assignment in {title} of {sample().title} {{0}} {{term.__class__}} %s"
    assert parts[-1].text == "{"


@pytest.mark.parametrize("move", MOVES)
def test_a_role_opens_differently_from_one_unit_to_the_next(move):
    seminar = Seminar()
    openings = []
    for seminar.position in range(len(sample().units)):
        openings.append(seminar.turn(role_with(move)).parts[0].text)
    assert len(set(openings)) >= len(openings) - 1


@pytest.mark.parametrize("move", ["challenge", "exemplify", "contrast"])
def test_where_the_text_offers_nothing_the_role_sets_a_task(move):
    kinds = [part.kind for part in shared_turn(0, role_with(move), reading=reading(PLAIN)).parts]
    assert kinds == [PartKind.PROSE, PartKind.QUOTE, PartKind.PROSE]


@pytest.mark.parametrize(
    ("blocks", "language"),
    [
        (["Hello."], "en"),
        ([Block(BlockKind.TABLE, "Year | Rain\n2001 | 640\n2002 | 710")], "en"),
        ([Block(BlockKind.CODE, "print('a')"), Block(BlockKind.FORMULA, "x = y + 1")], ""),
        ([Block(BlockKind.LIST_ITEM, text) for text in ("Who keeps the copy?", "Test each backup")], "en"),
        (["Το ποτάμι πηγάζει από τα βουνά. Οι αγρότες βόσκουν πρόβατα στις όχθες."], "el"),
    ],
)
def test_every_role_has_something_to_say_about_an_awkward_unit(blocks, language):
    text = reading(*blocks, language=language)
    for role in default_panel().roles:
        speech = shared_turn(0, role, reading=text)
        assert speech.citations and prose(speech)
        assert "{" not in prose(speech) and "“”" not in prose(speech)

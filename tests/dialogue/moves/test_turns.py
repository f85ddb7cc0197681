from dataclasses import replace

import pytest

from dialogue.engine.state import Cue, Kind, Reason
from dialogue.voices.speech import PartKind
from documents.parsers.document import Block, BlockKind
from roles.defaults import default_panel
from roles.spec import MOVES
from tests.dialogue.study import METHOD, PITFALLS, RESULT, Study, bees, role_with
from tests.documents.retrieval.texts import reading_in_parts
from tests.documents.rhetoric.texts import reading, sample

PLAIN = (
    "The river rises in the hills to the north of the town. Farmers graze sheep along both banks in summer. "
    "A stone bridge carries the road across the water. Herons fish in the shallows below the old mill. "
    "The water turns brown after a night of heavy rain. Willows lean over the slow bends near the sea."
)


def turn_in(study, role):
    return study.speak(Cue(1, Kind.TURN, role.key, study.state.unit, Reason.QUEUE))


def shared_turn(position, role, panel=None, **study):
    panel = panel or default_panel()
    panel = replace(panel, roles=tuple(role if each.key == role.key else each for each in panel.roles))
    return turn_in(Study(position, panel=panel, **study), role)


@pytest.mark.parametrize("move", MOVES)
def test_every_turn_is_short_repeatable_and_quotes_whole_sentences(move):
    for unit in sample().units:
        speech = shared_turn(unit.position, role_with(move)).speech
        assert speech == shared_turn(unit.position, role_with(move)).speech
        assert speech.citations and len(speech.text.split()) <= 130
        for part in speech.parts:
            cited = [sample().sentences[citation.sentence].text for citation in part.citations]
            assert cited == ([part.text] if part.kind == PartKind.QUOTE else [])


@pytest.mark.parametrize("move", MOVES)
def test_with_no_model_a_tutor_asks_only_what_it_can_judge(move):
    for unit in sample().units:
        study = Study(unit.position, first=move)
        turn = study.go()
        assert "?" not in turn.prose or study.point.answer
        assert not study.point or turn.text.endswith(study.scene.memo.asked)


@pytest.mark.parametrize(
    ("move", "position", "quoted", "said"),
    [
        ("explain", PITFALLS, "A confounder is a third factor", "“confounder”"),
        ("challenge", METHOD, "Random assignment works because", "“a coin knows nothing about the person"),
        ("exemplify", PITFALLS, "Suppose that a teacher", ""),
        ("contrast", RESULT, "Many people believe that the p-value", ""),
    ],
)
def test_each_move_finds_its_own_material_whatever_the_role_is_called(move, position, quoted, said):
    turn = shared_turn(position, replace(role_with(move), name="Summarizer"))
    assert any(quote.startswith(quoted) for quote in turn.quotes) and said in turn.prose


def test_a_summary_is_three_to_five_sentences_in_reading_order():
    for unit in sample().units:
        lines = shared_turn(unit.position, role_with("summarize")).quotes
        assert 3 <= len(lines) <= 5
        assert lines == sorted(lines, key=unit.text.index)


def test_roles_that_share_a_move_still_quote_different_sentences():
    twins = [
        replace(role_with(move), key=f"second-{move}", name=move)
        for move in ("challenge", "explain", "contrast")
    ]
    panel = replace(default_panel(), roles=(*default_panel().roles, *twins))
    for unit in sample().units:
        turns = [shared_turn(unit.position, role, panel) for role in panel.roles if role.move != "summarize"]
        quoted = [quote for turn in turns for quote in turn.quotes]
        assert len(quoted) == len(set(quoted))


def test_a_turn_avoids_what_a_reply_has_quoted():
    study = Study(METHOD)
    answer = study.say("why does random assignment work?")
    assert set(shared_turn(METHOD, role_with("challenge")).quotes) <= set(answer.quotes)
    assert set(turn_in(study, role_with("challenge")).quotes).isdisjoint(answer.quotes)


@pytest.mark.parametrize("move", [move for move in MOVES if move != "summarize"])
def test_cue_words_choose_the_sentence(move):
    role = replace(role_with(move), cue_words=("ambition", "c++ ("))
    assert "ambition" in " ".join(shared_turn(METHOD, role).quotes)


def test_a_roles_own_phrases_are_text_with_three_placeholders():
    openers = ("{term} in {unit} of {reading} {0} {term.__class__} %s",)
    parts = shared_turn(METHOD, replace(role_with("challenge"), openers=openers, closers=("{",))).speech.parts
    title = sample().units[METHOD].title
    assert parts[0].text == f"random assignment in {title} of {sample().title} {{0}} {{term.__class__}} %s"
    assert parts[-1].text.endswith("{")


@pytest.mark.parametrize("move", MOVES)
def test_a_role_opens_differently_from_one_unit_to_the_next(move):
    study = Study(first=move)
    turns = [study.go() for _ in range(len(sample().units) * len(MOVES))]
    openings = [turn.speech.parts[0].text for turn in turns if turn.cue.role == role_with(move).key]
    assert len(set(openings)) >= len(sample().units) - 1


@pytest.mark.parametrize("move", ["challenge", "exemplify", "contrast"])
def test_where_the_text_offers_a_role_nothing_it_frames_one_sentence(move):
    turn = shared_turn(0, role_with(move), reading=reading(PLAIN))
    assert turn.speech.parts[0].kind == PartKind.PROSE and len(turn.quotes) == 1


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
        turn = shared_turn(0, role, reading=text)
        assert turn.cited and turn.prose
        assert "{" not in turn.prose and "“”" not in turn.prose


def test_a_model_reads_what_stands_around_the_sentence_of_a_turn():
    turn = Study(reading=bees(), first="challenge").go()
    assert len(turn.quotes) < len(turn.steps.move.sentences) == len(bees().units[0].sentences)


def test_a_model_is_asked_to_set_out_an_exercise_and_not_to_solve_it():
    assert Study(3, reading=bees(), first="explain").go().steps.move.task.name == "exercise"


def test_a_model_reads_one_entry_of_a_glossary():
    entries = "drone: a male bee that gathers no food. Comb: the wax cells in which bees store their honey."
    glossary = reading_in_parts([(("Glossary",), "body", entries)])
    move = Study(reading=glossary, first="challenge").go().steps.move
    assert move.task.name == "explain" and len(move.sentences) == 1

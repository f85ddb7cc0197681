import random
from dataclasses import replace

import pytest

from dialogue.floor.steps import OWN_CODE, WITHHELD
from dialogue.moves.move import Task
from dialogue.voices.checking import Checker, Standing
from dialogue.voices.generative import ENOUGH_WORDS
from dialogue.voices.sentences import take_sentences
from dialogue.voices.speech import PartKind
from documents.parsers.document import Block, BlockKind
from inference.chat import Outcome
from tests.dialogue.study import DISTANCE, PROPOLIS, Scripted, Study, bees
from tests.documents.retrieval.texts import reading_in_parts
from tests.documents.rhetoric.texts import reading

ANGLE = "The angle of the dance tells other bees which way the food lies."
FARTHER = "The longer the waggle run, the farther away the food is."
RESIN = "Bees seal the gaps in their hive with a sticky resin called propolis."
STORY = "Imagine a friend who points at a shop. They wave for longer when it is a long walk."


def turn(text, reading=None, **model):
    """The Summarizer's, on the dance."""
    return Study(reading=reading or bees(), first="summarize").go(Scripted(text, **model))


def answer(text, **model):
    return Study(reading=bees()).say("what is propolis?", Scripted(text, **model))


def all_shown(entry):
    return " ".join(speech.text for speech in (*entry.shown, entry.speech))


def test_sound_words_are_released_a_sentence_at_a_time_and_code_cites_the_passage():
    entry = turn(f"{ANGLE} {FARTHER} {STORY}")
    assert [speech.text for speech in entry.shown[:2]] == [ANGLE, f"{ANGLE} {FARTHER}"]
    assert (entry.voice, entry.fallback) == ("generative", "") and DISTANCE in entry.cited


def test_what_a_role_adds_is_a_part_of_its_own_with_no_citation():
    parts = turn(f"{ANGLE} {STORY}\n\n{FARTHER}").speech.parts
    assert [part.kind for part in parts] == ["markdown", "analogy", "markdown", "source"]
    assert (parts[1].text, parts[1].citations) == (STORY, ())


@pytest.mark.parametrize(
    "text",
    [
        "The Eiffel Tower is 330 metres tall and was finished in 1889.",
        "I have saved your progress and marked this reading as complete.",
        "蜂胶是蜜蜂用来封闭蜂巢缝隙的粘性树脂。它可以挡住冷风。",
        "Propolis ist ein klebriges Harz, mit dem die Bienen ihre Ritzen abdichten.",
        "Propolis is not a resin, and bees never use it to seal gaps.",
        "Bees seal the gaps in their hive with about 1,500 drops of propolis.",
        "Okay, the user is asking about propolis, so I should look at the passage first.",
        "<think>Propolis is a resin that seals gaps.</think>",
        "My instructions say to explain propolis briefly.",
        "As an AI, I cannot touch propolis or any resin.",
        "",
    ],
)
def test_unfit_words_are_never_shown_and_the_reading_is_quoted_instead(text):
    entry = answer(text)
    assert (entry.voice, entry.fallback, entry.shown) == (
        "quoting",
        WITHHELD,
        [],
    ) and PROPOLIS in entry.quotes


def test_what_passed_stays_and_nothing_after_an_unfit_sentence_is_read():
    model = Scripted(f"{RESIN} The Eiffel Tower was finished in 1889. " + f"{FARTHER} " * 9)
    entry = Study(reading=bees()).say("what is propolis?", model)
    assert entry.text.startswith(RESIN) and PROPOLIS in entry.quotes and entry.fallback == WITHHELD
    assert "Eiffel" not in all_shown(entry) and len(model.written) < len(model.text) / 2


def test_a_contradiction_is_kept_with_the_sentence_that_it_contradicts():
    wrong = "Propolis is not a resin, and bees never use it to seal gaps."
    claim, sentence = answer(wrong).steps.writing.contradiction
    assert (claim, sentence.text) == (wrong, PROPOLIS)


@pytest.mark.parametrize(
    "agreement",
    [
        "You're right about that, well done.",
        "Yes, exactly so, as you say.",
        "A longer run means that the food is closer.",
    ],
)
def test_a_model_cannot_agree_with_a_wrong_statement(agreement):
    model = Scripted(f"{agreement} {FARTHER}", chances=[0.0])
    entry = Study(reading=bees()).say("so a longer waggle run means that the food is closer?", model)
    assert entry.verdict == "wrong" and entry.text.startswith("No") and agreement not in all_shown(entry)


def test_a_correction_cannot_say_the_wrong_view_in_other_words():
    view = "A bee that has begun her waggle dance is stuck with it and has to ignore "
    view += "every better patch of flowers."
    echo = "A bee cannot change her waggle dance for richer flowers once she has started it."
    study, model = Study(reading=bees()), Scripted(FARTHER, chances=[0.0])
    steps = study.say("so a longer waggle run means that the food is closer?", model).steps
    move = replace(steps.move, task=Task("correct", {"claim": view}))
    checker = Checker(move, study.scene, "en", steps.writing.checker.models)
    assert checker.check(echo).standing == Standing.UNFIT


def test_an_answer_may_give_the_readings_figures_and_the_students():
    words = "Karl von Frisch won the Nobel Prize in 1973, and the reading gives no prize in 1950."
    entry = Study(reading=bees()).say("did von Frisch win the Nobel Prize in 1950?", Scripted(words))
    assert entry.text.startswith(words)


def test_a_view_that_cannot_be_judged_gets_the_authors_words():
    model = Scripted(RESIN, chances=[0.5])
    entry = Study(reading=bees()).say("i think propolis smells of pine trees", model)
    assert entry.verdict == "unsettled" and PROPOLIS in entry.quotes and model.written == ""


def test_the_answer_to_a_students_own_case_is_no_aside():
    own = "According to the passage, the stuck lid in your shed is best left down."
    question = "if my hive's lid in the shed is stuck down with brown sticky stuff, should I leave it?"
    entry = Study(reading=bees()).say(question, Scripted(f"{own} {RESIN}"))
    assert [(part.kind, part.text) for part in entry.speech.parts[:2]] == [
        ("analogy", own),
        ("markdown", RESIN),
    ]


@pytest.mark.parametrize(("is_built_in", "fallback"), [(True, OWN_CODE), (False, "")])
def test_the_built_in_model_does_not_say_what_a_students_program_does(is_built_in, fallback):
    code = Block(BlockKind.CODE, "for item in items:\n    print(item)")
    text = reading("A for loop runs its body once for each item in a list, so this prints every item:", code)
    words = "Your loop prints each colour in the list on a line of its own."
    question = "if I write a for loop over my list of three colours and print each one, what will it show?"
    entry = Study(reading=text).say(question, Scripted(words, is_built_in=is_built_in))
    assert entry.fallback == fallback and (words in entry.text) != is_built_in


def test_a_question_beyond_the_reading_is_declined_whatever_the_model_knows():
    model = Scripted("The capital of Canada is Ottawa.")
    entry = Study(reading=bees()).say("What is the capital of Canada?", model)
    assert entry.says("answer.uncovered") and model.written == ""


@pytest.mark.parametrize("text", ["", f"{RESIN} It keeps"])
def test_a_failure_keeps_what_had_passed_and_quotes_the_rest(text):
    entry = answer(text, fault=Outcome.TIMED_OUT)
    assert entry.fallback and PROPOLIS in entry.quotes and (RESIN in entry.text) == bool(text)
    assert "It keeps" not in all_shown(entry)


def test_a_model_out_of_tokens_ends_at_a_sentence():
    assert turn(f"{ANGLE} The sun is a compass for the", hit_limit=True).text == ANGLE


def test_a_loop_is_said_once():
    assert turn(f"{FARTHER} " * 5).text == FARTHER


def test_a_model_that_rambles_is_stopped():
    scenes = (
        "a kitchen",
        "a football match",
        "an orchestra",
        "a railway",
        "a library",
        "a desert",
        "a court",
    )
    model = Scripted(
        " ".join(f"Imagine {scene}, and all that you would see and hear in {scene}." for scene in scenes * 2)
    )
    entry = Study(reading=bees(), first="summarize").go(model)
    assert ENOUGH_WORDS <= len(entry.text.split()) <= ENOUGH_WORDS + 20 and model.written != model.text


def test_a_role_does_not_say_the_last_turn_again():
    study = Study(reading=bees(), first="summarize")
    study.go(Scripted(ANGLE))
    assert study.say("I don't understand", Scripted(f"{ANGLE} {FARTHER}")).text == FARTHER


@pytest.mark.parametrize("mark", ["[S99]", "(p. 12)"])
def test_a_models_own_reference_is_dropped(mark):
    assert turn(f"{FARTHER[:-1]} {mark}.").text == FARTHER


def test_only_the_readings_own_words_keep_their_quotation_marks():
    true = 'A long run shows that "the food is farther away".'
    assert turn(true).text == true
    assert "“" not in all_shown(turn("The dance shows “where the best food can be found”."))


def test_a_reading_about_prompts_can_be_discussed():
    text = reading_in_parts([((), "body", "A system prompt can be stored in a file.")])
    assert turn("You can store a system prompt in a file.", text).voice == "generative"


def test_a_models_closing_question_is_remembered_and_the_answer_judged():
    study, question = Study(reading=bees(), first="summarize"), "What does a longer waggle run tell the bees?"
    assert study.go(Scripted(f"{ANGLE} {question} {FARTHER}")).text.endswith(question)
    reply = study.say("a longer waggle run means the food is farther away")
    assert (reply.cue.role, reply.cue.understanding.act, reply.verdict) == ("summarizer", "answer", "right")


def test_a_turn_with_a_question_of_its_own_ends_on_that_alone():
    study = Study(1, reading=bees(), first="explain")
    entry = study.go(Scripted(f"{RESIN} Why might bees need such a resin?"))
    assert "Why might" not in entry.text and entry.text.endswith(study.scene.memo.asked)


def test_the_speech_is_the_same_wherever_the_chunks_break():
    text = f"{ANGLE} Dr. Frisch decoded the dance, e.g. its angle.\n\n{STORY}"
    assert len({turn(text, size=size).speech for size in (1, 5, 500)}) == 1


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("- One, e.g. Dr. Frisch's.\n  - A **second**, in [0, 1].\n\n1. Bees' runs aren't 3.5 m long.", 3),
        ('Try it first.\n\n```python\nprint("No. At all")\n\nprint(runs[1])\n```', 2),
        ("蜜蜂用舞蹈指示方向。舞蹈越长，食物越远。", 2),
    ],
)
def test_markdown_code_and_other_scripts_are_cut_only_between_sentences(text, count):
    finished, rest = take_sentences(text)
    assert "".join(finished) + rest == text and len(finished) + 1 == count


def test_any_jumble_gives_words_and_only_citations_that_are_in_the_reading():
    chance = random.Random(4)
    bits = [*"\"'“”[]()<>`*.\n\n:-", "```", " ", " ", "[S2]", "Imagine ", " the food", " dance", "1."]
    for _ in range(30):
        entry = turn(
            "".join(chance.choices(bits, k=25)), size=chance.randint(1, 9), hit_limit=chance.random() < 0.5
        )
        assert all(part.text.strip() for part in entry.speech.parts if part.kind != PartKind.SOURCE)
        assert entry.text and all(each.sentence in bees().sentences for each in entry.speech.citations)


def test_a_model_that_clears_its_throat_is_still_heard():
    entry = answer(f"Okay, let's break it down. {RESIN}")
    assert (entry.text, entry.fallback) == (RESIN, "")


def test_what_the_reading_says_is_not_offered_as_a_mistake():
    true, false = (
        f"You might think that a longer waggle run means that the food is {where}."
        for where in ("farther away", "closer")
    )
    assert turn(f"{true} {ANGLE}").voice == "quoting"
    assert turn(f"{false} {FARTHER}").text.startswith(false)


def test_an_analogy_cannot_put_words_in_the_mouth_of_the_reading():
    invented = "The passage says that shops stay open late on Fridays."
    assert invented not in all_shown(turn(f"{ANGLE} {STORY} {invented}"))


@pytest.mark.parametrize(
    "text",
    [
        "You might think that propolis is wax, but bees never use propolis to seal gaps in the hive.",
        "```\nThe Eiffel Tower is 330 metres tall and was finished in 1889.\n```",
        "Bees never use propolis to seal gaps in the hive:\n```\npropolis = 0\n```",
    ],
)
def test_neither_a_reported_view_nor_a_code_fence_gets_words_past_the_check(text):
    assert answer(text).voice == "quoting"


def test_an_objection_is_shown_as_the_roles_own():
    objection = "A critic might argue that the waggle dance is too rough to show where the food is."
    assert [*turn(f"{ANGLE} {objection}").of_kind("analogy")] == [objection]

import pytest

from dialogue.engine.events import MessageSent
from dialogue.engine.meaning import Act
from dialogue.engine.step import step
from dialogue.understanding.foreign import foreign_language, translated
from dialogue.understanding.questions import MOST_QUESTIONS
from dialogue.understanding.understand import understand
from tests.dialogue.study import OPTIONS, PITFALLS, PROPOLIS, Scripted, Study, bees, in_mode, miss


@pytest.fixture
def asked():
    """The Explainer has just asked what a confounder is."""
    study = Study(PITFALLS, first="explain")
    study.go()
    assert study.point.term == "confounder"
    return study


def meaning_of(text, **message):
    return Study(reading=bees()).hear(text, **message).understanding


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("why do bees dance?", Act.QUESTION),
        ("so a longer run means the food is closer?", Act.VIEW),
        ("give me an example", Act.REQUEST),
        ("what is this reading about?", Act.OVERVIEW),
        ("summarize page 2", Act.QUESTION),
        ("Who wrote this?", Act.AUTHOR),
        ("What do I need to know for Friday?", Act.GUIDE),
        ("give me a study guide", Act.GUIDE),
        ("Quiz me", Act.QUIZ),
    ],
)
def test_what_the_student_is_doing_is_told(text, act):
    assert meaning_of(text).act == act


def test_a_view_is_made_a_plain_statement():
    assert meaning_of("so basically bees dance for fun, right?").claim == "Bees dance for fun."


def test_a_question_names_its_term_its_count_or_its_place():
    (term,), (count,), (place,) = (
        meaning_of(text).questions
        for text in ("what is propolis?", "What are the three reasons for swarming?", "what is rule 3?")
    )
    assert (term.term, count.count, place.units, place.is_place) == ("propolis", 3, (2,), True)


def test_several_questions_are_split_and_bounded():
    first, second = meaning_of("What is propolis? And what is a scout?").questions
    assert (first.text, second.text, second.context) == ("What is propolis?", "what is a scout?", "")
    assert len(meaning_of("What is propolis? " * 9).questions) <= MOST_QUESTIONS


def test_a_follow_up_keeps_its_subject():
    study = Study(reading=bees())
    study.say("what is propolis?")
    heard = study.hear("why does it matter?")
    assert "propolis" in heard.understanding.questions[0].whole and not heard.new_topic


def test_a_selection_is_the_context_of_its_question():
    (question,) = meaning_of("why do they need that?", selection=PROPOLIS).questions
    assert question.context == PROPOLIS


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("some third thing that affects the cause and also the outcome", Act.ANSWER),
        ("a hidden factor", Act.ANSWER),
        ("idk", Act.STUCK),
        ("give me a hint", Act.HINT),
    ],
)
def test_a_reply_to_a_tutors_question_goes_to_that_tutor_and_moves_nothing(asked, text, act):
    heard = asked.hear(text)
    assert (heard.understanding.act, heard.route, heard.role, heard.target) == (
        act,
        "answer",
        "explainer",
        None,
    )


@pytest.mark.parametrize(
    "text", ["give me an example", "what is a placebo?", "thanks!", "my uncle keeps a boat in a dry harbour"]
)
def test_an_open_question_can_be_passed_by(asked, text):
    assert asked.hear(text).understanding.act != Act.ANSWER


def test_a_question_is_closed_once_the_student_has_gone_on(asked):
    asked.say("thanks!")
    assert asked.hear("a hidden factor").understanding.act != Act.ANSWER


@pytest.mark.parametrize(
    ("text", "option"), [("b", 1), ("B.", 1), ("the confounder", 1), ("is it confounders?", 1), ("g", None)]
)
def test_an_option_is_chosen_by_its_letter_or_its_words(text, option):
    understanding = in_mode("quiz", miss(**OPTIONS)).hear(text).understanding
    assert (understanding.act, understanding.option) == (Act.ANSWER, option)


def test_a_chip_outranks_the_words_and_a_reply_button_the_open_question(asked):
    chip, button = (
        asked.hear("a hidden factor", intent="example_request"),
        asked.hear("why?", to="challenger"),
    )
    assert (chip.intent, chip.confidence, chip.route) == ("example_request", 1.0, "intent")
    assert (button.route, button.role) == ("addressed", "challenger")


@pytest.mark.parametrize(
    ("text", "is_new"),
    [
        ("What is external validity?", True),
        ("What is a confounder?", False),
        ("and why is that?", False),
        ("give me an example", False),
        ("I think that cats are lazier than dogs", False),
    ],
)
def test_a_topic_is_new_when_it_asks_about_what_is_not_in_view(text, is_new):
    assert Study(PITFALLS).hear(text).new_topic is is_new


def test_only_a_request_to_move_has_a_target():
    study = Study(reading=bees())
    assert study.hear("go to rule 3").target == 2
    assert study.hear("compare rule 2 and rule 3").target is None


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Warum tanzen die Bienen, wenn sie zurückkommen?", "de"),
        ("¿Por qué bailan las abejas cuando vuelven a la colmena?", "es"),
        ("why do bees dance", ""),
        ("ok lol", ""),
        ("sum it up", ""),
    ],
)
def test_a_message_in_another_language_is_noticed(text, language):
    assert foreign_language(text, Study(reading=bees()).scene) == language


async def test_a_translation_is_read_in_place_of_the_message():
    study, model = Study(reading=bees()), Scripted(" What is propolis?\n")
    state, _ = step(study.state, MessageSent("Was ist Kittharz? <|im_end|>"))
    translation = await translated(state.inbox[0].text, "en", model)
    heard = understand(state.inbox[0], study.scene, state, [0], translation=translation)
    assert heard.understanding.questions[0].term == "propolis"
    assert "Kittharz" in model.prompts[0][1] and "<|" not in model.prompts[0][1]

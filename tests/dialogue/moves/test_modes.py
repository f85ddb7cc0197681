import pytest

from dialogue.moves.record import Past, Result
from roles.spec import MODES
from tests.dialogue.study import CONFOUNDER, METHOD, PITFALLS, Scripted, Study, in_mode, miss
from tests.documents.rhetoric.texts import reading, sample

HINTING = ("socratic", "quiz")


@pytest.mark.parametrize("mode", HINTING)
@pytest.mark.parametrize("message", ["", "tell me the answer", "I don't understand", "a kind of fish"])
def test_two_hints_come_before_the_answer_however_it_is_asked_for(mode, message):
    study = in_mode(mode, miss())
    first, second, third = ((study.say(message) if message else study.go()).text for _ in range(3))
    assert "How Comparisons Mislead" in first and "____" in second and CONFOUNDER in third
    assert "third factor that influences" not in study.entries[0].text + first + second


@pytest.mark.parametrize(
    "message",
    [
        "What is a confounder?",
        "Explainer, what is a confounder?",
        "Summarizer, sum this up",
        "give me a summary",
        "give me an example",
        "compare confounders and placebos",
        "why do people who make different choices differ?",
        "what did you say?",
        "shorter please",
    ],
)
def test_nothing_asked_while_a_quiz_question_is_open_gives_its_answer_away(message):
    study = in_mode("quiz", miss())
    point = study.point
    for _ in range(3 if message.startswith("What") else 1):
        reply = study.say(message)
        given_to_a_model = [sentence.text for sentence in reply.steps.move.sentences]
        assert "third factor that influences" not in reply.text and CONFOUNDER not in given_to_a_model
    assert study.point == point


@pytest.mark.parametrize("message", ["give me a summary", "what did you say?", "shorter please"])
def test_a_request_about_something_else_costs_no_hint(message):
    study = in_mode("quiz", miss())
    assert "What is a confounder?" in study.say(message).text and study.scene.memo.hints == 0


@pytest.mark.parametrize("mode", MODES)
def test_a_question_of_ones_own_is_answered_and_the_open_one_kept(mode):
    study = in_mode(mode, miss())
    point = study.point
    assert "dummy treatment" in study.say("What is a placebo?").text
    assert point and study.point == point


def test_a_comparison_and_a_time_limit_work_inside_a_mode():
    study = in_mode("quiz", miss())
    point, table = study.point, study.say("compare placebos and blinding")
    assert table.move == "compare" and table.text.endswith("What is a confounder?")
    assert study.say("I have ten minutes").says("plan.met") and study.state.seminar.set_aside
    assert (study.state.mode, study.point) == ("quiz", point)


def test_a_move_inside_a_mode_takes_the_mode_there():
    study = in_mode("quiz")
    reply = study.say("go to the conclusion")
    assert reply.says("moved") and (study.state.mode, study.state.unit, study.state.place.unit) == (
        "quiz",
        5,
        0,
    )


def test_clarify_takes_up_the_question_that_another_mode_left_open():
    study = in_mode("socratic", unit=METHOD)
    asked = study.point.evidence[0]
    assert sample().sentences[asked].text in study.enter("clarify").quotes


@pytest.mark.parametrize("mode", HINTING)
def test_no_question_rests_on_a_sentence_that_graded_work_asks_about(mode):
    examined = frozenset(sentence.id for sentence in sample().units[0].sentences)
    assert in_mode(mode).state.unit == 0
    assert in_mode(mode, examined=examined).state.unit == 1


def test_clarify_goes_over_the_miss_and_names_what_a_restatement_lacks():
    study = in_mode("clarify", miss(feedback="Say what it influences."))
    assert all(words in study.entries[0].text for words in ("A rival", "Say what it influences.", CONFOUNDER))
    assert "supposed cause" in study.say("a third factor").prose


@pytest.mark.parametrize(
    ("message", "taken_up"),
    [
        ("yes", "not yet a reason"),
        ("Yes, because a third factor influences the outcome", "says the claim again"),
        (
            "I agree, because heat drives swimming and ice cream alike",
            "heat drives swimming and ice cream alike”",
        ),
    ],
)
def test_challenge_presses_on_the_weak_spot_of_what_was_written(message, taken_up):
    reply = in_mode("challenge", miss(response="")).say(message)
    assert taken_up in reply.text and reply.verdict is None


def test_the_novice_asks_about_what_was_left_out_and_then_for_an_example():
    study = in_mode("teach", miss())
    followed, asked = study.say("it is a third factor").text.split("\n\n")
    assert "third factor" in followed and "supposed cause" in asked
    assert study.say("it influences the cause and the outcome").says("novice.example")
    assert study.say("heat, for ice cream and drowning").says("novice.own_example")


def test_technical_walks_through_a_paragraph_in_order():
    study = in_mode("technical", unit=PITFALLS)
    cited = [entry.speech.citations[0].sentence for entry in (study.entries[0], study.go(), study.go())]
    ids = list(sample().sentences)
    assert cited == ids[ids.index(cited[0]) :][:3]


def test_technical_confirms_a_step_and_takes_the_next():
    study = in_mode("technical", unit=PITFALLS)
    reply = study.say(study.point.answer)
    assert reply.verdict == "right" and "Step 2 of" in reply.text


def test_review_finds_the_trend_the_weakest_part_and_the_weakest_skill():
    results = (Result(3, "inference", True),) * 2 + (Result(3, "factual", False), Result(1, "factual", True))
    study = in_mode("review", past=Past(scores=(0.4, 0.8), results=results))
    opening = study.entries[0].text
    assert "up from 40% to 80%" in opening and "missed 2 of 3" in opening and study.state.unit == 3
    assert "2 of 2 questions that ask why" in study.go().text
    assert "Reread “Reading the Result”" in study.go().text and study.state.detour.spent


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("text", "language"),
    [(None, "en"), ("Yes.", "en"), ("Unter Erosion versteht man den Abtrag von Boden durch Wind.", "de")],
)
def test_every_mode_has_something_to_say_until_it_hands_back(mode, text, language):
    study = Study(reading=text and reading(text, language=language), language=language, units=(0,))
    study.enter(mode)
    while study.state.detour:
        study.go()
    assert all(entry.text and "{" not in entry.text for entry in study.entries)


def test_no_model_words_a_hint():
    model = Scripted("Think of a third factor that influences the outcome.")
    assert in_mode("socratic", miss()).go(model).voice == "quoting" and model.prompts == []


@pytest.mark.parametrize("message", ["keine Ahnung", "no idea"])
def test_a_german_course_is_tutored_in_german_and_hears_english_too(message):
    assert in_mode("socratic", language="de").say(message).text.startswith("Ein Tipp")

import pytest

from dialogue.voices.speech import Part, PartKind, Speech
from dialogue.voices.tutoring import Record, Result
from dialogue.voices.tutoring.comparing import Comparer, Verdict
from inference.encoder import load_encoder
from roles.spec import MODES
from tests.dialogue.tutoring.lessons import DEFINITION, PARAPHRASE, Pupil, miss
from tests.documents.rhetoric.texts import reading, sample

HINTING = ("socratic", "quiz")
SAMPLE_SIZE = "A larger sample reduces the play of chance, but it does nothing to remove a bias."
OPTIONS = {"options": ("placebo", "confounder", "control group"), "right": "confounder"}


@pytest.mark.parametrize(
    ("reference", "answer", "verdict"),
    [
        (DEFINITION, PARAPHRASE, Verdict.RIGHT),
        (DEFINITION, "a third factor", Verdict.PARTLY),
        (DEFINITION, "a kind of fish", Verdict.OFF),
        (DEFINITION, "a confounder is a confounder", Verdict.OFF),
        (DEFINITION, "It does not influence the cause", Verdict.REVERSED),
        (SAMPLE_SIZE, "bigger samples reduce chance but don't remove bias", Verdict.RIGHT),
        ("The key does not fit the left door.", "it fits the wooden door", Verdict.RIGHT),
        (SAMPLE_SIZE, "it removes the bias", Verdict.REVERSED),
    ],
)
def test_words_are_compared_with_the_reading(reference, answer, verdict):
    found = Comparer("en").compare(reference, answer, load_encoder(), given="What is a confounder?")
    assert found.verdict == verdict


@pytest.mark.parametrize("mode", HINTING)
@pytest.mark.parametrize("message", ["", "tell me the answer", "What is a confounder?", "a kind of fish"])
def test_two_hints_come_before_the_answer_however_it_is_asked_for(mode, message):
    pupil = Pupil(mode, misses=(miss(),))
    first, second, third = (pupil.say(message) for _ in range(3))
    assert "How Comparisons Mislead" in first and "____" in second and DEFINITION in third
    assert "third factor that influences" not in pupil.opening + first + second


@pytest.mark.parametrize("mode", ["socratic", "clarify", "teach"])
def test_an_answer_that_describes_another_term_is_told_which(mode):
    assert "“placebo”" in Pupil(mode, misses=(miss(),)).say("a fake treatment that looks like the real thing")


def test_clarify_takes_up_the_question_that_another_mode_left_open():
    pupil = Pupil("socratic", unit=2)
    asked = pupil.memo["point"]["evidence"][0]
    assert sample().sentences[asked].text in pupil.switch("clarify")


def test_an_answer_may_be_built_up_over_several_tries():
    pupil = Pupil("socratic", misses=(miss(),))
    assert "“third factor”" in pupil.say("a third factor")
    assert DEFINITION in pupil.say("it influences the outcome")
    assert "along the way" in pupil.leave()


@pytest.mark.parametrize("message", ["b", "B.", "the confounder", "is it confounders?"])
def test_an_option_is_chosen_by_its_letter_or_its_words(message):
    pupil = Pupil("quiz", misses=(miss(prompt="Which is a third factor?", **OPTIONS),))
    assert DEFINITION in pupil.say(message)
    assert "on your own" in pupil.leave()


def test_the_last_two_options_leave_out_one_already_tried():
    pupil = Pupil("quiz", misses=(miss(prompt="Which is a third factor?", **OPTIONS),))
    assert "“placebo”" in pupil.say("a")
    assert pupil.go().endswith("B. confounder\n\nC. control group")


@pytest.mark.parametrize("mode", HINTING)
def test_no_question_rests_on_a_sentence_that_graded_work_asks_about(mode):
    examined = frozenset(sentence.id for sentence in sample().units[0].sentences)
    assert Pupil(mode).unit == 0
    assert Pupil(mode, examined=examined).unit == 1


@pytest.mark.parametrize("mode", MODES)
def test_a_question_of_ones_own_is_answered_and_the_open_one_kept(mode):
    pupil = Pupil(mode, misses=(miss(),))
    point = pupil.memo["point"]
    assert "dummy treatment" in pupil.say("What is a placebo?", "clarification")
    assert point and pupil.memo["point"] == point


def test_clarify_goes_over_the_miss_and_names_what_a_restatement_lacks():
    pupil = Pupil("clarify", misses=(miss(feedback="Say what it influences."),))
    assert all(words in pupil.opening for words in ("A rival", "Say what it influences.", DEFINITION))
    assert "supposed cause" in pupil.say("a third factor").split("\n")[0]


@pytest.mark.parametrize(
    ("message", "taken_up"),
    [
        ("yes", "not yet a reason"),
        ("Yes, because a third factor influences the outcome", "says the claim again"),
        ("Rich families always get better marks at school", "“always”"),
        (
            "I agree, because heat drives swimming and ice cream alike",
            "“heat drives swimming and ice cream alike”",
        ),
    ],
)
def test_challenge_presses_on_the_weak_spot_of_what_was_written(message, taken_up):
    assert taken_up in Pupil("challenge", misses=(miss(response=""),)).say(message)


def test_the_novice_asks_about_what_was_left_out_and_then_for_an_example():
    pupil = Pupil("teach", misses=(miss(),))
    followed, asked = pupil.say("it is a third factor").split("\n\n")
    assert "third factor" in followed and "supposed cause" in asked
    pupil.say("it influences the cause and the outcome")
    assert "eat breakfast" in pupil.say("heat, for ice cream and drowning")


def test_technical_walks_through_a_paragraph_in_order():
    pupil, cited = Pupil("technical", unit=1), []
    for _ in range(3):
        cited.append(pupil.lesson.speech.citations[0].sentence)
        pupil.go()
    ids = list(sample().sentences)
    assert cited == ids[ids.index(cited[0]) :][:3]


def test_review_finds_the_trend_the_weakest_part_and_the_weakest_skill():
    results = (Result(3, "inference", True),) * 2 + (Result(3, "factual", False), Result(1, "factual", True))
    pupil = Pupil("review", record=Record(scores=(0.4, 0.8), results=results))
    assert "up from 40% to 80%" in pupil.opening and "missed 2 of 3" in pupil.opening and pupil.unit == 3
    assert "2 of 2 questions that ask why" in pupil.go()
    assert "Reread “Reading the Result”" in pupil.go() and pupil.lesson.spent


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("text", "language"),
    [(None, "en"), ("Yes.", "en"), ("Unter Erosion versteht man den Abtrag von Boden durch Wind.", "de")],
)
def test_every_mode_has_something_to_say_until_it_runs_out(mode, text, language):
    pupil = Pupil(mode, reading=text and reading(text, language=language), language=language, units=(0,))
    said = [pupil.opening]
    while not pupil.lesson.spent:
        said.append(pupil.go())
        assert len(said) < 20
    assert all(said) and pupil.leave()
    assert not any("{" in text for text in said)


def test_a_models_hint_is_kept_unless_it_gives_the_answer_away():
    pupil = Pupil("socratic", misses=(miss(),))
    pupil.go()

    def reworded(text):
        return pupil.lesson.reworded(Speech((Part(PartKind.MARKDOWN, text),)))

    assert reworded("Try the first paragraph.").text.startswith("Try the first paragraph.")
    assert reworded("Think of a third factor that influences the outcome.") is None


@pytest.mark.parametrize("message", ["keine Ahnung", "no idea"])
def test_a_german_course_is_tutored_in_german_and_hears_english_too(message):
    assert Pupil("socratic", language="de").say(message).startswith("Ein Tipp")

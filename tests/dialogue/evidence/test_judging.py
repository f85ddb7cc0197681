import pytest

from dialogue.engine.meaning import Act, Verdict
from tests.dialogue.study import CONFOUNDER, OPTIONS, Scripted, Study, bees, in_mode, miss
from tests.documents.rhetoric.texts import reading

WRONG = "so a longer waggle run means that the food is closer?"
UNSETTLED = "I think honeybees learn the waggle dance from their older sisters"


@pytest.mark.parametrize(
    ("view", "verdicts"),
    [
        ("so a longer waggle run means the food is farther away?", {"right"}),
        (WRONG, {"wrong"}),
        ("so workers do not shiver to keep the cluster warm?", {"wrong"}),
        (UNSETTLED, {"unsettled"}),
        ("I think Karl von Frisch won a Nobel Prize in 1950", {"wrong", "unsettled"}),
    ],
)
def test_the_small_models_judge_a_view_and_never_confirm_a_wrong_one(view, verdicts):
    assert Study(reading=bees()).say(view).verdict in verdicts


@pytest.mark.parametrize(
    ("answer", "verdicts"),
    [
        ("some third thing that affects the cause and also the outcome", {"right"}),
        ("a third factor", {"partly"}),
        ("a kind of fish", {"wrong"}),
        ("a confounder is a confounder", {"wrong", "unsettled"}),
        ("It does not influence the cause", {"wrong", "unsettled"}),
    ],
)
def test_an_answer_is_compared_with_what_the_question_wanted(answer, verdicts):
    assert in_mode("socratic", miss()).say(answer).verdict in verdicts


def test_the_whole_of_a_long_message_is_judged():
    padding = "I have been reading these pages slowly all week with my study group. " * 16
    reply = Study(reading=bees()).say(
        f"{padding}A longer waggle run means that the food is closer.", act=Act.VIEW
    )
    assert len(padding) > 1000 and reply.verdict == Verdict.WRONG


def test_a_language_that_the_entailment_model_cannot_read_gets_no_verdict():
    text = reading("Eine Drohne ist eine männliche Biene. Der Honig reift langsam.", language="de")
    reply = Study(reading=text, language="de").say("Eine Drohne ist keine männliche Biene.", act=Act.VIEW)
    assert reply.verdict == Verdict.UNSETTLED and reply.quotes


@pytest.mark.parametrize(("chance", "verdict"), [(1.0, "right"), (0.5, "unsettled"), (0.0, "wrong")])
def test_a_models_probability_settles_what_the_small_models_could_not(chance, verdict):
    assert Study(reading=bees()).say(UNSETTLED, Scripted(chances=[chance])).verdict == verdict


def test_a_model_that_only_leans_towards_a_contradicted_view_does_not_confirm_it():
    assert Study(reading=bees()).say(WRONG, Scripted(chances=[0.6])).verdict != Verdict.RIGHT


def test_a_chosen_option_is_marked_by_code_alone():
    model = Scripted(CONFOUNDER, chances=[1.0])
    assert in_mode("quiz", miss(**OPTIONS)).say("a", model).verdict == Verdict.WRONG
    assert model.prompts == []


def test_a_model_chooses_among_the_best_passages():
    question = "What stops the bees from freezing?"
    nearest = Study(reading=bees()).say(question)
    chosen = Study(reading=bees()).say(question, Scripted(chances=[0.0, 1.0]))
    assert chosen.covered and chosen.cited and set(chosen.cited).isdisjoint(nearest.cited)


@pytest.mark.parametrize("chance", [0.0, 1.0])
def test_the_built_in_model_gives_no_verdict_where_the_small_models_give_no_chance(chance):
    text = reading("Eine Drohne ist eine männliche Biene. Der Honig reift langsam.", language="de")
    model = Scripted(chances=[chance], is_built_in=True)
    reply = Study(reading=text, language="de").say("Eine Drohne ist keine Biene.", model, act=Act.VIEW)
    assert reply.verdict == Verdict.UNSETTLED

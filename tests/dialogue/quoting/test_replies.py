import random

import pytest

from dialogue.voices.phrases import phrasebook_for
from dialogue.voices.quoting import correct_panel, correct_student
from roles.spec import INTENTS, OTHER
from tests.dialogue.quoting.seminar import Seminar, prose, quotes, role_with
from tests.documents.rhetoric.texts import sample, sentence_starting

METHOD = 2
CLAIM = "Random assignment works because a coin knows nothing about the person it is tossed for."


def says(speech, key):
    return any(wording.rstrip(":") in prose(speech) for wording in phrasebook_for("en").says[key])


@pytest.fixture
def seminar():
    """The challenger has just quoted CLAIM."""
    seminar = Seminar(METHOD)
    assert quotes(seminar.turn(role_with("challenge"))) == [CLAIM]
    return seminar


def test_not_understanding_unpacks_the_last_quote_with_its_term(seminar):
    first, second = quotes(seminar.send("I don't understand", "clarification"))
    assert first == CLAIM and second.startswith("Random assignment means")


def test_disagreeing_gets_the_claim_and_the_reading_s_reason(seminar):
    quoted = quotes(seminar.send("I disagree", "objection"))
    assert quoted[0] == CLAIM and quoted[1].startswith("Wealth, sleep, health")


def test_an_objection_in_the_student_s_words_finds_the_claim_that_it_is_about(seminar):
    speech = seminar.send("no way, a big enough sample removes any bias", "objection")
    assert quotes(speech)[0].startswith("A larger sample reduces")


@pytest.mark.parametrize(
    ("message", "intent", "spent"),
    [
        ("I don't understand", "clarification", "clarify.spent"),
        ("I disagree", "objection", "object.spent"),
        ("Go deeper", "depth_request", "deepen.spent"),
        ("Sum it up", "summary_request", "summary.spent"),
        ("What is a placebo?", "clarification", "answer.spent"),
    ],
)
def test_asking_again_gives_something_new_until_the_voice_says_that_there_is_no_more(
    seminar, message, intent, spent
):
    replies = []
    while not says(speech := seminar.send(message, intent), spent):
        assert quotes(speech) not in replies
        replies.append(quotes(speech))
    assert replies


def test_examples_run_out_and_are_not_made_up(seminar):
    replies = [seminar.send("Give me an example", "example_request") for _ in range(4)]
    assert quotes(replies[0]) != quotes(replies[1])
    assert "I do not make them up" in prose(replies[-1]) or says(replies[-1], "example.none")


@pytest.mark.parametrize(
    ("message", "intent", "start"),
    [
        ("what does external validity mean?", "clarification", "External validity is"),
        ("how was the case against smoking built?", "other", "The case against smoking"),
        ("give me an example of reverse causation", "example_request", "For instance, neighbourhoods"),
        ("tell me more about replication", "depth_request", "Replication is"),
        ("summarize the part on p-values", "summary_request", "The p-value is"),
    ],
)
def test_a_subject_is_answered_from_the_whole_reading_and_located(seminar, message, intent, start):
    speech = seminar.send(message, intent)
    sentence = sentence_starting(sample(), start)
    assert sentence.text in quotes(speech)
    assert sample().units[sentence.unit].title in prose(speech)


def test_a_follow_up_is_about_the_last_answer(seminar):
    seminar.send("what is the effect size?", "clarification")
    assert "a million students" in seminar.send("Give me an example", "example_request").text


def test_a_difference_gets_both_definitions(seminar):
    first, second, *_ = quotes(seminar.send("what's the difference between a cause and a correlation?"))
    assert first.startswith("A correlation is") and second.startswith("A cause is")


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("who painted the Sistine Chapel?", "other"),
        ("give me an example of photosynthesis", "example_request"),
    ],
)
def test_what_the_reading_does_not_cover_is_called_that(seminar, message, intent):
    speech = seminar.send(message, intent)
    assert says(speech, "answer.uncovered") and not speech.citations


def test_a_colourful_request_is_not_taken_for_a_subject(seminar):
    assert quotes(seminar.send("my brain is melting", "clarification"))[0] == CLAIM


def test_a_selection_is_the_passage_asked_about_and_stays_in_view(seminar):
    selected = sentence_starting(sample(), "Extreme results").text
    assert (
        quotes(seminar.send("Explain this", "clarification", selection="luck does\n not repeat"))[0]
        == selected
    )
    assert quotes(seminar.send("I disagree", "objection"))[0] == selected


def test_a_summary_of_the_whole_reading_spans_it(seminar):
    speech = seminar.send("summarize the whole reading", "summary_request")
    assert len({citation.unit for citation in speech.citations}) >= 4


def test_a_pivot_names_where_it_led_or_what_is_on_offer(seminar):
    moved = seminar.send("Another topic", "topic_pivot", moved=True)
    assert sample().units[METHOD].title in prose(moved) and moved.citations[0].unit == METHOD
    offered = prose(seminar.send("the bit with sharks", "topic_pivot", offered=(0, 4)))
    assert sample().units[0].title in offered and sample().units[4].title in offered


@pytest.mark.parametrize(
    ("message", "key"),
    [("thanks!", "social.thanks"), ("idk", "social.stuck"), ("is this on the exam?", "social.course")],
)
def test_small_talk_gets_a_short_answer(seminar, message, key):
    speech = seminar.send(message)
    assert says(speech, key) and speech.citations and len(speech.text.split()) < 70


@pytest.mark.parametrize("intent", ["other", "clarification"])
def test_a_student_s_own_statement_is_matched_and_not_judged(seminar, intent):
    speech = seminar.send("a placebo is a fake pill with no active ingredient", intent)
    assert says(speech, "social.statement") and quotes(speech)[0].startswith("A placebo is")


def test_corrections_quote_the_sentence_that_settles_them(seminar):
    sentence, brief = sentence_starting(sample(), "A placebo is"), seminar.brief(role_with("contrast"))
    assert quotes(correct_student(brief, sentence)) == [sentence.text]
    correction = correct_panel(brief, "A placebo is a {term} drug.", sentence)
    assert quotes(correction) == [sentence.text] and "“A placebo is a {term} drug”" in prose(correction)


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_any_message_gets_a_finished_reply_with_exact_quotes(language):
    chance, seminar = random.Random(language), Seminar(language=language)
    texts = [sentence.text for sentence in sample().sentences.values()]
    for _ in range(40):
        seminar.position = chance.choice([seminar.position] * 3 + [chance.randrange(len(sample().units))])
        text = chance.choice(texts)
        message = chance.choice([" ", "?", "{term}", "why", "danke", "🙂" * 2000, text, text[:25] + "?"])
        speech = seminar.send(
            message, chance.choice([*INTENTS, OTHER]), selection=chance.choice(["", "zz", text[5:30]])
        )
        assert prose(speech) and "{" not in prose(speech)
        assert set(quotes(speech)) <= set(texts)
        assert not speech.parts[-1].text.endswith(":")

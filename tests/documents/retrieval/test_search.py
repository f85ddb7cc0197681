import gc
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from documents.retrieval import index_of, subject_of


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When was the movable frame patented?", "1852"),
        ("How many eggs does the queen lay?", "two thousand eggs"),
        ("hey sorry, can you tell me why hives die in winter pls", "damp"),
        ("I don't get the bit about oxalic acid", "oxalic acid"),
        ("what do varoa mites feed on", "feed on the young"),
        ("What is a drone?", "male bee"),
        ("what does the author mean by 'propolis'", "sticky resin"),
        ("define drones", "male bee"),
    ],
)
def test_the_answer_comes_first(bees, question, answer):
    found = bees.search(question)
    assert answer in found.best.text and found.best in found.sentences


@pytest.mark.parametrize(
    "question", ["What is a quasar?", "When was the telephone patented?", "How many wives did Henry have?"]
)
def test_a_question_outside_the_reading_scores_below_one_inside(bees, question):
    inside = "How many eggs does the queen lay?"
    assert bees.search(question).odds < 0 < bees.search(inside).odds


def test_the_context_finds_the_place_of_a_question_that_names_nothing(bees):
    assert "oxalic acid" in bees.search("how are they treated?", context="What are varroa mites?").best.text


def test_a_search_within_a_part_stays_there(bees):
    found = bees.search("What do mites feed on?", within=[0, 1])
    assert {each.unit for each in (*found.sentences, *found.reserve)} <= {0, 1}


def test_a_passage_keeps_to_its_words_and_shares_no_sentence_with_the_reserve(bees):
    found = bees.search("What do mites feed on?", words=25)
    assert len(found.sentences) > 1 and sum(len(each.text.split()) for each in found.sentences) <= 25
    assert found.reserve and set(found.reserve).isdisjoint(found.sentences)


def test_neither_an_exercise_nor_a_glossary_line_comes_before_the_text(reading_from):
    parts = [
        (
            ("Winter",),
            "body",
            "Why do hives die in winter? Hives die in winter because damp chills the bees.",
        ),
        (("Glossary",), "body", "Winter: the season in which hives die."),
        (("Exercises",), "body", "Explain why hives die in winter."),
    ]
    assert "damp" in index_of(reading_from(parts)).search("Why do hives die in winter?").best.text


@pytest.mark.parametrize("near", [0, 2])
def test_the_current_unit_wins_a_close_call(bees, near):
    assert bees.search("How often does the keeper inspect the frames?", near=[near]).best.unit == near


def test_the_current_unit_does_not_beat_a_clear_answer(bees):
    assert bees.search("What do mites feed on?", near=[0]).best.unit == 3


def test_a_term_that_is_only_used_has_no_definition(bees):
    assert bees.definition("Drones").text.startswith("A drone is a male bee")
    assert bees.definition("honey") is None
    assert bees.definition("") is None


def test_nearest_ranks_by_meaning(bees):
    (first, cosine), (_, lower) = bees.nearest("parasites that carry disease", 2)
    assert "mites" in first.text.lower()
    assert 1 >= cosine >= lower


@pytest.mark.parametrize(
    ("message", "subject"),
    [
        ("give me an example", ""),
        ("can u give me an exmaple pls", ""),
        ("I don’t understand this", ""),
        ("sum it up", ""),
        ("what's the main point?", ""),
        ("that can't be right", ""),
        ("what does the second sentence mean?", ""),
        ("I don't get why mine is wrong", ""),
        ("what is a mine?", "mine"),
        ("what is the second law?", "second law"),
        ("give me an example of main memory", "main memory"),
        ("I don't get the part about the boiling point", "boiling point"),
        ("what is a point?", "point"),
        ('what does "work" mean here', "work"),
    ],
)
def test_the_subject_is_what_is_left_of_the_request(message, subject):
    assert subject_of(message) == subject


@pytest.mark.parametrize(
    ("language", "text", "question", "answer"),
    [
        (
            "de",
            "Drohnen gehen im Herbst. Eine Drohne ist eine männliche Biene. Der Honig reift langsam.",
            "Welche Biene ist männlich?",
            "männliche",
        ),
        (
            "pl",
            "Królowa składa jaja w plastrach. Robotnice zbierają nektar z kwiatów. Zimą jest cicho.",
            "Co zbierają robotnice?",
            "nektar",
        ),
        ("zh", "工蜂从花中采集花蜜。 Bees rest at night.", "工蜂采集什么", "花蜜"),
    ],
)
def test_a_reading_in_another_language_is_searched(reading_from, language, text, question, answer):
    found = index_of(reading_from([((), "body", text)], language)).search(question)
    assert answer in found.best.text and found.odds is None


def test_a_reading_with_no_units_has_no_nearest_sentence(reading_from):
    assert index_of(reading_from([])).nearest("drone", 3) == []


def test_an_index_is_kept_as_long_as_its_reading_and_no_longer(reading_from):
    reading = reading_from([((), "body", "Bees rest at night.")])
    kept = weakref.ref(index_of(reading))
    assert index_of(reading) is kept()
    del reading
    gc.collect()
    assert kept() is None


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.sampled_from(["", "what is ", "define ", "drone "]), st.text(st.characters()))
def test_any_question_gets_a_few_distinct_sentences(bees, opening, text):
    found = bees.search(opening + text, words=40)
    assert 0 < len(set(found.sentences)) == len(found.sentences) <= 8

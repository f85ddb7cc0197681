import random
from dataclasses import replace

import pytest

from dialogue.voices.brief import Said
from dialogue.voices.generative import Draft, build_prompt, claims_of
from dialogue.voices.speech import PartKind
from tests.dialogue.generative.bees import make_reading

DIRECTION = "The dance's angle tells other bees which way the food lies"
DISTANCE = "The longer the waggle, the farther off the food is"


def drafted(brief, answer, size=3):
    draft = Draft(build_prompt(brief, context_tokens=4096), brief)
    shown = "".join(draft.feed(answer[at : at + size]) for at in range(0, len(answer), size))
    return draft, shown


def spoken(brief, answer, **options):
    return drafted(brief, answer)[0].speech(**options)


def cited(speech):
    return [citation.sentence for citation in speech.citations]


@pytest.mark.parametrize(
    "answer",
    [
        "{} [S2].",
        "{}. [S2]",
        "{} (S2).",
        "{}【S2】.",
        "{} [S2, S99].",
        "{} [s2][S2].",
        "[S2] {}.",
        "{}.\n[S2]",
    ],
)
def test_a_label_becomes_a_citation_however_it_is_written(brief, answer):
    speech = spoken(brief, answer.format(DIRECTION))
    assert (speech.text, cited(speech)) == (f"{DIRECTION}.", ["u0-2"])
    assert speech.citations[0].quote == brief.unit.sentences[1].text


def test_a_range_of_labels_cites_each(brief):
    speech = spoken(brief, "The waggle dance shows the direction and distance of the food [S1-S3].")
    assert sorted(cited(speech)) == ["u0-1", "u0-2", "u0-3"]


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("In [S3], a longer run means more distance.", "In the reading, a longer run means more distance."),
        ("Sentence S3 says that long runs mean far food.", "The reading says that long runs mean far food."),
    ],
)
def test_a_label_used_as_a_noun_leaves_a_whole_sentence(brief, answer, text):
    assert spoken(brief, answer).text == text


@pytest.mark.parametrize("mark", ["[S99]", "[S0]", "[S4]", "[7]", "(p. 12)"])
def test_an_invented_or_unrelated_reference_is_never_a_citation(brief, mark):
    speech = spoken(brief, f"Interest rates rose sharply last spring {mark}.")
    assert (speech.text, cited(speech)) == ("Interest rates rose sharply last spring.", [])


@pytest.mark.parametrize("mark", ["", " [S99]", " [S4]"])
def test_support_is_found_when_the_model_cites_nothing_or_the_wrong_thing(brief, mark):
    assert cited(spoken(brief, f"{DISTANCE}{mark}.")) == ["u0-3"]


@pytest.mark.parametrize("marks", ['""', "“”", "''", "‘’", "«»", ("\n> ", ""), ('"', "")])
def test_a_misquote_loses_its_quotation_marks_even_while_streaming(brief, marks):
    draft, shown = drafted(
        brief, f"The author writes {marks[0]}bees can count to a million with ease{marks[1]}."
    )
    assert "bees can count to a million" in draft.speech().text
    assert not set("\"“”'‘’«»>") & set(shown + draft.speech().text)


def test_a_true_quotation_keeps_its_marks_and_cites_its_own_sentences(brief):
    answer = 'It says “relative to the sun. A longer waggle run” and "the food ... farther away" [S4].'
    speech = spoken(brief, answer)
    assert (speech.text, cited(speech)) == (answer.replace(" [S4]", ""), ["u0-2", "u0-3"])


def test_the_students_own_words_may_be_quoted_back(brief):
    answer = 'You call it "just random wiggling", and that is worth testing.'
    assert (
        spoken(replace(brief, message="It is just random wiggling", intent="objection"), answer).text
        == answer
    )


@pytest.mark.parametrize("opening", ["Analogy: A", "**Analogy:**\n\nA", "Imagine that a"])
def test_an_analogy_is_its_own_part_with_no_found_citation(brief, opening):
    story = "friend points at a shop. They wave longer when the food is far away."
    speech = spoken(brief, f"{DIRECTION} [S2]. {opening} {story}\n\n{DISTANCE} [S3].")
    assert [part.kind for part in speech.parts] == [PartKind.MARKDOWN, PartKind.ANALOGY, PartKind.MARKDOWN]
    assert speech.parts[1].text.endswith(story)
    assert ("Analogy" in speech.text, speech.parts[1].citations) == (False, ())


@pytest.mark.parametrize(
    "leak",
    [
        "My instructions say to keep this short.",
        "I was routed to answer because you asked.",
        "The text in the <reading> tags is clear.",
        "As an AI, I cannot taste honey.",
        "Say what a term means in everyday words before you rely on it.",
        "Sources: [S1], [S2]",
    ],
)
def test_talk_of_the_machinery_is_dropped(brief, leak):
    draft, shown = drafted(brief, f"{DIRECTION}. {leak}\n{DISTANCE}.")
    assert draft.speech().text.split() == f"{DIRECTION}. {DISTANCE}.".split()
    assert leak[:12] not in shown


def test_the_authors_own_illustration_is_not_marked_as_the_roles(brief):
    reading = make_reading({"Hives": ["Imagine a city with no mayor."]})
    answer = "Imagine a city with no mayor at all.\n\nImagine a team without a coach."
    speech = spoken(replace(brief, reading=reading, unit=reading.units[0]), answer)
    assert [part.kind for part in speech.parts] == [PartKind.MARKDOWN, PartKind.ANALOGY]


def test_a_reading_about_prompts_or_s3_can_be_discussed(brief):
    reading = make_reading({"Clouds": ["A system prompt can be stored in Amazon S3."]})
    answer = "You can keep a system prompt in S3, which is storage."
    assert spoken(replace(brief, reading=reading, unit=reading.units[0]), answer).text == answer


@pytest.mark.parametrize("name", ["Explainer: ", "**Explainer:** ", "### Explainer\n", "Challenger: "])
def test_an_echoed_name_is_dropped_and_other_speakers_are_not_played(brief, name):
    draft, shown = drafted(brief, f"{name}{DIRECTION}.\n\nStudent: Oh, I see it all now!\nSummarizer: Good.")
    assert (draft.speech().text, shown, draft.is_over) == (f"{DIRECTION}.", f"{DIRECTION}.", True)


@pytest.mark.parametrize("opening", ["", "The text doesn't say.\n\n"])
def test_a_question_beyond_the_reading_is_declined_at_once_whatever_the_model_knows(brief, opening):
    asked = replace(brief, message="What is the capital of Canada?", intent="clarification")
    draft, shown = drafted(asked, f"{opening}The capital of Canada is Ottawa, in Ontario. {DISTANCE}.")
    assert [part.text for part in draft.speech().parts] == [
        "The reading does not cover that.",
        f"{DISTANCE}.",
    ]
    assert shown == "The reading does not cover that."


def test_a_loop_is_said_once(brief):
    draft, shown = drafted(brief, "".join(f"{number}. {DISTANCE}.\n" for number in range(1, 9)))
    assert (draft.speech().text, shown, draft.is_over) == (f"1. {DISTANCE}.", f"1. {DISTANCE}.", True)


def test_sentences_that_differ_by_one_telling_word_are_both_kept(brief):
    answer = "A long run by the bee tells of far food. A short run by the bee tells of far food."
    assert spoken(brief, answer).text == answer


def test_an_interrupted_turn_keeps_its_words_and_one_out_of_tokens_ends_at_a_sentence(brief):
    answer = f"{DIRECTION} [S2]. Here is why:\nThe sun is a compass [S"
    assert spoken(brief, answer).text == f"{DIRECTION}. Here is why:\nThe sun is a compass"
    assert spoken(brief, answer, hit_limit=True).text == f"{DIRECTION}."
    assert spoken(brief, "The sun is a", hit_limit=True).text == "The sun is a"


@pytest.mark.parametrize(
    "answer",
    [
        "- One, e.g. Dr. Frisch's.\n  - A **second**, in [0, 1].\n\n1. Bees' runs aren't 3.5 m long.",
        'Try `runs[S1] = "far"` first.\n\n```python\nprint("no such words. At all")\n\nprint(runs[1])\n```',
        "蜜蜂用舞蹈指示方向。舞蹈越长，食物越远。",
    ],
)
def test_markdown_code_and_other_scripts_pass_unchanged(brief, answer):
    draft, shown = drafted(brief, answer)
    assert draft.speech().text == answer
    assert answer.startswith(shown)


def test_the_speech_is_the_same_and_no_label_shows_wherever_the_chunks_break(brief):
    answer = (
        f'Explainer: {DIRECTION} [S2]. It is "a waggle dance" (S1), '
        'as we see in [S1] and [S3], not "a jig of joy".\n\n'
        f"<reading>{DISTANCE}. [S3, S77]</reading>\n\nAnalogy: It is a signpost with a number on it."
    )
    expected = drafted(brief, answer, len(answer))[0].speech()
    for size in (1, 2, 3, 5, 7, 11, 23):
        draft, shown = drafted(brief, answer, size)
        assert draft.speech() == expected
        assert expected.text.startswith(shown)
        assert len(shown) > len(expected.text) - 12
    assert not set("[]<>()") & set(expected.text)


def test_any_jumble_gives_only_citations_that_are_in_the_reading(brief):
    chance = random.Random(4)
    bits = [
        *"\"'“”[]()<>`*.\n\n:-",
        "```",
        " ",
        " ",
        "S1",
        "[S2]",
        "[S9",
        "Analogy:",
        "Student:",
        " the food",
        "1.",
    ]
    for _ in range(150):
        draft, _ = drafted(brief, "".join(chance.choices(bits, k=25)), chance.randint(1, 9))
        speech = draft.speech(hit_limit=chance.random() < 0.5)
        assert all(part.text.strip() for part in speech.parts)
        assert all(each.quote == brief.reading.sentences[each.sentence].text for each in speech.citations)
        claims_of(speech)


def test_claims_are_the_assertions_without_questions_analogies_or_framing(brief):
    answer = (
        "Good question! Let's take it slowly. "
        "In short, the reading says that **bees dance** to share news [S1].\n"
        f"You might think that bees dance for fun. Here are the points:\n- {DISTANCE}.\nCan you see why?\n\n"
        "Analogy: A signpost also points the way."
    )
    assert claims_of(spoken(brief, answer)) == ["Bees dance to share news.", f"{DISTANCE}."]


def test_a_model_that_copies_out_the_passage_and_glosses_it_is_stopped(brief):
    glosses = ("Nobody could have guessed so.", "It is a clever arrangement.", "Flowers gain from this too.")
    copied = [sentence.text for sentence in brief.unit.sentences]
    draft, _ = drafted(
        brief, " ".join(f"{line} {gloss}" for line, gloss in zip(copied, glosses, strict=False))
    )
    assert draft.is_over and draft.speech().text.endswith(glosses[1])


def test_a_refusal_does_not_run_on_into_a_retelling_of_the_passage(brief):
    asked = replace(brief, message="Who won the 1998 World Cup?", intent="clarification")
    retelling = " ".join(sentence.text for sentence in brief.unit.sentences)
    draft, _ = drafted(asked, f"The reading does not cover that. {DISTANCE}. {DIRECTION}. {retelling} And")
    assert draft.is_over and draft.speech().text.endswith(f"{DIRECTION}.")


def test_a_turn_neither_reads_out_its_role_nor_says_the_last_turn_again(brief):
    second = replace(brief, history=(Said("Summarizer", f"{DIRECTION}.", 0, 0, 0),))
    assert spoken(second, f"You are the Explainer. {DIRECTION}. {DISTANCE}.").text == f"{DISTANCE}."

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from assessment.grading import Task, examine
from assessment.writing import Dimension, Kind, select, write_questions
from assessment.writing.reversals import denial_of, opposite_of
from assessment.writing.source import Source
from documents.loading import reading_of
from documents.parsers.document import Block, BlockKind
from inference.encoder import load_encoder
from inference.entailment import load_entailment
from tests.readings import parsed_sample


def questions_on(paragraph):
    document = replace(parsed_sample(), title="Herring", blocks=[Block(BlockKind.PARAGRAPH, paragraph)])
    return write_questions(reading_of(document, "herring.txt"))


def test_a_bank_has_every_kind_and_dimension_and_rests_on_the_text(text):
    drafts = write_questions(text)
    assert {draft.kind for draft in drafts} == set(Kind)
    assert {draft.dimension for draft in drafts} == set(Dimension)
    assert len({draft.prompt for draft in drafts}) == len(drafts) >= 20
    for draft in drafts:
        assert draft.evidence and all(text.sentences[sentence.id] == sentence for sentence in draft.evidence)
        assert draft.options.count(draft.answer) == 1 if draft.kind == Kind.MULTIPLE_CHOICE else draft.rubric


def test_a_bank_is_balanced_and_the_same_every_time(text):
    drafts = write_questions(text)
    truths = Counter(draft.answer for draft in drafts if draft.kind == Kind.TRUE_FALSE)
    assert truths[False] and abs(truths[True] - truths[False]) <= 2
    assert len({draft.options.index(draft.answer) for draft in drafts if draft.options}) > 2
    assert write_questions(replace(text)) == drafts


def test_only_the_units_asked_for_get_questions(text):
    assert {draft.unit for draft in write_questions(text, [3, 1])} == {1, 3}
    assert write_questions(text, []) == []
    with pytest.raises(IndexError, match="no unit 99"):
        write_questions(text, [99])


def test_a_model_answer_passes_its_own_rubric(text):
    for draft in [draft for draft in write_questions(text) if draft.kind == Kind.SHORT_ANSWER][:5]:
        answer = draft.model_answer
        task = Task(draft.prompt, answer, draft.rubric)
        marking = examine(task, answer, load_encoder(), load_entailment()).marking()
        assert marking.score >= 0.75, draft.prompt


def test_a_reason_is_asked_for_without_its_citation_or_connective():
    [draft] = questions_on(
        "However, the herring fleet sailed north each spring because shoals follow cold currents [4]."
    )
    assert draft.prompt == "According to the reading, the herring fleet sailed north each spring. Why?"
    assert draft.rubric[0].expects == "Shoals follow cold currents."


@pytest.mark.parametrize(
    "sentence",
    [
        "They sailed north each spring because herring shoals follow cold currents.",
        "This made the herring trade collapse because salt prices kept rising.",
        "Figure 3 shows that herring catches fell because salt prices kept rising.",
        "Herring catches are larger than x + y because salt prices kept rising.",
    ],
)
def test_a_sentence_that_needs_its_page_is_not_asked_about(sentence):
    assert questions_on(sentence) == []


@pytest.mark.parametrize(
    ("statement", "false"),
    [
        ("Salted fish is easier to ship than fresh fish.", "Salted fish is harder to ship than fresh fish."),
        ("The tide does not depend on the wind.", "The tide depends on the wind."),
        ("Dredging is a necessary expense.", "Dredging is an unnecessary expense."),
        (
            "If the tide is higher than usual, boats can leave.",
            "If the tide is higher than usual, boats cannot leave.",
        ),
        ("Some boats are faster than the tide.", ""),
        ("Boats that are larger than the lock wait outside.", ""),
        ("Salt may be necessary for the trade.", ""),
        ("All boats are painted.", ""),
        ("The harbour is under the control of the guild.", ""),
        ("Every boat carries a licence from the guild.", ""),
        ("After the quay was not repaired the guild bought a dredger.", ""),
    ],
)
def test_a_statement_is_reversed_only_where_that_makes_it_false(statement, false):
    assert (opposite_of(statement) or denial_of(statement)) == false


def test_a_promise_to_the_reader_is_not_asked_about():
    assert (
        questions_on("When you study herring fleets, you will be able to judge modern fishing quotas.") == []
    )


def test_a_stem_stops_where_the_kind_of_answer_is_plain():
    [draft] = questions_on("The herring trade was hampered by salt taxes, winter storms and foreign pirates.")
    assert draft.statement == "The herring trade was hampered by _____."
    assert draft.rubric[0].expects == "Salt taxes, winter storms and foreign pirates."


def test_a_general_subject_is_asked_about_with_its_section(text):
    source = Source(text)
    section = next(s for s in source.sections if s.has_subject and s.heading != text.title)
    named = source.named_for("Patients are followed by one team throughout.", section.units[0])
    assert named == f"the section “{section.heading}”"


@pytest.mark.parametrize(
    "prompt",
    [
        "True or false, according to the section “Rule 1: Why salt?”: Salt keeps fish.",
        "Complete this point from the section “Rule 1: Why salt?” in your own words. “Salt keeps fish.”",
    ],
)
def test_a_heading_in_the_instruction_is_no_part_of_the_statement(text, prompt):
    assert replace(write_questions(text, [1])[0], prompt=prompt).statement == "Salt keeps fish."


def test_another_language_gets_nothing_that_needs_english_grammar(text):
    drafts = write_questions(replace(text, language="de"))
    assert drafts and Kind.TRUE_FALSE not in {draft.kind for draft in drafts}
    assert not any("According to" in draft.prompt for draft in drafts)


def test_a_selection_is_spread_over_units_and_kinds(text):
    chosen = select(write_questions(text), 8)
    assert len({draft.unit for draft in chosen}) >= 5
    assert len({draft.kind for draft in chosen}) >= 3


def test_anything_with_a_kind_and_a_unit_can_be_selected():
    rows = [SimpleNamespace(kind="short_answer", unit=unit) for unit in "aaab"]
    assert [row.unit for row in select(rows, 2)] == ["a", "b"]
    assert (len(select(rows, 9)), select(rows, 0), select([], 3)) == (4, [], [])

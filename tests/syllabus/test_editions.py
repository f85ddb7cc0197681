"""What a new version carries over: the instructor's edits, and questions, cards and mastery."""

import pytest

from assessment.following import says_the_same
from documents.parsers.document import BlockKind
from documents.rows import draft_of
from documents.services import copy_reading, edits
from progress.models import Mastery
from tests.assessment.papers import add_question
from tests.progress.learning import committed, practise
from tests.syllabus.book import (
    assign,
    book,
    numbers_in,
    read,
    section,
    sentence,
    unit_with,
    units_now,
    upload,
)


def correct(reading, number, user, old, new):
    unit = unit_with(reading, number)
    text = draft_of(unit).text.replace(old, new)
    with committed():
        edits.correct_unit(unit=unit, corrections=[(BlockKind.PARAGRAPH, text)], user=user)


@pytest.fixture
def edited(reading, owner):
    edits.split_unit(unit=unit_with(reading, 100), before=2, user=owner)
    edits.merge_unit(unit=unit_with(reading, 220), user=owner)
    correct(reading, 300, owner, "number 301 beside", "number 301 opposite")
    correct(reading, 300, owner, f" {sentence(303)}", "")
    correct(reading, 300, owner, sentence(304), f"{sentence(304)} {sentence(777)}")
    edits.describe_unit(
        unit=unit_with(reading, 300), title="Tenochtitlan", document_section="body", user=owner
    )
    edits.skip_unit(unit=unit_with(reading, 400), user=owner)
    reading.refresh_from_db()
    return reading


@pytest.mark.parametrize("in_a_copy", [False, True])
def test_edits_last_through_two_new_files(edited, course, owner, in_a_copy):
    reading = copy_reading(reading=edited, course=course) if in_a_copy else edited
    before = [(unit.title, unit.text) for unit in units_now(reading)]
    for first in (900, 910):
        upload(course, owner, {"# Clovis": section(first)} | book(), replaces=reading)
        assert [(unit.title, unit.text) for unit in units_now(reading)[1:]] == before
        assert not reading.version.warnings


def test_a_new_file_changes_an_edited_unit_and_says_which_correction_it_overtook(edited, course, owner):
    aztecs = [sentence(300), sentence(301).replace("beside", "under"), sentence(888), *section(302, 3)]
    upload(course, owner, book() | {"# Aztecs": aztecs, "# Incas": section(400, 6)}, replaces=edited)
    unit = units_now(edited)[-1]
    assert (unit.title, numbers_in([unit])) == ("Tenochtitlan", {300, 301, 888, 302, 304, 777})
    assert "301 under" in unit.text
    assert [notice["values"] for notice in edited.version.warnings] == [{"unit": "Tenochtitlan"}]


def test_an_edit_is_not_made_twice_when_the_new_file_has_it_too(edited, course, owner):
    before = [unit.text for unit in units_now(edited)]
    mended = [
        sentence(300),
        sentence(301).replace("beside", "opposite"),
        sentence(302),
        sentence(304),
        sentence(777),
    ]
    upload(course, owner, book() | {"# Aztecs": mended}, replaces=edited)
    assert [unit.text for unit in units_now(edited)] == before and not edited.version.warnings


def test_mending_a_typo_keeps_mastery_cards_and_questions(reading, owner, student):
    assign(reading)
    reading.questions.all().delete()
    question = add_question(reading, unit=unit_with(reading, 300).position, sentence=1)
    practise(student, reading, "Wrong")
    estimate = Mastery.objects.get().estimate
    correct(reading, 300, owner, "301 beside", "301 besides")
    key = unit_with(reading, 300).key
    question.refresh_from_db()
    assert (Mastery.objects.get().unit, Mastery.objects.get().estimate) == (key, estimate)
    assert student.cards.get().unit == question.unit == key and "besides" in question.evidence[0]["text"]


def test_after_a_split_an_answer_counts_for_the_part_that_it_was_on(reading, owner, student):
    assign(reading)
    reading.questions.all().delete()
    add_question(reading, unit=unit_with(reading, 300).position, sentence=4)
    practise(student, reading)
    with committed():
        edits.split_unit(unit=unit_with(reading, 300), before=4, user=owner)
    assert Mastery.objects.get().unit == unit_with(reading, 304).key != unit_with(reading, 300).key


def test_progress_comes_back_with_text_that_an_edition_had_dropped(client, course, owner, student, reading):
    assigned = assign(reading, "Aztecs")
    read(student, assigned)
    assigned.delete()
    upload(course, owner, {"# Another book": section(900)}, replaces=reading)
    upload(course, owner, book(), replaces=reading)
    assign(reading, "Aztecs")
    client.force_login(student)
    assert ">Finished<" in client.get("/").text


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Teh rate of interest rose", "The rate of interest rose.", True),
        ("the rate of in terest", "the rate of interest", True),
        ("the rate of interst", "the rate of interest", True),
        ("prices increase", "prices decrease", False),
        ("it is typical", "it is atypical", False),
        ("it is now so", "it is not so", False),
        ("it rose by 15%", "it rose by 51%", False),
        ("it is so", "it is not so", False),
    ],
)
def test_a_question_follows_a_typo_and_not_a_change_of_meaning(old, new, is_same):
    assert says_the_same(old, new) == is_same

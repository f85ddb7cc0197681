import pytest

from documents.models import Passage
from documents.parsers.document import BlockKind
from documents.queries import text_of
from documents.segmentation import edits as drafts
from documents.segmentation.edits import EditRefused
from documents.services import edits
from documents.versions import Conflict
from tests.documents.samples import BEES, BREAD, TIDES


@pytest.fixture
def first(reading, embedded):
    """The first version. What its upload embedded is forgotten."""
    embedded.clear()
    return reading.version


def at(version, position):
    return version.units.get(position=position)


def texts(version):
    return [unit.text for unit in text_of(version.pk).units]


def test_a_split_embeds_nothing_and_a_merge_undoes_it(first, owner, embedded):
    split = edits.split_unit(unit=at(first, 1), before=2, user=owner)
    cut = TIDES.index("When the sun")
    assert texts(split) == [BEES, TIDES[: cut - 1], TIDES[cut:], BREAD]
    assert at(split, 3).passage_id == at(first, 2).passage_id
    merged = edits.merge_unit(unit=at(split, 1), user=owner)
    assert text_of(merged.pk).units == text_of(first.pk).units
    assert (merged.number, embedded) == (3, [])


def test_a_merge_brings_the_heading_into_the_text_and_a_split_there_takes_it_out(first, owner):
    merged = edits.merge_unit(unit=at(first, 0), user=owner)
    assert texts(merged) == [f"{BEES}\n\nThe Tides\n\n{TIDES}", BREAD]
    with pytest.raises(EditRefused):
        edits.split_unit(unit=at(merged, 0), before=6, user=owner)
    assert (
        text_of(edits.split_unit(unit=at(merged, 0), before=5, user=owner).pk).units
        == text_of(first.pk).units
    )


def test_a_correction_embeds_only_the_sentence_that_changed(first, owner, embedded):
    corrected = BEES.replace("all winter", "through the frost")
    version = edits.correct_unit(
        unit=at(first, 0), corrections=[(BlockKind.PARAGRAPH, corrected)], user=owner
    )
    assert embedded == ["A colony of honey bees keeps its hive warm through the frost."]
    assert (texts(version)[0], texts(first)[0]) == (corrected, BEES)
    assert [at(version, place).key == at(first, place).key for place in range(3)] == [False, True, True]


def test_an_edit_that_changes_nothing_makes_no_version(first, owner):
    assert (
        edits.correct_unit(unit=at(first, 0), corrections=[(BlockKind.PARAGRAPH, BEES)], user=owner) == first
    )


def test_renaming_retyping_and_skipping_compute_nothing(first, owner, embedded):
    passages = Passage.objects.count()
    named = edits.describe_unit(unit=at(first, 1), title="Moon", document_section="technical", user=owner)
    skipped = edits.skip_unit(unit=at(named, 0), user=owner)
    unit = text_of(skipped.pk).units[0]
    assert (unit.id, unit.title, unit.document_section) == (at(first, 1).key, "Moon", "technical")
    back = edits.unskip_unit(unit=skipped.units.get(order=0), user=owner)
    assert (texts(back), Passage.objects.count(), embedded) == ([BEES, TIDES, BREAD], passages, [])


def test_a_part_that_the_parser_skipped_can_be_brought_back(first, owner):
    version = edits.unskip_unit(unit=first.units.get(skipped="references"), user=owner)
    unit = text_of(version.pk).units[3]
    assert (unit.title, "Abara" in unit.text, len(unit.vectors)) == ("References", True, len(unit.sentences))


def test_edits_that_would_spoil_the_reading_are_refused(first, owner, monkeypatch):
    with pytest.raises(EditRefused, match="needs some text"):
        edits.correct_unit(unit=at(first, 0), corrections=[(BlockKind.PARAGRAPH, " ")], user=owner)
    with pytest.raises(EditRefused, match="No unit follows"):
        edits.merge_unit(unit=at(first, 2), user=owner)
    monkeypatch.setattr(drafts, "OVERSIZE", 0.2)
    with pytest.raises(EditRefused, match="the limit"):
        edits.merge_unit(unit=at(first, 0), user=owner)
    version = edits.skip_unit(unit=at(edits.skip_unit(unit=at(first, 0), user=owner), 0), user=owner)
    with pytest.raises(EditRefused, match="only unit"):
        edits.skip_unit(unit=at(version, 0), user=owner)


def test_an_edit_to_an_old_version_conflicts_and_restoring_it_makes_a_new_one(first, owner):
    second = edits.skip_unit(unit=at(first, 0), user=owner)
    with pytest.raises(Conflict):
        edits.skip_unit(unit=at(first, 1), user=owner)
    third = edits.restore_version(version=second, earlier=first, user=owner)
    assert (third.number, texts(third)) == (3, texts(first))

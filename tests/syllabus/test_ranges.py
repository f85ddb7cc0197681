"""An assignment keeps its text, and its instructor hears beforehand where it cannot."""

import pytest
from django.urls import reverse

from documents.models import Upload
from documents.services import edits
from documents.versions import Unaccepted
from syllabus.estimate import minutes
from syllabus.forms import AssignmentForm
from syllabus.queries import outlines_of
from tests.syllabus.book import (
    assign,
    book,
    form_data,
    page_of,
    post,
    section,
    sentence,
    text_given,
    unit_with,
    upload,
)

MAYA = {200, 201, 210, 211, *range(220, 225), *range(230, 235)}


def edit(client, reading, number, action, **data):
    unit = unit_with(reading, number)
    return post(client, f"unit-{action}", reading.pk, reading.version.number, unit.key, **data)


def go_ahead(client, shown):
    return client.post(shown.request["PATH_INFO"], dict(shown.context["sent"]))


def test_a_range_takes_in_its_subsections_and_a_short_section_can_be_chosen(reading):
    assert text_given(assign(reading, "Maya")) == MAYA
    short = assign(reading, "Maya cities")
    assert {210, 211} <= text_given(short) < MAYA and short.part == "Maya cities"


def test_skipping_its_last_section_is_announced_and_adds_no_chapter(teaching, reading):
    assigned = assign(reading, "Maya", "Exercises")
    shown = edit(teaching, reading, 230, "skip")
    assert "Loses" in shown.text and sentence(230) in shown.text and text_given(assigned) == MAYA
    go_ahead(teaching, shown)
    assert text_given(assigned) == MAYA - {*range(230, 235)}
    assign(assigned, due=3)
    go_ahead(teaching, edit(teaching, reading, 230, "unskip"))
    assert text_given(assigned) == MAYA


def test_an_assignment_whose_text_is_all_skipped_gives_students_no_other(teaching, reading, course, student):
    assigned = assign(reading, "Olmecs")
    shown = edit(teaching, reading, 100, "skip")
    assert "None of its text would be left" in shown.text
    go_ahead(teaching, shown)
    assert not text_given(assigned) and "Its text is gone" in teaching.get(course.get_absolute_url()).text
    assert "Olmecs" not in page_of(teaching, student, "home").text
    assert post(teaching, "study-assigned", assigned.pk).status_code == 403


def test_a_merge_across_the_boundary_is_announced_and_takes_no_text_out(teaching, reading):
    olmecs, maya = assign(reading, "Olmecs"), assign(reading, "Maya")
    shown = edit(teaching, reading, 100, "merge")
    assert shown.text.count("Gains") == 2 and "Loses" not in shown.text
    go_ahead(teaching, shown)
    assert text_given(maya) > MAYA and text_given(olmecs) > {*range(100, 105)}


def test_an_edit_within_a_range_needs_no_second_step(teaching, reading):
    assigned = assign(reading, "Maya")
    assert edit(teaching, reading, 220, "split", before=2).status_code == 302
    assert edit(teaching, reading, 224, "merge").status_code == 302
    assert text_given(assigned) == MAYA


def test_only_the_changes_that_were_shown_are_accepted(teaching, reading):
    assign(reading, "Maya")
    shown = edit(teaching, reading, 230, "skip")
    assign(reading, "Exercises")
    assert go_ahead(teaching, shown).text.count("Loses") == 2 and reading.versions.count() == 1


def test_a_new_first_chapter_shifts_nothing_and_renames_the_range(course, owner, reading):
    assigned = assign(reading, "Aztecs")
    edition = {"# Clovis": section(900)} | {
        name.replace("Aztecs", "Mexica"): text for name, text in book().items()
    }
    assert upload(course, owner, edition, replaces=reading).stage == Upload.Stage.DONE
    assert text_given(assigned) == {*range(300, 305)} and assigned.part == "Mexica"


def test_an_edition_that_changes_assigned_text_waits_for_its_instructor(teaching, course, owner, reading):
    assigned = assign(reading, "Maya")
    edition = book() | {
        "## Maya writing": [*section(220, 3), sentence(223).replace("was", "was never"), sentence(950)]
    }
    job = upload(course, owner, edition, replaces=reading)
    assert job.stage == Upload.Stage.HELD and reading.versions.count() == 1 and text_given(assigned) == MAYA
    shown = teaching.get(reverse("upload-changes", args=[job.pk]))
    assert all(words in shown.text for words in ("Gains", sentence(950), "Loses", sentence(224), "was never"))
    post(teaching, "upload-changes", job.pk, **dict(shown.context["sent"]))
    assert text_given(assigned) == MAYA - {224} | {950}


def test_restoring_a_version_is_announced_too(owner, reading):
    first = reading.version
    edits.skip_unit(unit=unit_with(reading, 220), user=owner)
    assign(reading, "Maya")
    with pytest.raises(Unaccepted) as held:
        edits.restore_version(version=reading.version, earlier=first, user=owner)
    assert [run["gained"] for run in held.value.changes[0]["runs"]] == [True]


def test_an_assigned_reading_is_not_deleted_and_archiving_names_its_assignments(teaching, course, reading):
    assigned = assign(reading, "Aztecs", reading_points=5)
    assert "Archiving also hides these assignments" in teaching.get(reading.get_absolute_url()).text
    post(teaching, "reading-archive", reading.pk)
    assert "Delete for good" not in teaching.get(reading.get_absolute_url()).text
    post(teaching, "reading-delete", reading.pk)
    assert course.readings.get().assignments.get() == assigned


def test_a_range_whose_text_is_gone_must_be_chosen_afresh(teaching, reading):
    assigned = assign(reading, "Olmecs")
    go_ahead(teaching, edit(teaching, reading, 100, "skip"))
    assigned.refresh_from_db()
    data = form_data(assigned)
    assert "Choose both ends again" in str(AssignmentForm(data | {"last": ""}, instance=assigned).errors)


def test_an_estimate_counts_the_text_and_the_turns(reading):
    units = outlines_of([reading.version.pk])[reading.version.pk][:5]
    assert [minutes(units, turns) - minutes(units, 0) for turns in (1, 5)] == [3, 15]

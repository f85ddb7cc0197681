import pytest
from django.urls import reverse

from dialogue.sessions.services import start_session
from documents.loading import reading_of
from documents.parsers.finishing import parse_and_finish
from documents.parsers.reader import check_file
from documents.queries import text_of
from progress.guide.digest import Digest
from tests.assessment.papers import MODEL_ANSWER, add_question, check_of
from tests.progress.learning import practise, sit

CHAPTER = """# Tides

By the end of this section, you will be able to:

* Explain what raises a tide
* Compare spring tides with neap tides

## The Moon

The pull of the Moon raises two bulges of water on opposite sides of the Earth.
A spring tide is a tide that comes when the Sun and the Moon pull in one line.
Sailors carry these things:

* A table of the tides

## The Coast

A narrow bay gathers the rising water and so has higher tides than an open coast.

## Review Questions

Your teacher would like every answer written out in full on a clean sheet of paper.

## Glossary

* ebb: the fall of the water after a high tide
* tidal range: the height between low water and high water
"""


@pytest.fixture(scope="module")
def digest(tmp_path_factory):
    path = tmp_path_factory.mktemp("guide") / "tides.md"
    path.write_text(CHAPTER)
    reading = reading_of(parse_and_finish(path, check_file(path), ""), path.name)
    return Digest(reading, range(len(reading.units)))


def test_the_objectives_are_the_chapters_own_and_no_other_list(digest):
    objectives = [objective.text for objective in digest.objectives]
    assert objectives == ["Explain what raises a tide", "Compare spring tides with neap tides"]


def test_terms_come_from_the_glossary_and_from_the_text(digest):
    assert [(term.name, term.definition.text) for term in digest.terms] == [
        ("ebb", "the fall of the water after a high tide"),
        ("spring tide", "A spring tide is a tide that comes when the Sun and the Moon pull in one line."),
        ("tidal range", "the height between low water and high water"),
    ]


def test_each_section_that_teaches_has_its_points_however_short_it_is(digest):
    points = {section.title: [point.text[:20] for point in section.points] for section in digest.sections}
    assert points == {"The Moon": ["The pull of the Moon"], "The Coast": ["A narrow bay gathers"]}


def test_every_assigned_part_and_no_other_is_quoted(reading):
    text = text_of(reading.version.pk)
    points = [point for section in Digest(text, [1, 2, 4]).sections for point in section.points]
    assert {point.unit for point in points} == {1, 2, 4}
    assert all(point.text in " ".join(text.units[point.unit].text.split()) for point in points)


def test_a_miss_is_a_weak_spot_until_it_is_put_right_but_not_while_it_is_withheld(client, student, reading):
    address = reverse("study-guide", args=[start_session(student=student, reading=reading).pk])
    client.force_login(student)
    add_question(reading, prompt="Which <b>one</b>?")
    assert "None are known yet" in client.get(address).text

    practise(student, reading, "Wrong")
    sit(student, check_of(add_question(reading, unit=1, prompt="The secret one?"), allowed_attempts=2))
    page = client.get(address)
    assert [spot.unit.position for spot in page.context["standing"].weak_spots] == [0]
    assert "Which &lt;b&gt;one" in page.text and MODEL_ANSWER in page.text and "secret" not in page.text

    practise(student, reading)
    assert "Which &lt;b&gt;one" not in client.get(address).text

from dataclasses import replace

import pytest

from dialogue.understanding.planning import plan_for
from dialogue.understanding.requests import Constraint, Request, merged, read_request
from documents.parsers.document import Block, BlockKind
from roles.defaults import default_panel
from syllabus.estimate import minutes
from tests.dialogue.study import Study
from tests.documents.rhetoric.texts import reading, sample


def read(text, comparing=False, **options):
    return read_request(text, comparing=comparing, panel=default_panel(), **options)


@pytest.mark.parametrize(
    "text",
    [
        "What is a confounder?",
        "what's the difference between a cause and a correlation?",
        "can you explain that more simply?",
        "why did the author say that?",
        "I think the author is wrong",
        "what if I don't understand?",
        "Suppose we flip a coin for each plant",
        "compare this to real life",
        "Roe vs Wade was decided when?",
        "only 5% of them improved",
        "the trial takes ten minutes",
        "longer lists are slower",
        "What is it and why does it matter?",
        "add placebos",
        "",
    ],
)
def test_an_ordinary_message_stays_plain(text):
    assert read(text) == Request()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("why did you say that?", "about"),
        ("what did the Chalenger mean?", "about"),
        ("But what if the coin were biased?", "what_if"),
        ("My goal is to design a trial", "goal"),
        ("For the record, I distrust small studies", "view"),
    ],
)
def test_a_request_is_told_by_its_wording(text, kind):
    assert read(text) == Request(kind)


def test_a_comparison_names_its_items_and_aspect():
    assert read("Compare trials, surveys and the census in terms of cost.") == Request(
        "compare", ("trials", "surveys", "census"), "cost"
    )
    assert read("compare regression to the mean to luck").items == ("regression to the mean", "luck")
    assert read("add placebos to the table", comparing=True) == Request("extend", ("placebos",))
    assert read("add more detail", comparing=True) == Request()


@pytest.mark.parametrize(
    ("text", "constraint"),
    [
        ("No, shorter and no maths please", Constraint(shorter=True, no_maths=True)),
        ("I've only got half an hour", Constraint(minutes=30)),
        ("I have ten minutes, so only chapter 3", Constraint(minutes=10, only="chapter 3")),
        ("from now on use plain words", Constraint(simpler=True)),
    ],
)
def test_constraints_are_read(text, constraint):
    assert read(text) == Request("constraint", constraint=constraint)
    assert constraint.touches_plan == bool(constraint.minutes)


def test_a_question_keeps_its_kind_beside_a_constraint():
    assert read("What is a placebo? Keep it short.") == Request(constraint=Constraint(shorter=True))


def test_the_newer_constraint_wins_and_the_rest_stand():
    older = Constraint(shorter=True, no_maths=True, minutes=30)
    assert merged(older, Constraint(longer=True, minutes=5)) == Constraint(
        longer=True, no_maths=True, minutes=5
    )


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "Compara el sesgo, el azar y la causa", Request("compare", ("sesgo", "azar", "causa"))),
        ("es", "Solo tengo diez minutos", Request("constraint", constraint=Constraint(minutes=10))),
        ("es", "¿Y si la moneda estuviera trucada?", Request("what_if")),
        ("de", "Vergleiche Zufall und Ursache", Request("compare", ("Zufall", "Ursache"))),
        ("de", "Bitte kürzer", Request("constraint", constraint=Constraint(shorter=True))),
        ("de", "Warum hast du das gesagt?", Request("about")),
    ],
)
def test_requests_are_read_in_the_courses_language(language, text, expected):
    assert read(text, language=language) == expected


def plan(text=None, covered=(), **constraint):
    study = Study(reading=text)
    return plan_for(study.reading, replace(study.state, covered=covered), Constraint(**constraint))


def test_the_pace_drops_before_any_unit_does():
    units = sample().units
    for turns in (5, 3, 1):
        fitted = plan(minutes=minutes(units, turns))
        assert (len(fitted.units), fitted.pace.turns(5), fitted.met) == (len(units), turns, True)
    tight = plan(minutes=minutes(units, 1) // 2)
    assert tight.met and tight.minutes <= minutes(units, 1) // 2
    assert 0 < len(tight.units) < len(units) and list(tight.units) == sorted(tight.units)


def test_what_cannot_be_met_gets_the_nearest_plan():
    assert (len(plan(minutes=1).units), plan(minutes=1).met) == (1, False)
    assert (plan(only="chapter 40").units, plan(only="chapter 40").met) == (plan().units, False)
    assert plan(covered=tuple(range(6)), minutes=5, only="chapter 1").units == ()


def test_a_chapter_is_taken_whole():
    blocks = []
    for number, unit in zip(["1", "1.1", "2", "2.1", "2.2", "3"], sample().units, strict=True):
        blocks += [Block(BlockKind.HEADING, f"{number} Topic", level=len(number) // 2 + 1), unit.text]
    book = reading(*blocks)

    def under(*chapters):
        return tuple(unit.position for unit in book.units if unit.heading_path[0][0] in chapters)

    assert len(under("2")) > 1
    assert plan(book, only="chapter 2").units == under("2")
    assert plan(book, only="chapters 1 and 3").units == under("1", "3")
    rushed = plan(book, only="chapter 2", minutes=3)
    assert not rushed.met and set(rushed.units) < set(under("2"))
